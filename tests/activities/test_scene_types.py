"""A scene's type is written once, in Python. The TypeScript and the scenes must both follow it."""

import importlib
import json
import subprocess
import sys
from functools import cache
from types import UnionType
from typing import (
    Literal,
    NotRequired,
    TypedDict,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import pytest

import scene_types
from aicourse.runner.models import load_model, prepare_activity
from courses import ROOT

ACTIVITIES = sorted(path.parent.name for path in scene_types.PACKAGE.glob("activities/*/model.py"))
JSON_KINDS = {float: (int, float), None: (type(None),)}
fields_of = cache(get_type_hints)


def misfits(value, declared, path="it"):
    """Where this JSON value is not of the declared type."""
    origin, parts = get_origin(declared), get_args(declared)
    wrong = [f"{path} is {value!r:.40}"]
    if origin in (Union, UnionType):
        return min((misfits(value, part, path) for part in parts), key=len)
    if origin is Literal:
        return [] if value in parts else wrong
    if origin in (list, tuple):
        if not isinstance(value, list) or (origin is tuple and len(value) != len(parts)):
            return wrong
        kinds = parts if origin is tuple else parts * len(value)
        inside = zip(range(len(value)), value, kinds, strict=True)
    elif origin is dict:
        if not isinstance(value, dict):
            return wrong
        inside = [(key, each, parts[1]) for key, each in value.items()]
        inside += [(key, json.loads(key) if parts[0] is int else key, parts[0]) for key in value]
    elif is_typeddict(declared):
        if not isinstance(value, dict):
            return wrong
        fields = fields_of(declared)
        if odd := (declared.__required_keys__ - value.keys()) | (value.keys() - fields.keys()):
            return [f"{path}.{key} is missing or undeclared" for key in sorted(odd)]
        inside = [(key, each, fields[key]) for key, each in value.items()]
    else:
        fits = declared is object or type(value) in JSON_KINDS.get(declared, (declared,))
        return [] if fits else wrong
    return [found for key, each, kind in inside for found in misfits(each, kind, f"{path}.{key}")]


def as_json(value):
    return json.loads(json.dumps(value, allow_nan=False))


def types_of(activity):
    return importlib.import_module(f"aicourse.activities.{activity}.scene")


class Pupil(TypedDict):
    marks: list[tuple[Literal["maths"], float | None]]
    friends: NotRequired[dict[str, "Pupil"]]


@pytest.mark.parametrize(
    ("value", "count"),
    [
        ({"marks": [["maths", 1], ["maths", None]], "friends": {"Asha": {"marks": []}}}, 0),
        ({}, 1),
        ({"marks": [], "age": 17}, 1),
        ({"marks": [["art", True], ["maths"]]}, 3),
        ({"marks": [], "friends": {"Asha": {"marks": 3}}}, 1),
    ],
)
def test_the_check_finds_each_misfit(value, count):
    assert len(misfits(value, Pupil)) == count


@pytest.mark.usefixtures("in_data_folder")
@pytest.mark.parametrize("activity", ACTIVITIES)
def test_all_that_is_prepared_fits_its_type(activity):
    declared = types_of(activity)
    prepared = as_json(prepare_activity({"activity": activity}, None, None))
    assert misfits(prepared["facts"], getattr(declared, "Facts", None)) == []
    assert misfits(prepared["scenes"], list[tuple[declared.State, declared.Scene]]) == []


CASE = {"label": "arrival", "checks": "it", "expected": "late"}
CASES = [
    {**CASE, "given": {}},
    {**CASE, "given": {"km": "far"}},
    {**CASE, "given": {}, "expected": ""},
]
OWN_TASK = {"goal": "Book B1 for Sita.", "page": "", "tickets": 1, "names": ["Sita"], "buses": []}
OWN_TASK |= {"messages": 0, "number": "", "gives": [], "words": ""}


@pytest.mark.usefixtures("in_data_folder")
@pytest.mark.parametrize(
    ("activity", "changes"),
    [
        ("agent", {"own": OWN_TASK, "stepLimit": 2, "spendingLimit": 500}),
        ("consult", {"rules": "IF"}),
        ("kmeans", {"centres": [[0, 0], [9000, 9000]]}),
        ("lab", {"table": "gone.csv"}),
        ("lab", {"label": "km"}),
        ("lab", {"train": True, "ticks": {}, "cases": CASES, "typed": {"km": "far"}}),
    ],
)
def test_scenes_that_are_not_prepared_fit_too(activity, changes):
    model, declared = load_model(activity), types_of(activity)
    state = {**model.START, **changes}
    scene = model.scene(state)
    if activity == "lab" and "sizes" in scene:  # it shows all only once its test set is open
        state["openings"] = [scene["depths"][0]["opening"]]
        scene = model.scene(state)
    assert misfits(as_json([state, scene]), tuple[declared.State, declared.Scene]) == []


def test_no_model_imports_its_types_when_it_runs():
    imports = "; ".join(f"import aicourse.activities.{name}.model" for name in ACTIVITIES)
    code = f"import sys; sys.path[:0] = 'scripts', 'pylib'; {imports}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "aicourse.activities.lab.model" in loaded
    assert [name for name in loaded if name.endswith((".scene", ".course_types"))] == []


def test_the_typescript_is_up_to_date():
    assert list(scene_types.out_of_date()) == [], "Run: python scripts/scene_types.py"


@pytest.fixture
def write_scene(tmp_path):
    (tmp_path / "activities" / "demo").mkdir(parents=True)
    (tmp_path / "activities" / "course_types.py").touch()

    def write(source):
        path = tmp_path / "activities" / "demo" / "scene.py"
        path.write_text(source, encoding="utf-8")
        return path

    return write


def test_each_form_has_its_typescript(write_scene):
    path = write_scene('''
from typing import Literal, NotRequired, TypedDict
from aicourse.activities.course_types import Matrix
Side = Literal["yes", "no"]
class Node(Matrix):
    """A note."""
    cuts: list[float | None]
    below: NotRequired[dict[Side, "Node"]]
    notes: dict[str, tuple[bool, object]]
''')
    assert scene_types.typescript(path).splitlines()[2:] == [
        'import type { Matrix } from "@web/ui/course-types";',
        'export type Side = "yes" | "no";',
        "export interface Node extends Matrix {",
        "  cuts: (number | null)[];",
        "  below?: Partial<Record<Side, Node>>;",
        "  notes: Record<string, [boolean, unknown]>;",
        "}",
    ]


@pytest.mark.parametrize(
    "source",
    [
        "Scene = dict[str, Any]",
        "Scene = set[str]",
        "Scene = tuple[int, ...]",
        "class Scene(TypedDict, total=False): size: int",
        "from tables import Row",
    ],
)
def test_what_has_no_exact_form_is_refused(write_scene, source):
    with pytest.raises(SystemExit, match=r"scene\.py"):
        scene_types.typescript(write_scene(source))


def test_changed_and_removed_types_are_noticed(write_scene, tmp_path):
    source = write_scene("Scene = int")
    target = source.with_suffix(".d.ts")
    target.write_text(scene_types.out_of_date(tmp_path)[target], encoding="utf-8")
    assert target not in scene_types.out_of_date(tmp_path)
    write_scene("Scene = str")
    assert "string" in scene_types.out_of_date(tmp_path)[target]
    source.unlink()
    assert scene_types.out_of_date(tmp_path)[target] == ""
