"""The lab's rules about the test set, leaks and weak evidence."""

import shutil

import pytest

from aicourse.activities.lab import model as lab
from aicourse.activities.lab.honesty import leak_in
from lab_scenes import seen

pytestmark = pytest.mark.usefixtures("in_data_folder")


def scene(**changes):
    return seen({**lab.START, "train": True, **changes})


def opened(**changes):
    return scene(openings=[scene(**changes)["opening"]], **changes)


def test_only_the_tree_that_was_tested_has_its_score():
    assert scene()["seal"] == {"seen": [], "current": None, "changed": False}
    openings = [scene(depth=depth)["opening"] for depth in (2, 3, 3)]
    assert scene(openings=openings, depth=3)["seal"] == {
        "seen": [0, 1, 2],
        "current": 1,
        "changed": False,
    }
    deeper = scene(openings=openings, depth=4)
    assert deeper["seal"] == {"seen": [0, 1, 2], "current": None, "changed": True}
    assert "test" not in deeper


def test_rows_stay_seen_under_a_new_name_or_after_a_small_change(tmp_path):
    openings = [scene()["opening"]]
    renamed = str(shutil.copy("journeys.csv", tmp_path / "renamed.csv"))
    assert scene(openings=openings, table=renamed)["seal"]["current"] == 0

    shorter = tmp_path / "shorter.csv"
    shorter.write_bytes(b"\n".join((tmp_path / "renamed.csv").read_bytes().splitlines()[:-1]))
    broken = {"seen": [0], "current": None, "changed": True}
    assert scene(openings=openings, own=str(shorter))["seal"] == broken
    assert scene(openings=openings, own="removed")["seal"] == broken
    assert scene(openings=openings, label=None)["seal"] == broken
    assert scene(openings=openings, table="districts.csv", label="belt")["seal"]["seen"] == []


def test_only_the_pupil_can_clear_a_suspected_leak():
    assert scene(ticks={}, inTime=["home"])["trained"]["leak"] == {
        "feature": "gate",
        "cleared": False,
    }
    assert scene(ticks={}, inTime=["gate"])["trained"]["leak"]["cleared"]


@pytest.mark.parametrize(
    ("guessed", "after_one", "suspected"), [(50, 97, True), (50, 96, False), (97, 100, False)]
)
def test_a_leak_is_one_question_that_does_what_guessing_cannot(guessed, after_one, suspected):
    scores = [(0, guessed, 0), (1, after_one, 0), (2, 100, 0)]
    assert bool(leak_in(["gate", "home"], scores, 100, [])) == suspected


def test_a_group_is_behind_but_a_label_never_is():
    assert opened(depth=6)["test"]["behind"] == ["ridge"]
    by_label = opened(depth=6, group=None)["test"]
    assert any(group["right"] < group["baseline"] for group in by_label["by"][0]["groups"])
    assert by_label["behind"] == []


def test_few_rows_are_marked_as_weak_evidence():
    districts = opened(table="districts.csv", **lab.OURS["districts.csv"])
    assert districts["fewTestRows"] and all(g["few"] for g in districts["test"]["by"][0]["groups"])
    assert not scene()["fewTestRows"] and not opened()["test"]["all"]["few"]


def test_a_depth_is_judged_by_the_held_out_rows():
    trained = scene(depth=1)["trained"]
    held_out = [right for _, _, right in trained["scores"]]
    assert trained["bestGains"] == max(held_out[1:]) - held_out[1] > 0
    assert trained["beatsBaseline"]
    assert scene(depth=trained["best"])["trained"]["bestGains"] == 0
