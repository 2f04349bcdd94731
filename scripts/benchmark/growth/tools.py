"""The runner, the activities' models, the commands and the classroom server."""

import contextlib
import sys
import tempfile
from functools import partial
from pathlib import Path

from aicourse.activities.red_team import model as red_team
from aicourse.activities.river import model as river
from aicourse.classroom.disk import Disk
from aicourse.classroom.hand_ins import HandIns
from aicourse.classroom.messages import Author
from aicourse.classroom.senders import Laptop, Sender, Senders
from aicourse.notebooks.carrying import programs_for
from aicourse.notebooks.prose import Prose
from aicourse.notebooks.statements import statements_in
from aicourse.runner.advice.pasted import mend
from aicourse.runner.advice.place import Place
from aicourse.runner.advice.syntax import advise
from aicourse.runner.answers.writing import Writing
from aicourse.runner.console import Console
from aicourse.runner.previews import Preview
from aicourse.runner.tracing import Tracer
from aicourse.runner.ui_programs import Output
from aicourse.runner.workshop.needs import needs_of
from aicourse.updating.merging import merge
from benchmark.growth import Job, Work
from benchmark.growth.language import words

SCRATCH = tempfile.TemporaryDirectory()


def new_folder() -> Path:
    return Path(tempfile.mkdtemp(dir=SCRATCH.name))


def program(lines: int) -> str:
    return "".join(f"x{n} = len('{n}')\n" for n in range(lines))


def printing(text: str, times: int) -> Work:
    def work() -> None:
        console = Console(Output())
        for _ in range(times):
            console.write(text)
        console.flush()

    return work


def saved(code: str) -> Path:
    path = new_folder() / "program.py"
    path.write_text(code, encoding="utf-8")
    return path


def tracing(code: str) -> Work:
    path = saved(code)
    compiled = compile(code, path, "exec")

    def work() -> None:
        sys.settrace(Tracer(Console(Output()), path).on_call)
        try:
            exec(compiled, {})
        finally:
            sys.settrace(None)

    return work


def error_in(code: str) -> tuple[Exception, Path]:
    path = saved(code)
    try:
        exec(compile(code, path, "exec"), {})
    except Exception as error:
        return error, path.parent
    raise AssertionError("the program was meant to fail")


def unreadable(lines: int) -> Work:
    code = program(lines) + "if x0 = 1\n"
    error, _ = error_in(code)
    assert isinstance(error, SyntaxError)
    return partial(advise, error, code)


def replaying(orders: int) -> Work:
    return partial(river.replay, ["agent"] * orders)


def red_teaming(cases: int) -> Work:
    with contextlib.chdir(Path(__file__).parents[3] / "data"):
        red_team.trained()
    state = red_team.START.copy()
    state["cases"] = state["cases"][:1] * cases
    return partial(red_team.scene, state)


def carrying(cells: int) -> Work:
    found, _ = statements_in(program(cells))
    for each in found:
        each.reads, each.changes, each.printed = each.names.reads, each.names.sets, "1"
    return lambda: [next(programs_for(x.text, [x], found[:at])) for at, x in enumerate(found)]


def merging(lines: int) -> Work:
    page = [f"Line {n}." if n % 3 else "" for n in range(lines)]
    return partial(merge, page, ["Mine.", *page], [*page, "New."])


def listing_pupils(count: int) -> Work:
    folder = new_folder()
    senders = Senders(folder, Disk(folder / ".drafts"))
    author = Author(3, "course", "Maya", 0, ["1"], "1")
    for n in range(count):
        laptops = {str(n): Laptop(joined=[str(n - 1)] * (n % 2))}
        senders.remember(Sender(1, str(n), str(n), n, author, laptops))
    return senders.families


def reading_hand_in(files: int) -> Work:
    folder = new_folder()
    for n in range(files):
        (folder / f"{n}.json").write_bytes(b"{}")
    return partial(HandIns(folder, Disk(folder / ".drafts")).content, "0.json")


JOBS = [
    Job("Printing: lines", 500, partial(printing, "Namaste\n")),
    Job("Printing: pieces of one line", 500, partial(printing, "x")),
    Job("Printing: a counter", 150, partial(printing, "\r\x1b[32m50%")),
    Job("Printing: one long text", 20_000, lambda n: printing("\r" + "x" * n, 2)),
    Job("Step: steps", 200, lambda n: tracing(f"a = []\nfor n in range({n}):\n  a.append(n)")),
    Job("Step: depth of calls", 40, lambda n: tracing(f"def f(n): n and f(n - 1)\nf({n})")),
    Job(
        "Step: lines, each with a new variable",
        30,
        lambda n: tracing(program(n)),
        "any line may have changed any variable",
    ),
    Job("Step: items in a value", 1000, lambda n: partial(Preview, list(range(n)))),
    Job("Advice on an error: lines", 100, lambda n: partial(Place, *error_in(program(n) + "y"))),
    Job("Advice on an unreadable line: lines", 100, unreadable),
    Job("Mending pasted quotes: lines", 200, lambda n: partial(mend, "print(“hi”)\n" * n)),
    Job("Marking writing: words", 200, lambda n: partial(Writing({"question": ""}).mark, words(n))),
    Job("A download's needs: lines", 100, lambda n: partial(needs_of, [program(n)], [], str)),
    Job("river: orders", 200, replaying),
    Job("red-team: cases", 10, red_teaming),
    Job("notebook: lines in a cell", 100, lambda n: partial(statements_in, program(n))),
    Job("notebook: cells to carry", 50, carrying, "each cell may rest on any before it"),
    Job(
        "notebook: paragraphs",
        20,
        lambda n: partial(Prose(print, str, 0).convert, "A *b*.\n\n" * n),
    ),
    Job("update: lines in an edited page", 100, merging, "difflib pairs every two empty lines"),
    Job("Classroom: pupils to list", 100, listing_pupils),
    Job("Classroom: files beside a hand-in", 100, reading_hand_in),
]
