"""Sliders and other controls for a program, and ways to lay out its results.

A control draws itself and returns its value. When you change it, the whole
program runs again. In a terminal, a control returns its starting value.

>>> depth = slider("Depth", 1, 5, 2)
>>> result("The tree has at most", 2**depth, "leaves.")
The tree has at most 4 leaves.

Every control also takes two options. `name="depth"` saves its value under
this name, in place of its label. `work=True` counts its value as your work,
which a teacher can see.
"""

import functools
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import display
from _english import saved_as
from _ui_arguments import (
    among,
    check_label,
    check_lines,
    check_list,
    check_parts,
    check_plain,
    check_slider,
    check_start,
    check_tone,
    in_lines,
    is_number,
    ordinary,
    read_blocks,
    read_marks,
    read_options,
    read_rows,
    read_sets,
)

MOST_TYPED = 5000

# The helpers of the rarer controls are imported only when one is used.

# Controls


def slider(
    label: str,
    low: float,
    high: float,
    start: float | None = None,
    step: float = 1,
    *,
    unit: str = "",
    name: str = "",
    work: bool = False,
) -> Any:
    """A number from low to high. It is an int if low and step are."""
    if start is None:
        start = low
    low, high, start, step = map(ordinary, (low, high, start, step))
    check_label(label)
    check_slider(low, high, start, step)
    key, given = look_up(name or label, work)
    value = start
    if is_number(given) and given != start:
        # The range may have changed since the slider was moved.
        steps = round((min(max(given, low), high) - low) / step)
        steps = min(steps, math.floor((high - low) / step + 1e-9))
        value = round(low + steps * step, 12)  # so 0.1 + 0.2 is 0.3
    details = {"low": low, "high": high, "step": step, "unit": str(unit)}
    draw("slider", key, label, work, start, given, value, **details)
    return value


def choice(
    label: str,
    options: Iterable[Any],
    start: Any = None,
    *,
    menu: bool | None = None,
    name: str = "",
    work: bool = False,
) -> Any:
    """One of the options: a list, or {value: the words to show for it}.

    A few short options sit side by side, and others go in a menu.

    >>> choice("Belt", ["Mountain", "Hill", "Terai"])
    'Mountain'
    """
    check_label(label)
    values, shown = read_options(options)
    first = next(iter(values)) if start is None else saved_as(start)
    check_start([first], values)
    key, given = look_up(name or label, work)
    value = given if isinstance(given, str) and given in values else first
    if menu is None:
        menu = len(shown) > 4 or sum(len(words) for _, words in shown) > 60
    kind = "menu" if menu else "choice"
    draw(kind, key, label, work, first, given, value, options=shown)
    return values[value]


def tick(
    label: str, start: bool = False, *, name: str = "", work: bool = False
) -> bool:
    """A box to tick. True if it is ticked."""
    check_label(label)
    if start not in (True, False):
        raise ValueError(f"A tick starts as True or False, not {start!r}.")
    key, given = look_up(name or label, work)
    value = given if isinstance(given, bool) else bool(start)
    draw("tick", key, label, work, bool(start), given, value)
    return value


def ticks(
    label: str,
    options: Iterable[Any],
    start: Iterable[Any] = (),
    *,
    name: str = "",
    work: bool = False,
) -> list[Any]:
    """A box for each option. Returns the list of those that are ticked."""
    check_label(label)
    values, shown = read_options(options)
    check_list(start, "start")
    wanted = [saved_as(option) for option in start]
    check_start(wanted, values)
    first = among(values, wanted)
    key, given = look_up(name or label, work)
    value = among(values, given) if isinstance(given, list) else first
    draw("ticks", key, label, work, first, given, value, options=shown)
    return [values[option] for option in value]


