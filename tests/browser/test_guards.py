"""What a pupil's program cannot reach, and what closing the tab cannot lose."""

import pytest

from browser.fixtures import BROWSERS, TOUR_BROWSERS, fresh_page
from browser.waiting import wait_until
from courses import SmallCourse, cell

# Python can reach the worker's JavaScript, so the sandbox must hold from there.
TRY_TO_REACH = """
import pyodide_js
attempt = pyodide_js.runPython.constructor('''url, code''', '''
  try {{ eval(code); return "tried" }} catch (error) {{ return error.name }}''')
for number, code in enumerate([
    "const request = new XMLHttpRequest(); request.open('GET', url, false); request.send()",
    "WorkerGlobalScope.prototype.fetch.call(self, url, {{mode: 'no-cors'}}).catch(() => 0)",
    "WorkerGlobalScope.prototype.importScripts.call(self, url)",
    "import(url).catch(() => 0)",
    "new WebSocket(url.replace('http', 'ws'))",
    "new EventSource(url)",
    "new Worker(URL.createObjectURL(new Blob([`new EventSource('${{url}}')`])))",
    "new WebTransport(url)",
    "new FontFace('x', `url(${{url}})`).load().catch(() => 0)",
]):
    attempt({url!r} + str(number), code)
print([attempt("", code) for code in ["indexedDB.open('x')", "localStorage", "document"]])
"""


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    index = cell("a", "print(1)") + '\n<div data-widget="my-files" data-needs-python></div>\n'
    return SmallCourse(tmp_path_factory.mktemp("small"), index=index).build()


@pytest.fixture(params=BROWSERS + TOUR_BROWSERS)
def page(request, site):
    with fresh_page(request.getfixturevalue(request.param), site) as page:
        yield page


def test_a_program_reaches_neither_a_server_nor_the_pages_storage(page, small, serve, tmp_path):
    server = serve(tmp_path)
    url = f"http://127.0.0.1:{server.server_port}/reached"
    editor = page.open("index.html", small.as_uri()).cell("a")
    output = editor.run(TRY_TO_REACH.format(url=url))
    assert output == "['SecurityError', 'ReferenceError', 'ReferenceError']\n"
    editor.run("import time\ntime.sleep(0.5)")

    # The server would have heard: the page itself can reach it.
    page.tab.js("(url) => fetch(url, {mode: 'no-cors'}).then(() => 0)", url + "-by-page")
    assert set(server.requests) == {"/reached-by-page"}


def test_closing_the_tab_while_typing_during_a_run_loses_nothing(page, small):
    page.root = small.as_uri()
    closing = page.new_tab()
    editor = closing.open("index.html").cell("a")
    editor.start("print('begun')\nwhile True: pass")
    editor.wait_for_text("begun", "[data-output]")
    editor.focus()
    closing.tab.type(" # last words")
    closing.tab.close()
    assert page.open("index.html").cell("a").code == "print('begun')\nwhile True: pass # last words"


def test_closing_the_tab_during_an_import_loses_nothing(page, small, tmp_path):
    page.root = small.as_uri()
    closing = page.new_tab().open("index.html")
    closing.cell("a").write("print(open('marks.csv').read())")

    def add(rows):
        (tmp_path / "marks.csv").write_text("a,b\n" + rows)
        closing.tab.upload("[data-add-table] input", tmp_path / "marks.csv")

    def says_saved():
        return '"marks.csv"' in closing.text("[data-add-table]")

    add("1,2\n")
    closing.table_adder.save()
    wait_until(says_saved)
    add("3,4\n" * 49_000)
    wait_until(lambda: not says_saved())  # the second import has begun
    closing.tab.close()
    assert page.open("index.html").cell("a").run() == "a,b\n1,2\n\n"
