import math
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.tree import DecisionTreeClassifier

from id3 import accuracy, answer, chances, choose, learn
from id3_questions import Question, ask
from id3_reading import depth_of, features_asked, in_words, show, to_rules
from piles import MOST_SHARES, make_pile, split
from rule_pruning import meets
from tables import read_table

WEATHER = ["sky", "temperature", "humidity", "windy"]


@pytest.fixture
def days(in_data_folder):
    return read_table("weather.csv")


def untidy_rows(*blanks):
    row = {
        "number": st.sampled_from([-2, 0, 0.5, 1, 7, *blanks]),
        "word": st.sampled_from(["a", "b", "c", *blanks]),
        "flag": st.booleans(),
        "label": st.sampled_from("xyz"),
    }
    return st.lists(st.fixed_dictionaries(row), min_size=1, max_size=25)


@pytest.mark.parametrize("seed", range(10))
def test_numeric_trees_agree_with_scikit_learn(seed):
    dice = random.Random(seed)
    points = [[dice.randrange(200) for _ in "abc"] for _ in range(400)]
    labels = [str(int((a + b + dice.gauss(0, 50)) // 140)) for a, b, _ in points]
    rows = [
        dict(zip("abcy", [*point, y], strict=True)) for point, y in zip(points, labels, strict=True)
    ]
    theirs = DecisionTreeClassifier(criterion="entropy", max_depth=2, random_state=0)
    theirs.fit(points, labels)
    ours = learn(rows, list("abc"), "y", depth=2)
    assert ours["cut"] == theirs.tree_.threshold[0]
    assert [answer(ours, row) for row in rows] == list(theirs.predict(points))


@given(untidy_rows(None, "", math.nan), st.sampled_from(["number", "word", "flag"]))
def test_gathering_cases_that_are_alike_changes_no_question(rows, feature):
    gathered, one_by_one = ([(row, weight) for row in rows] for weight in (1, 1.0))
    assert ask(gathered, feature, "label") == ask(one_by_one, feature, "label")


def test_a_leaf_of_a_small_part_of_a_row_does_not_say_0_of_0(capsys):
    show({"counts": {"late": 0.02, "on time": 0.012}})
    assert capsys.readouterr().out == "late (0.02 of 0.03)\n"


@given(untidy_rows(None, "", math.nan), st.booleans(), st.integers(0, 6))
def test_no_weight_is_lost_and_every_row_gets_an_answer(rows, ratio, depth):
    tree = learn(rows, ["number", "word", "flag"], "label", depth, ratio)

    def leaf_weight(node):
        below = node.get("branches", {}).values()
        return sum(map(leaf_weight, below)) if below else sum(node["counts"].values())

    assert leaf_weight(tree) == pytest.approx(len(rows))
    assert depth_of(tree) <= depth
    for row in rows:
        assert sum(chances(tree, row).values()) == pytest.approx(1)


@given(untidy_rows())
def test_each_row_meets_one_rule_and_it_gives_the_trees_answer(rows):
    tree = learn(rows, ["number", "word", "flag"], "label")
    for row in rows:
        met = [r.label for r in to_rules(tree) if all(meets(row, c) for c in r.conditions)]
        assert met == [answer(tree, row)]


def test_a_missing_value_lowers_the_gain_and_is_shared_by_size(days):
    days[11]["sky"] = ""
    pile = make_pile(days, WEATHER, "choice")
    # 13/14 x (0.961 - 0.747), from the 13 days whose sky is known.
    assert ask(pile, "sky", "choice").gain == pytest.approx(0.199, abs=5e-4)
    shares = {name: part[-1][1] for name, part in split(pile, "sky", None).items()}
    assert shares == pytest.approx({"cloudy": 3 / 13, "rainy": 5 / 13, "sunny": 5 / 13})


def test_a_column_of_names_does_not_multiply_the_rows_that_lack_one():
    pile = [({"name": f"n{number}"}, 1) for number in range(500)] + [({"name": None}, 1)]
    assert sum(map(len, split(pile, "name", None).values())) == 500 + MOST_SHARES


def test_a_column_that_is_all_missing_is_never_asked_about(days):
    rows = [{**day, "blank": None} for day in days]
    assert learn(rows, ["blank", *WEATHER], "choice") == learn(days, WEATHER, "choice")
    assert learn(rows, ["blank"], "choice") == {"counts": {"play": 9, "stay": 5}}


def test_an_unseen_category_gets_the_majority_of_its_node(days):
    tree = learn(days, WEATHER, "choice")
    assert answer(tree, {"sky": "snowy"}) == "play"
    assert answer(tree, {"sky": "sunny", "humidity": "very low"}) == "stay"


def test_gain_ratio_passes_over_a_question_with_little_gain():
    questions = [Question("uneven", None, 0.05, 0.9), Question("even", None, 0.4, 0.4)]
    assert choose(questions, True, {}).feature == "even"


@pytest.mark.parametrize("values", [(1.0, math.nextafter(1, 2)), (1e308, 1.7e308), (0, 5e-324)])
def test_a_cut_parts_even_the_closest_and_largest_numbers(values):
    rows = [{"x": x, "y": y} for x, y in zip(values, "ab", strict=True)]
    assert accuracy(learn(rows, ["x"], "y"), rows, "y") == 1


def test_a_numeric_tree_in_print_and_as_rules(capsys):
    tree = learn([{"x": 1, "y": "a"}, {"x": 2, "y": "b"}, {"x": None, "y": "b"}], ["x"], "y", 1)
    show(tree)
    assert capsys.readouterr().out == "x < 1.5?\n    yes: a (1 of 1.5)\n    no: b (1.5 of 1.5)\n"
    assert list(map(in_words, to_rules(tree))) == ["IF x < 1.5 THEN a", "IF x >= 1.5 THEN b"]
    assert features_asked(tree) == ["x"]
    with pytest.raises(ValueError, match="is for numbers, but holds 'tall'"):
        answer(tree, {"x": "tall"})
    with pytest.raises(ValueError, match="no column called 'x'"):
        answer(tree, {"z": 1})


@pytest.mark.parametrize(
    ("change", "options", "message"),
    [
        ({}, {"features": ["skye"]}, "no column called 'skye'"),
        ({}, {"features": ["choice"]}, "is the label"),
        ({}, {"rows": []}, "no rows"),
        ({}, {"costs": {"skye": 2}}, "Choose from"),
        ({}, {"costs": {"sky": 0}}, "a cost above 0"),
        ({"choice": ""}, {}, "Row 1 has no 'choice'"),
        ({"sky": 3}, {}, "is for numbers"),
        ({"sky": math.inf}, {}, "holds inf"),
    ],
)
def test_bad_input_says_what_is_wrong(days, change, options, message):
    days[0].update(change)
    with pytest.raises(ValueError, match=message):
        learn(**{"rows": days, "features": WEATHER, "label": "choice", **options})
