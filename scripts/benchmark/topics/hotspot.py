"""A first visit on a pupil's share of a phone's hotspot. The whole visit is timed once."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import pairwise

from playwright.sync_api import Page

from benchmark.bench import Bench, Figure
from benchmark.topics.startup import RUN_FIRST_CELL

BYTES_A_SECOND = 500_000 / 8
LINK = {"latency": 100, "downloadThroughput": BYTES_A_SECOND, "uploadThroughput": BYTES_A_SECOND}
# The lesson's own text, not the header's.
WATCH = """if (window === top) {
  window.readable = probes.when(() => document.querySelector("article h1 ~ p")).then(
    () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))
  ).then(() => performance.now());
  window.moves = [];
  let shown;
  setInterval(() => {
    const now = document.querySelector(".ac-python progress")?.value;
    if (now !== shown) moves.push(performance.now());
    shown = now;
  }, 100);
}"""


@contextmanager
def visit(bench: Bench, path: str) -> Iterator[Page]:
    with bench.tab() as page:
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", {"offline": False, **LINK})
        page.add_init_script(f"{WATCH}\n{RUN_FIRST_CELL}")
        page.goto(f"{bench.course_url}/{path}", wait_until="commit")
        yield page


def seconds_to_text(bench: Bench, path: str) -> float:
    with visit(bench, path) as page:
        return float(page.evaluate("window.readable")) / 1000


def measure(bench: Bench) -> Iterator[Figure]:
    for path in (bench.heaviest_lesson, f"ne/{bench.heaviest_lesson}"):
        seconds = bench.median(partial(seconds_to_text, bench, path))
        yield Figure(f"0.5 Mbit/s: text of {path}", seconds, "s", 3)
    with visit(bench, bench.heaviest_lesson) as page:
        output, moves = page.evaluate("async () => [await window.timed, moves]")
    yield Figure("0.5 Mbit/s: the bar appears", moves[0] / 1000, "s")
    still = max(later - earlier for earlier, later in pairwise(moves))
    yield Figure("0.5 Mbit/s: the bar stands still for at most", still / 1000, "s", 3)
    yield Figure("0.5 Mbit/s: first output", output / 1000, "s")
