"""Finds the rows that add up, or average, the others."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cache

from aicourse.runner.importer.sheet import Row
from aicourse.runner.numerals import COMMA, POINT, meanings

SUM = r"(?:sub-?)?totals?|sum|jamma|जम्मा|कुल|कूल|योग"
MEAN = r"averages?|avg|mean|औसत"
LABEL = re.compile(rf"(?:\S+ ){{0,2}}(?:{SUM}|(?P<mean>{MEAN}))[.:]?(?: \S+){{0,2}}", re.IGNORECASE)
# A label is looked for this far from the table's left edge.
LABEL_COLUMNS = 4
FEWEST_ADDED, FEWEST_AVERAGED = 2, 3

# For a column's place, how many numbers it has, and their sum.
Amounts = Callable[[int], tuple[int, float]]


def find_totals(rows: list[Row], separator: str | None) -> dict[int, bool]:
    """By number, with whether the arithmetic bears it out."""
    mark = COMMA if separator == ";" else POINT
    edge = rows[0].places[0] + LABEL_COLUMNS
    uses = Counter(cell for row in rows for cell in row.cells[:edge])
    # Where "average" comes again and again it is a label like any other, between good and poor.
    labels = {
        text: bool(found["mean"])
        for text in uses
        if (found := LABEL.fullmatch(text)) and not (found["mean"] and uses[text] > 1)
    }
    is_mean = {
        index: labels[cell]
        for index, row in enumerate(rows if labels else [])
        for cell in row.cells[:edge]
        if cell in labels and any(map(meanings, row.texts))
    }
    examples = [row for index, row in enumerate(rows) if index not in is_mean]
    whole = amounts_in(examples, mark)
    last_example = examples[-1].number if examples else 0

    totals, start = {}, 0
    for index, averages in is_mean.items():
        row, section, start = rows[index], amounts_in(rows[start:index], mark), index + 1
        at_an_end = index == 0 or row.number > last_example
        if averages:
            proven = at_an_end and agrees(row, mark, whole, FEWEST_AVERAGED, averaged=True)
        else:
            proven = agrees(row, mark, section, FEWEST_ADDED)
            proven = proven or (at_an_end and agrees(row, mark, whole, FEWEST_ADDED))
        if proven or at_an_end:
            totals[row.number] = proven

    # A total often has no label at all.
    if not totals and len(rows) > FEWEST_AVERAGED and rows[-1].places[0] > rows[-2].places[0]:
        above = amounts_in(rows[:-1], mark)
        if agrees(rows[-1], mark, above, FEWEST_AVERAGED):
            totals[rows[-1].number] = False
    return totals


def number_in(value: str, mark: str) -> str:
    readings = meanings(value)
    return readings.get(mark) or next(iter(readings.values()), "")


def amounts_in(rows: list[Row], mark: str) -> Amounts:
    @cache
    def at(place: int) -> tuple[int, float]:
        amounts = [float(each) for row in rows if (each := number_in(row.at(place), mark))]
        return len(amounts), sum(amounts)

    return at


def agrees(row: Row, mark: str, amounts: Amounts, fewest: int, averaged: bool = False) -> bool:
    """Whether at least half of the row's numbers are the sum or the mean, to the digits shown."""
    verdicts = []
    for place in row.places:
        if (shown := number_in(row.cells[place], mark)) and amounts(place)[0] >= fewest:
            count, total = amounts(place)
            decimals = len(shown.partition(POINT)[2])
            rounding = 0.5 * 10**-decimals + 1e-12 * abs(float(shown))
            verdicts.append(abs((total / count if averaged else total) - float(shown)) <= rounding)
    return any(verdicts) and sum(verdicts) * 2 >= len(verdicts)
