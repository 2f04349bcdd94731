"""A pair of axes, and the marks that can be drawn on them."""

from bisect import bisect
from collections.abc import Callable, Iterable, Mapping
from itertools import starmap
from typing import Any, Self

from _chart_bins import MOST_BINS, Bins, count_in_bins, edges_for
from _chart_parts import (
    Numbers,
    Palette,
    Range,
    check_something,
    control,
    listed,
    low_and_high,
    number,
    numbers,
    pairs,
    say_ringed,
    send,
    short,
    some,
    whole_number,
)
from _english import saved_as

MOST_LAYERS = 500  # each line, box, marker, label or group of dots is one
MOST_REGION_NAMES = 12

Ends = tuple[float | None, float | None]  # None is the edge of the plot


class Axis:
    """One direction of a plot, called "x" or "y"."""

    def __init__(
        self, name: str, label: str, ends: Range | None, log: bool
    ) -> None:
        self.name, self.label, self.log = name, str(label), bool(log)
        self.ends = None
        if ends is not None:
            self.ends = low_and_high(ends, f"{name}_range")
            self.check(self.ends, f"{name}_range")

    def check(self, values: Numbers, name: str) -> list[float]:
        """The values, after checking that this axis could show them."""
        checked = numbers(values, name)
        if self.log and checked and min(checked) <= 0:
            raise ValueError(
                f"{name} holds {short(min(checked))}, but a log axis shows "
                "only numbers above 0."
            )
        return checked

    def one(self, value: float) -> float:
        return self.check([value], self.name)[0]

    def part(self, ends: Ends) -> list[float | None]:
        """A stretch of the axis, which may be open at either end."""
        name = f"{self.name}_range"
        if not isinstance(ends, (tuple, list)) or len(ends) != 2:
            raise ValueError(
                f"{name} is {ends!r}. Give two ends, such as (0, 5). "
                "For the edge of the plot, write None."
            )
        return [None if end is None else number(end, name) for end in ends]

    def shows(self, value: float) -> bool:
        return self.ends is None or self.ends[0] <= value <= self.ends[1]

    def steps(self, count: int) -> list[float]:
        """The middles of this many equal steps along the axis."""
        if self.ends is None:
            raise ValueError(
                "Regions fill the whole plot, so give charts.plot both an "
                "x_range and a y_range."
            )
        low, high = self.ends
        shares = [(step + 0.5) / count for step in range(count)]
        if self.log:
            return [low * (high / low) ** share for share in shares]
        return [low + (high - low) * share for share in shares]

    def data(self) -> dict[str, Any]:
        return {"label": self.label, "range": self.ends, "log": self.log}


def reach(points: list[Range]) -> str:
    """A sentence that says how far the points spread."""
    xs, ys = zip(*points, strict=True)
    left, right, low, high = map(short, [min(xs), max(xs), min(ys), max(ys)])
    return f"x runs from {left} to {right}, and y from {low} to {high}."


