import re

import pytest

from aicourse.activities.lab import model as lab
from lab_scenes import seen

PAGE = "teachers/project.md"
pytestmark = pytest.mark.usefixtures("in_data_folder")


def test_each_period_is_45_minutes(lesson):
    periods = lesson.source.split("**Period")[1:]
    assert [sum(map(int, re.findall(r"^\| (\d+) \|", p, re.M))) for p in periods] == [45] * 4


def test_the_blackboard_version(lesson):
    [row] = [line for line in lesson.source.splitlines() if line.startswith("| 1 on time")]
    learning, held_out, test = row.strip("|").split("|")
    town, ridge = test.split(";")

    def score(text, is_late):
        rows = re.findall(r"(\d) (late|on time)", text)
        return f"{sum(is_late(int(km)) == (truth == 'late') for km, truth in rows)} of {len(rows)}"

    a, b = (lambda km: km >= 6), (lambda km: km >= 6 or km == 3)
    for rows in [learning, held_out]:
        assert lesson.says(f"(A {score(rows, a)}, B {score(rows, b)})")
    assert lesson.says(f"A gets {score(test, a)}: town {score(town, a)}, ridge {score(ridge, a)}")
    assert learning.count("on time") > learning.count("late")
    assert lesson.says(f'"on time", gets {score(test, lambda km: False)}')


def test_the_answers_from_the_lab(lesson):
    leaky = seen({**lab.START, "train": True, "ticks": {}})
    assert lesson.says(f"gets {leaky['trained']['scores'][1][2]} of {leaky['sizes']['held_out']}")
    opening = seen(lab.START)["opening"]
    test = seen({**lab.START, "train": True, "openings": [opening]})["test"]
    assert lesson.says(
        f"depth {lab.START_DEPTH}** gets {test['all']['right']} of {test['all']['size']}"
    )
    assert lesson.says("{right} of {size} for the {name}".format(**test["by"][0]["groups"][0]))
    districts = seen({**lab.START, "table": "districts.csv", "label": "belt"})
    assert lesson.says(f"only {districts['sizes']['test']} test rows")


def test_the_town_swings_less(lesson):
    output = type(lesson)("lessons/project.md").output("project-luck", ('["ridge"]', '["town"]'))
    town = [int(score) for score in re.findall(r"(\d+)%", output)][1::2]
    assert lesson.says(f"runs from {min(town)}% to {max(town)}%")
