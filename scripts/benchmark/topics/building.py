"""Building a teacher's copy by the commands: with nothing cached, and again after one edit."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from aicourse.folders import bundled_course, copy_course
from benchmark.bench import Bench, Figure

# Half of the 24.6 seconds that the first release took for its 15 lessons, in English alone.
MOST_SECONDS_A_LESSON = 24.6 / 15 / 2
MOST_SECONDS_AGAIN = 2
LESSON = "docs/lessons/measuring.md"
# The file, and what goes in before the first place that has the given text.
EDITS = {
    "prose": (LESSON, "\n## ", "\nOne more sentence.\n"),
    "a cell": (LESSON, "\nprint(", "\nprint()"),
    "a catalogue entry": ("docs/translations/ne/lessons/measuring.po", "।", " हो"),
}
COMMANDS = {
    "aicourse build": ["aicourse", "build", "--out", "../out"],
    "mkdocs build": ["mkdocs", "build", "--site-dir", "../site"],
}


def edit(course: Path, kind: str) -> None:
    name, before, added = EDITS[kind]
    text = (course / name).read_text(encoding="utf-8")
    at = text.index(before, text.index("\n\n", len(text) // 4))
    (course / name).write_text(text[:at] + added + text[at:], encoding="utf-8")


def start(course: Path, *command: str) -> subprocess.Popen[bytes]:
    """As an installed command runs, with compiled modules, but with a cache of its own."""
    settings = {"XDG_CACHE_HOME": str(course.parent / "cache"), "PYTHONDONTWRITEBYTECODE": ""}
    return subprocess.Popen(
        [sys.executable, "-m", *command],
        cwd=course,
        env=os.environ | settings,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )


def build(course: Path, command: str) -> None:
    process = start(course, *COMMANDS[command])
    said = process.communicate()[0]
    assert process.returncode == 0, said.decode()


@contextmanager
def served(course: Path) -> Iterator[Callable[[], None]]:
    """Gives a way to wait until MkDocs has built again."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    with start(course, "mkdocs", "serve", "--livereload", "--dev-addr", address) as server:

        def wait_for(words: bytes) -> None:
            next(line for line in server.stdout or [] if words in line)

        try:
            wait_for(b"Serving on")
            yield partial(wait_for, b"Documentation built")
        finally:
            server.terminate()


def seconds(*steps: Callable[[], object]) -> float:
    began = time.perf_counter()
    for step in steps:
        step()
    return time.perf_counter() - began


def rebuilds(bench: Bench, course: Path, name: str, again: Callable[[], None]) -> Iterator[Figure]:
    for kind in EDITS:
        taken = bench.median(partial(seconds, partial(edit, course, kind), again))
        yield Figure(f"{name}, after editing {kind}", taken, "s", MOST_SECONDS_AGAIN)


def first_build(course: Path, name: str) -> Figure:
    taken = seconds(partial(build, course, "aicourse build"))
    each = taken / len(list(course.glob("docs/lessons/*.md")))
    return Figure(name, each, "s a lesson", MOST_SECONDS_A_LESSON, f"{taken:.1f} s, one run")


def measure(bench: Bench) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        english, course = Path(folder, "english", "course"), Path(folder, "both", "course")
        copy_course(bundled_course(), english)
        (english / "docs" / "translations").rename(english.parent / "set-aside")
        start(english, "aicourse.site.plugin").communicate()  # pip would have compiled its imports
        yield first_build(english, "Build with nothing cached: English alone")
        copy_course(bundled_course(), course)
        yield first_build(course, "Build with nothing cached: with Nepali")
        for command in COMMANDS:
            build(course, command)
            yield from rebuilds(bench, course, command, partial(build, course, command))
        with served(course) as wait:
            yield from rebuilds(bench, course, "mkdocs serve", wait)
