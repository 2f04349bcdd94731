"""Charts and ui, up to the message that the page is sent."""

from functools import partial

import charts
import pixels
import ui
from _ui_ink import picture_of
from benchmark.growth import Job, Work
from benchmark.growth.learners import noisy, places


def column(size: int) -> list[float]:
    return [x for x, _ in places(size)]


def regions(squares: int) -> None:
    with charts.plot(x_range=(0, 1), y_range=(0, 1)) as plot:
        plot.regions(lambda x, y: x * x > y, round(squares**0.5))
        plot.scatter(column(50), column(50))


def lines(count: int) -> None:
    with charts.plot() as plot:
        for height in range(count):
            plot.line([0, 1], [0, height])


def tree(rows: int) -> Work:
    stump = {"feature": "a", "cut": 0.5, "yes": "0", "no": "1"}
    return partial(charts.tree, stump, noisy(rows), "label")


def ticks(count: int) -> Work:
    return partial(ui.ticks, "Choose", range(count), range(count))


def namesakes(count: int) -> None:
    for _ in range(count):
        ui.tick("Again")


def stroke(count: int) -> Work:
    path = " ".join(f"{n % 1000},{n * 7 % 1000}" for n in range(count))
    return partial(picture_of, f";P{path}", 28, 0.1)


@ui.cache
def first_of(rows: list[object]) -> object:
    return rows[0]


JOBS = [
    Job("charts.scatter: points", 500, lambda n: partial(charts.scatter, column(n), column(n))),
    Job("charts.line: points", 500, lambda n: partial(charts.line, range(n), column(n))),
    Job("charts.histogram: values", 500, lambda n: partial(charts.histogram, column(n))),
    Job("charts.bar: bars", 20, lambda n: partial(charts.bar, range(n), column(n))),
    Job("charts.plot: lines", 50, lambda n: partial(lines, n)),
    Job("charts.plot: squares of regions", 900, lambda n: partial(regions, n)),
    Job("charts.tree: rows", 500, tree),
    Job("charts.pictures: pictures", 20, lambda n: partial(charts.pictures, places(n, 196))),
    Job("charts.pieces: pieces", 500, lambda n: partial(charts.pieces, range(n))),
    Job("charts.piles: piles", 30, lambda n: partial(charts.piles, dict.fromkeys(range(n), "a"))),
    Job(
        "show_frames: frames",
        50,
        lambda n: partial(pixels.show_frames, [["#" * 20] * 20] * n, {"#": "red"}),
    ),
    Job("ui.table: rows", 200, lambda n: partial(ui.table, noisy(n))),
    Job("ui.ticks: options", 100, ticks),
    Job("ui: controls of one name", 100, lambda n: partial(namesakes, n)),
    Job("ui.pad: places in a stroke", 100, stroke),
    Job("ui.cache: rows given", 500, lambda n: partial(first_of, noisy(n))),
]
