"""Finding and preparing an activity that is a program."""

import json
import re
import shutil

import pytest

from aicourse.site.activities import is_worded, model_names, render_activity, run_activity
from aicourse.site.cells import run_cell
from aicourse.site.errors import CourseError
from aicourse.site.fences import Fence
from aicourse.site.workspace import Workspace
from courses import ROOT, SmallCourse


@pytest.fixture
def course(tmp_path):
    return SmallCourse(tmp_path)


def prepared(course, name, code=None):
    if code:
        course.add(f"docs/activities/{name}.py", code)
    html = render_activity(Fence("activity", name, {}, ""), Workspace(course.folder))
    return json.loads(re.search(r"<script[^>]*>(.*)</script>", html, re.S)[1])


def test_prepared_pictures_share_what_is_the_same_and_each_has_the_whole_limit(course):
    code = (
        "import charts, random, ui\nPREPARED = [{'N': n} for n in range(1, 60)]\n"
        "ui.figure('twice', 2 * ui.slider('N', 0, 60))\ncharts.bar(['a'], [random.random()])"
        "\nexit()"
    )
    found = prepared(course, "mine", code)
    events = found["program"]["events"]
    assert [events[places[1]]["value"] for _, places in found["scenes"]] == [
        str(2 * n) for n in range(60)
    ]
    assert {events[places[2]]["kind"] for _, places in found["scenes"]} == {"bar"}
    assert len(events) == 2 * 60 + 1


def test_a_program_may_have_the_name_of_a_module_or_replace_one_of_ours(course):
    for name in ("tree", "river"):
        found = prepared(course, name, "from tree import grow\nprint(grow.__module__, end='')")
        assert found["program"]["events"] == [{"kind": "text", "text": "tree"}]


def test_a_copy_with_no_programs_gets_the_packages(course):
    shutil.rmtree(course.folder / "docs")
    assert "tree.py" in prepared(course, "model-card")["usesEdits"]


@pytest.mark.parametrize(
    ("code", "named"),
    [
        (None, "docs/activities/mine.py"),
        ("x = 1\n1 / 0", '"docs/activities/mine.py", line 2'),
        ("input()", "ui.text"),
        ("PREPARED = {'N': 1}", "list of dictionaries"),
        ("import ui\nui.tick('On')\nPREPARED = [{'on': True}]", "['On']"),
        ("import ui\nui.slider('N', 1, 5)\nPREPARED = [{'N': 6}]", "6 to 'N'"),
    ],
)
def test_a_mistake_stops_the_build_and_is_named(course, code, named):
    with pytest.raises(CourseError, match=re.escape(named)):
        prepared(course, "mine", code)


def test_a_model_with_no_words_is_prepared_once_for_all_languages():
    english, nepali = Workspace(ROOT), Workspace(ROOT, "ne")
    nepali.first = english
    fence = Fence("activity", "districts", {}, "")
    assert run_activity(fence, nepali) == run_activity(fence, english)
    assert not nepali.ahead.results
    worded = {name for name in model_names() if is_worded(name, english.package)}
    assert worded == {"agent", "consult", "lab"}


def test_no_model_takes_words_from_another_models_folder():
    """`is_worded` reads only a model's own folder, and the files that all share."""
    folders = "|".join(name.replace("-", "_") for name in model_names())
    for path in (ROOT / "scripts/aicourse/activities").rglob("*.py"):
        named = re.findall(rf"(?:activities\.|from \.\.)({folders})\b", path.read_text("utf-8"))
        assert set(named) <= {path.parent.name}, path


def test_a_cell_is_run_again_if_a_module_of_the_teachers_translates(course):
    course.add("pylib/greeting.py", "from gettext import gettext as _\n")
    nepali = Workspace(course.folder, "ne")
    nepali.first = Workspace(course.folder)
    nepali.first.run = lambda *_: {"events": [], "imported": ["greeting.py"]}
    nepali.run = lambda *_: "in Nepali"
    assert run_cell(Fence("cell", "a", {}, "import greeting"), nepali) == "in Nepali"
