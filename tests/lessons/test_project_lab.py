"""The lab on tables that pupils might bring. All of them are made up."""

import csv
import random
import re

import pytest
from scipy.stats import binomtest

from aicourse.activities.lab import comparing, stages
from aicourse.activities.lab import model as lab
from holdout import seal
from lab_scenes import seen
from pseudo import speaking_pseudo

LATE = "late?"


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Finishes a project on these rows."""
    monkeypatch.chdir(tmp_path)

    def run(rows, **choices):
        # The lab remembers a table by its name.
        name = f"{tmp_path.name}-{len(list(tmp_path.iterdir()))}.csv"
        with (tmp_path / name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
        state = {**lab.START, "table": name, "label": LATE, "train": True, **choices}
        sealed = seen(state)
        opening = sealed.get("opening")
        if not opening:
            return sealed
        return seen({**state, "openings": [opening | choices.get("opened", {})]})

    return run


def survey(size=120, gaps=0.0, seed=0):
    dice = random.Random(seed)
    rows = []
    for number in range(size):
        hours, ward = dice.randint(0, 12) / 2, dice.randint(1, 19)
        late = hours + dice.gauss(0, 1.5) + 3 * (ward % 2) > 4.5
        row = {
            "symbol no": 27_000_000 + dice.randint(0, 99_999),
            "mobile hours": hours,
            "ward": ward,
            "कसरी?": dice.choice(["बस", "हिँडेर", "None"]),
            "marks": dice.randint(20, 80) if number % 12 else "absent",
            "money": f"Rs {dice.randint(0, 11) * 25}",
            LATE: dice.choice(["yes", "very"]) if late else "no",
        }
        rows.append({name: "" if dice.random() < gaps else row[name] for name in row})
    return rows


def boxes(node):
    return [node] + [box for child in node.get("children", []) for box in boxes(child)]


def total(parts, *keys):
    return [sum(part[key] for part in parts) for key in keys]


def random_choices(dice, names):
    return {
        "ticks": {name: dice.random() < 0.7 for name in dice.sample(names, 3)} | {"ward": True},
        "readAs": {name: dice.choice(["number", "category"]) for name in dice.sample(names, 3)},
        "group": dice.choice(names),
        "share": dice.randrange(10, 55, 5) / 100,
        "depth": dice.randint(1, 8),
        "cases": [
            {"checks": f"case {n}", "given": {dice.choice(names): "४"}, "expected": "no"}
            for n in range(3)
        ],
    }


@pytest.mark.parametrize("seed", range(60))
def test_every_figure_agrees_with_every_other(project, capsys, seed):
    dice = random.Random(seed)
    rows = survey(dice.randint(40, 160), dice.choice([0, 0.05, 0.3]), seed)
    choices = random_choices(dice, list(rows[0])[:-1])
    scene = project(rows, **choices)
    sizes, trained, test = scene["sizes"], scene["trained"], scene["test"]

    labelled = [row for row in rows if row[LATE]]
    assert sum(sizes.values()) == len(labelled) == sum(count for _, count in scene["labels"])
    lowest = [box for box in boxes(trained["tree"]) if "children" not in box]
    right = trained["scores"][choices["depth"]][1]
    assert total(lowest, "right", "size") == [right, sizes["learning"]]
    assert test["all"]["size"] == sizes["test"]
    assert [by["column"] for by in test["by"]] == [choices["group"], LATE]
    keys = ["right", "baseline", "size"]
    for by in test["by"]:
        assert total(by["groups"], *keys) == total([test["all"]], *keys)
    assert sum(count for *_, count in test["mistakes"]) == sizes["test"] - test["all"]["right"]

    exec("\n".join(scene["code"]), {})
    printed = capsys.readouterr().out
    expected = [
        "{learning} learning, {held_out} held out, {test} test".format(**sizes),
        f"{right} learning rows right",
        *("depth {}: {} learning, {} held out".format(*row) for row in trained["scores"]),
        *(
            f"{name}: {dict(scene['gaps']).get(name, 0)} of them empty"
            for name in scene["features"]
        ),
        f"{sum(result['passed'] for result in trained['results'])} of 3 passed",
        "all: {right} of {size}, baseline {baseline}".format(**test["all"]),
        *("{} was called {}: {}".format(*mistake) for mistake in test["mistakes"]),
    ]
    for by in test["by"]:
        line = by["column"] + " {name}: {right} of {size}, baseline {baseline}"
        expected += [line.format(**group) for group in by["groups"]]
    assert set(expected) <= set(printed.splitlines())
    assert "??" not in printed
    drawn = [box for box in boxes(trained["tree"]) if box["kind"] != "others"]
    in_program = iter(re.findall(r"\((\d+ of \d+|only votes)\)$", printed, re.M))
    scores = ("{right} of {size}".format(**box) if box["size"] else "only votes" for box in drawn)
    assert all(score in in_program for score in scores)
    assert "0 of 0" not in printed


def test_a_column_is_searched_for_its_unit_once_however_many_cases(project, monkeypatch):
    looked_at = []
    monkeypatch.setattr(stages, "as_number", lambda text: looked_at.append(text))
    rows = [{"km": n / 7, LATE: n > 50} for n in range(100)]
    cases = [{"checks": "it", "given": {"km": f"{n}.5"}, "expected": "True"} for n in range(30)]
    assert project(rows, cases=cases)["trained"]["plan"]["run"] == len(cases)
    assert len(looked_at) == len(rows)


def test_each_guess_can_be_overruled(project):
    guessed = project(survey())
    assert guessed["opening"]["choices"]["features"] == {
        "mobile hours": "number",
        "ward": "number",
        "कसरी?": "category",
        "money": "number",
    }
    ticks = {"symbol no": True, "marks": True, "mobile hours": False, "money": False}
    scene = project(survey(), ticks=ticks, readAs={"ward": "category"}, depth=1)
    assert scene["opening"]["choices"]["features"] == {
        "symbol no": "number",
        "ward": "category",
        "कसरी?": "category",
        "marks": "number",
    }
    assert scene["gaps"] == [("marks", 10)]


def test_rare_branches_share_a_box(project):
    ticks = {name: name == "ward" for name in survey()[0]}
    tree = project(survey(), ticks=ticks, readAs={"ward": "category"})["trained"]["tree"]
    assert (tree["text"], len(tree["children"])) == ("ward?", 12)
    assert (tree["children"][-1]["kind"], tree["children"][-1]["branches"]) == ("others", 8)


def test_a_label_may_have_many_values_if_the_pupil_insists(project):
    assert project(survey(), label="ward")["problem"] == "numericLabel"
    assert len(project(survey(), label="ward", insisted=["ward"])["labels"]) == 19


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        ("mobile hours", " ४ ", 4),
        ("mobile hours", "2 1/2", 2.5),
        ("mobile hours", "3 hours", 3),
        ("mobile hours", "0", 0),
        ("money", "Rs 1,200", 1200),
        ("ward", "४", "4"),
        ("कसरी?", "by boat", "by boat"),
        ("mobile hours", "30 minutes", None),
        ("mobile hours", "2 or 3", None),
        ("mobile hours", "बस", None),
    ],
)
def test_a_case_is_read_as_typed_or_gets_no_verdict(project, name, typed, value):
    case = {"checks": "it", "given": {name: typed}, "expected": "no"}
    scene = project(survey(), cases=[case], typed=case["given"], readAs={"ward": "category"})
    [result] = scene["trained"]["results"]
    assert result["given"][name] == (typed if value is None else value)
    assert ("passed" in result) == ('"it"' in scene["code"][5]) == (value is not None)
    assert [unread for unread, _ in scene["trained"]["unread"]] == [name] * (value is None)


def test_a_case_gets_no_verdict_once_the_table_has_lost_its_answer(project):
    rows = [{"km": n % 20, LATE: "late" if n % 20 > 9 else "on time"} for n in range(60)]
    answers = ["Late", "late", "on time"]
    cases = [{"checks": f"far {each}", "given": {"km": "18"}, "expected": each} for each in answers]
    scene = project(rows, cases=cases)
    results = scene["trained"]["results"]
    assert [result.get("passed") for result in results] == [None, True, False]
    assert results[0]["lostAnswer"]
    assert "far Late" not in scene["code"][5]


@pytest.mark.parametrize(("heading", "cell"), [("price (lakh)", "{}"), ("price", "{} lakh")])
def test_a_case_is_never_read_on_another_scale_than_its_column(project, heading, cell):
    rows = [{heading: cell.format(n % 20 / 2), LATE: n % 20 > 9} for n in range(60)]
    typed = ["2.25", cell.format(2.5), "2.25 lakh", "50 thousand"]
    cases = [{"checks": "it", "given": {heading: each}, "expected": "False"} for each in typed]
    results = project(rows, cases=cases)["trained"]["results"]
    assert [result["given"][heading] for result in results if "passed" in result] == [2.25, 2.5]


@pytest.mark.usefixtures("in_data_folder")
@pytest.mark.parametrize("table", lab.OURS)
def test_our_tables_have_the_features_that_they_had_in_version_1(table):
    state = {**lab.START, "table": table, **lab.OURS[table]}
    assert seen(state)["opening"] == seen({**state, "version1": True})["opening"]


def test_a_project_of_version_1_keeps_its_features_and_its_opening(project):
    opened = {"choices": {"label": LATE, "leftOut": ["ward"], "share": 0.25, "depth": 2}}
    earlier = {"version1": True, "ticks": {"ward": False}, "opened": opened}
    scene = project(survey(), **earlier)
    features = {"symbol no": "number", "कसरी?": "category", "money": "category"}
    assert (scene["opening"]["choices"]["features"], scene["seal"]["current"]) == (features, 0)
    changed = project(survey(), **earlier | {"ticks": {"ward": False, "mobile hours": True}})
    assert "mobile hours" in changed["features"]
    assert "test" not in changed


def test_a_pupil_can_insist_only_on_a_label_that_the_lab_can_take(project):
    assert project(survey(), label="ward")["canInsist"]
    assert not project(survey(), label="symbol no")["canInsist"]
    assert not project(survey(10))["canInsist"]


def test_the_card_is_told_what_was_overruled_left_out_and_not_run(project):
    rows = survey()
    rows[0][LATE] = ""
    given = [{}, {"mobile hours": "many"}]
    cases = [{"checks": "it", "given": each, "expected": "no"} for each in given]
    scene = project(rows, ticks={"marks": True}, readAs={"ward": "category"}, cases=cases)
    assert scene["overruled"] == ["ward", "marks"]
    assert (scene["labelled"], scene["unlabelled"], scene["empty"]) == (119, 1, 1)
    assert [scene["trained"]["plan"][key] for key in ("run", "notRun")] == [1, 1]


def test_a_tick_is_inherited_from_version_1_until_the_pupil_sets_it(project):
    def inherited(**choices):
        return [
            each["name"] for each in project(survey(), **choices)["columns"] if each["inherited"]
        ]

    assert inherited() == []
    assert inherited(version1=True) == ["symbol no", "mobile hours"]
    assert inherited(version1=True, ticks={"symbol no": True}) == ["mobile hours"]


@pytest.mark.parametrize("most_rows", [2000, 40])
def test_the_comparison_is_what_its_python_prints(project, capsys, monkeypatch, most_rows):
    monkeypatch.setattr(comparing, "MOST_ROWS", most_rows)
    monkeypatch.setattr(comparing, "ALWAYS_ROOM_FOR", 10)
    choices = {"readAs": {"mobile hours": "category"}, "ticks": {"marks": True}}
    scene = project(survey(gaps=0.1), compare=True, **choices)
    compared, sizes = scene["comparison"], scene["sizes"]
    assert compared["sampled"] == (most_rows == 40)
    if compared["sampled"]:
        assert (compared["learning"], compared["held_out"]) == (40, 20)
    else:
        by_depth = [(depth, right) for depth, _, right in scene["trained"]["scores"]]
        assert [(0, compared["baseline"]), *compared["methods"][0]["scores"]] == by_depth
        assert compared["held_out"] == sizes["held_out"]

    exec("\n".join(scene["code"]), {})
    printed = capsys.readouterr().out.splitlines()
    for each in compared["methods"]:
        for setting, right in each["scores"]:
            assert f"{each['method']} {setting}: {right} of {compared['held_out']}" in printed
    assert "all: {right} of {size}, baseline {baseline}".format(**scene["test"]["all"]) in printed
    tree, *others = compared["methods"]
    leads = [gap["wins"] - gap["losses"] for gap in compared["gaps"]]
    assert leads == [other["right"] - tree["right"] for other in others]


def test_the_comparison_never_sees_a_test_row_and_finds_a_clear_gap(project):
    dice = random.Random(0)
    rows = [{name: round(dice.random(), 3) for name in "abcdef"} for _ in range(600)]
    for row in rows:  # a sloping border, which a tree can follow only in steps
        row[LATE] = sum(row.values()) > 3
    compared = project(rows, compare=True)["comparison"]
    assert compared["gaps"][1]["verdict"] == "better"
    for row in seal(rows, 0.25, seed=1)[1]:
        row.update({"a": 1000, LATE: not row[LATE]})
    assert project(rows, compare=True)["comparison"] == compared


def test_a_gap_is_judged_as_scipy_s_sign_test_judges_it():
    for wins, losses in [(10, 6), (0, 5), (0, 6), (7, 7), (480, 520), (1, 0)]:
        expected = binomtest(wins, wins + losses).pvalue
        assert comparing.chance_of_gap(wins, losses) == pytest.approx(expected)
    assert comparing.chance_of_gap(0, 0) == 1


def test_a_cuts_answers_are_translated_and_the_pupils_own_yes_and_no_are_not(project):
    def branches(values):
        rows = [{"x": values[n % 20], LATE: "very" if n % 20 < 10 else "not"} for n in range(120)]
        with speaking_pseudo():
            return {box["branch"] for box in project(rows)["trained"]["tree"]["children"]}

    assert [name[0] for name in branches(range(20))] == ["⟦", "⟦"]
    assert branches(["yes"] * 10 + ["no"] * 10) == {"yes", "no"}
