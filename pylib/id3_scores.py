"""Measure a tree from id3.py: at each leaf, depth and group.

>>> from id3 import learn
>>> from tree import read_districts
>>> rows = read_districts("districts.csv")
>>> tree = learn(rows, ["height"], "belt", depth=1)
>>> show_scores(tree, rows, "belt")
height < 609.5? (60 of 77)
    yes: Terai (21 of 22)
    no: Hill (39 of 55)
>>> print(mistakes(tree, rows, "belt")[0])
(('Mountain', 'Hill'), 16)
"""

from collections import Counter
from typing import Any

from columns import FEW
from id3 import Node, accuracy, answer
from id3_reading import question
from piles import branch_for, commonest, is_missing, is_number
from tables import Row, check_columns


def count_right(tree: Node, rows: list[Row], label: str) -> int:
    """How many of these rows the tree gives the right label."""
    return round(accuracy(tree, rows, label) * len(rows))


def cut_back(tree: Node, depth: int) -> Node:
    """The tree that learn would have grown, had it stopped at this depth."""
    if depth <= 0 or "branches" not in tree:
        return {"counts": tree["counts"]}
    branches = {}
    for branch, child in tree["branches"].items():
        branches[branch] = cut_back(child, depth - 1)
    return {**tree, "branches": branches}


def rows_by_branch(tree: Node, rows: list[Row]) -> dict[Any, list[Row]]:
    """The rows that take each branch. Those that take none are under None."""
    parts: dict[Any, list[Row]] = {branch: [] for branch in tree["branches"]}
    for row in rows:
        branch = branch_for(row, tree["feature"], tree["cut"])
        parts.setdefault(branch if branch in parts else None, []).append(row)
    return parts


def show_scores(
    tree: Node, rows: list[Row], label: str, levels: int = 3, start: str = ""
) -> None:
    """Print the top of the tree. Each row is counted once, where it stops."""

    def score(part: list[Row]) -> str:
        if not part:
            return "(only votes)"  # it grew from rows with an empty cell
        return f"({count_right(tree, part, label)} of {len(part)})"

    if "branches" not in tree:
        print(f"{start}{commonest(tree['counts'])} {score(rows)}")
        return
    print(f"{start}{question(tree)} {score(rows)}")
    if levels == 0:
        return
    indent = " " * (len(start) - len(start.lstrip()) + 4)
    for branch, part in rows_by_branch(tree, rows).items():
        if branch is None:
            print(f"{indent}(empty): a vote {score(part)}")
        else:
            child = tree["branches"][branch]
            show_scores(child, part, label, levels - 1, f"{indent}{branch}: ")


def groups(rows: list[Row], column: str) -> dict[str, list[Row]]:
    """The rows for each value. Many different numbers make two halves.

    >>> list(groups([{"km": km} for km in range(10)], "km"))
    ['under 5', '5 or more']
    """
    check_columns(rows, [column])
    known = [row for row in rows if not is_missing(row[column])]
    known.sort(key=lambda row: row[column])
    values = {row[column] for row in known}
    middle = None
    if len(values) > FEW and is_number(known[0][column]):
        middle = known[len(known) // 2][column]
        # If most rows have the lowest value, cut just above it.
        middle = max(middle, sorted(values)[1])

    found: dict[str, list[Row]] = {}
    for row in known:
        if middle is None:
            name = str(row[column])
        elif row[column] < middle:
            name = f"under {middle}"
        else:
            name = f"{middle} or more"
        found.setdefault(name, []).append(row)
    for row in rows:
        if is_missing(row[column]):
            found.setdefault("(empty)", []).append(row)
    return found


def mistakes(tree: Node, rows: list[Row], label: str) -> list[Any]:
    """Each (right label, wrong answer) and its count, commonest first."""
    check_columns(rows, [label])
    pairs = sorted([(row[label], answer(tree, row)) for row in rows])
    return Counter([pair for pair in pairs if pair[0] != pair[1]]).most_common()
