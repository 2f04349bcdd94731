"""Measure doubt in bits, and how much of it a question removes.

>>> print(entropy([5, 5]))  # five rows of each label
1.0
>>> print(round(gain([[4, 1], [1, 4]]), 3))  # split into two piles
0.278
"""

import math
from collections.abc import Iterable

# A split, as counts: one list for each branch, one count for each label.
Table = list[list[float]]


def entropy(counts: Iterable[float]) -> float:
    """The doubt about a pile's label, given the count of each label.

    >>> entropy([1, 1]), entropy([5, 0]), entropy([1, 1, 1, 1])
    (1.0, 0.0, 2.0)
    """
    counts = list(counts)
    check_table([counts])
    size = sum(counts)
    bits = 0.0
    for count in counts:
        share = count / size
        if share > 0:
            bits -= share * math.log2(share)  # log(1/p) is -log(p)
    return bits


def label_totals(table: Table) -> list[float]:
    """The count of each label before the split."""
    check_table(table)
    return [sum(column) for column in zip(*table, strict=True)]


def remainder(table: Table) -> float:
    """The entropy left after a split. Each branch counts by its size."""
    size = sum(label_totals(table))
    bits = 0.0
    for counts in table:
        if sum(counts) > 0:
            bits += sum(counts) / size * entropy(counts)
    return bits


def gain(table: Table) -> float:
    """The information gain: the entropy before a split, less what is left.

    >>> gain([[2, 0], [0, 2]]), gain([[1, 1], [1, 1]])
    (1.0, 0.0)
    """
    removed = entropy(label_totals(table)) - remainder(table)
    return max(0.0, removed)  # rounding can leave it just under 0


def gain_ratio(table: Table) -> float:
    """The gain, divided by the entropy of the branches' sizes.

    >>> gain_ratio([[1, 0], [1, 0], [0, 1], [0, 1]])
    0.5
    """
    removed = gain(table)
    spread = entropy([sum(counts) for counts in table])
    return removed / spread if spread > 0 else 0.0


def check_table(table: Table) -> None:
    """Stop with a helpful error unless the table holds counts."""
    size = 0.0
    for counts in table:
        if not isinstance(counts, (list, tuple)):
            raise TypeError("Give a list for each branch: [[1, 0], [1, 2]].")
        if len(counts) != len(table[0]):
            raise ValueError("Give each branch one count for every label.")
        for count in counts:
            if count == 0:
                continue  # as most are, when there are many labels
            if not isinstance(count, (int, float)) or not 0 <= count < math.inf:
                raise ValueError(f"{count!r} is not a count. Use 0 or more.")
            size += count
    if size == 0:
        raise ValueError("There is nothing to measure. Give a count above 0.")
