"""Read a knowledge base from text, which has three kinds of line.

>>> base = read_rules('''ASK green: Is it green?
...     IF green THEN lime
...     SAY lime: Squeeze it over your dal.''')
>>> print(base.questions, base.answers)
{'green': 'Is it green?'} {'lime': 'Squeeze it over your dal.'}
"""

import re
from difflib import get_close_matches

from expert import Base, Facts, Rule

MOST_RULES = 100


def read_rules(text: str) -> Base:
    """The knowledge base that the text describes.

    >>> read_rules("ASK wet \\n IF NOT wet THEN dry").rules
    [Rule(number=1, conditions={'wet': False}, conclusion='dry')]
    """
    if not isinstance(text, str):
        raise TypeError("Give the rules as one string, in triple quotes.")
    rules: list[Rule] = []
    questions: dict[str, str] = {}
    advice: dict[str, str] = {}
    for line in text.splitlines():
        line = " ".join(line.split())
        keyword, _, rest = line.partition(" ")
        if keyword == "IF":
            rules.append(read_rule(line, len(rules) + 1))
        elif keyword in ("ASK", "SAY"):
            name, _, words = rest.partition(":")
            fact = read_fact(name, line)
            table = questions if keyword == "ASK" else advice
            if fact in table:
                raise ValueError(f"Keep only one {keyword} line for {fact!r}.")
            table[fact] = words.strip()
        elif line and not line.startswith("#"):
            raise ValueError(
                f"Start this line with ASK, IF or SAY, in capitals: {line}"
            )
    if not 1 <= len(rules) <= MOST_RULES:
        raise ValueError(
            f"Write from 1 to {MOST_RULES} rules, like: IF green THEN unripe"
        )

    for fact in questions:
        questions[fact] = questions[fact] or f"{fact}?"
    base = Base(rules, questions, final_answers(rules, advice))
    check_spelling(base)
    check_circles(base)
    for fact in advice:
        if fact not in base.answers:
            raise ValueError(
                f"{fact!r} has a SAY line, but it is not a final answer. "
                f"Choose from: {', '.join(base.answers)}."
            )
    return base


def read_rule(line: str, number: int) -> Rule:
    """One rule, from a line that starts with IF."""
    parts = line.removeprefix("IF").split(" THEN ")
    if len(parts) != 2:
        raise ValueError(f"A rule needs one THEN, with a fact after it: {line}")
    conditions: Facts = {}
    for part in parts[0].split(" AND "):
        part = part.strip()
        wanted = not part.startswith("NOT ")
        fact = read_fact(part.removeprefix("NOT "), line)
        if conditions.setdefault(fact, wanted) != wanted:
            raise ValueError(
                f"Rule {number} contradicts itself: it needs {fact!r} to be "
                "both true and false. Take one of the two out."
            )
    return Rule(number, conditions, read_fact(parts[1], line))


def read_fact(words: str, line: str) -> str:
    """A fact's name, in small letters."""
    if not words.strip():
        raise ValueError(f"A fact is missing. Add it to this line: {line}")
    if found := re.search(r"\b(IF|AND|OR|NOT|THEN)\b", words):
        raise ValueError(
            f"{found[0]} cannot go there: {line}\nFollow this shape: "
            "IF a AND NOT b THEN c. For OR, write two rules."
        )
    return words.strip().lower()


def final_answers(rules: list[Rule], advice: dict[str, str]) -> dict[str, str]:
    """The conclusions that no rule uses as a condition, with their advice."""
    used: set[str] = set()
    for rule in rules:
        used.update(rule.conditions)
    ends = [rule.conclusion for rule in rules if rule.conclusion not in used]
    return {answer: advice.get(answer, "") for answer in ends}


# --- Slips that people make when they write rules ---


def check_spelling(base: Base) -> None:
    """Every condition must be asked or concluded, but not both."""
    names = set(base.questions) | {rule.conclusion for rule in base.rules}
    for rule in base.rules:
        if rule.conclusion in base.questions:
            raise ValueError(
                f"Rule {rule.number} concludes {rule.conclusion!r}, which is "
                "also asked. Take out the rule or the ASK line."
            )
        for fact in rule.conditions:
            if fact not in names:
                refuse_unknown(rule.number, fact, sorted(names))


def refuse_unknown(number: int, fact: str, names: list[str]) -> None:
    """Stop, and say what to do about a fact that is not one of the names."""
    if {"and", "not"} & set(fact.split()):
        raise ValueError(
            f"Rule {number} needs {fact!r}, but nothing asks or concludes it. "
            "If you meant AND or NOT, write it in capitals."
        )
    close = get_close_matches(fact, names, n=1, cutoff=0.75)
    if close:
        meant = close[0]
        raise ValueError(
            f"Rule {number} needs {fact!r}, but nothing asks or concludes it. "
            f"Did you mean {meant!r}?"
        )
    raise ValueError(
        f"Rule {number} needs {fact!r}, but nothing asks or concludes it. "
        f"Add a line that starts: ASK {fact}:"
    )


def check_circles(base: Base) -> None:
    """No fact may depend on itself, even through other facts."""
    needs: dict[str, list[str]] = {}
    for rule in base.rules:
        needs.setdefault(rule.conclusion, []).extend(rule.conditions)
    safe = set(base.questions)

    def follow(fact: str, path: list[str]) -> None:
        if fact in path:
            facts = path[path.index(fact) :] + [fact]
            circle = " -> ".join(map(repr, facts))
            raise ValueError(
                "The rules go in a circle, where each fact needs the next: "
                f"{circle}. Take one of these conditions out."
            )
        if fact not in safe:
            for needed in needs[fact]:
                follow(needed, path + [fact])
            safe.add(fact)

    for fact in needs:
        follow(fact, [])
