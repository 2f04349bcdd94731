"""A tab has as many workers as its use is worth. The page's clock is moved on by hand."""

import pytest

from browser.serving import Handler
from browser.waiting import wait_until

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""
USE_OTHER_TAB = """(name) => new Promise((heard) => {
  new BroadcastChannel("aicourse-tab-in-use").onmessage = () => heard();
  new BroadcastChannel("aicourse-tab-in-use").postMessage(name);
})"""


class Tab:
    def __init__(self, page):
        self.page, self.js, self.clock = page, page.tab.js, page.tab.page.clock

    def workers_after(self, seconds):
        for _ in range(2):  # one timer sets another
            self.clock.fast_forward(seconds * 500)
        return self.js("() => document.querySelectorAll('iframe[sandbox]').length")


@pytest.fixture
def tab(chromium_page):
    chromium_page.tab.page.clock.install()
    return Tab(chromium_page)


def test_a_hidden_tab_has_a_worker_only_while_a_program_needs_one(tab):
    tab.page.tab.page.add_init_script(f"({SET_HIDDEN})(true)")
    tab.page.open("playground.html")
    assert tab.workers_after(20) == 0

    tab.js(SET_HIDDEN, False)
    cell = tab.page.cell("playground")
    cell.start("print(input())")
    cell.wait_for_state("waiting")
    tab.js(SET_HIDDEN, True)
    wait_until(lambda: tab.workers_after(20) == 1)
    tab.js(SET_HIDDEN, False)
    cell.answer("still here")
    assert cell.finish().endswith("still here\n")

    tab.js(SET_HIDDEN, True)
    wait_until(lambda: tab.workers_after(20) == 0)
    tab.js(SET_HIDDEN, False)
    assert cell.run("print(6 * 7)") == "42\n"


def test_only_typing_earns_a_spare_and_only_two_windows_keep_a_worker(tab):
    cell = tab.page.open("playground.html").cell("playground")
    wait_until(lambda: tab.page.count('[data-python="ready"]'))
    assert tab.workers_after(20) == 1
    cell.write("print(1)")
    wait_until(lambda: tab.workers_after(4) == 2)
    tab.js(f"() => [true, false].forEach({SET_HIDDEN})")
    assert tab.workers_after(20) == 2

    for other, left in [("second", 1), ("third", 0)]:
        tab.js(USE_OTHER_TAB, other)
        wait_until(lambda left=left: tab.workers_after(20) == left)
    assert cell.run() == "1\n"


@pytest.mark.parametrize("may_keep", [True, False])
def test_a_hidden_tab_lets_go_of_only_the_parts_that_the_browser_has_kept(
    tab, site, serve, monkeypatch, may_keep
):
    end_headers, rule = Handler.end_headers, "no-cache" if may_keep else "no-store"
    monkeypatch.setattr(
        Handler, "end_headers", lambda it: (it.send_header("Cache-Control", rule), end_headers(it))
    )
    server = serve(site)
    cell = tab.page.open("playground.html", server.url).cell("playground")
    assert cell.run("print(6 * 7)") == "42\n"
    tab.js(SET_HIDDEN, True)
    wait_until(lambda: tab.workers_after(20) == 0)
    wait_until(lambda: tab.js("() => aicoursePython.parts.loaded.has('engine')") != may_keep)

    server.requests.clear()
    tab.js(SET_HIDDEN, False)
    assert cell.run("print(6 * 9)") == "54\n"
    assert [path for path in server.requests if "/python-" in path] == []
