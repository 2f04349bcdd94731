import random
import re
from pathlib import Path

import pytest

import display
import encoder
import id3
import piles
from aicourse.activities.lab import model as lab
from aicourse.activities.lab.progress import STEPS
from aicourse.activities.lab.stages import GROWING, open_table, seal_sets
from aicourse.runner.models import compute_scene
from aicourse.site.workspace import Workspace, error_text
from lab_scenes import seen

PAGE = "lessons/project.md"
pytestmark = pytest.mark.usefixtures("in_data_folder")

CROPS = {"table": "crops.csv", "label": "बाली", "group": "water"}
DISTRICTS = {"table": "districts.csv", **lab.OURS["districts.csv"], "depth": 3, "share": 0.4}
CASES = [
    {"checks": 'a "long" walk', "given": {"km": "4", "minutes": "10"}, "expected": "late"},
    {"checks": "nothing known", "given": {}, "expected": "late"},
]


def crops(size=120):
    """A pupil's table, with quotes and Devanagari for the program to carry, and empty cells."""
    dice = random.Random(0)
    lines = ['Farmer,Water,"Soil ""type""",Marks,Same,बाली']
    for number in range(size):
        water, soil = dice.randint(0, 40) / 2, dice.choice(["clay", "sand\\", ""])
        crop = "धान" if water + dice.gauss(0, 3) > 10 else dice.choice(["मकै", "मकै", "कोदो", ""])
        marks = number * 3 if number else "absent"
        lines.append(f"p{number},{water if number % 9 else ''},{soil},{marks},1,{crop}")
    return "\n".join(lines)


def finished(compute=lab.scene, **choices):
    state = {**lab.START, "train": True, **choices}
    sealed = seen(state, compute)
    if "opening" not in sealed:
        return sealed
    return seen({**state, "openings": [sealed["opening"]]}, compute)


@pytest.fixture
def with_own_table(tmp_path, monkeypatch):
    """Finishes a project on a table that is sent as the page sends it."""

    def run(text, **choices):
        monkeypatch.chdir(tmp_path)
        return finished(
            lambda state: compute_scene({"activity": "lab", "state": state}, None, tmp_path),
            **{**CROPS, "own": {"text": text}, **choices},
        )

    return run


def figures(scene, depth):
    """The lab's figures, in the words that its program prints."""
    sizes, trained, test = scene["sizes"], scene["trained"], scene["test"]
    lines = [f"{c['name']}: {c['kind']}, {c['empty']} empty" for c in scene["columns"]]
    lines.append(f"{sum(sizes.values())} rows have a label")
    lines.append("{learning} learning, {held_out} held out, {test} test".format(**sizes))
    lines.append(f"{trained['scores'][depth][1]} learning rows right")
    lines += ["depth {}: {} learning, {} held out".format(*row) for row in trained["scores"]]
    passed = [result["passed"] for result in trained["results"]]
    lines.append(f"{sum(passed)} of {len(passed)} passed")
    tally = "{name}: {right} of {size}, baseline {baseline}".format
    lines.append("all" + tally(**test["all"]))
    lines += [f"{by['column']} {tally(**group)}" for by in test["by"] for group in by["groups"]]
    return lines + ["{} was called {}: {}".format(*mistake) for mistake in test["mistakes"]]


@pytest.mark.parametrize(
    "choices", [{"depth": 6, "cases": CASES}, DISTRICTS, {**CROPS, "depth": 4}]
)
def test_the_python_shown_gives_the_labs_figures_as_a_cell(choices, with_own_table):
    own = choices.get("table") == "crops.csv"
    scene = with_own_table(crops(), **choices) if own else finished(**choices)
    assert len(scene["code"]) == 8
    workspace = Workspace(Path(__file__).parents[2])
    workspace.files["crops.csv"] = crops().encode()
    result = workspace.run({"kind": "program", "code": "\n".join(scene["code"])})
    assert not result["failed"], error_text(result)
    printed = "".join(event["text"] for event in result["events"]).splitlines()
    expected = figures(scene, choices["depth"])
    assert [line for line in printed if line in expected] == expected


