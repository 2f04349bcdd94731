"""The slow stages of a project. Each remembers its last result, because tables can be large."""

from __future__ import annotations

import re
import zlib
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from gettext import gettext as _
from gettext import pgettext
from operator import countOf, itemgetter
from pathlib import Path
from typing import TYPE_CHECKING

from columns import Column, as_number, convert, describe
from holdout import seal
from id3 import Node, answer, learn
from id3_scores import count_right, cut_back, groups, mistakes
from tables import Row, read_table

from .honesty import FEW_ROWS, behind
from .pictures import Reached, draw_column, follow_rows
from .program import DEEPEST, HELD_OUT_SHARE, SEED
from .progress import Bar

if TYPE_CHECKING:
    from .scene import ColumnPicture, Grouping, Score, Tally, Test

NUMBER = r"-?\d[\d.e+-]*"
GROWING = 0.6  # about its share of training. The rest is scoring.
ROWS_AT_ONCE = 1000


@dataclass(eq=False)
class Table:
    checksum: int
    rows: list[Row]
    columns: list[Column]
    pictures: list[ColumnPicture]
    units: dict[str, str] = field(default_factory=dict)

    def cell_with_unit(self, column: Column) -> str:
        """The first number that has one, such as "2 km". To find none takes a look at them all."""
        if column.name not in self.units:
            amounts = (text for text in column.numbers if as_number(text) == text)
            self.units[column.name] = next(amounts, "")
        return self.units[column.name]


@dataclass(eq=False)
class Sets:
    learning: list[Row]
    held_out: list[Row]
    test: list[Row]
    rows: list[Row]  # all that have a label

    @cached_property
    def empty(self) -> dict[str, int]:
        """By column, how many of the rows have no value."""
        return {name: countOf(map(itemgetter(name), self.rows), "") for name in self.rows[0]}


@dataclass(eq=False)
class Grown:
    """The tree at each depth, and how it does. Depth 0 is the baseline."""

    trees: list[Node]
    scores: list[Score]
    # So that each depth is drawn without going through the rows again.
    reached: Reached
    # By depth and group, for the trees that the test set has been opened for.
    tests: dict[tuple[int, str | None], Test] = field(default_factory=dict)


@lru_cache(maxsize=1)
def open_table(path: str) -> Table:
    rows = read_table(path)
    if not rows:
        raise ValueError(_("{file} has no rows under its headings.").format(file=path))
    columns = describe(rows)
    pictures = [draw_column(column) for column in columns]
    return Table(zlib.crc32(Path(path).read_bytes()), rows, columns, pictures)


@lru_cache(maxsize=1)
def labelled_rows(table: Table, label: str, kinds: tuple[tuple[str, str], ...]) -> list[Row]:
    return convert(table.rows, table.columns, label, dict(kinds))


@lru_cache(maxsize=1)
def seal_sets(table: Table, label: str, kinds: tuple[tuple[str, str], ...], share: float) -> Sets:
    rows = labelled_rows(table, label, kinds)
    training, test = seal(rows, share, SEED)
    return Sets(*seal(training, HELD_OUT_SHARE, SEED), test, rows)


@lru_cache(maxsize=1)
def grow(sets: Sets, features: tuple[str, ...], label: str) -> Grown:
    # Shuffled rows are scattered in memory. Copies lie in order, and are read much more quickly.
    rows = [row.copy() for row in sets.learning]
    bar = Bar()
    with bar.while_growing(len(rows), DEEPEST, up_to=GROWING):
        deep = learn(rows, list(features), label, DEEPEST, ratio=True)
    trees = [cut_back(deep, depth) for depth in range(DEEPEST + 1)]
    # Those that follow the whole tree are the same tree, and have the same scores.
    different = trees[: trees.index(trees[-1]) + 1]
    wrong: list[set[int]] = []
    unseen = []
    for depth, tree in enumerate(different):
        wrong.append(set())
        for start in range(0, len(rows), ROWS_AT_ONCE):
            bar.reach(GROWING + (1 - GROWING) * (depth + start / len(rows)) / len(different))
            some = rows[start : start + ROWS_AT_ONCE]
            wrong[depth] |= {id(row) for row in some if answer(tree, row) != row[label]}
        unseen.append(count_right(tree, sets.held_out, label))
    repeats = len(trees) - len(different)
    wrong, unseen = wrong + wrong[-1:] * repeats, unseen + unseen[-1:] * repeats
    scores = [(depth, len(rows) - len(wrong[depth]), unseen[depth]) for depth in range(len(trees))]
    return Grown(trees, scores, follow_rows(deep, rows, wrong))


def group_name(name: str) -> str:
    """pylib's `groups` names the halves of a column of numbers, and its empty cells, in English."""
    if found := re.fullmatch(rf"under ({NUMBER})", name):
        return pgettext("group of rows", "under {number}").format(number=found[1])
    if found := re.fullmatch(rf"({NUMBER}) or more", name):
        return pgettext("group of rows", "{number} or more").format(number=found[1])
    return pgettext("group of rows", "(empty)") if name == "(empty)" else name


def measure(
    sets: Sets, features: tuple[str, ...], label: str, depth: int, group: str | None
) -> Test:
    grown = grow(sets, features, label)
    if (depth, group) not in grown.tests:
        tree, baseline = grown.trees[depth], grown.trees[0]
        grown.tests[depth, group] = score_on(sets.test, tree, baseline, label, group)
    return grown.tests[depth, group]


def score_on(test: list[Row], tree: Node, baseline: Node, label: str, group: str | None) -> Test:

    def tally(name: str, rows: list[Row]) -> Tally:
        right, guessed = count_right(tree, rows, label), count_right(baseline, rows, label)
        return {
            "name": name,
            "size": len(rows),
            "right": right,
            "baseline": guessed,
            "few": len(rows) < FEW_ROWS,
        }

    def by(column: str) -> Grouping:
        found = groups(test, column)
        return {
            "column": column,
            "groups": [tally(group_name(name), found[name]) for name in found],
        }

    chosen = [] if group is None else [by(group)]
    return {
        "all": tally("", test),
        "by": [*chosen, by(label)],
        # Not by label: on the label that it always says, the baseline cannot be beaten.
        "behind": behind(chosen[0]["groups"]) if chosen else [],
        "mistakes": [
            (truth, given, count) for (truth, given), count in mistakes(tree, test, label)
        ],
    }
