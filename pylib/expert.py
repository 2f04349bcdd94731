"""The engine of an expert system: reason forwards and backwards from rules.

>>> from expert_reader import read_rules
>>> base = read_rules('''ASK wet
...     IF wet THEN muddy
...     IF muddy THEN late''')
>>> print(forwards(base, {"wet": True}))
{'wet': True, 'muddy': True, 'late': True}
"""

from typing import NamedTuple

Facts = dict[str, bool]  # a fact that is left out is not known yet


class Rule(NamedTuple):
    number: int
    conditions: Facts  # {"green": False} means IF NOT green
    conclusion: str


class Base(NamedTuple):
    """A knowledge base. expert_reader.py makes one from text."""

    rules: list[Rule]
    questions: dict[str, str]  # a fact -> the words that ask about it
    answers: dict[str, str]  # a final conclusion -> the advice to give


def fires(rule: Rule, facts: Facts) -> bool | None:
    """True if every condition holds, False if one fails, None if unsure.

    >>> rule = Rule(1, {"green": True, "smooth": True}, "vegetable")
    >>> print(fires(rule, {"green": True}), fires(rule, {"green": False}))
    None False
    """
    result: bool | None = True
    for fact, wanted in rule.conditions.items():
        if fact not in facts:
            result = None
        elif facts[fact] != wanted:
            return False
    return result


def forwards(base: Base, known: Facts) -> Facts:
    """Start from what is known, and add every fact that follows from it."""
    check_known(base, known)
    facts = dict(known)
    while True:
        size = len(facts)
        waiting = [rule for rule in base.rules if rule.conclusion not in facts]
        hopeful = set()
        for rule in waiting:
            result = fires(rule, facts)
            if result is None:
                hopeful.add(rule.conclusion)
            elif result:
                facts[rule.conclusion] = True
        for rule in waiting:
            if rule.conclusion not in hopeful:
                facts.setdefault(rule.conclusion, False)  # all its rules fail
        if len(facts) == size:
            return facts


def backwards(base: Base, facts: Facts, goal: str) -> dict[str, list[Rule]]:
    """Each question that the goal needs, with the rules that lead from it."""
    rules_for: dict[str, list[Rule]] = {}
    for rule in base.rules:
        rules_for.setdefault(rule.conclusion, []).append(rule)
    check_name(goal, list(rules_for))
    chains: dict[str, list[Rule]] = {goal: []}
    goals = [] if goal in facts else [goal]
    while goals:
        goal = goals.pop(0)
        for rule in rules_for.get(goal, []):
            if fires(rule, facts) is None:
                for fact in rule.conditions:
                    if fact not in facts and fact not in chains:
                        chains[fact] = [rule] + chains[goal]
                        goals.append(fact)
    return {fact: chains[fact] for fact in base.questions if fact in chains}


def check_known(base: Base, known: Facts) -> None:
    """Stop unless these are answers to the knowledge base's questions."""
    if not isinstance(known, dict):
        raise TypeError('Give the facts like this: {"green": True}')
    for fact, value in known.items():
        if fact not in base.questions:
            check_name(fact, list(base.questions))
        if value not in (True, False):
            raise ValueError(f"Give True or False for {fact!r}, not {value!r}.")


def check_name(fact: str, names: list[str]) -> None:
    """Stop with a helpful error unless the fact is one of these."""
    if fact not in names:
        choices = ", ".join(sorted(set(names)))
        raise ValueError(f"{fact!r} cannot go here. Choose from: {choices}.")