def test_nothing_about_the_test_rows_is_given_until_this_tree_is_opened():
    state = {**lab.START, "train": True}
    opening = seen(state)["opening"]
    changes = [{"depth": 3}, {"share": 0.3}, {"ticks": {}}, {"readAs": {"minutes": "category"}}]
    changes += [{"openings": []}, {"openings": [{**opening, "checksum": 123}]}]
    for change in changes:
        scene = seen({**state, "openings": [opening], **change})
        assert "test" not in scene
        assert len(scene["code"]) == 6
    same_tree = {"ticks": {"gate": False, "km": True}, "group": "journey"}
    depths = lab.scene({**state, "openings": [opening], **same_tree})["depths"]
    assert [depth for depth, each in enumerate(depths, 1) if "test" in each] == [lab.START_DEPTH]


def test_changing_the_test_rows_changes_no_tree_and_no_choice(with_own_table, tmp_path):
    before = with_own_table(crops())
    [path] = tmp_path.iterdir()
    sealed = {row["farmer"] for row in seal_sets(open_table(path.name), "बाली", (), 0.25).test}
    lines = [line.split(",") for line in crops().splitlines()]
    spoiled = [[*line[:-1], "मकै"] if line[0] in sealed else line for line in lines]
    after = with_own_table("\n".join(map(",".join, spoiled)))
    assert after["trained"] == before["trained"]
    assert after["test"] != before["test"]


def test_columns_that_cannot_help_are_kept_out(with_own_table):
    scene = with_own_table(crops())
    assert scene["features"] == ["water", 'soil "type"']
    kinds = {column["name"]: column["kind"] for column in scene["columns"]}
    assert [kinds[name] for name in ["farmer", "marks", "same"]] == ["names", "mixed", "constant"]


