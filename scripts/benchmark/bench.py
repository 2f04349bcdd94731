"""What every topic of the benchmark measures with."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

PROBES = (Path(__file__).parent / "probes.js").read_text(encoding="utf-8")
# Its first cell fetches the digits.
DIGITS_LESSON = "lessons/networks.html"
# A new window keeps the processor busy for a while, and so does starting a spare worker.
SETTLE_SECONDS = 2.5
# From reaching a control to using it.
REACHING_SECONDS = 0.5


@dataclass
class Figure:
    name: str
    value: float
    unit: str
    most: float | None = None
    detail: str = ""


@dataclass
class Bench:
    browser: Browser
    site: Path
    course_url: str
    bare_url: str
    repeats: int

    @contextmanager
    def tab(self) -> Iterator[Page]:
        """A tab with an empty cache."""
        with self.browser.new_context(viewport={"width": 1366, "height": 768}) as context:
            context.set_default_timeout(180_000)
            page = context.new_page()
            page.add_init_script(PROBES)
            time.sleep(SETTLE_SECONDS)
            yield page

    @contextmanager
    def ready(self, path: str) -> Iterator[Page]:
        """A page of the course, with Python ready and the processor idle."""
        with self.tab() as page:
            page.goto(f"{self.course_url}/{path}")
            page.wait_for_selector('[data-python="ready"]')
            time.sleep(2 * SETTLE_SECONDS)
            yield page

    def work_as(self, page: Page, name: str) -> None:
        with page.expect_navigation():
            page.locator(".ac-who input[type=text]").fill(name)
            page.keyboard.press("Enter")
        page.wait_for_selector('[data-python="ready"]')

    def median(self, measure: Callable[[], float]) -> float:
        return median(measure() for _ in range(self.repeats))

    def time_bare(self) -> float:
        with self.tab() as page:
            page.goto(f"{self.bare_url}/bare.html")
            return float(page.evaluate("window.firstOutput"))

    @cached_property
    def bare_ms(self) -> float:
        """Navigation to first output, for bare Pyodide."""
        return self.median(self.time_bare)

    @cached_property
    def heaviest_lesson(self) -> str:
        """But for the one whose first cell waits for the digits, which is timed apart."""
        lessons = set((self.site / "lessons").glob("*.html")) - {self.site / DIGITS_LESSON}
        return f"lessons/{max(lessons, key=lambda path: path.stat().st_size).name}"

    def time_cell(self, page: Page, cell: str) -> float:
        return float(page.evaluate("cell => probes.run([cell, 'Run'])", f'[data-cell="{cell}"]'))

    def time_step(self, page: Page, activity: str, control: str, key: str) -> float:
        """Milliseconds from pressing a key on the named control until the result is drawn."""
        scope = f'[data-activity="{activity}"]'
        region = page.locator(scope)
        button = region.get_by_role("button", name=control, exact=True)
        button.or_(region.get_by_label(control, exact=True)).first.focus()
        time.sleep(REACHING_SECONDS)
        page.evaluate("scope => { window.timed = probes.step(scope) }", scope)
        page.keyboard.press(key)
        return float(page.evaluate("window.timed"))
