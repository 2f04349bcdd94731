"""A step of the project lab, on our table."""

from collections.abc import Iterator

from benchmark.bench import Bench, Figure

STEP_MS = 100
COMPARE = "Compare the tree with nearest neighbours and a network"


def measure(bench: Bench) -> Iterator[Figure]:
    with bench.ready("lessons/project.html") as page:
        ms = bench.time_step(page, "lab", "5 Depth", "Enter")
        yield Figure("lab: read 800 rows and grow the tree", ms, "ms")
        bench.time_step(page, "lab", "Depth", "End")

        def there_and_back() -> float:
            bench.time_step(page, "lab", "Depth", "ArrowLeft")
            return bench.time_step(page, "lab", "Depth", "ArrowRight")

        yield Figure("lab: change the depth", bench.median(there_and_back), "ms", STEP_MS)

        ms = bench.time_step(page, "lab", COMPARE, "Space")
        yield Figure("lab: load NumPy and compare three methods", ms, "ms")
        ms = bench.median(there_and_back)
        yield Figure("lab: change the depth, with the comparison showing", ms, "ms", STEP_MS)
