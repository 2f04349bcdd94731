"""A whole project on any table: as much of it as the pupil's choices allow so far."""

from __future__ import annotations

from importlib.util import find_spec
from typing import TYPE_CHECKING

from aicourse.runner.language import translated
from columns import FEW

from . import program
from .honesty import FEW_ROWS, in_todays_form, opened_for, seal_of
from .program import DEPTHS
from .stages import measure, open_table, seal_sets
from .trees import train
from .uses import FEWEST_ROWS, MOST_BRANCHES, MOST_LABELS, label_problem, use_of

if TYPE_CHECKING:
    from .scene import AtDepth, Facts, Recipe, Scene, Seal, State, Suggested


OURS: dict[str, Suggested] = {
    "journeys.csv": {"label": "arrival", "ticks": {"gate": False}, "group": "home"},
    "districts.csv": {"label": "belt", "ticks": {}, "group": "people"},
}
START: State = {
    "table": "journeys.csv",
    "own": None,
    **OURS["journeys.csv"],
    "readAs": {},
    "insisted": [],
    "inTime": [],
    "version1": False,
    "share": 0.25,
    "compare": False,
    "cases": [],
    "typed": {},
    "train": False,
    "openings": [],
}
START_DEPTH = 2
PREPARED: list[State] = [{**START, "train": True}]
OWN_FILE = "own"
USES_EDITS = ["arrays.py", "encoder.py", "neighbours.py", "network.py"]


def facts() -> Facts:
    return {
        "start": START,
        "startDepth": START_DEPTH,
        "ours": OURS,
        "deepest": program.DEEPEST,
        "fewLabels": FEW,
        "mostLabels": MOST_LABELS,
        "mostBranches": MOST_BRANCHES,
        "fewest": FEWEST_ROWS,
        "canCompare": all(find_spec(file.removesuffix(".py")) for file in USES_EDITS),
    }


def at_any_depth(code: list[str], seal: Seal) -> list[AtDepth]:
    return [{"code": list(code), "seal": seal} for _ in DEPTHS]


def scene(state: State) -> Scene:
    if state["compare"]:
        # NumPy is fetched only now. Its first import starts the scene again, so it comes before
        # any work. The worker reads this line too, and so keeps NumPy for the scenes that follow.
        import numpy  # noqa: F401

        from .comparing import compare
    name, label = state["table"], state["label"]
    code = [program.table(name)]
    found: Scene = {"columns": [], "depths": at_any_depth(code, seal_of(state))}
    path = state["own"] or name
    try:
        table = open_table(path)
    except FileNotFoundError:
        return {**found, "problem": "missing"}
    except ValueError as error:
        detail = translated(str(error)).replace(path, name)
        return {**found, "problem": "unreadable", "detail": detail}

    uses = {column.name: use_of(column, state) for column in table.columns}
    found["depths"] = at_any_depth(code, seal_of(state, table.checksum))
    found["size"] = len(table.rows)
    found["empty"] = sum(column.empty for column in table.columns)
    found["columns"] = [
        {**picture, "ticked": use.ticked, "reading": use.reading, "inherited": use.inherited}
        for picture, use in zip(table.pictures, uses.values(), strict=True)
    ]
    if label is None or label not in uses:
        return {**found, "problem": "noLabel" if label is None else "lostLabel"}
    target = uses.pop(label).column
    if problem := label_problem(target, label in state["insisted"]):
        return {**found, "problem": problem, "canInsist": problem != label_problem(target, True)}

    features = {column: use for column, use in uses.items() if use.ticked}
    groupable = [column for column, use in uses.items() if use.can_branch]
    found["labels"] = sorted(target.values.items())
    found["labelled"] = target.values.total()
    found["unlabelled"] = len(table.rows) - target.values.total()
    found["features"] = list(features)
    found["overruled"] = [column for column, use in features.items() if use.overrules]
    if not features:
        return {**found, "problem": "noFeatures"}
    if crowded := [column for column in features if column not in groupable]:
        return {**found, "problem": "manyCategories", "detail": crowded[0]}

    group = state["group"] if state["group"] in groupable else None
    kinds: dict[str, str] = {
        column: use.reading
        for column, use in uses.items()
        if use.must_be_told and (use.ticked or column == group)
    }
    share, names = state["share"], tuple(features)
    sets = seal_sets(table, label, tuple(kinds.items()), share)
    found["groupable"] = groupable
    found["sizes"] = {
        "learning": len(sets.learning),
        "held_out": len(sets.held_out),
        "test": len(sets.test),
    }
    found["fewTestRows"] = len(sets.test) < FEW_ROWS
    readings = {column: use.reading for column, use in features.items()}
    openings = in_todays_form(state["openings"], table.checksum, table.columns)
    for depth, part in zip(DEPTHS, found["depths"], strict=True):
        choices: Recipe = {"label": label, "share": share, "depth": depth, "features": readings}
        part["opening"] = {"table": name, "checksum": table.checksum, "choices": choices}
        part["seal"] = seal_of(state, table.checksum, opened_for(choices, openings))
        part["code"] += [program.columns(label, list(features), kinds), program.seal(share)]
    if not state["train"]:
        return found

    trees = train(table, sets, list(features.values()), target, state)
    found["gaps"] = [(column, sets.empty[column]) for column in features if sets.empty[column]]
    found["categories"] = [
        (column, sorted(use.column.values))
        for column, use in features.items()
        if use.reading == "category"
    ]
    choosing = program.depths()
    if state["compare"]:
        found["comparison"] = compared = compare(sets, names, label)
        sizes = (compared["learning"], compared["held_out"]) if compared["sampled"] else None
        choosing += "\n" + program.comparison(sizes)
    for depth, part, (trained, training, plan) in zip(DEPTHS, found["depths"], trees, strict=True):
        part["trained"] = trained
        part["code"] += [training, choosing, plan]
        if part["seal"]["current"] is not None:
            part["test"] = measure(sets, names, label, depth, group)
            part["code"] += [program.test(group), program.card()]
    return found
