"""Read a tree from id3.py: print it, measure it, or turn it into rules.

>>> from id3 import learn
>>> from tables import read_table
>>> rows = read_table("weather.csv")
>>> tree = learn(rows, ["sky", "humidity", "windy"], "choice")
>>> show(tree)
sky?
    cloudy: play (4 of 4)
    rainy: windy?
        no: play (3 of 3)
        yes: stay (2 of 2)
    sunny: humidity?
        high: stay (3 of 3)
        normal: play (2 of 2)
>>> print(in_words(to_rules(tree)[0]))
IF sky is cloudy THEN play
"""

from typing import Any, NamedTuple

from id3 import Node
from piles import commonest

# A feature, its cut, and the branch taken: ("sky", None, "sunny"), or
# ("height", 500, "yes") for a height under 500.
Condition = tuple[str, float | None, Any]


class Rule(NamedTuple):
    conditions: list[Condition]
    label: Any


def question(tree: Node) -> str:
    """The tree's first question. A heading may be a question already.

    >>> question({"feature": "how far?", "cut": 2.5})
    'how far < 2.5?'
    """
    cut = "" if tree["cut"] is None else f" < {tree['cut']:.10g}"
    return f"{tree['feature'].rstrip('?: ')}{cut}?"


def show(tree: Node, indent: str = "", branch: str = "") -> None:
    """Print the tree, with how many of each leaf's rows have its label."""
    if "branches" in tree:
        print(f"{indent}{branch}{question(tree)}")
        for name, child in tree["branches"].items():
            show(child, indent + "    ", f"{name}: ")
    else:
        label = commonest(tree["counts"])
        right, size = tree["counts"][label], sum(tree["counts"].values())
        print(f"{indent}{branch}{label} ({amount(right)} of {amount(size)})")


def amount(weight: float) -> str:
    """A number of rows. A small part of a row does not become 0.

    >>> amount(12.0), amount(2.345), amount(0.0123)
    ('12', '2.3', '0.01')
    """
    return f"{round(weight, 1):.10g}" if weight >= 0.05 else f"{weight:.1g}"


def features_asked(tree: Node) -> list[str]:
    """The feature of every question in the tree, from the top down."""
    if "branches" not in tree:
        return []
    features = [tree["feature"]]
    for child in tree["branches"].values():
        features += features_asked(child)
    return features


def depth_of(tree: Node) -> int:
    """The most questions that the tree asks about any one row."""
    if "branches" not in tree:
        return 0
    return 1 + max(depth_of(child) for child in tree["branches"].values())


def to_rules(tree: Node) -> list[Rule]:
    """One rule for each leaf. Its conditions are the path to that leaf."""
    if "branches" not in tree:
        return [Rule([], commonest(tree["counts"]))]
    rules = []
    for branch, child in tree["branches"].items():
        first = (tree["feature"], tree["cut"], branch)
        for conditions, label in to_rules(child):
            rules.append(Rule([first] + conditions, label))
    return rules


def in_words(rule: Rule) -> str:
    """The rule as a sentence.

    >>> in_words(Rule([("sky", None, "sunny"), ("wind", 20, "yes")], "play"))
    'IF sky is sunny AND wind < 20 THEN play'
    >>> in_words(Rule([("wind", 20, "yes"), ("wind", 5, "no")], "play"))
    'IF wind is between 5 and 20 THEN play'
    """
    parts = []
    for feature, cut, branch in rule.conditions:
        if cut is None:
            parts.append(f"{feature} is {branch}")
        else:
            parts.append(bounds(feature, rule.conditions))
    if not parts:
        return f"ALWAYS {rule.label}"
    return f"IF {' AND '.join(dict.fromkeys(parts))} THEN {rule.label}"


def bounds(feature: str, conditions: list[Condition]) -> str:
    """Merge the cuts on one feature. Only the nearest on each side matters."""
    lows: list[float] = []
    highs: list[float] = []
    for name, cut, branch in conditions:
        if name == feature and cut is not None:
            (highs if branch == "yes" else lows).append(cut)
    if not lows:
        return f"{feature} < {min(highs):.10g}"
    if not highs:
        return f"{feature} >= {max(lows):.10g}"
    return f"{feature} is between {max(lows):.10g} and {min(highs):.10g}"
