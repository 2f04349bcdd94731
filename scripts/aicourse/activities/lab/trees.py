"""What steps 4 to 6 show at each depth. Every tree is the deepest one, cut back."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from holdout import best_depth
from id3 import answer
from id3_reading import features_asked

from . import program
from .cases import read_cases, read_row, totals, try_cases
from .honesty import leak_in
from .pictures import draw_tree, levels_that_fit
from .stages import grow

if TYPE_CHECKING:
    from columns import Column

    from .scene import State, Trained
    from .stages import Sets, Table
    from .uses import Use


class Shown(NamedTuple):
    trained: Trained
    training_code: str
    plan_code: str


def train(
    table: Table, sets: Sets, features: list[Use], target: Column, state: State
) -> list[Shown]:
    names = tuple(use.column.name for use in features)
    grown = grow(sets, names, target.name)
    scores = grown.scores
    best = best_depth(scores[1:])
    held_out = [right for _, _, right in scores]
    unread = read_row(state["typed"], features, table)[1]
    cases, untried = read_cases(state["cases"], features, target, table)
    plan_code = program.plan(list(cases.values()))

    def at(depth: int) -> Shown:
        tree = grown.trees[depth]
        levels = levels_that_fit(tree)
        results = try_cases(cases, untried, tree)
        asked = features_asked(tree)
        different = set(asked)
        trained: Trained = {
            "tree": draw_tree(tree, grown.reached, depth, levels),
            "questions": len(asked),
            "asked": [name for name in names if name in different],
            "leak": leak_in(asked, scores, len(sets.learning), state["inTime"]),
            "guess": answer(grown.trees[0], {}),
            "scores": scores,
            "best": best,
            "bestGains": held_out[best] - held_out[depth],
            "beatsBaseline": held_out[best] > held_out[0],
            "unread": unread,
            "results": results,
            "plan": totals(results),
        }
        return Shown(trained, program.train(depth, levels), plan_code)

    return [at(depth) for depth in program.DEPTHS]
