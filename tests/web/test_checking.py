"""The order in which a class is checked, and what is not checked twice."""

import pytest

from aicourse.site.exercises import read_exercise
from aicourse.site.workspace import Workspace
from exercises.course import ROOT, fences

PAGE = """
globalThis.window = globalThis;
globalThis.aicourseSettings = {language: "en-GB", assets: {}};
Object.defineProperty(globalThis, "navigator", {value: {hardwareConcurrency: 4}});
"""
ENDLESS = {"answer": "Infinity", "failed": ["Infinity"]}
QUICK, SLOW = ({"answer": seconds, "passedWith": seconds} for seconds in ("0", "9"))


@pytest.fixture
def js(typescript):
    return typescript("../../../tests/web/checking.js", PAGE)


def test_slow_code_waits_for_the_class_and_shares_its_time_only_if_it_failed_before(js):
    pupils = {"a": ENDLESS, "b": SLOW, "c": ENDLESS, "d": {"answer": "8"}, "e": QUICK}
    marks, runs = js("web.check", pupils)
    assert marks == ["wrong", "right", "wrong", "right", "right"]
    assert [(run["who"], run["seconds"]) for run in runs[:5]] == [(who, 1) for who in "abcde"]
    assert max(run["atOnce"] for run in runs[:5]) == 2
    in_full = [(run["who"], run["seconds"], run["atOnce"]) for run in runs[5:]]
    assert in_full == [("a", 10, 2), ("c", 10, 2), ("b", 10, 1), ("d", 10, 1)]


def test_an_answer_is_run_again_only_when_something_that_it_rests_on_changes(js):
    def run_for(pupils, *changes):
        return sorted({run["who"] for run in js("web.check", pupils, *changes)[1]})

    pupils = {"a": QUICK, "b": ENDLESS, "c": QUICK}
    assert run_for(pupils) == ["a", "b", "c"]
    assert run_for(pupils, {"course.css": "other"}) == []
    assert run_for(pupils | {"c": {"answer": "0.5"}, "late": QUICK}) == ["c", "late"]
    for asset in ("python-course.js", "python-image.js", "python-data-1.js", "course.js"):
        assert run_for(pupils, {asset: f"other {asset}"}) == ["a", "b", "c"]
    for change in ({"version": "2"}, {"byHand": 0}):
        assert run_for(pupils, {}, change) == ["a", "b", "c"]

    too_slow_here = {"d": {"answer": "11", "passedWith": "11"}}
    assert run_for(too_slow_here) == run_for(too_slow_here) == ["d"]


def test_a_glance_finds_what_the_pupils_own_check_does(js):
    workspace = Workspace(ROOT)
    exercise = read_exercise(fences("code")["tree-write-gini"], workspace)
    exercise["checks"][1:3] = [" (kept := gini_of('ab'))", "kept, list({8, 0, 16, 24})"]
    job = {"kind": "compile-checks", "exercises": [exercise["checks"]]}
    [compiled] = workspace.run(job)["value"]

    def found(is_glance, answer):
        asked = is_glance, exercise, answer, compiled
        made = workspace.run(js("web.look", *asked))
        return js("web.look", *asked, made), made["value"]

    bodies = ["return 1 / (len(labels) - 4)", "print(labels)", "return totl", "return ("]
    answers = [exercise["solution"], "exit()", *(f"def gini_of(labels):\n {b}" for b in bodies)]
    for answer in answers:
        assert found(True, answer) == found(False, answer), answer

    assert found(True, "def gini_of(labels):\n raise MemoryError")[0] == "unsure"
    printing = js("web.look", True, exercise, "print(1)\ngini_of = print", compiled)
    assert workspace.run(printing)["events"] == []
