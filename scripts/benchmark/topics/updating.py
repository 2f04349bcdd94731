"""`aicourse new`, and `aicourse update` on a copy of the first release, less its build."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from aicourse.updating.files import write_whole
from aicourse.updating.releases import unrecorded_releases
from aicourse.updating.update import Update
from benchmark.bench import Bench, Figure
from benchmark.stopwatch import seconds_for


def update_seconds(edited: bool) -> float:
    with tempfile.TemporaryDirectory() as folder:
        for name, content in unrecorded_releases()[0].items():
            note = b"# A teacher's note\n" if edited and name.endswith((".md", ".py")) else b""
            write_whole(Path(folder, name), content + note)
        start = time.perf_counter()
        Update(Path(folder)).carry_out()
        return time.perf_counter() - start


def new_seconds() -> float:
    with tempfile.TemporaryDirectory() as folder:
        command = sys.executable, "-m", "aicourse", "new", "copy"
        return seconds_for(
            lambda: subprocess.run(command, cwd=folder, check=True, capture_output=True)
        )


def measure(bench: Bench) -> Iterator[Figure]:
    yield Figure("Make a copy", bench.median(new_seconds), "s")
    yield Figure("Update a copy: unchanged", bench.median(lambda: update_seconds(False)), "s")
    yield Figure(
        "Update a copy: every file edited", bench.median(lambda: update_seconds(True)), "s"
    )
