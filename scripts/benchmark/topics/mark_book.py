"""The mark book, with the class view's 60 pupils, over two weeks."""

import time
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from aicourse.site.build import build_site
from benchmark.bench import Bench, Figure
from benchmark.made_up_class import name_of
from benchmark.topics.class_view import PUPILS, hand_ins, time_checking, wait_for_checks

ROOT = Path(__file__).parents[3]
KEYS = 20
DRAWN = "() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))"


def seconds_for(act: Callable[[], object]) -> float:
    started = time.perf_counter()
    act()
    return time.perf_counter() - started


def measure(bench: Bench) -> Iterator[Figure]:
    yield Figure("Mark book: bare Pyodide", bench.bare_ms, "ms")
    with TemporaryDirectory() as site, bench.tab() as page:
        build_site(ROOT, Path(site), lambda *_: None, teacher=True)
        page.goto(Path(site, "teachers/mark-book.html").as_uri())
        page.wait_for_selector('[data-python="ready"]')
        files = hand_ins(page)
        page.fill("[data-new-class] input[type=text]", "Made-up class")
        page.keyboard.press("Enter")
        page.fill("[data-add-names] textarea", "\n".join(map(name_of, range(PUPILS))))
        page.click("[data-preview] .ac-primary")
        page.click("[data-register-size] + button")

        def add() -> None:
            page.get_by_label("This week").check()
            page.set_input_files("[data-intake] input", files)
            page.wait_for_selector("[data-added]")

        def add_again() -> None:
            add()
            wait_for_checks(page)

        def mark() -> None:
            for _ in range(KEYS):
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
        yield Figure("Mark book: give one mark", 1000 * seconds_for(mark) / KEYS, "ms")
        page.wait_for_selector('[data-kept="saved"]')
        yield Figure("Mark book: open it next week, all checked", seconds_for(open_again), "s")
        yield Figure("Mark book: add the same hand-ins again", seconds_for(add_again), "s")
