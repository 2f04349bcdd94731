"""Work out the question that a feature offers, and what it would gain.

>>> from piles import make_pile
>>> from tables import read_table
>>> rows = read_table("weather.csv")
>>> pile = make_pile(rows, ["sky", "windy"], "choice")
>>> for feature in ["sky", "windy"]:
...     print(feature, round(ask(pile, feature, "choice").gain, 3))
sky 0.247
windy 0.048
"""

from collections import Counter
from math import inf, log2
from operator import itemgetter
from typing import Any, NamedTuple

from entropy import Table, gain, gain_ratio, label_totals
from piles import Counts, Pile, is_missing, is_number

Case = tuple[Any, Any, float]  # a row's value, its label and its weight

ROUNDING = 1e-9  # scores this close are a tie, and the first one wins


class Question(NamedTuple):
    feature: str
    cut: float | None  # None means one branch for each category
    gain: float
    ratio: float


def ask(pile: Pile, feature: str, label: str) -> Question | None:
    """The feature's question, or None if it cannot split the pile."""
    cases = [(row[feature], row[label], weight) for row, weight in pile]
    size = sum([weight for _, weight in pile])
    if isinstance(size, int):  # with parts of rows, rounding would differ
        cases = gather(cases)
    known = [case for case in cases if not is_missing(case[0])]
    if all(value == known[0][0] for value, _, _ in known):
        return None
    if is_number(known[0][0]):
        cut, table = best_cut(known)
    else:
        cut, table = None, tally(known)
    # A question helps only the share of rows that can answer it.
    share = sum(label_totals(table)) / size
    return Question(
        feature, cut, share * gain(table), share * gain_ratio(table)
    )


def gather(cases: list[Case]) -> list[Case]:
    """Cases that are alike become one heavier case, which saves work.

    >>> gather([("sunny", "stay", 1), ("rainy", "play", 1)] * 3)
    [('sunny', 'stay', 3), ('rainy', 'play', 3)]
    """
    alike = Counter(cases).items()
    return [(value, name, weight * n) for (value, name, weight), n in alike]


def tally(known: list[Case]) -> Table:
    """For each category, the count of each label."""
    labels = {name: 0.0 for _, name, _ in known}
    branches: dict[Any, Counts] = {}
    for value, name, weight in known:
        if value not in branches:
            branches[value] = labels.copy()
        branches[value][name] += weight
    return [list(counts.values()) for counts in branches.values()]


def best_cut(cases: list[Case]) -> tuple[float, Table]:
    """The best cut and its table. The values must not all be the same."""
    no: Counts = {}
    for _, name, weight in cases:
        no[name] = no.get(name, 0) + weight
    yes = dict.fromkeys(no, 0.0)
    terms = {name: n_log_n(no[name]) for name in no}
    size, moved = sum(no.values()), 0.0

    # Sort once, then move the rows one by one from "no" to "yes".
    ordered = sorted(cases, key=itemgetter(0))
    least, low = inf, ordered[0][0]
    changed: set[Any] = set()  # the labels whose terms are out of date
    for value, name, weight in ordered:
        if value != low:
            while changed:
                each = changed.pop()
                terms[each] = n_log_n(yes[each]) + n_log_n(no[each])
            bits = n_log_n(moved) + n_log_n(size - moved) - sum(terms.values())
            if bits < least - ROUNDING:
                least, gap = bits, (low, value)
                sides = (list(yes.values()), list(no.values()))
            low = value
        moved += weight
        yes[name] += weight
        no[name] -= weight
        changed.add(name)

    # Rounding must not leave a count below 0, or the cut outside its gap.
    table = [[max(0, count) for count in side] for side in sides]
    middle = gap[0] / 2 + gap[1] / 2
    return (middle if gap[0] < middle <= gap[1] else gap[1]), table


def n_log_n(n: float) -> float:
    """A pile's size times its entropy is this of its size, less this of
    each label's count. So moving one row changes only a few terms.

    >>> n_log_n(4) - n_log_n(2) - n_log_n(2)  # four rows of 1 bit each
    4.0
    """
    return n * log2(n) if n > 0 else 0


def check_costs(costs: dict[str, float], features: list[str]) -> None:
    """Stop with a helpful error unless each cost is a feature's price."""
    for feature, cost in costs.items():
        if feature not in features:
            raise ValueError(f"{feature!r} has a cost. Choose from {features}.")
        if not is_number(cost) or not cost > 0:
            raise ValueError(f"Give {feature!r} a cost above 0, not {cost!r}.")
