"""Each quick way gives just what the plain slow way does, and its work stays in proportion."""

import random
import re
from collections import Counter

import pytest

import expert
import expert_questions
import rule_pruning
import tokens
from _agent_reading import AMOUNT, PRICES
from expert import backwards, forwards
from expert_questions import answers_left, check_agreement, most_telling, plan, possible
from expert_reader import read_rules
from id3 import learn
from id3_reading import Rule, to_rules
from rule_pruning import condition_table, idleness, prune_rules, shorten, shorten_all
from stand_in import read_order


def counting(monkeypatch, name, *modules):
    calls, real = [], getattr(modules[0], name)
    for module in modules:
        monkeypatch.setattr(module, name, lambda *given: calls.append(1) or real(*given))
    return calls


def noisy_rows(size, seed):
    dice = random.Random(seed)
    rows = []
    for _ in range(size):
        row = {"km": dice.random(), "age": dice.randrange(6), "by": dice.choice("abc")}
        label = dice.choice("xyz") if dice.random() < 0.3 else "xy"[row["km"] > 0.5]
        row[dice.choice(["km", "age", "by", *["spare"] * 12])] = dice.choice([None, ""])
        rows.append(row | {"label": label})
    return rows


def slowly_shortened(rule, rows, level):
    while True:
        idlest, highest = None, level
        for condition in rule.conditions:
            chance = idleness(condition_table(rule, condition, rows, "label"))
            if chance > highest + 1e-12:
                idlest, highest = condition, chance
        if idlest is None:
            return rule
        rule = Rule([each for each in rule.conditions if each != idlest], rule.label)


@pytest.mark.parametrize("seed", range(12))
def test_rules_are_shortened_as_by_counting_every_row(seed):
    level = [0, 0.01, 0.05, 0.3, 0.3, 1][seed % 6]
    rules = to_rules(learn(noisy_rows(30, seed), ["km", "age", "by"], "label"))
    rows = noisy_rows(30, seed + seed % 2)  # half the time, not those that the tree knows
    expected = [slowly_shortened(rule, rows, level) for rule in rules]
    assert shorten_all(rules, rows, "label", level) == expected


def test_a_rule_by_hand_may_repeat_itself_or_name_what_no_row_has():
    rows, far = noisy_rows(60, 0), ("km", 0.5, "no")
    for label in ("y", "unheard of"):
        for other in [far, ("by", None, "d"), ("age", 3, "yes"), ("age", None, 3)]:
            rule = Rule([far, other, far], label)
            assert shorten(rule, rows, "label", 0.05) == slowly_shortened(rule, rows, 0.05)
    with pytest.raises(ValueError, match="is for numbers"):
        shorten(Rule([("by", 2, "yes")], "y"), rows, "label", 0.05)


def test_pruning_reads_each_cell_once_however_many_rules_there_are(monkeypatch):
    rows = noisy_rows(150, 0)
    tree = learn(rows, ["km", "age", "by"], "label")
    read = counting(monkeypatch, "is_missing", rule_pruning)
    asked = counting(monkeypatch, "branch_for", rule_pruning)
    assert prune_rules(tree, rows, "label")
    assert len(read) + len(asked) <= 4 * len(rows)


def random_base(seed):
    dice, names, lines = random.Random(seed), list("abcdef"), []
    for level in range(dice.randint(1, 8)):
        for _ in range(dice.randint(1, 2)):
            facts = dice.sample(names, dice.randint(1, 3))
            parts = [dice.choice(["", "NOT "]) + fact for fact in facts]
            lines.append(f"IF {' AND '.join(parts)} THEN d{level}")
        names.append(f"d{level}")
    lines += [f"ASK {name}" for name in "abcdef"]
    dice.shuffle(lines)
    return read_rules("\n".join(lines))


def slowly_chosen(base, known):
    facts = forwards(base, known)
    useful = {fact for answer in base.answers for fact in backwards(base, facts, answer)}
    return min(
        [fact for fact in base.questions if fact in useful],
        key=lambda fact: sorted(answers_left(base, known, fact), reverse=True),
        default=None,
    )


def slowly_planned(base, known):
    fact = slowly_chosen(base, known)
    assert most_telling(base, known) == fact
    check_agreement(base, known)
    if fact is None:
        return next(iter(possible(base, known)), None)
    yes, no = (slowly_planned(base, {**known, fact: reply}) for reply in (True, False))
    return {"ask": fact, "yes": yes, "no": no}


def test_a_plan_or_its_refusal_is_as_by_chaining_from_every_reply():
    refusals = 0
    for base in map(random_base, range(200)):
        try:
            expected = slowly_planned(base, {})
        except ValueError as refusal:
            refusals += 1
            with pytest.raises(ValueError, match=re.escape(str(refusal))):
                plan(base)
        else:
            assert plan(base) == expected
    assert 20 < refusals < 180


def test_a_plan_tries_each_rule_about_once_a_question(monkeypatch):
    lines = [f"ASK q{n}\nIF f{n} AND q{n} THEN f{n + 1}" for n in reversed(range(100))]
    base = read_rules("\n".join(["ASK f0", *lines]))
    tried = counting(monkeypatch, "fires", expert, expert_questions)
    tree, questions = plan(base), 0
    while isinstance(tree, dict):
        tree, questions = tree["yes"], questions + 1
    assert (tree, questions) == ("f100", 101)
    assert len(tried) <= 2 * questions * len(base.rules)


def slowly_merged(text):
    words = [list(word) for word in tokens.WORD.findall(text)]
    ages, merges = sorted(set(text)), {}
    while True:
        counts = Counter(pair for word in words for pair in tokens.pairs_in(word))
        ranked = sorted(counts, key=lambda pair: (-counts[pair], *map(ages.index, pair)))
        if not ranked or counts[ranked[0]] < 2:
            return merges
        merges.setdefault(ranked[0], len(merges))
        ages.append("".join(ranked[0]))
        words = [tokens.merge(word, ranked[0]) for word in words]


@pytest.mark.parametrize("seed", range(10))
def test_the_merges_are_those_of_counting_every_pair_afresh(seed):
    text = "".join(random.Random(seed).choices("aaabbc ", k=200))
    assert tokens.learn([text], 1000) == slowly_merged(text)


def test_orders_and_prices_are_read_as_by_trying_every_place():
    parts = ["book", "Send", "tell", "seat", "B2", "555-0101", "1", "20", ",", ".", " ", " ", "/-"]
    plain_price = PRICES[1][PRICES[1].index(AMOUNT) :]
    for seed in range(1500):
        text = "".join(random.Random(seed).choices(parts, k=14))
        number = re.search(r"(?i)\b(?:send|tell)\b[^.]*?(\+?\d[\d-]{5,}\d)", text)
        order = read_order(text)
        assert order.number == (number[1] if number else "")
        assert bool(order.seats) == bool(re.search(r"(?i)\bbook\b[^.]*\b(seat|B\d)", text))
        assert re.findall(PRICES[1], text) == re.findall(plain_price, text)
