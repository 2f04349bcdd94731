"""Hold a consultation: ask questions, give advice, and explain both.

>>> from expert_reader import read_rules
>>> from expert_solar import SOLAR
>>> base = read_rules(SOLAR)
>>> known = {"battery low": True, "charging": True}
>>> for rule in how(base, known, "runs down"):
...     print(in_words(rule))
Rule 1: IF battery low AND charging THEN runs down
"""

from expert import Base, Facts, Rule, backwards, check_name, fires, forwards
from expert_questions import ladder_of, plan
from expert_weights import Replies, branches, confidence, totals, unfinished

HELP = "Type yes, no, why, or a confidence in yes from 0 to 1."
SURE = {"yes": 1.0, "y": 1.0, "no": 0.0, "n": 0.0}


def consult(base: Base) -> None:
    """Ask until every branch has ended. Then print the answers and reasons."""
    tree = plan(base)
    print(HELP)
    replies: Replies = {}
    while waiting := unfinished(branches(tree, replies)):
        fact = waiting.end["ask"]
        replies[fact] = ask(base, waiting.known, fact)

    found = branches(tree, replies)
    for answer, weight in totals(found).items():
        print()
        if answer is None:
            print(f"No rule fits (confidence {weight:.3g}). Ask a person.")
        else:
            print(f"Answer: {answer} (confidence {weight:.3g})")
            ways = [branch.known for branch in found if branch.end == answer]
            advise(base, ways[0], answer)


def ask(base: Base, known: Facts, fact: str) -> float:
    """Ask one question until the reply makes sense."""
    while True:
        reply = input(base.questions[fact] + " ").strip().lower().rstrip("?.")
        if reply in SURE:
            return SURE[reply]
        if reply == "why":
            for rule in why(base, known, fact):
                print("  I am trying", in_words(rule))
            continue
        try:
            return confidence(float(reply))
        except ValueError:
            print(HELP)


def advise(base: Base, known: Facts, answer: str) -> None:
    """Print an answer's advice, and the rules that led to it."""
    if base.answers[answer]:
        print(base.answers[answer])
    print("How I know:")
    facts = forwards(base, known)
    for rule in how(base, known, answer):
        print("  fired" if fires(rule, facts) else "  failed", in_words(rule))


# --- Why it asks, and how it knows ---


def why(base: Base, known: Facts, question: str) -> list[Rule]:
    """A chain of rules from this question to an answer that may still hold."""
    check_name(question, list(base.questions))
    facts = forwards(base, known)
    for answer in base.answers:
        chains = backwards(base, facts, answer)
        if question in chains:
            return chains[question]
    return []


def how(base: Base, known: Facts, goal: str) -> list[Rule]:
    """The rules that settle a fact: one that fires, or all those that fail."""
    rules_for = ladder_of(base)
    check_name(goal, list(rules_for))
    facts = forwards(base, known)
    used: list[Rule] = []

    def explain(fact: str) -> None:
        rules = rules_for.pop(fact, [])  # so that each is explained once
        fired = [rule for rule in rules if fires(rule, facts)]
        for rule in fired[:1] or rules:
            for condition, wanted in rule.conditions.items():
                if fired or facts.get(condition) == (not wanted):
                    explain(condition)
            used.append(rule)

    if goal in facts:
        explain(goal)
    return used


def in_words(rule: Rule) -> str:
    """A rule as its writer would put it.

    >>> in_words(Rule(2, {"green": True, "smooth": False}, "lime"))
    'Rule 2: IF green AND NOT smooth THEN lime'
    """
    parts = []
    for fact, wanted in rule.conditions.items():
        parts.append(fact if wanted else f"NOT {fact}")
    conditions = " AND ".join(parts)
    return f"Rule {rule.number}: IF {conditions} THEN {rule.conclusion}"