def grid(
    label: str,
    options: Iterable[Any],
    head: Iterable[Any],
    marks: Iterable[Iterable[Any]],
    *,
    disabled: bool = False,
    name: str = "",
    work: bool = False,
) -> Any:
    """One of the options, or None. Beside each is a row of marks to compare.

    A mark is (sign, meaning, tone), such as ("✓", "suits", "good").
    """
    check_label(label)
    values, shown = read_options(options)
    headings, body = read_rows(marks, head)
    if len(body) != len(shown):
        raise ValueError(
            f"Give one row of marks for each option. Options: {len(shown)}. "
            f"Rows: {len(body)}."
        )
    different, rows = read_marks(body)
    key, given = look_up(name or label, work)
    usable = isinstance(given, str) and given in values and not disabled
    value = given if usable else ""
    details = {
        "options": shown,
        "head": [str(heading) for heading in headings],
        "marks": different,
        "rows": rows,
        "disabled": bool(disabled),
    }
    draw("grid", key, label, work, "", given, value, **details)
    return values[value] if usable else None


def text(
    label: str,
    start: str = "",
    *,
    lines: int = 1,
    name: str = "",
    work: bool = True,
) -> str:
    """A box to write in. Returns what is written there."""
    check_label(label)
    if not isinstance(start, str):
        raise TypeError(f"Put the starting text in quotes: {str(start)!r}.")
    check_lines(lines)
    key, given = look_up(name or label, work)
    value = given if isinstance(given, str) else start
    details = {"lines": lines, "most": MOST_TYPED}
    draw("text", key, label, work, start, given, value, **details)
    return value


def pad(
    label: str,
    size: int = 14,
    start: Any = "",
    *,
    pen: float = 0.1,
    name: str = "",
    work: bool = False,
) -> list[list[float]]:
    """A square to draw on. Returns rows of numbers: 0 is paper, and 1 is ink.

    `pen` is the width of the pen, as a share of the pad. `start`, or a
    button's `sets`, puts a picture on the pad.

    >>> pad("Draw", size=2, start=[[0, 1], [1, 0]])
    [[0.0, 1.0], [1.0, 0.0]]
    """
    import _ui_ink as ink

    check_label(label)
    ink.check_pad(size, pen)
    first = ink.pack(start)
    key, given = look_up(name or label, work)
    value = ink.read_drawing(given, first)
    picture = ink.picture_of(value, size, pen)
    details = {"size": size, "pen": pen, "most": ink.MOST_PLACES}
    inked = ink.extent(picture)
    draw("pad", key, label, work, first, given, value, inked=inked, **details)
    return picture


def pack(picture: Any) -> str:
    """A square picture as short text, with one of 16 greys for each pixel.

    >>> pack([[0, 1], [0.2, 0]])
    '0f30'
    """
    import _ui_ink

    return _ui_ink.pack(picture)


def unpack(packed: str) -> list[list[float]]:
    """The rows of a packed picture.

    >>> unpack("0f30")
    [[0.0, 1.0], [0.2, 0.0]]
    """
    import _ui_ink

    return _ui_ink.unpack(packed)


def points(
    label: str,
    groups: Iterable[Any],
    start: Iterable[Any] = (),
    *,
    most: int = 200,
    name: str = "",
    work: bool = True,
) -> list[tuple[float, float, Any]]:
    """Points that you place on a plot. Returns a list of (x, y, group).

    Give that list to `plot.points`, in each plot that should take them.

    >>> points("Add a district", ["Hill", "Terai"], [(1400, 9, "Hill")])
    [(1400, 9, 'Hill')]
    """
    from _ui_points import Points, read_points, read_start

    check_label(label)
    values, shown = read_options(groups)
    first = read_start(start, values, most)
    key, given = look_up(name or label, work)
    value = first
    if isinstance(given, list):
        value = read_points(given, values)[:most]
    details = {"options": shown, "most": most}
    draw("points", key, label, work, first, given, value, **details)
    placed = Points((x, y, values[group]) for x, y, group in value)
    placed.key, placed.groups = key, list(values.values())
    return placed


def point(
    label: str, start: Iterable[float], *, name: str = "", work: bool = False
) -> tuple[float, float]:
    """One place on a plot, as (x, y). Give it to `plot.points`.

    >>> point("Start here", (2, 5))
    (2, 5)
    """
    from _ui_points import Point, is_place, read_place

    check_label(label)
    first = read_place(start)
    key, given = look_up(name or label, work)
    value = given if is_place(given) else first
    draw("point", key, label, work, first, given, value)
    placed = Point(value)
    placed.key = key
    return placed


