"""The project lab on the largest tables that it takes."""

import random
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page

from benchmark.bench import Bench, Figure

STEP_MS = 200
# Rows, columns, and how many values a column has. Each table is nearly 5 MB, but for the first.
TABLES = (50_000, 6, 1000), (50_000, 18, 10_000), (12_000, 200, 10)
# Longer than a worker is taken to stay warm.
PAUSE_SECONDS = 31
LAB = '[data-activity="lab"]'


def write_table(folder: Path, rows: int, columns: int, values: int) -> Path:
    """The label is pure noise, so no branch ends early."""
    chance = random.Random(columns)
    lines = [",".join([*(f"x{place}" for place in range(1, columns)), "label"])]
    for _ in range(rows):
        cells = [str(chance.randrange(values)) for _ in range(1, columns)]
        lines.append(",".join([*cells, chance.choice("abc")]))
    path = folder / f"{rows}-{columns}.csv"
    path.write_text("\n".join(lines), encoding="utf-8")
    return path


def choose_table(bench: Bench, page: Page, path: Path, rows: int) -> None:
    lab = page.locator(LAB)
    bench.time_step(page, "lab", "1 Table", "Enter")
    lab.locator("input[type=file]").set_input_files(path)
    lab.locator(".ac-preview .ac-primary").click()
    lab.locator("[data-readout]", has_text=f"{path.name} has {rows:,} rows").wait_for()
    bench.time_step(page, "lab", "2 Columns", "Enter")


def time_table(bench: Bench, page: Page, name: str, pause: float) -> Iterator[Figure]:
    def step(control: str, key: str) -> float:
        return bench.time_step(page, "lab", control, key)

    yield Figure(f"{name}: choose the label", step("Label", "End"), "ms")
    yield Figure(f"{name}: untick a column", step("x1", "Space"), "ms")
    step("x1", "Space")
    yield Figure(f"{name}: train", step("4 Train", "Enter"), "ms")
    keys = ["ArrowRight"] * 6 + ["Home"]
    slowest = max(step("Depth", key) for key in keys)
    yield Figure(f"{name}: the slowest Depth step", slowest, "ms", STEP_MS)
    bench.time_cell(page, "project-luck")
    time.sleep(pause)
    page.locator(LAB).hover()
    after = "a cell and a pause" if pause else "a cell"
    yield Figure(f"{name}: a Depth step after {after}", step("Depth", "End"), "ms", STEP_MS)


def time_teachers_report(bench: Bench, page: Page, name: str, folder: Path) -> Figure:
    """The teacher's laptop trains the tree again, from the hand-in."""
    page.click("[data-pupil]")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Hand in as Maya").click()
    saved.value.save_as(hand_in := folder / "hand-in.json")
    with bench.ready("class.html") as teacher:
        started = time.perf_counter()
        teacher.set_input_files(".ac-class input[type=file]", hand_in)
        teacher.get_by_role("button", name="Maya", exact=True).first.click()
        teacher.wait_for_selector('[data-report="ready"]')
        return Figure(f"{name}: the teacher's report", time.perf_counter() - started, "s")


def measure(bench: Bench) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder, bench.ready("lessons/project.html") as page:
        bench.work_as(page, "Maya")
        for place, (rows, columns, values) in enumerate(TABLES):
            choose_table(bench, page, write_table(Path(folder), rows, columns, values), rows)
            name = f"lab, {rows:,} x {columns}"
            yield from time_table(bench, page, name, PAUSE_SECONDS if place == 0 else 0)
        yield time_teachers_report(bench, page, name, Path(folder))
