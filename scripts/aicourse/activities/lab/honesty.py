"""What keeps a score honest: a sealed test set, no leak, and enough rows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import version_1

if TYPE_CHECKING:
    from columns import Column

    from .scene import Leak, Opening, Recipe, Score, Seal, State, Tally

# A first question that gets this share right has probably been told the answer.
TOO_GOOD = 0.97
# A score on fewer rows than this is weak evidence.
FEW_ROWS = 30


def seal_of(state: State, checksum: int | None = None, current: int | None = None) -> Seal:
    """Neither a new name for a table nor a small change to it makes its rows unseen again."""
    seen = [
        place
        for place, opening in enumerate(state["openings"])
        if opening["table"] == state["table"] or opening["checksum"] == checksum
    ]
    return {"seen": seen, "current": current, "changed": bool(seen) and current is None}


def in_todays_form(
    openings: list[Opening], checksum: int, columns: list[Column]
) -> dict[int, Recipe]:
    """The choices behind each opening that was on these very rows, by its place."""
    return {
        place: version_1.with_features(opening["choices"], columns)
        for place, opening in enumerate(openings)
        if opening["checksum"] == checksum
    }


def opened_for(choices: Recipe, openings: dict[int, Recipe]) -> int | None:
    """The place of the first opening that tested this tree."""
    return next((place for place, earlier in openings.items() if earlier == choices), None)


def leak_in(asked: list[str], scores: list[Score], rows: int, in_time: list[str]) -> Leak | None:
    """The first question, if it alone gets nearly all the learning rows right."""
    (_, guessed, _), (_, after_one, _) = scores[:2]
    if guessed < TOO_GOOD * rows <= after_one:
        return {"feature": asked[0], "cleared": asked[0] in in_time}
    return None


def behind(groups: list[Tally]) -> list[str]:
    return [group["name"] for group in groups if group["right"] < group["baseline"]]
