"""Training a network on the digits, its answer to a stroke, and the other two activities."""

from collections.abc import Iterator
from itertools import cycle

from benchmark.bench import Bench, Figure

PAGE = "lessons/networks.html"
MOST_MS = 100
TIMES_BARE = 2


def measure(bench: Bench) -> Iterator[Figure]:
    bare = bench.bare_ms

    def first_training() -> float:
        with bench.ready(PAGE) as page:
            bench.time_cell(page, "networks-weights")  # NumPy and the table are now here
            return bench.time_step(page, "digits", "Train", "Enter")

    ms = bench.median(first_training)
    yield Figure("Train on 2,000 digits", ms / bare, "of bare", TIMES_BARE, f"{ms:.0f} ms")

    with bench.ready(PAGE) as page:
        bench.time_cell(page, "networks-weights")
        ms = bench.median(lambda: bench.time_cell(page, "networks-train"))
        yield Figure("The same, in a cell", ms / bare, "of bare", TIMES_BARE, f"{ms:.0f} ms")

        def step(activity: str, control: str, *keys: str) -> float:
            turns = cycle(keys)
            return bench.median(lambda: bench.time_step(page, activity, control, next(turns)))

        bench.time_step(page, "digits", "Train", "Enter")
        bench.time_step(page, "digits", "Write a digit", "Space")  # the pen goes down
        ms = step("digits", "Write a digit", "ArrowRight", "ArrowDown")
        yield Figure("Step: digits, a stroke answered", ms, "ms", MOST_MS)
        ms = step("borders", "Hidden neurons", "ArrowRight")
        yield Figure("Step: borders, another network trained", ms, "ms", MOST_MS)
        ms = step("descent", "Learning rate", "ArrowRight")
        yield Figure("Step: descent, another rate", ms, "ms", MOST_MS)
