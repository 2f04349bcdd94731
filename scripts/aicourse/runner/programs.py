"""The jobs that run a pupil's code."""

import functools
import random
import sys
import time
import types
from pathlib import Path

from aicourse.runner import packages, words
from aicourse.runner.checks import CHECK_SEED, try_each
from aicourse.runner.console import Console
from aicourse.runner.host import PROGRAM_FILE, Data, Interrupted

BROKE_OFF = {"brokeOff": True}


# An activity runs the same program at each move of a slider, in a worker that is not cleared.
@functools.lru_cache(maxsize=4)
def compiled(code: str, path: Path) -> types.CodeType:
    return compile(code, str(path), "exec", dont_inherit=True)


def execute(job: Data, folder: Path) -> Data:
    """Run the job's code as the main program, and return its variables."""
    path = folder / (job.get("file") or PROGRAM_FILE)
    source = job["code"].encode(errors="replace")
    if not path.exists() or path.read_bytes() != source:  # writing counts against a limit
        path.write_bytes(source)
    main = types.ModuleType("__main__")
    main.__file__ = str(path)
    sys.modules["__main__"] = main
    sys.argv = [path.name]
    exec(compiled(job["code"], path), vars(main))
    return vars(main)


def run_program(job: Data, console: Console, folder: Path) -> None:
    execute(job, folder)


def check_program(job: Data, console: Console, folder: Path) -> Data:
    """A brief job sends no text, and says only whether its checks broke off, not where."""
    console.text_is_cut = is_brief = job.get("brief", False)
    console.has_keyboard = False  # the teacher's check could not answer either
    time.sleep = lambda seconds: None  # one pause for each input would use up the time allowed
    sys.breakpointhook = lambda *_, **__: None
    random.seed(CHECK_SEED)
    packages.seed(CHECK_SEED)
    try:
        variables = execute(job, folder)
    except ModuleNotFoundError:
        console.emit({"kind": "notice", "text": words.NO_OWN_MODULES_IN_CHECKS()})
        raise
    try:
        return try_each(job, variables, console, folder)
    except BaseException as error:
        if is_brief and not isinstance(error, Interrupted):
            return BROKE_OFF
        raise
