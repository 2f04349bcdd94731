"""What every chart needs: checked numbers, colours and a description."""

import math
import reprlib
from collections.abc import Iterable, Mapping
from typing import Any

import display
from _english import saved_as

MOST_POINTS = 50_000  # in one list
LARGEST = 1e100  # the page could not lay out an axis for much more

# Each colour has a shape of its own, so a chart reads in black and white.
COLOURS = ["blue", "orange", "green", "pink", "sky", "red", "purple", "grey"]

Numbers = Iterable[float]
Range = tuple[float, float]
Colours = Mapping[Any, str]  # group -> one of COLOURS


def listed(values: Any, name: str) -> list[Any]:
    """The values as a list, after checking that there are not too many."""
    if not isinstance(values, Iterable):
        raise TypeError(f"{name} is {values!r}. Give a list of values.")
    checked: list[Any] = []
    for value in values:
        if len(checked) == MOST_POINTS:
            raise ValueError(f"The limit is {MOST_POINTS:,} values a list.")
        checked.append(value)
    return checked


def number(value: Any, name: str) -> float:
    """The value, after checking that it is a number that can be drawn."""
    try:
        if not isinstance(value, (str, bytes)):
            if abs(float(value)) <= LARGEST:
                return float(value)
            if math.isfinite(value):
                raise OverflowError
    except OverflowError:
        raise ValueError(
            f"{name} holds a number too large to draw. Keep under {LARGEST}."
        ) from None
    except (TypeError, ValueError):
        pass
    shown = reprlib.repr(
        value
    )  # cut short, as "35" * 900 would fill the screen
    raise ValueError(f"{name} holds {shown}. Charts need numbers.")


def numbers(values: Numbers, name: str) -> list[float]:
    """The values as a list, after checking that each is a number."""
    return [number(value, name) for value in listed(values, name)]


def whole_number(value: Any, name: str, low: int, high: int) -> int:
    """The value, after checking that it is whole and from low to high."""
    if value not in range(low, high + 1):
        raise ValueError(
            f"{name} is {value!r}. Give a whole number from {low} to {high}."
        )
    return int(value)


def low_and_high(ends: Any, name: str) -> Range:
    """The two ends of a range, after checking that they are in order."""
    found = numbers(ends, name) if isinstance(ends, (tuple, list)) else []
    if len(found) != 2 or found[0] >= found[1]:
        raise ValueError(
            f"{name} is {ends!r}. Give a low number and then a higher one, "
            "such as (0, 100)."
        )
    return found[0], found[1]


def pairs(first: list[Any], second: list[Any]) -> list[Any]:
    """Pair up two lists, after checking that they are the same length."""
    if len(first) != len(second):
        raise ValueError(
            f"One list has {len(first)} values and another has {len(second)}. "
            "Make them the same length."
        )
    return list(zip(first, second, strict=True))


def some(values: Iterable[Any], name: str) -> list[Any]:
    """Like listed, but one string counts as one value, not as its letters."""
    return [values] if isinstance(values, str) else listed(values, name)


def check_something(size: int) -> None:
    """Stop with a helpful error if a chart would be empty."""
    if size == 0:
        raise ValueError("There is nothing to draw. The lists are empty.")


def short(value: float) -> str:
    """A number as a description writes it.

    >>> short(2227.5), short(1 / 3), short(1250000.0)
    ('2,227.5', '0.333333', '1,250,000')
    """
    return f"{float(f'{value:.6g}'):,.15g}"


def control(name: str | None) -> str | None:
    """The name of the control that a press on a figure is to change.

    It must be there, so that a keyboard can do all that a mouse can.
    """
    if name is not None and saved_as(name) not in display.names:
        raise ValueError(
            f"There is no control called {name!r}. Make a ui.choice with "
            "that label or name, before you draw the figure."
        )
    return None if name is None else saved_as(name)


def say_ringed(names: list[str]) -> str:
    """A sentence that names what has a ring round it, if anything has."""
    ringed = ", ".join(names)
    return f"Ringed: {ringed}." if names else ""


def send(kind: str, title: str, sentences: list[str], **parts: Any) -> None:
    """Hand over a finished figure, with its title and description."""
    words = "\n".join(filter(None, [str(title), *sentences]))
    display.send({"kind": kind, "title": str(title), "words": words, **parts})


class Palette:
    """The colours of one chart. The page knows each by its place in COLOURS."""

    def __init__(self, colours: Colours | None) -> None:
        if colours is not None and not isinstance(colours, Mapping):
            raise TypeError(
                f"colours is {colours!r}. Give a dictionary, with a colour "
                "for each group."
            )
        self.groups: dict[str, int] = {}
        self.unnamed = [0] * len(COLOURS)  # how many marks have each colour
        for group, colour in (colours or {}).items():
            self.of(group, colour)

    def of(self, group: Any, colour: str | None = None) -> int:
        """The colour of a group. Each mark with no group gets a new one."""
        name = str(group)
        if name in self.groups:
            return self.groups[name]
        if name and len(self.groups) == len(COLOURS):
            raise ValueError(f"A chart can show at most {len(COLOURS)} groups.")
        if colour is None:
            place = min(range(len(COLOURS)), key=self.how_taken)
        elif colour in COLOURS:
            place = COLOURS.index(colour)
        else:
            choices = ", ".join(COLOURS)
            raise ValueError(
                f"Charts have no colour {colour!r}. Choose from: {choices}."
            )
        if name:
            self.groups[name] = place
        else:
            self.unnamed[place] += 1
        return place

    def how_taken(self, place: int) -> tuple[bool, int]:
        return place in self.groups.values(), self.unnamed[place]

    def key(self) -> list[tuple[str, int]]:
        """Each group's name and colour."""
        return list(self.groups.items())