class Plot:
    """Collects marks, and shows them together at the end of a `with`."""

    def __init__(
        self, x: Axis, y: Axis, palette: Palette, look: dict[str, Any]
    ) -> None:
        self.x, self.y, self.palette, self.look = x, y, palette, look
        self.layers: list[dict[str, Any]] = []
        self.unnamed: list[tuple[dict[str, Any], list[list[str]]]] = []
        self.sentences: list[str] = []
        self.outside = 0
        self.is_open = False

    def scatter(
        self,
        xs: Numbers,
        ys: Numbers,
        groups: Iterable[Any] | None = None,
        *,
        colour: str | None = None,
        names: Iterable[Any] | None = None,
        ringed: Iterable[Any] = (),
        picked: Any = None,
        picks: str | None = None,
    ) -> None:
        """A dot for each (x, y). Dots with `names` can be ringed or picked.

        `picks` names a ui.choice. Pressing a dot chooses its name there.
        """
        points = pairs(self.x.check(xs, "xs"), self.y.check(ys, "ys"))
        if groups is None:
            groups = [""] * len(points)
        dots: dict[str, list[Range]] = {}
        for point, group in pairs(points, listed(groups, "groups")):
            dots.setdefault(str(group), []).append(point)
        for group, members in dots.items():
            series = self.palette.of(group, colour)
            self.add("dots", series=series, points=self.within(members))
            self.say(group, f"Dots: {len(members):,}.", reach(members))
        named = [] if names is None else pairs(listed(names, "names"), points)
        self.point_out(named, some(ringed, "ringed"), picked)
        if control(picks):
            if names is None:
                raise ValueError("To pick dots, give each one a name in names.")
            seen = [(saved_as(n), at) for n, at in named if self.shows(at)]
            self.add("picks", control=control(picks), dots=seen)

    def line(
        self,
        xs: Numbers,
        ys: Numbers | Mapping[str, Numbers],
        *,
        colour: str | None = None,
        dashed: bool = False,
        dots: bool = False,
    ) -> None:
        """A line through each (x, y). For several, ys is {name: numbers}."""
        across = self.x.check(xs, "xs")
        lines = ys if isinstance(ys, Mapping) else {"": ys}
        for name, heights in lines.items():
            points = pairs(across, self.y.check(heights, "ys"))
            series = self.palette.of(name, colour)
            style = {"dashed": bool(dashed), "dots": bool(dots)}
            self.add("line", series=series, points=points, **style)
            if points:
                sentence = f"Points on a line: {len(points):,}."
                self.say(name, sentence, reach(points))

    def bars(
        self,
        xs: Numbers,
        heights: Numbers,
        width: float = 0.8,
        *,
        name: str = "",
        colour: str | None = None,
    ) -> None:
        """An upright bar at each x."""
        half = abs(number(width, "width")) / 2
        tops = pairs(self.x.check(xs, "xs"), numbers(heights, "heights"))
        bars = [(x - half, x + half, height) for x, height in tops]
        self.add_bars(bars, name, colour)

    def histogram(
        self,
        values: Numbers,
        bins: Bins = 10,
        *,
        name: str = "",
        colour: str | None = None,
    ) -> None:
        """A bar for each bin, as high as the number of values in it."""
        checked = self.x.check(values, "values")
        edges = edges_for(checked, bins, self.x.ends)
        counts = count_in_bins(checked, edges)
        self.outside += len(checked) - sum(counts)
        bars = list(zip(edges, edges[1:], counts, strict=False))
        self.add_bars(bars if checked else [], name, colour)

    def shade(
        self,
        x_range: Ends = (None, None),
        y_range: Ends = (None, None),
        label: str = "",
        *,
        group: Any = "",
    ) -> None:
        """Shade a box. With a group, it takes that group's colour and name."""
        series = self.palette.of(group) if str(group) else None
        label = str(label) or str(group)
        x, y = self.x.part(x_range), self.y.part(y_range)
        self.add("box", series=series, x=x, y=y, text=label)
        self.say(label, "A shaded box.")

    def points(self, placed: Any) -> None:
        """Draw what ui.points or ui.point gave. A press then changes it."""
        if not hasattr(placed, "key"):
            raise TypeError(
                "Give plot.points just what ui.points or ui.point gave you. "
                "For other dots, use plot.scatter."
            )
        if self.x.ends is None or self.y.ends is None:
            raise ValueError(
                "The axes must hold still while points are placed, so give "
                "charts.plot both an x_range and a y_range."
            )
        if any(layer["kind"] == "placed" for layer in self.layers):
            raise ValueError("A plot can take only one set of points.")
        if isinstance(placed, tuple):
            groups, points = [""], [(placed[0], placed[1], "")]
            x, y = map(short, placed)
            sentence = f"Your point is at x = {x}, y = {y}."
        else:
            groups = placed.groups
            points = [(x, y, saved_as(group)) for x, y, group in placed]
            sentence = f"Your points: {len(points):,}."
        self.within([(x, y) for x, y, _group in points])
        series = [(saved_as(each), self.palette.of(each)) for each in groups]
        self.add("placed", control=placed.key, groups=series, points=points)
        self.say("", sentence)

    def regions(
        self,
        answer: Callable[..., Any],
        steps: int = 60,
        *,
        together: bool = False,
    ) -> None:
        """Shade the plot by the group that answer(x, y) gives at each place.

        With `together`, answer gets a list of every (x, y), and gives a list.
        """
        if not callable(answer):
            raise TypeError(
                "regions needs a function of x and y. Give its name, with no "
                "brackets after it."
            )
        steps = whole_number(steps, "steps", 2, 200)
        xs, ys = self.x.steps(steps), self.y.steps(steps)
        places = [(x, y) for y in ys for x in xs]
        given = answer(places) if together else starmap(answer, places)
        groups = [str(group) for group in given]
        if len(groups) != len(places):
            raise ValueError(
                f"There are {len(places):,} places, but the function gave "
                f"{len(groups):,} answers. Give one for each place."
            )
        grid = [groups[at : at + steps] for at in range(0, len(groups), steps)]
        found = dict.fromkeys(group for row in grid for group in row)
        series = {group: self.palette.of(group) for group in found}
        rows = [[series[group] for group in row] for row in grid]
        self.add("regions", rows=rows)
        self.unnamed.append((self.layers[-1], grid))
        for group in found:
            share = sum(row.count(group) for row in grid) / steps**2
            self.say("", f"The region of {group} is {share:.0%} of the plot.")

    def name_regions(self, grid: list[list[str]]) -> list[Any]:
        """Each large region's (x, y, name), clear of the dots if it can be."""
        from _chart_regions import middle, patches, too_near

        steps = len(grid)
        xs, ys = self.x.steps(steps), self.y.steps(steps)
        dots = {
            (bisect(ys, y), bisect(xs, x))
            for layer in self.layers
            if layer["kind"] == "dots"
            for x, y in layer["points"]
        }
        crowded = too_near(dots, steps)
        names = []
        for patch in patches(grid)[:MOST_REGION_NAMES]:
            if len(patch) >= steps * steps / 50:  # or the name would not fit
                row, column = middle(patch - crowded or patch)
                names.append((xs[column], ys[row], grid[row][column]))
        return names

    def marker(
        self, x: float | None = None, y: float | None = None, label: str = ""
    ) -> None:
        """A dashed line right across the plot, at one x or at one y."""
        if x is not None and y is None:
            axis, at = self.x, self.x.one(x)
        elif y is not None and x is None:
            axis, at = self.y, self.y.one(y)
        else:
            raise ValueError("Give a marker either x or y, as in marker(x=5).")
        if axis.shows(at):
            self.add("marker", axis=axis.name, at=at, text=str(label))
        else:
            self.outside += 1
        self.say(label, f"A marker at {axis.name} = {short(at)}.")

    def label(self, x: float, y: float, text: str, ring: bool = False) -> None:
        """Write on the plot. With `ring`, circle the place too."""
        x, y = self.x.one(x), self.y.one(y)
        if self.within([(x, y)]):
            self.add("label", point=(x, y), text=str(text), ring=bool(ring))
        self.say(text, f"A label at x = {short(x)}, y = {short(y)}.")

    def point_out(
        self, named: list[tuple[Any, Range]], ringed: list[Any], picked: Any
    ) -> None:
        places = {str(name): point for name, point in named}
        ringed = [str(name) for name in ringed]
        for name in ringed if picked is None else ringed + [str(picked)]:
            if name not in places:
                raise ValueError(
                    f"No dot is called {name!r}. Give names, with one for "
                    "each dot, and use one of those."
                )
        if ringed:
            points = [places[name] for name in ringed]
            self.add("rings", points=list(filter(self.shows, points)))
            self.sentences.append(say_ringed(ringed))
        if picked is not None:
            self.label(*places[str(picked)], picked, ring=True)

    def add_bars(self, bars: list[Any], name: str, colour: str | None) -> None:
        if len(bars) > MOST_BINS:
            raise ValueError(f"A chart can have at most {MOST_BINS} bars.")
        series = self.palette.of(name, colour)
        if bars:
            self.add("bars", series=series, bars=bars, named=bool(name))
            left, right, height = max(bars, key=lambda bar: bar[2])
            top, x = short(height), short((left + right) / 2)
            self.say(
                name, f"Bars: {len(bars):,}. The tallest is {top}, at {x}."
            )

    def add(self, kind: str, **parts: Any) -> None:
        if not self.is_open:
            raise ValueError(
                "Begin with the line `with charts.plot() as plot:`, and "
                "indent the marks under it."
            )
        if len(self.layers) == MOST_LAYERS:
            raise ValueError(
                f"A plot can hold at most {MOST_LAYERS} lines, boxes and "
                "labels. For many dots, call scatter once, with lists."
            )
        self.layers.append({"kind": kind, **parts})

    def shows(self, point: Range) -> bool:
        return self.x.shows(point[0]) and self.y.shows(point[1])

    def within(self, points: list[Range]) -> list[Range]:
        """The points that the axes reach. The rest are counted for a note."""
        kept = list(filter(self.shows, points))
        self.outside += len(points) - len(kept)
        return kept

    def say(self, name: Any, *sentences: str) -> None:
        """Add to the description, under a name if there is one."""
        if str(name):
            self.sentences.append(f"{name}:")
        self.sentences += sentences

    def __enter__(self) -> Self:
        self.is_open = True
        return self

    def __exit__(self, error: object, *_details: object) -> None:
        self.is_open = False
        if error:
            return
        if self.x.ends is None or self.y.ends is None:
            check_something(len(self.sentences) + self.outside)
        for layer, grid in self.unnamed:  # only now are all the dots known
            layer["names"] = self.name_regions(grid)
        across, up = self.x.label, self.y.label
        sentences = [
            f"Across, x is {across}." if across else "",
            f"Up, y is {up}." if up else "",
            *self.sentences,
            f"Values off the chart: {self.outside:,}." if self.outside else "",
        ]
        send(
            "plot",
            self.look["title"],
            sentences,
            outside=self.outside,
            height=self.look["height"],
            x=self.x.data(),
            y=self.y.data(),
            key=self.palette.key() if self.look["key"] else [],
            layers=self.layers,
        )
