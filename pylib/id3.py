"""Grow a tree by ID3, with the additions that came after it.

>>> from tables import read_table
>>> rows = read_table("weather.csv")
>>> tree = learn(rows, ["sky", "humidity", "windy"], "choice")
>>> print(answer(tree, {"sky": "sunny", "humidity": "high", "windy": "no"}))
stay
"""

from typing import Any

from id3_questions import ROUNDING, Question, ask, check_costs
from piles import Counts, Pile, branch_for, commonest, count, make_pile, split
from tables import Row, check_columns

# Every node has the "counts" of the labels that reached it. A question also
# has a "feature", a "cut" (None for categories) and "branches".
Node = dict[str, Any]


def learn(
    rows: list[Row],
    features: list[str],
    label: str,
    depth: int = 100,
    ratio: bool = False,
    costs: dict[str, float] | None = None,
) -> Node:
    """Grow a tree. With `ratio`, choose questions by their gain ratio."""
    whole_pile = make_pile(rows, features, label)
    check_costs(costs or {}, features)

    def grow(pile: Pile, depth: int) -> Node:
        # Step 1. Make a leaf if the pile is pure, or nothing can split it.
        counts = count(pile, label)
        others = sum(counts.values()) - max(counts.values())
        if others < 0.5 or depth <= 0:  # not 0, as a row can come in parts
            return {"counts": counts}
        offers = [ask(pile, feature, label) for feature in features]
        questions = [offer for offer in offers if offer is not None]
        if not questions:
            return {"counts": counts}

        # Step 2. Ask about the feature with the biggest gain.
        best = choose(questions, ratio, costs or {})

        # Step 3. Make a branch for each answer, and do the same to its pile.
        branches = {}
        for branch, part in split(pile, best.feature, best.cut).items():
            branches[branch] = grow(part, depth - 1)
        return {
            "counts": counts,
            "feature": best.feature,
            "cut": best.cut,
            "branches": branches,
        }

    return grow(whole_pile, depth)


def choose(
    questions: list[Question], ratio: bool, costs: dict[str, float]
) -> Question:
    """The question with the most gain, or gain ratio, for its cost."""
    if ratio:
        # A very uneven split can have a high ratio and almost no gain.
        average = sum(each.gain for each in questions) / len(questions)
        questions = [q for q in questions if q.gain >= average - ROUNDING]
    best, most = questions[0], -1.0
    for question in questions:
        score = question.ratio if ratio else question.gain
        score /= costs.get(question.feature, 1)
        if score > most + ROUNDING:  # in a tie, the first one wins
            best, most = question, score
    return best


# --- Answering for a new row ---


def answer(tree: Node, row: Row) -> Any:
    """The most likely label for this row."""
    return commonest(votes(tree, row))


def votes(tree: Node, row: Row) -> Counts:
    """The weight for each label at the end of this row's path."""
    while "branches" in tree:
        if tree["feature"] not in row:
            check_columns([row], [tree["feature"]])
        branch = branch_for(row, tree["feature"], tree["cut"])
        if branch is None:
            return follow_every_branch(tree, row)
        if branch not in tree["branches"]:
            break  # a category never seen here, so go by this node's rows
        tree = tree["branches"][branch]
    return dict(tree["counts"])


def chances(tree: Node, row: Row) -> Counts:
    """How likely each label is for this row."""
    counts = votes(tree, row)
    size = sum(counts.values())
    return {name: part / size for name, part in counts.items()}


def follow_every_branch(tree: Node, row: Row) -> Counts:
    """Blend the branches' chances. A branch with more rows counts for more."""
    blend = dict.fromkeys(tree["counts"], 0.0)
    size = sum(tree["counts"].values())
    for child in tree["branches"].values():
        share = sum(child["counts"].values()) / size
        for name, chance in chances(child, row).items():
            blend[name] += share * chance
    return blend


def accuracy(tree: Node, rows: list[Row], label: str) -> float:
    """The share of these rows that the tree gets right."""
    check_columns(rows, [label])
    return sum(answer(tree, row) == row[label] for row in rows) / len(rows)
