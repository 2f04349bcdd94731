"""What many tabs, and a pupil's own files, take of a laptop's memory."""

import time
from collections.abc import Iterator
from itertools import pairwise

from playwright.sync_api import Browser

import browsers
from benchmark.bench import SETTLE_SECONDS, Bench, Figure
from benchmark.processes import memory_mb

TABS = 8
FILES, RUNS = 20, 10
READY = '[data-python="ready"]'
# Playwright would keep each hidden tab as awake as the one in front.
WAKEFUL = [
    "--disable-background-timer-throttling",
    "--disable-backgrounding-occluded-windows",
    "--disable-renderer-backgrounding",
]
KEEP_MEGABYTE = """(number) => aicourseServices.work.shelf.keep(`own-${number}.txt`,
  {content: `${number},row\\n`.padStart(10, "0").repeat(100_000), encoding: "text"})"""


def settled_mb(bench: Bench) -> float:
    """Nothing asks for a collection of garbage, as nothing would in class."""
    time.sleep(4 * SETTLE_SECONDS)
    return memory_mb(bench.browser)


def eight_tabs(bench: Bench, browser: Browser) -> Iterator[Figure]:
    """In one window, as a pupil has them. A tab that Playwright opened would never be hidden."""
    session = browser.new_browser_cdp_session()
    window = {"newWindow": True, "width": 1366, "height": 768}
    session.send("Target.createTarget", {"url": "about:blank", **window})
    time.sleep(4 * SETTLE_SECONDS)
    empty = memory_mb(browser)
    lessons = (bench.site / "lessons").glob("*.html")
    for lesson in sorted(lessons, key=lambda path: path.stat().st_size)[-TABS:]:
        session.send("Target.createTarget", {"url": f"{bench.course_url}/lessons/{lesson.name}"})
        time.sleep(2 * SETTLE_SECONDS)
    for waited, more in pairwise([0, 10, 30, 60]):
        time.sleep(more - waited)
        targets = session.send("Target.getTargets")["targetInfos"]
        workers = f"workers: {sum(target['type'] == 'worker' for target in targets)}"
        size = memory_mb(browser) - empty
        yield Figure(f"Eight lesson tabs, after {more} s", size, "MB", 600, workers)


def measure(bench: Bench) -> Iterator[Figure]:
    with bench.browser.browser_type.launch(
        executable_path=browsers.find("chromium"),
        args=browsers.CHROMIUM_FLAGS,
        ignore_default_args=WAKEFUL,
    ) as browser:
        yield from eight_tabs(bench, browser)

    with bench.ready("playground.html") as page:

        def highest_mb() -> float:
            page.reload()
            page.wait_for_selector(READY)
            settled_mb(bench)
            sizes = []
            for _ in range(RUNS):
                bench.time_cell(page, "playground")
                sizes.append(memory_mb(bench.browser))
            return max(sizes)

        without = highest_mb()
        for number in range(FILES):
            assert page.evaluate(KEEP_MEGABYTE, number) == "kept"
        yield Figure(
            f"A run, with {FILES} MB of the pupil's files", highest_mb() - without, "MB more"
        )