@pytest.mark.parametrize(
    ("text", "choices", "problem"),
    [
        (None, {}, "missing"),
        ("a,b\n", {}, "unreadable"),
        ("a,A\n1,2", {}, "unreadable"),
        (crops(), {"label": None}, "noLabel"),
        (crops(), {"label": "gone"}, "lostLabel"),
        (crops(), {"label": "water"}, "numericLabel"),
        (crops(), {"label": "farmer"}, "manyLabels"),
        (crops(), {"label": "same"}, "oneLabel"),
        (crops(15), {}, "fewRows"),
        (crops(), {"ticks": {"water": False, 'soil "type"': False}}, "noFeatures"),
        (crops(), {"label": "farmer", "insisted": ["farmer"]}, "manyLabels"),
        (crops(1001), {"ticks": {"farmer": True}}, "manyCategories"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_project_that_cannot_go_on_says_why(with_own_table, text, choices, problem):
    scene = with_own_table(text, **choices)
    assert scene["problem"] == problem
    assert "own-file" not in scene.get("detail", "")


@pytest.mark.parametrize("share", [0.1, 0.5])
def test_the_smallest_table_finishes_with_numbers_as_its_label(with_own_table, share):
    text = "km,late\n" + "".join(f"{n / 2},{int(n > 9)}\n" for n in range(20))
    scene = with_own_table(text, label="late", share=share)
    assert scene["labels"] == [("0", 10), ("1", 10)]
    assert scene["test"]["all"]["size"] == 20 * share


def test_growing_shows_progress_and_a_new_depth_does_not_grow_again(with_own_table, monkeypatch):
    sent = []
    monkeypatch.setattr(display, "sink", lambda message: sent.append(message["done"]))
    with_own_table(crops(200))
    with_own_table(crops(200), depth=5)
    assert len(sent) > 5
    assert sent == sorted(set(sent))
    assert len([done for done in sent if 0 < done < GROWING * STEPS]) > 5
    assert id3.split is piles.split


def test_what_the_lesson_says_the_lab_finds(lesson):
    assert lesson.says(f"It holds {seen(lab.START)['size']} journeys")
    leaky = finished(ticks={}, depth=1)
    assert leaky["trained"]["asked"] == ["gate"]
    assert (leaky["trained"]["leak"]["feature"], finished()["trained"]["leak"]) == ("gate", None)
    sizes = leaky["sizes"]
    assert lesson.says(f"gets {leaky['trained']['scores'][1][1]} of the {sizes['learning']} learn")

    scene = finished(depth=6)
    held_out = [row[2] for row in scene["trained"]["scores"]]
    best = scene["trained"]["best"]
    assert lesson.says(f"depth {best} does best on the held-out rows, with {held_out[6]} of 146")
    assert (sizes["held_out"], held_out[6] - held_out[5]) == (146, 1)
    _, size, right, baseline, _ = scene["test"]["all"].values()
    assert lesson.says(f"{right} of the {size} test rows right, or {right / size:.0%}")
    assert lesson.says(f"baseline gets {baseline}, or {baseline / size:.0%}")
    assert lesson.says(f"It got {right} of {size} test rows right. The baseline got {baseline}.")
    (ridge, town, village), (late, _) = (by["groups"] for by in scene["test"]["by"])
    assert lesson.says("{right} of {size} right for the town".format(**town))
    assert lesson.says("{right} of {size} for the village".format(**village))
    assert lesson.says("gets {right} of {size}, and the baseline gets {baseline}".format(**ridge))
    assert lesson.says(f"misses {late['size'] - late['right']} of the {late['size']} late")
    assert lesson.says("2 to {fewLabels} values".format(**lab.facts()))
    assert lesson.says("up to {mostLabels} values".format(**lab.facts()))
    assert lesson.says("up to {mostBranches:,} categories".format(**lab.facts()))
    assert lesson.says(f"needs at least {lab.facts()['fewest']}")


def test_the_case_worked_by_hand(lesson, with_own_table):
    text = "km,late\n" + "".join(f"{n / 2},{n % 2}\n" for n in range(80))
    sizes = with_own_table(text, label="late")["sizes"]
    assert lesson.says("a quarter: {test} rows".format(**sizes))
    assert lesson.says("which is {held_out}. That leaves {learning}".format(**sizes))


def test_ten_shuffles(lesson):
    output = lesson.output("project-luck")
    assert output.startswith("all: 166 of 195 (85%)   ridge: 10 of 22 (45%)\n")
    scores = [int(score) for score in re.findall(r"(\d+)%", output)]
    whole, ridge = scores[::2], scores[1::2]
    assert lesson.says(f"stays between {min(whole)}% and {max(whole)}%")
    assert lesson.says(f"swings from {min(ridge)}% to {max(ridge)}%")
    assert [part < each for part, each in zip(ridge, whole, strict=True)] == [True] * 10


def test_the_three_methods_on_our_table(lesson):
    state = {**lab.START, "train": True, "compare": True}
    result = Workspace(Path(__file__).parents[2]).run(
        {"kind": "scene", "activity": "lab", "state": state}
    )
    compared = result["value"]["comparison"]
    tree, neighbours, network = compared["methods"]
    assert lesson.says(
        f"Of the {compared['held_out']} held-out rows, the tree gets {tree['right']} right, "
        f"neighbours {neighbours['right']} and the network {network['right']}."
    )
    wins, losses, verdict = (compared["gaps"][1][key] for key in ("wins", "losses", "verdict"))
    assert lesson.says(f"on {wins} of them, and the tree on {losses}. Toss a coin {wins + losses} ")
    assert verdict == "unclear"
    assert lesson.says(f"Only the {encoder.MOST_VALUES} commonest")
    plan = type(lesson)("teachers/project.md")
    settings = [each["setting"] for each in compared["methods"]]
    assert plan.says("depth {}, $k = {}$ and {} hidden neurons".format(*settings))
    assert plan.says(f"network gets {dict(network['scores'])[0]} of {compared['held_out']}")
