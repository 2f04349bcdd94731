"""The class view, with 60 pupils whose code all differs. Some is wrong, and two loop for ever."""

import json
import re
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import FilePayload, Page

from benchmark.bench import Bench, Figure
from benchmark.made_up_class import ENDLESS_PUPILS, hand_in
from benchmark.stopwatch import seconds_to_download

PUPILS = 60
AIM = 5
LONGEST_WAIT_MS = 10 * 60_000
PICKER = ".ac-class input[type=file]"


def hand_ins(page: Page, count: int = PUPILS) -> list[FilePayload]:
    exercises = json.loads(page.text_content("#ac-all-exercises") or "[]")
    course = page.evaluate("aicourseSettings.id")
    return [hand_in(pupil, course, exercises) for pupil in range(count)]


def saved(file: FilePayload, folder: Path) -> Path:
    """Playwright would take the page's own time to decode a file that is not on disk."""
    path = folder / file["name"]
    path.write_bytes(file["buffer"])
    return path


def wait_for_checks(page: Page, count: int = PUPILS) -> None:
    done = page.locator('[data-checking="checked"] [role=status]', has_text=str(count))
    done.wait_for(timeout=LONGEST_WAIT_MS)
    if page.query_selector('[data-attention="claims"]'):
        raise RuntimeError("a right answer failed")


def time_checking(bench: Bench, page: Page, name: str, started: float) -> Iterator[Figure]:
    """An endless answer must be given its 10 seconds, so the rest of the class is timed apart."""
    rest = PUPILS - len(ENDLESS_PUPILS)
    enough = re.compile(rf"\b({'|'.join(map(str, range(rest, PUPILS)))}) of |^{PUPILS} ")
    page.locator("[data-checking] [role=status]", has_text=enough).wait_for(timeout=LONGEST_WAIT_MS)
    early = time.perf_counter() - started
    wait_for_checks(page)
    whole = time.perf_counter() - started
    for what, seconds in [("all but two endless answers", early), ("those too", whole)]:
        starts = 1000 * seconds / bench.bare_ms
        yield Figure(f"{name}: check {what}", starts, "of bare", AIM, f"{seconds:.1f} s")


def measure(bench: Bench) -> Iterator[Figure]:
    yield Figure("Class view: bare Pyodide", bench.bare_ms, "ms")
    with bench.ready("class.html") as page, tempfile.TemporaryDirectory() as folder:
        *files, late = (saved(file, Path(folder)) for file in hand_ins(page, PUPILS + 1))

        started = time.perf_counter()
        page.set_input_files(PICKER, files)
        page.wait_for_selector(".ac-class tbody tr")
        yield Figure(f"Class view: open {PUPILS} hand-ins", time.perf_counter() - started, "s")
        yield from time_checking(bench, page, "Class view", started)
        for button in ("Export marks", "Export answers"):
            yield Figure(f"Class view: {button}", seconds_to_download(page, button), "s")

        page.reload()
        page.wait_for_selector('[data-python="ready"]')
        for what, some, count in [
            ("the same hand-ins, after a reload", files, PUPILS),
            ("one late pupil", [late], PUPILS + 1),
        ]:
            started = time.perf_counter()
            page.set_input_files(PICKER, some)
            wait_for_checks(page, count)
            yield Figure(f"Class view: {what}", time.perf_counter() - started, "s")