def button(
    label: str,
    *,
    sets: Mapping[str, Any] | None = None,
    main: bool = False,
    disabled: bool = False,
    icon: str = "",
    name: str = "",
) -> bool:
    """True in the run that a press starts. A press draws new random numbers.

    With sets={name: value}, a press changes those controls instead.
    """
    check_label(label)
    if sets is not None:
        if not isinstance(sets, Mapping):
            raise TypeError('Write sets like this: sets={"Depth": 1}.')
        check_plain(list(sets.values()))
        sets = read_sets(sets)
    if icon not in ("", "play", "back", "forward"):
        raise ValueError(
            f'An icon is "play", "back" or "forward", not {icon!r}.'
        )
    key, _ = look_up(name or label, False)
    details = {"sets": sets, "main": bool(main), "disabled": bool(disabled)}
    names = {"kind": "button", "key": key, "label": label, "icon": icon}
    display.send({**names, **details})
    return display.chosen.get("pressed") == key


def hidden(name: str, start: Any, *, work: bool = False) -> Any:
    """A control that is not drawn. Only a button's `sets` can change it.

    >>> total = hidden("total", 0)
    >>> button("Add 10", sets={"total": total + 10})
    False
    """
    check_label(name)
    check_plain(start)
    key, given = look_up(name, work)
    both_numbers = is_number(given) and is_number(start)
    fits = start is None or both_numbers or type(given) is type(start)
    value = given if fits else start
    draw("hidden", key, name, work, start, given, value)
    return value


# Results. Those that take `words` join them with spaces, as print does.


def say(*words: Any) -> None:
    """A paragraph."""
    send_words("say", words)


def result(*words: Any) -> None:
    """What the picture shows, in words. A screen reader reads it out."""
    send_words("result", words)


def caption(*words: Any) -> None:
    """A note in small letters."""
    send_words("caption", words)


def figure(label: str, value: Any, *, tone: str = "", name: str = "") -> None:
    """A headline figure: a large value with a label under it.

    >>> figure("districts right", "72 of 77")
    districts right: 72 of 77
    """
    check_label(label)
    check_tone(tone)
    display.send(
        {
            "kind": "figure",
            "words": f"{label}: {value}",
            "label": label,
            "value": str(value),
            "tone": tone,
            "name": saved_as(name or label),
        }
    )


def table(
    rows: Iterable[Any], head: Iterable[Any] | None = None, title: str = ""
) -> None:
    """A table. Each row is a dictionary, or a list in the order of `head`.

    >>> table([{"belt": "Hill", "districts": 40}])
    belt | districts
    Hill | 40
    """
    names, body = read_rows(rows, head)
    numeric = []
    for column in range(len(names)):
        numeric.append(all(is_number(ordinary(row[column])) for row in body))
    display.send(
        {
            "kind": "table",
            "words": in_lines([names] + body),
            "title": str(title),
            "head": [str(heading) for heading in names],
            "numeric": numeric,
            "rows": [[pieces([cell]) for cell in row] for row in body],
        }
    )


def document(
    title: str, parts: Iterable[Any], *, name: str = "", file: str = ""
) -> None:
    """A form to write in, print and download. Make each part with `part`.

    >>> document("Report", [part("Rain", "Why?", ["It rained on 12 days."])])
    Report
    Rain
    It rained on 12 days.
    Why?
    """
    check_label(title)
    check_list(parts, "parts")
    parts = list(parts)
    check_parts(parts)
    key, _ = look_up(name or title, True)
    words = "\n".join([title] + [each["words"] for each in parts])
    details = {"title": title, "file": str(file or title), "parts": parts}
    display.send({"kind": "document", "key": key, "words": words, **details})


def part(
    heading: str,
    question: str = "",
    measured: Iterable[Any] = (),
    *,
    lines: int = 2,
    name: str = "",
) -> dict[str, Any]:
    """A part of a document: what was measured, and a question to answer.

    `measured` lists paragraphs, and tables whose first row is the head.
    """
    check_label(heading)
    check_lines(lines)
    blocks, said = read_blocks(measured)
    return {
        "heading": heading,
        "question": str(question),
        "measured": blocks,
        "lines": lines,
        "name": saved_as(name or heading),
        "words": "\n".join(filter(None, [heading, *said, str(question)])),
    }


