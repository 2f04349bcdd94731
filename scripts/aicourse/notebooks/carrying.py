"""A notebook's cells share their variables, and ours are whole programs. So each cell is given
those statements of the earlier cells that it rests on."""

import ast
import json
import re
from collections.abc import Iterator
from itertools import groupby

from aicourse.notebooks.statements import Statement, is_call_of, rewritten, without
from aicourse.runner.host import Data

HEADING = "# From the cells above"
QUIET_IMPORT = "from contextlib import redirect_stdout\nfrom io import StringIO"
QUIETLY = "with redirect_stdout(StringIO()):  # they have printed this already"
PYPLOT = "import matplotlib.pyplot as plt"
SEEDING = ("seed", "setstate", "set_state")


def is_random_state(name: str) -> bool:
    return name.startswith("random state")


class Effects:
    """Fills in what each statement reads and changes, in the order in which they ran."""

    def __init__(self) -> None:
        self.kinds: dict[str, str] = {}
        # For a variable that holds a function: the names that a call of it may read.
        self.behind: dict[str, set[str]] = {}
        self.seeded: set[str] = set()

    def reach_of(self, names: set[str]) -> set[str]:
        reached, waiting = set(names), list(names)
        for name in waiting:
            more = self.behind.get(name, set()) - reached
            reached |= more
            waiting += more
        return reached

    def note(self, statement: Statement, did: Data) -> None:
        names = statement.names
        now = names.reads if statement.is_definition else names.reads | names.reads_later
        reads = self.reach_of(now)
        changes = set(did["changed"]) | names.sets | statement.bound_by_import
        changes |= {name for name in reads if self.kinds.get(name) == "opaque"}

        states = set(filter(is_random_state, changes))
        is_seeding = isinstance(statement.node, ast.Expr) and any(map(statement.calls, SEEDING))
        if is_seeding:
            self.seeded |= states
            names.sets |= states
        else:
            # With no seed, nothing is gained by drawing the same numbers first.
            changes -= states - self.seeded
            reads |= states & self.seeded
        statement.is_setting = not (changes or did["printed"] or did["drawing"] or states)
        if statement.is_setting:
            changes = {name for name in reads if self.kinds.get(name) == "module"}

        self.kinds = did["kinds"]
        for name in changes:
            kept = set() if name in names.sets else self.behind.get(name, set())
            passed_on = [self.behind.get(each, set()) for each in reads]
            holds_code = self.kinds.get(name) in ("code", "opaque")
            self.behind[name] = kept.union(names.reads_later, *passed_on) if holds_code else set()
        statement.reads, statement.changes = reads | set(did["opened"]), changes
        statement.is_drawing = did["drawing"]
        statement.printed, statement.answers = did["printed"], did["answers"]


def rested_on(
    own: list[Statement], earlier: list[Statement], settings: bool = False
) -> list[Statement]:
    wanted: set[str] = set()
    for statement in reversed(own):
        wanted -= statement.names.sets
        wanted |= statement.reads
    # A pupil may call a function that the cell only defines.
    defined = {name for statement in own for name in statement.names.sets}
    wanted |= {name for statement in own for name in statement.names.reads_later} - defined
    found = []
    for statement in reversed(earlier):
        if statement.changes & wanted or (settings and statement.is_setting):
            wanted -= statement.names.sets
            wanted |= statement.reads
            found.append(statement)
    return found[::-1]


def without_spare_imports(carried: list[Statement], own: list[Statement]) -> list[Statement]:
    """A function that has moved to a module has its imports there."""
    used = {name for x in carried + own for name in x.names.reads | x.names.reads_later}
    return [x for x in carried if not (x.is_import and x.names.sets and not x.names.sets & used)]


def is_print(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and is_call_of("print", node.value)


def without_prints(text: str) -> str:
    match ast.parse(text).body:
        case [ast.Expr(ast.Call(ast.Name("print"), values))]:  # it is here for what it calls
            calls = [each for each in values if ast.Call in map(type, ast.walk(each))]
            return "\n".join(map(ast.unparse, calls))
    return without(is_print, text, in_functions=False)


def with_its_answer(statement: Statement) -> str:
    """A pupil is not asked again what they were asked in an earlier cell."""
    if len(statement.answers) != 1:
        return statement.text
    answer = json.dumps(statement.answers[0], ensure_ascii=False)
    return rewritten(statement.text, lambda node: answer if is_call_of("input", node) else None)


def indented(text: str) -> str:
    """The later lines of a long string must stay as they are."""
    strings = [x for x in ast.walk(ast.parse(text)) if isinstance(x, ast.Constant | ast.JoinedStr)]
    inside = {at for each in strings for at in range(each.lineno, each.end_lineno or 0)}
    lines = enumerate(text.split("\n"))
    return "\n".join(line if at in inside or not line else f"    {line}" for at, line in lines)


def imports_of(statements: list[Statement]) -> list[str]:
    """Names that are taken from one module share a line."""
    lines: dict[str, list[str]] = {}
    for statement in statements:
        text = ast.unparse(statement.node)
        if taken := re.fullmatch(r"(from \S+ import )([^*]+)", text):
            lines.setdefault(taken[1], []).extend(taken[2].split(", "))
        else:
            lines[text] = []
    return [start + ", ".join(dict.fromkeys(names)) for start, names in lines.items()]


def joined(blocks: list[str]) -> str:
    """With an empty line round each block of several lines."""
    runs = groupby(blocks, key=lambda block: "\n" in block)
    return "\n\n".join(("\n\n" if is_long else "\n").join(run) for is_long, run in runs)


def preamble(carried: list[Statement], quietly: bool) -> str:
    imports = imports_of([each for each in carried if each.is_import])
    others = [each for each in carried if not each.is_import]
    blocks = []
    for is_noisy, run in groupby(others, key=lambda each: bool(each.printed)):
        texts = [with_its_answer(each) for each in run]
        if is_noisy and quietly:
            imports += [] if QUIET_IMPORT in imports else [QUIET_IMPORT]
            blocks.append("\n".join([QUIETLY, *map(indented, texts)]))
        else:
            blocks += map(without_prints, texts) if is_noisy else texts
    if any(each.is_drawing for each in others):
        imports += [] if PYPLOT in imports else [PYPLOT]
        blocks.append('plt.close("all")')
    parts = ["\n".join(imports), blocks and f"{HEADING}\n{joined(blocks)}\n\n# This cell"]
    return "\n\n".join(str(part) for part in parts if part)


def ways_to_carry(
    own: list[Statement], earlier: list[Statement]
) -> Iterator[tuple[list[Statement], bool]]:
    """Which statements go first, and whether their printing is hidden rather than taken out."""
    needed = rested_on(own, earlier)
    yield needed, False
    yield needed, True
    yield rested_on(own, earlier, settings=True), True
    yield earlier, True


def programs_for(code: str, own: list[Statement], earlier: list[Statement]) -> Iterator[str]:
    """Whole programs that may do as the cell did, the easiest to read first."""
    sound = [each for each in earlier if not each.is_lost]
    tried = set()
    # One at a time: the first nearly always does, and the last rewrites the whole notebook so far.
    for carried, quietly in ways_to_carry(own, sound):
        start = preamble(without_spare_imports(carried, own), quietly)
        if start in tried:
            continue
        tried.add(start)
        runs_on = start.endswith("# This cell") or (own and own[0].is_import)
        yield (start + ("\n" if runs_on else "\n\n") + code).strip("\n")
