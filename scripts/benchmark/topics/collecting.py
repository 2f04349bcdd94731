"""`serve --collect`: how soon work is on the teacher's disk, for one pupil and for a class."""

import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from aicourse.classroom.room import opened
from benchmark.bench import Bench, Figure
from benchmark.made_up_room import Pupil, collecting

PUPILS = 60
# A term's work, of about 300 kB.
PIECES = 300
ARRIVED = '[data-sending="arrived"]'


def time_key_press(bench: Bench, port: int) -> float:
    with bench.tab() as page:
        page.goto(f"http://classroom.test:{port}/playground.html")
        bench.work_as(page, "Maya")
        page.locator("[data-cell] [role=textbox]").first.click()

        def press() -> float:
            time.sleep(3)
            started = time.perf_counter()
            page.keyboard.press("x")
            page.wait_for_function(f"!document.querySelector('{ARRIVED}')")
            page.wait_for_function(f"document.querySelector('{ARRIVED}')")
            return (time.perf_counter() - started) * 1000

        return bench.median(press)


def measure(bench: Bench) -> Iterator[Figure]:
    with (
        tempfile.TemporaryDirectory() as folder,
        opened(Path(folder)) as room,
        collecting(bench.site, room) as port,
        ThreadPoolExecutor(PUPILS) as pool,
    ):
        ms = time_key_press(bench, port)
        yield Figure("Collecting: from a key press to 'Teacher has it'", ms, "ms", 1500)

        pupils = [Pupil(port, room, "made-up", f"Pupil {n}", str(n + 1)) for n in range(PUPILS)]
        ms = max(pool.map(lambda pupil: pupil.send("cell", PIECES, 1000), pupils))
        yield Figure(f"Collecting: {PUPILS} pupils send a term's work at once", ms, "ms")
        ms = bench.median(lambda: max(pool.map(lambda pupil: pupil.send("cell", 1, 1000), pupils)))
        yield Figure(f"Collecting: {PUPILS} pupils send a change at once", ms, "ms", 2000)
        yield Figure("Collecting: 20 MB of files", pupils[0].send("file", 2, 10_000_000), "ms")
        ms = bench.median(lambda: pupils[0].send("cell", 1, 1000))
        yield Figure("Collecting: a change by that pupil", ms, "ms", 100)
