"""The kinds of job, and the set-up that they share."""

import contextlib
import errno
import importlib
import io
import os
import sys
from pathlib import Path
from typing import Any

from aicourse.runner import packages, terminal
from aicourse.runner.console import Console
from aicourse.runner.errors import describe
from aicourse.runner.host import Data, Host, Interrupted
from aicourse.runner.own_programs import lay_out
from aicourse.runner.terminal import chance, disguise, ending
from aicourse.runner.written import WrittenFiles

SPARE_MEMORY_BYTES = 2_000_000


# Each takes the job, the console and the folder. Named, so that each is imported only if needed.
JOBS = {
    "program": "programs.run_program",
    "check": "programs.check_program",
    "compile-checks": "checks.compile_checks",
    "cases": "cases.run_cases",
    "answers": "answers.mark_answers",
    "inputs": "inputs.make_inputs",
    "trace": "tracing.trace_program",
    "scene": "models.compute_scene",
    "table": "uploads.import_table",
    "prepare-program": "ui_programs.prepare_program",
    "prepare": "models.prepare_activity",
    "name": "file_names.name_file",
    "open": "workshop.opening.open_file",
    "project": "workshop.projects.make_project",
    "notebook": "workshop.notebook_runs.run_notebook",
}


def runner_function(name: str) -> Any:
    module, function = name.rsplit(".", 1)
    return getattr(importlib.import_module(f"aicourse.runner.{module}"), function)


def imported_from(folder: Path) -> list[str]:
    try:
        names = os.listdir(folder)  # noqa: PTH208 (much quicker, on every run)
    except OSError:  # the program has removed its folder
        return []
    return sorted(name for name in names if name.endswith(".py") and name[:-3] in sys.modules)


def run(job: Data, seed: int, host: Host, secret: str = "") -> Data:
    """Do a job in the working folder. The result says whether it failed, and what it imported."""
    folder = Path.cwd()
    console = Console(host)
    terminal.attach(console)
    disguise.hide_folder(folder)
    chance.fix(job.get("seed", seed), secret)
    packages.seed(job.get("seed", seed))
    if sys.path[0] != str(folder):
        sys.path.insert(0, str(folder))

    lay_out(job.get("programs", {}), console, folder)
    written = WrittenFiles(folder) if job["kind"] == "program" else None
    value, failed = None, False
    # Freed to leave room for reporting a MemoryError. A bytearray would take time to fill.
    spare_memory = io.BufferedReader(io.BytesIO(), SPARE_MEMORY_BYTES)
    try:
        console.connect_display(job.get("chosen", {}))
        value = runner_function(JOBS[job["kind"]])(job, console, folder)
    except Interrupted:
        raise
    except BaseException as error:
        del spare_memory
        if isinstance(error, OSError) and error.errno == errno.ECANCELED:
            raise Interrupted from None  # the page is fetching a large file that was opened
        if written:
            failed = ending.report(error, console, folder)
        elif failed := not (isinstance(error, SystemExit) and error.code in (None, 0)):
            console.emit(describe(error, folder, advised=not job.get("brief")))
    imported = [] if job.get("brief") else imported_from(folder)
    if written:
        ending.shut_down(imported)
        with contextlib.suppress(OSError, MemoryError):  # the program's own result matters more
            written.offer(console)
    console.flush()
    return {"failed": failed, "value": value, "imported": imported}
