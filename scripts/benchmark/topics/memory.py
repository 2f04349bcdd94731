"""What many tabs, and a pupil's own files, take of a laptop's memory."""

import time
from collections.abc import Iterator

from playwright.sync_api import BrowserContext

from benchmark.bench import SETTLE_SECONDS, Bench, Figure
from benchmark.processes import memory_mb

TABS = 8
FILES, RUNS = 20, 10
READY = '[data-python="ready"]'
HIDE = """() => {
  Object.defineProperty(document, "hidden", {value: true, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""
KEEP_MEGABYTE = """(number) => aicourseServices.work.shelf.keep(`own-${number}.txt`,
  {content: `${number},row\\n`.padStart(10, "0").repeat(100_000), encoding: "text"})"""


def settled_mb(bench: Bench) -> float:
    """Nothing asks for a collection of garbage, as nothing would in class."""
    time.sleep(4 * SETTLE_SECONDS)
    return memory_mb(bench.browser)


def eight_tabs(bench: Bench, context: BrowserContext) -> Iterator[Figure]:
    empty = settled_mb(bench)
    lessons = (bench.site / "lessons").glob("*.html")
    largest = sorted(lessons, key=lambda path: path.stat().st_size)[-TABS:]
    pages = []
    for lesson in largest:
        pages.append(context.new_page())
        pages[-1].goto(f"{bench.course_url}/lessons/{lesson.name}")
        pages[-1].wait_for_selector(READY)
    yield Figure("Eight lesson tabs, all visible", settled_mb(bench) - empty, "MB", 600)
    for page in pages[:-1]:
        page.evaluate(HIDE)
    yield Figure("Eight lesson tabs, seven hidden", settled_mb(bench) - empty, "MB", 600)


def measure(bench: Bench) -> Iterator[Figure]:
    with bench.tab() as page:
        yield from eight_tabs(bench, page.context)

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
