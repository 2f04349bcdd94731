"""The mark book, with the class view's 60 pupils, over two weeks."""

import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from aicourse.site.build import build_site
from benchmark.bench import Bench, Figure
from benchmark.made_up_class import name_of
from benchmark.stopwatch import DRAWN, seconds_for, seconds_to_download, seconds_to_show
from benchmark.topics.class_view import PUPILS, hand_ins, time_checking, wait_for_checks

ROOT = Path(__file__).parents[3]
VIEWS = "Mistakes", "One pupil", "Register", "Test", "Scores"


def make_class(page: Page) -> None:
    page.fill("[data-new-class] input[type=text]", "Made-up class")
    page.keyboard.press("Enter")
    page.get_by_label("Register", exact=True).check()
    page.fill("[data-add-names] textarea", "\n".join(map(name_of, range(PUPILS))))
    page.click("[data-preview] .ac-primary")
    page.click("[data-register-size] + button")


def time_taking_away(page: Page) -> Iterator[Figure]:
    for view in VIEWS:
        yield Figure(f"Mark book: show {view}", seconds_to_show(page, view), "s")
    for button in ("Export scores", "Save the class as a file"):
        yield Figure(f"Mark book: {button}", seconds_to_download(page, button), "s")
    yield Figure("Mark book: show This week", seconds_to_show(page, "This week"), "s")
    button = "Save feedback as files"
    yield Figure(f"Mark book: {button}", seconds_to_download(page, button), "s")


def measure(bench: Bench) -> Iterator[Figure]:
    yield Figure("Mark book: bare Pyodide", bench.bare_ms, "ms")
    with TemporaryDirectory() as site, bench.tab() as page:
        build_site(ROOT, Path(site), lambda *_: None, teacher=True)
        page.goto(Path(site, "teachers/mark-book.html").as_uri())
        page.wait_for_selector('[data-python="ready"]')
        files = hand_ins(page)
        make_class(page)

        def add() -> None:
            page.get_by_label("This week").check()
            page.set_input_files("[data-intake] input", files)
            page.wait_for_selector("[data-added]")

        def add_again() -> None:
            add()
            wait_for_checks(page)

        def mark() -> None:
            for _ in range(PUPILS):
                page.keyboard.press("1")
                page.evaluate(DRAWN)

        def comment() -> None:
            for _ in range(PUPILS):
                page.keyboard.press("c")
                page.keyboard.insert_text("A made-up comment of a usual length, on one answer.")
                page.keyboard.press("Enter")
                page.keyboard.press("1")
                page.evaluate(DRAWN)

        def open_again() -> None:
            page.reload()
            wait_for_checks(page)

        started = time.perf_counter()
        add()
        yield from time_checking(bench, page, "Mark book", started)
        page.click("[data-task] button")
        page.wait_for_selector("[data-marking]:focus")
        yield Figure("Mark book: give one mark", 1000 * seconds_for(mark) / PUPILS, "ms")
        page.get_by_label("This week").check()
        page.click("[data-task] button")
        page.wait_for_selector("[data-marking]:focus")
        comment()
        page.wait_for_selector('[data-kept="saved"]')
        yield Figure("Mark book: open it next week, all checked", seconds_for(open_again), "s")
        yield Figure("Mark book: add the same hand-ins again", seconds_for(add_again), "s")
        yield from time_taking_away(page)
