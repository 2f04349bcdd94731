"""Follow both branches when a reply is not sure, and weigh where they end.

>>> from expert_reader import read_rules
>>> base = read_rules('''ASK wet
...     IF wet THEN bus
...     IF NOT wet THEN walk''')
>>> print(weigh(base, {"wet": 0.75}))
{'bus': 0.75, 'walk': 0.25}
"""

import math
from typing import Any, NamedTuple

from expert import Base, Facts, check_name
from expert_questions import Plan, plan

# A fact -> True, False, the confidence in yes (0.9), or both (0.9, 0.1).
Replies = dict[str, Any]


class Branch(NamedTuple):
    weight: float
    known: Facts  # the way down to here
    end: Plan  # an answer, None, or a question that has no reply yet


def confidence(reply: Any) -> float:
    """The weight that a reply puts on yes.

    >>> confidence(True), confidence(0.9), confidence((0.75, 0.25))
    (1.0, 0.9, 0.75)
    """
    is_pair = isinstance(reply, (tuple, list)) and len(reply) == 2
    weights = reply if is_pair else [reply]
    for weight in weights:
        if not isinstance(weight, (int, float)) or not 0 <= weight <= 1:
            raise ValueError(
                f"{weight!r} is not a confidence. Give a number from 0 to 1."
            )
    if is_pair and not math.isclose(sum(weights), 1):
        raise ValueError(
            f"The confidences {reply} add up to {sum(weights):g}. "
            "Make yes and no add up to 1."
        )
    return float(weights[0])


def branches(tree: Plan, replies: Replies) -> list[Branch]:
    """Everywhere that the replies lead to, the heaviest first."""
    if not isinstance(tree, dict) or tree["ask"] not in replies:
        return [Branch(1.0, {}, tree)]
    fact = tree["ask"]
    yes = confidence(replies[fact])
    found = []
    for side, share in [("yes", yes), ("no", 1 - yes)]:
        if share > 0:
            for weight, known, end in branches(tree[side], replies):
                known = {fact: side == "yes", **known}
                found.append(Branch(share * weight, known, end))
    return sorted(found, key=lambda branch: -branch.weight)


def unfinished(found: list[Branch]) -> Branch | None:
    """The first branch that is waiting for a reply, if there is one."""
    for branch in found:
        if isinstance(branch.end, dict):
            return branch
    return None


def totals(found: list[Branch]) -> dict[str | None, float]:
    """The weight of each answer reached so far, the heaviest first."""
    sums: dict[str | None, float] = {}
    for weight, _known, end in found:
        if not isinstance(end, dict):
            sums[end] = sums.get(end, 0) + weight
    return dict(sorted(sums.items(), key=lambda pair: -pair[1]))


def weigh(base: Base, replies: Replies) -> dict[str | None, float]:
    """The confidence in each answer. None means that no rule fits."""
    for fact in replies:
        if fact not in base.questions:
            check_name(fact, list(base.questions))
        confidence(replies[fact])
    found = branches(plan(base), replies)
    if waiting := unfinished(found):
        raise ValueError(f"Add a reply for {waiting.end['ask']!r}.")
    return totals(found)
