"""The pupil's test cases, from what was typed to what the tree says."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from aicourse.runner.answers import Unreadable, read_number
from columns import Column
from id3 import Node, answer
from plans import Case as Runnable
from plans import run_plan
from tables import Row

from .uses import Use

if TYPE_CHECKING:
    from .scene import Case, PlanTotals, Result, Unread
    from .stages import Table


def number_for(typed: str, column: Column, table: Table) -> Any:
    if typed in column.numbers:
        return column.numbers[typed]
    # A unit may be typed if the heading has it, or the cells do.
    return read_number(typed, about=f"{column.name} {table.cell_with_unit(column)}")


def read_value(typed: str, use: Use, table: Table) -> Any:
    column = use.column
    if use.reading == "number":
        return typed and number_for(typed, column, table)
    if typed and typed not in column.values:
        # It may have been typed while the column was read as numbers.
        with suppress(Unreadable):
            number = number_for(typed, column, table)
            return next((text for text, each in column.numbers.items() if each == number), typed)
    return typed


def read_row(given: dict[str, str], features: list[Use], table: Table) -> tuple[Row, list[Unread]]:
    """The row, and each feature that cannot be read with the reason. One not given is empty."""
    row: Row = {}
    unread = []
    for use in features:
        name = use.column.name
        row[name] = given.get(name, "").strip()
        try:
            row[name] = read_value(row[name], use, table)
        except Unreadable as reason:
            unread.append((name, str(reason)))
    return row, unread


def read_cases(
    written: list[Case], features: list[Use], label: Column, table: Table
) -> tuple[dict[int, Runnable], list[Result]]:
    """The cases that can be run, by their places, and every case's result with no verdict yet."""
    cases, results = {}, []
    for place, case in enumerate(written):
        row, unread = read_row(case["given"], features, table)
        result: Result = {"checks": case["checks"], "given": row, "expected": case["expected"]}
        if unread:
            result["unread"] = unread
        elif case["expected"] not in label.values:
            # The table was replaced, and no tree grown from it could give this answer.
            result["lostAnswer"] = True
        else:
            cases[place] = (case["checks"], row, case["expected"])
        results.append(result)
    return cases, results


def try_cases(cases: dict[int, Runnable], untried: list[Result], tree: Node) -> list[Result]:
    """The results, with this tree's verdict on each case that can be run."""
    results = list(untried)
    for place, case in cases.items():
        [tried] = run_plan([case], lambda given: answer(tree, given))
        results[place] = {**untried[place], "got": tried["got"], "passed": tried["passed"]}
    return results


def totals(results: list[Result]) -> PlanTotals:
    verdicts = [result["passed"] for result in results if "passed" in result]
    return {"passed": sum(verdicts), "run": len(verdicts), "notRun": len(results) - len(verdicts)}
