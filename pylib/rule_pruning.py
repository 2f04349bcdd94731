"""Drop the conditions that do no work in a rule, and grow the tree again.

>>> from id3_reading import in_words
>>> from late_buses import FEATURES, make_trips
>>> rows = make_trips(100, noise=0, seed=1)
>>> tree = learn(rows, FEATURES, "arrival")
>>> for rule in prune_rules(tree, rows, "arrival"):
...     print(in_words(rule))
IF festival is no AND rain is no THEN on time
IF rain is yes AND road is dirt THEN late
IF festival is no AND road is paved THEN on time
IF festival is yes THEN late
"""

from bisect import bisect_left
from functools import lru_cache
from itertools import accumulate
from operator import and_
from typing import Any

from chi_squared import check_level, p_value
from entropy import Table
from id3 import Node, learn
from id3_reading import Condition, Rule, to_rules
from piles import branch_for, check_number, is_missing
from tables import Row, check_columns

# A group of rows is one whole number, with a binary digit for each row:
# 0b101 holds rows 0 and 2. Then `one & other` finds the rows that are in both
# groups, all at once, and `bit_count` counts them.
Group = int
Groups = dict[Condition, Group]


def meets(row: Row, condition: Condition) -> bool:
    """Whether the row meets the condition. A missing value does not."""
    feature, cut, branch = condition
    return bool(branch_for(row, feature, cut) == branch)


def rows_with(rows: list[Row], column: str) -> dict[Any, Group]:
    """The group of rows that has each value.

    >>> bin(rows_with([{"km": 2}, {"km": 5}, {"km": 2}], "km")[2])
    '0b101'
    """
    groups: dict[Any, Group] = {}
    for place, row in enumerate(rows):
        if not is_missing(row[column]):
            groups[row[column]] = groups.get(row[column], 0) + (1 << place)
    return groups


def rows_meeting(rules: list[Rule], rows: list[Row]) -> Groups:
    """The group of rows that meets each of the rules' conditions."""
    asked: dict[str, set[tuple[Any, Any]]] = {}
    for rule in rules:
        for feature, cut, branch in rule.conditions:
            asked.setdefault(feature, set()).add((cut, branch))
    groups: Groups = {}
    for feature, tests in asked.items():
        having = rows_with(rows, feature)
        if any(cut is not None for cut, _branch in tests):
            for value in having:
                check_number(value, feature)
            values = sorted(having)
            # Running totals: under[3] has the rows of the 3 lowest values.
            under = [0, *accumulate(having[value] for value in values)]
        for cut, branch in tests:
            sides = having
            if cut is not None:
                yes = under[bisect_left(values, cut)]
                sides = {"yes": yes, "no": under[-1] - yes}
            groups[feature, cut, branch] = sides.get(branch, 0)
    return groups


def condition_table(
    rule: Rule, condition: Condition, rows: list[Row], label: str
) -> Table:
    """Count the rows that meet all the rule's other conditions.

    The first list is for rows that meet this one too, the second for the
    rest. Each holds [rows with the rule's label, rows with another].
    """
    others = [each for each in rule.conditions if each != condition]
    table: Table = [[0, 0], [0, 0]]
    for row in rows:
        if all(meets(row, other) for other in others):
            counts = table[0] if meets(row, condition) else table[1]
            counts[0 if row[label] == rule.label else 1] += 1
    return table


def idleness(table: Table) -> float:
    """A condition's p-value, or 1 if it makes the label no more likely."""
    (right, wrong), (other_right, other_wrong) = table
    helps = right * other_wrong > wrong * other_right
    return p_value(table) if helps else 1


@lru_cache(maxsize=50_000)  # small tables come up again and again
def idleness_of(size: int, right: int, wider: int, wider_right: int) -> float:
    """From the rows that a rule covers with a condition, and without it."""
    others, other_right = wider - size, wider_right - right
    return idleness(
        [[right, size - right], [other_right, others - other_right]]
    )


def idlest(
    groups: list[Group], everyone: Group, labelled: Group, level: float
) -> int | None:
    """The place of the idlest condition, or None if all pass the test.

    It judges each by its condition_table, but counts in groups, not by rows.
    """
    # before[3] meets the conditions before place 3, and after[3] the rest.
    before = list(accumulate(groups, and_, initial=everyone))
    after = list(accumulate(reversed(groups), and_, initial=everyone))[::-1]
    size, right = after[0].bit_count(), (after[0] & labelled).bit_count()
    found, highest = None, level
    for place in range(len(groups)):
        wider = before[place] & after[place + 1]
        wider_right = (wider & labelled).bit_count()
        chance = idleness_of(size, right, wider.bit_count(), wider_right)
        if chance > highest + 1e-12:
            found, highest = place, chance
        if highest == 1:
            break  # none can be idler
    return found


def shorten_all(
    rules: list[Rule], rows: list[Row], label: str, level: float
) -> list[Rule]:
    """Drop each rule's idlest condition, again and again, until all pass."""
    check_level(level)
    check_columns(rows, [label] + features_left(rules))
    meeting, labelled = rows_meeting(rules, rows), rows_with(rows, label)
    everyone = (1 << len(rows)) - 1
    shortened = []
    for rule in rules:
        groups = {each: meeting[each] for each in rule.conditions}
        right = labelled.get(rule.label, 0)
        while groups:
            place = idlest(list(groups.values()), everyone, right, level)
            if place is None:
                break
            del groups[list(groups)[place]]
        kept = [each for each in rule.conditions if each in groups]
        shortened.append(Rule(kept, rule.label))
    return shortened


def shorten(rule: Rule, rows: list[Row], label: str, level: float) -> Rule:
    """One rule, without the conditions that fail the test."""
    return shorten_all([rule], rows, label, level)[0]


def prune_rules(
    tree: Node, rows: list[Row], label: str, level: float = 0.05
) -> list[Rule]:
    """The tree's rules, shortened, without repeats or empty rules."""
    rules = []
    seen = set()
    for short in shorten_all(to_rules(tree), rows, label, level):
        meaning = (frozenset(short.conditions), short.label)
        if short.conditions and meaning not in seen:
            seen.add(meaning)
            rules.append(short)
    return rules


def features_left(rules: list[Rule]) -> list[str]:
    """The features that the rules still mention, in the order they appear."""
    features = []
    for rule in rules:
        features += [feature for feature, _cut, _branch in rule.conditions]
    return list(dict.fromkeys(features))


def regrow(rules: list[Rule], rows: list[Row], label: str) -> Node:
    """A new tree that may ask only about the features left in the rules."""
    return learn(rows, features_left(rules), label)
