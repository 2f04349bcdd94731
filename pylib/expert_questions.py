"""Choose the most telling question, again and again, to make a tree.

>>> from expert_reader import read_rules
>>> from expert_solar import SOLAR
>>> base = read_rules(SOLAR)
>>> print(most_telling(base, {}))
battery low
>>> print(answers_left(base, {}, "battery low"))
(5, 5)
"""

from collections import Counter
from typing import Any

from expert import Base, Facts, Rule, fires, forwards

MOST_QUESTIONS = 300  # in the whole tree

# Either an answer, or None if no rule fits, or a question with two smaller
# plans under it: {"ask": "green", "yes": ..., "no": ...}
Plan = Any

Claim = tuple[str, bool]  # ("green", False) says that it is not green
Causes = dict[Claim, set[Claim]]  # a claim -> each reply that would prove it
Ladder = dict[str, list[Rule]]  # a conclusion -> its rules, lowest first


def possible(base: Base, known: Facts) -> list[str]:
    """The final answers that have not been ruled out."""
    facts = forwards(base, known)
    return [answer for answer in base.answers if facts.get(answer, True)]


def answers_left(base: Base, known: Facts, fact: str) -> tuple[int, int]:
    """How many answers remain after a yes, and how many after a no."""
    after_yes = possible(base, {**known, fact: True})
    after_no = possible(base, {**known, fact: False})
    return len(after_yes), len(after_no)


def most_telling(base: Base, known: Facts) -> str | None:
    """The question that leaves the fewest answers, whatever the reply."""
    facts = forwards(base, known)
    ladder = still_open(ladder_of(base), base, facts)
    return best_question(base, look_ahead(ladder, facts))


def plan(base: Base) -> Plan:
    """The tree of all the questions that the system would ever ask."""
    asked = 0

    def grow(known: Facts, facts: Facts, ladder: Ladder) -> Plan:
        nonlocal asked
        proved = [answer for answer in base.answers if facts.get(answer)]
        if len(proved) > 1:
            check_agreement(base, known)
        ladder = still_open(ladder, base, facts)
        causes = look_ahead(ladder, facts)
        fact = best_question(base, causes)
        if fact is None:
            return proved[0] if proved else None
        asked += 1
        if asked > MOST_QUESTIONS:
            raise ValueError(
                f"These rules need a tree of over {MOST_QUESTIONS} questions. "
                "Split them into smaller knowledge bases."
            )
        tree = {"ask": fact}
        for side, reply in [("yes", True), ("no", False)]:
            news = dict(new for new in causes if (fact, reply) in causes[new])
            tree[side] = grow({**known, fact: reply}, facts | news, ladder)
        return tree

    return grow({}, forwards(base, {}), ladder_of(base))


# --- Trying every reply at once ---
# Chaining forwards from each reply in turn would be slow. One climb through
# the rules finds what all of the replies would lead to.


def ladder_of(base: Base) -> Ladder:
    """Put each conclusion after all those that its rules need."""
    rules_for: Ladder = {}
    users: dict[str, list[str]] = {}
    unmet: Counter[str] = Counter()
    for rule in base.rules:
        rules_for.setdefault(rule.conclusion, []).append(rule)
        unmet[rule.conclusion] += len(rule.conditions)
        for fact in rule.conditions:
            users.setdefault(fact, []).append(rule.conclusion)
    placed = [fact for fact in users if unmet[fact] == 0]
    for fact in placed:  # the list grows as we climb
        for conclusion in users.get(fact, []):
            unmet[conclusion] -= 1
            if unmet[conclusion] == 0:
                placed.append(conclusion)
    return {fact: rules_for[fact] for fact in placed if fact in rules_for}


def still_open(ladder: Ladder, base: Base, facts: Facts) -> Ladder:
    """Keep only the rules that could still help to settle an answer."""
    needed = set(base.answers)
    kept = {}
    for fact in reversed(ladder):
        if fact in needed and fact not in facts:
            kept[fact] = [r for r in ladder[fact] if fires(r, facts) is None]
            for rule in kept[fact]:
                needed.update(rule.conditions)
    return dict(reversed(kept.items()))


def look_ahead(ladder: Ladder, facts: Facts) -> Causes:
    """For each open fact, the replies that would settle it either way."""
    causes: Causes = {}
    for conclusion, rules in ladder.items():
        firing, failing = [], []
        for rule in rules:
            holds, fails = [], []
            for fact, wanted in rule.conditions.items():
                if fact not in facts:
                    # A question is settled only by its own reply.
                    claim, denial = (fact, wanted), (fact, not wanted)
                    holds.append(causes.setdefault(claim, {claim}))
                    fails.append(causes.setdefault(denial, {denial}))
            firing.append(set.intersection(*holds))  # all of them must hold
            failing.append(set.union(*fails))  # one is enough to fail
        causes[conclusion, True] = set.union(*firing)
        causes[conclusion, False] = set.intersection(*failing)
    return causes


def best_question(base: Base, causes: Causes) -> str | None:
    """The question whose unluckier reply rules out the most answers."""
    ruled_out: Counter[Claim] = Counter()
    for answer in base.answers:
        ruled_out.update(causes.get((answer, False), ()))

    def score(fact: str) -> list[int]:
        # The luckier reply settles a tie.
        return sorted([ruled_out[fact, True], ruled_out[fact, False]])

    useful = [fact for fact in base.questions if (fact, True) in causes]
    return max(useful, key=score, default=None)


def check_agreement(base: Base, known: Facts) -> None:
    """Stop if the rules give two different final answers to one case."""
    facts = forwards(base, known)
    proved = {}
    for rule in base.rules:
        if rule.conclusion in base.answers and fires(rule, facts):
            proved[rule.conclusion] = rule.number
    if len(proved) > 1:
        first, second = list(proved)[:2]
        case = [fact if known[fact] else f"NOT {fact}" for fact in known]
        raise ValueError(
            f"Rules {proved[first]} and {proved[second]} contradict each "
            f"other. They give both {first!r} and {second!r} when: "
            f"{', '.join(case)}. Add a condition that tells them apart."
        )
