"""What ten times the input costs each algorithm, under CPython. `tree_growth` has the trees."""

import sys
import time
import timeit
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

from benchmark.bench import Bench, Figure
from benchmark.growth import MOST_TIMES, Work

PYLIB = Path(__file__).parents[3] / "pylib"
SHORTEST_SECONDS = 0.01


def seconds(work: Work, repeats: int) -> float:
    """Of the processor's time. The first run warms up, and shows how many make a fair sample."""
    timer = timeit.Timer(work, timer=time.process_time)
    number = 1 + int(SHORTEST_SECONDS / max(timer.timeit(1), 1e-5))
    return min(timer.repeat(repeats, number)) / number


def measure(bench: Bench) -> Iterator[Figure]:
    sys.path.append(str(PYLIB))
    from benchmark.growth import experts, language, learners, showing, tools

    with patch("display.sink", id):
        for job in experts.JOBS + learners.JOBS + language.JOBS + showing.JOBS + tools.JOBS:
            small, large = (seconds(job.prepare(job.size * by), bench.repeats) for by in (1, 10))
            why = job.limit and f"; {job.limit}"
            detail = f"{1000 * large:.3g} ms for {10 * job.size:,}{why}"
            yield Figure(job.name, large / small, "times", MOST_TIMES, detail)
