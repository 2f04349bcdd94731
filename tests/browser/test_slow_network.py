"""Python arrives by bytes, and what the page says of a delay fits its cause."""

import shutil

import pytest

from browser.serving import Handler, Tap
from browser.waiting import wait_until
from courses import SmallCourse, cell

BAR = ".ac-python progress"


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return SmallCourse(tmp_path_factory.mktemp("small"), index=cell("a", "print(6 * 7)")).build()


def shown(page):
    return float(page.attribute("value", BAR) or 0)


def fills_to(page, share):
    """Nine tenths of the bar are for fetching."""
    wait_until(lambda: shown(page), lambda value: abs(value - 0.9 * share) < 0.01)


def test_the_bar_follows_the_bytes_and_a_cut_costs_only_the_unfinished_file(
    page, small, serve, monkeypatch
):
    tap, server = Tap(monkeypatch, "wasm"), serve(small)
    sizes = {
        name: next(small.glob(f"assets/course/python-{name}.*")).stat().st_size
        for name in ("decoder", "wasm", "engine", "image", "course", "words")
    }
    page.open("index.html", server.url)
    for share in (0.25, 0.5):
        tap.allow(share)
        fills_to(page, 1 - (1 - share) * sizes["wasm"] / sum(sizes.values()))
    tap.allow(0.5, cut=True)
    page.wait_for_text("connection was lost", "#ac-alerts")
    assert "folder" not in page.text("#ac-alerts")
    tap.allow(1)
    page.click("Try again")
    page.wait_for_python()
    assert page.cell("a").run() == "42\n"
    assert sum("python-image" in path for path in server.requests) == 1


def test_a_late_part_shows_its_bytes_and_then_that_it_is_slow_or_has_stopped(
    chromium_page, small, serve, monkeypatch
):
    tap, clock = Tap(monkeypatch, "library"), chromium_page.tab.page.clock
    clock.install()
    page = chromium_page.open("index.html", serve(small).url)
    page.wait_for_python()
    editor = page.cell("a")
    editor.write("import calendar\nprint(calendar.isleap(2028))")
    editor.click("Run")
    page.wait_for_text("Loading more of Python", ".ac-python")
    clock.fast_forward(10_000)
    tap.allow(0.1)
    fills_to(page, 0.1)
    page.wait_for_text("minutes more", "#ac-alerts")
    clock.fast_forward(30_000)
    page.wait_for_text("Nothing is arriving", "#ac-alerts")
    tap.allow(1)
    editor.wait_for_text("True")
    assert page.text("#ac-alerts") == ""


def test_a_servers_missing_or_spoilt_file_is_named_and_no_spoilt_copy_is_kept(
    chromium_page, small, serve, tmp_path, monkeypatch
):
    end_headers = Handler.end_headers

    def for_ever(handler):
        handler.send_header("Cache-Control", "max-age=31536000, immutable")
        end_headers(handler)

    monkeypatch.setattr(Handler, "end_headers", for_ever)
    site = shutil.copytree(small, tmp_path / "site")
    [path] = site.glob("assets/course/python-engine.*")
    whole = path.read_bytes()
    path.unlink()
    page = chromium_page.open("index.html", serve(site).url)
    page.wait_for_text(f"{path.name}, which the server did not give", "#ac-alerts")
    path.write_text("<h1>Sign in to the Wi-Fi</h1>")
    page.click("Try again")
    page.wait_for_text(f"{path.name}, which arrived damaged", "#ac-alerts")
    path.write_bytes(whole)
    page.click("Try again")
    page.wait_for_python()
    assert page.cell("a").run() == "42\n"