class Styled:
    """Words with a look of their own, for a result or a table's cell."""

    def __init__(self, pieces: list[Any], words: str) -> None:
        self.pieces = pieces
        self.words = words

    def __str__(self) -> str:
        return self.words


def strong(words: Any, tone: str = "", *, name: str = "") -> Styled:
    """Bold words. The tone "good", "warning" or "bad" colours them."""
    return styled("strong", words, tone, name)


def small(words: Any, *, name: str = "") -> Styled:
    """Small words, on a line of their own."""
    return styled("small", words, "", name)


def join(*words: Any) -> Styled:
    """Several words as one, such as a bold number and a small note."""
    return Styled(pieces(words), " ".join(map(str, words)))


# Layout. Write `with ui.columns():`, and indent what goes inside.


def columns() -> Any:
    """Puts things side by side, or under each other on a narrow screen."""
    return box("columns", "", "")


def panel(title: str = "", *, shaded: bool = False, name: str = "") -> Any:
    """Keeps things together, as one column for example."""
    return box("shaded" if shaded else "panel", title, name)


# Slow work


@contextmanager
def live(show: Callable[..., Any]) -> Iterator[Callable[..., None]]:
    """A figure that changes while the program works.

    This gives you a function to call in place of `show`. Each call draws
    over the one before. A terminal shows only the last.

    >>> with live(say) as watch:
    ...     for step in range(1, 1001):
    ...         watch("Steps taken:", step)
    Steps taken: 1000
    """
    from _ui_showing import Watcher

    if not callable(show):
        raise TypeError(
            "live needs a function that draws. Give its name, with no "
            "brackets after it."
        )
    watch = Watcher(show)
    with box("live", "", ""):
        try:
            yield watch
        except Exception:
            watch.finish()  # it shows how far the work had got
            raise
        watch.finish()


def cache(function: Callable[..., Any]) -> Callable[..., Any]:
    """Write @ui.cache above a slow function. Never change what it returns.

    An activity then keeps its results from one run to the next, and shows
    again whatever it drew or printed.
    """
    from _ui_cache import call

    @functools.wraps(function)
    def remembering(*arguments: Any, **options: Any) -> Any:
        return call(function, arguments, options)

    return remembering


# How the controls and results reach the page


def look_up(name: str, work: bool) -> tuple[str, Any]:
    """A key that no other control has, and the value saved under it."""
    key = name = saved_as(name)
    while key in display.names or key == "undo":  # the page uses "undo"
        display.names[name] = display.names.get(name, 1) + 1
        key = f"{name} ({display.names[name]})"
    display.names[key] = 1
    return key, display.chosen.get("work" if work else "view", {}).get(key)


def draw(
    control: str,
    key: str,
    label: str,
    work: bool,
    start: Any,
    given: Any,
    value: Any,
    **details: Any,
) -> None:
    """Show a control. The page gave `given`, and the program gets `value`."""
    names = {"kind": "control", "control": control, "key": key, "label": label}
    values = {"start": start, "given": given, "value": value}
    display.send({**names, **values, "work": bool(work), **details})


@contextmanager
def box(layout: str, title: str, name: str) -> Iterator[None]:
    """Show all that comes in between inside one box."""
    details = {"layout": layout, "title": str(title), "name": str(name)}
    heading = {"words": str(title)} if title else {}
    display.send({"kind": "open", **details, **heading})
    try:
        yield
    finally:
        display.send({"kind": "close"})


def send_words(kind: str, words: Iterable[Any]) -> None:
    """Show a paragraph of some kind."""
    joined = join(*words)
    display.send({"kind": kind, "words": str(joined), "pieces": joined.pieces})


def styled(style: str, words: Any, tone: str, name: str) -> Styled:
    """Give some words a style."""
    check_tone(tone)
    piece = {"style": style, "text": str(words), "tone": tone}
    return Styled([{**piece, "name": str(name)}], str(words))


def pieces(words: Iterable[Any]) -> list[Any]:
    """The words as plain data."""
    found: list[Any] = []
    for each in words:
        found += each.pieces if isinstance(each, Styled) else [str(each)]
    return found
