"""Runs a whole program once for each of an exercise's cases, typing that case's input.

What to expect never comes here, where the pupil's code could read it. The page compares.
"""

import builtins
import getpass
import io
import random
import sys
import time
from pathlib import Path

from aicourse.runner import packages, words
from aicourse.runner.checks import digest
from aicourse.runner.console import Console
from aicourse.runner.errors import describe
from aicourse.runner.host import PROGRAM_FILE, Data
from aicourse.runner.printout import Printout, TooLong, lines_that_may_prompt
from aicourse.runner.programs import compiled, execute


class Keyboard(io.TextIOWrapper):
    def __init__(self, typed: str, printout: Printout) -> None:
        super().__init__(io.BytesIO(f"{typed}\n".encode() if typed else b""), "utf-8")
        self.printout = printout

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        self.printout.before_reading()
        return super().readline(size)

    def read(self, size: int | None = -1, /) -> str:
        self.printout.before_reading()
        return super().read(size)

    def ask(self, prompt: object = "", *_: object, **__: object) -> str:
        self.printout.before_reading(str(prompt))
        if line := super().readline():
            return line.removesuffix("\n")
        raise EOFError(words.NO_MORE_INPUT())


def run_cases(job: Data, console: Console, folder: Path) -> Data:
    console.has_keyboard = False
    time.sleep = lambda seconds: None
    sys.breakpointhook = lambda *_, **__: None
    (folder / PROGRAM_FILE).write_bytes(job["code"].encode(errors="replace"))
    compiled(job["code"], folder / PROGRAM_FILE)  # a syntax error belongs to no one case
    may_prompt, files = lines_that_may_prompt(job["code"]), set(folder.iterdir())
    modules = set(sys.modules)
    cases: list[Data] = []
    shortest, traceback = sys.maxsize, None
    for at, typed in enumerate(job["checks"]):
        # If this case never ends, the page knows which it was.
        console.emit({"kind": "progress", "done": at, "total": len(job["checks"])})
        printout = Printout(may_prompt)
        error = run_case(job, Keyboard(typed, printout), folder)
        is_cut = isinstance(error, TooLong)
        if error and not is_cut and len(typed) < shortest:  # the page shows the shortest input
            shortest, traceback = len(typed), describe(error, folder)
        name = type(error).__name__ if error and not is_cut else ""
        cases.append({"lines": printout.lines(), "error": name, "isCut": is_cut})
        forget(folder, files, modules)
    if traceback:
        console.emit(traceback)
    else:
        console.write(answer_in(cases[0]))
    return {"cases": cases, "behaviour": digest(repr([behaviour_in(case) for case in cases]))}


def run_case(job: Data, keyboard: Keyboard, folder: Path) -> BaseException | None:
    sys.stdin = keyboard
    sys.stdout = io.TextIOWrapper(keyboard.printout, "utf-8", "replace", "\n", write_through=True)
    vars(builtins)["input"] = vars(getpass)["getpass"] = keyboard.ask
    random.seed(job.get("seed", 0))
    packages.seed(job.get("seed", 0))
    try:
        execute(job, folder)
    except SystemExit:
        pass
    except MemoryError:
        raise  # it takes seconds each time
    except (Exception, TooLong) as error:
        return error
    return None


def forget(folder: Path, files: set[Path], modules: set[str]) -> None:
    """The next case finds none of the files or modules of the course that this one brought in."""
    for name in sys.modules.keys() - modules:
        if folder / f"{name}.py" in files:
            del sys.modules[name]
    for path in set(folder.iterdir()) - files:
        remove(path)


def remove(path: Path) -> None:
    """shutil would make Python's image larger."""
    if path.is_dir() and not path.is_symlink():
        for inner in list(path.iterdir()):
            remove(inner)
        path.rmdir()
    else:
        path.unlink()


def answer_in(case: Data) -> str:
    """What it printed, but for prompts and for blank lines at each end."""
    lines = [line for line, kind in case["lines"] if kind in ("answer", "fixed")]
    return "\n".join(lines).strip("\n")


def behaviour_in(case: Data) -> tuple[str, str]:
    return answer_in(case), case["error"]
