"""Times taken from outside the page. They include the driver's own few milliseconds."""

import time
from collections.abc import Callable

from playwright.sync_api import Page

DRAWN = "() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))"


def seconds_for(act: Callable[[], object]) -> float:
    started = time.perf_counter()
    act()
    return time.perf_counter() - started


def seconds_to_show(page: Page, view: str) -> float:
    page.get_by_label(view, exact=True).first.focus()
    started = time.perf_counter()
    page.keyboard.press("Space")
    page.evaluate(DRAWN)
    return time.perf_counter() - started


def seconds_to_download(page: Page, button: str) -> float:
    page.get_by_role("button", name=button, exact=True).first.focus()
    started = time.perf_counter()
    with page.expect_download():
        page.keyboard.press("Enter")
    return time.perf_counter() - started
