"""Find where to write the name of each region in a grid of answers."""

from typing import Any

Square = tuple[int, int]  # (row, column)


def beside(square: Square) -> list[Square]:
    row, column = square
    return [
        (row - 1, column),
        (row + 1, column),
        (row, column - 1),
        (row, column + 1),
    ]


def patches(grid: list[list[Any]]) -> list[set[Square]]:
    """The sets of touching squares that have the same answer, largest first.

    >>> [len(patch) for patch in patches([[1, 1, 2], [2, 1, 2]])]
    [3, 2, 1]
    """
    left = {}
    for row, answers in enumerate(grid):
        for column, answer in enumerate(answers):
            left[row, column] = answer
    found = []
    while left:
        start, answer = left.popitem()
        patch = [start]
        for square in patch:  # the list grows as the patch spreads
            for other in beside(square):
                if other in left and left[other] == answer:
                    del left[other]
                    patch.append(other)
        found.append(set(patch))
    return sorted(found, key=len, reverse=True)


def too_near(dots: set[Square], steps: int) -> set[Square]:
    """The squares where a dot would lie on a name."""
    high, wide = steps // 16, steps // 10  # about half of a name, in squares
    upright = {
        (row + down, column)
        for row, column in dots
        for down in range(-high, high + 1)
    }
    return {
        (row, column + right)
        for row, column in upright
        for right in range(-wide, wide + 1)
    }


def middle(patch: set[Square]) -> Square:
    """A square furthest from the patch's edge: peel it like an onion."""
    inside = set(patch)
    ring = {each for each in inside if not inside.issuperset(beside(each))}
    while len(ring) < len(inside):
        inside -= ring
        ring = {other for each in ring for other in beside(each)} & inside
    return sorted(ring)[len(ring) // 2]
