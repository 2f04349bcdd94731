"""A page fetches only the scripts that it uses, and loses nothing while they are on their way."""

import re
import shutil

import pytest

from browser.page import Cell
from browser.waiting import wait_until
from courses import SmallCourse, cell

CELL = '[data-cell="a"]'
CODE = "answer = 6 * 7\n\nprint(answer)"
PLACES = """(cell) => [".ac-primary", ".ac-plain-code, .ac-editor"].map((part) => {
  const outer = document.querySelector(cell);
  const {left, top, height} = outer.querySelector(part).getBoundingClientRect();
  return [left, top - outer.getBoundingClientRect().top, height].map(Math.round);
})"""
FONTS_HAVE_COME = "() => [...document.fonts].some(({family}) => family.includes('Course Sans'))"


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return SmallCourse(tmp_path_factory.mktemp("small"), index=cell("a", CODE)).build()


def hold(tab, pattern):
    """Keeps such requests waiting. Returns what lets them go on."""
    held = []
    tab.route(pattern, lambda route: held.append(route))
    return lambda: wait_until(lambda: tab.evaluate("1") and held).pop().continue_()


@pytest.fixture
def stand_in(page, small, tmp_path):
    """A cell with the keyboard in its stand-in, and what lets the editor come."""
    site = shutil.copytree(small, tmp_path / "site")
    [script] = site.glob("assets/course/editor.*.js")
    script.unlink()
    program = Cell(page.open("index.html", site.as_uri()).tab, CELL)
    program.click_on(".ac-stand-in textarea")
    page.wait_for_text(script.name, "#ac-alerts")

    def bring_editor():
        shutil.copy(small / script.relative_to(site), script)
        page.tab.js("() => document.querySelector('#ac-alerts button')?.click()")

    return program, bring_editor


def test_a_pupil_types_and_runs_while_the_editors_script_is_missing(page, stand_in):
    program, bring_editor = stand_in
    page.tab.press("Control+a")
    page.tab.type("print(13)")
    page.tab.press("Control+Enter")
    assert program.finish() == "13\n"

    for _ in "3)":
        page.tab.press("ArrowLeft")
    bring_editor()
    program.text("[role=textbox]")
    page.tab.type("2")
    program.wait_for_code("print(123)")
    assert page.text("#ac-alerts") == ""


def test_the_stand_in_indents_and_the_editor_can_undo_it(page, stand_in):
    program, bring_editor = stand_in
    page.tab.press("Control+a")
    page.tab.type("if a:\nb\nc")
    program.wait_for_text("if a:\n    b\n    c\n", ".ac-stand-in pre")
    for key in ("Shift+Tab", "Control+a", "Tab"):
        page.tab.press(key)
    program.wait_for_text("    if a:\n        b\n    c\n", ".ac-stand-in pre")

    bring_editor()
    program.wait_for_code("    if a:\n        b\n    c")
    page.tab.press("Control+z")
    program.wait_for_code(CODE)


def test_the_stored_run_runs_the_pupils_code_and_nothing_moves(chromium_page, small):
    page, tab = chromium_page, chromium_page.tab.page
    page.open("index.html", small.as_uri()).cell("a").write(CODE.replace("7", "8"))
    course, editor = hold(tab, "**/course.*.js"), hold(tab, "**/editor.*.js")
    tab.reload(wait_until="commit")
    tab.wait_for_function(FONTS_HAVE_COME)
    tab.click(f"{CELL} .ac-primary")
    stored = tab.evaluate(PLACES, CELL)
    course()
    program = Cell(page.tab, CELL)
    assert program.finish() == "48\n"
    assert program.text(".ac-stand-in pre").startswith("answer = 6 * 8")
    assert tab.evaluate(PLACES, CELL) == stored
    editor()  # it is asked for though nobody has reached for it
    program.text("[role=textbox]")
    assert tab.evaluate(PLACES, CELL) == stored


def test_until_python_has_started_only_the_main_scripts_are_fetched(chromium_page, small, serve):
    tab, server = chromium_page.tab.page, serve(small)
    tab.clock.install(time=0)
    tab.clock.pause_at(1000)  # so that Python never seems slow
    hold(tab, "**/python-wasm.*")
    chromium_page.open("index.html", server.url).text(".ac-stand-in")
    scripts = {found[1] for path in server.requests if (found := re.search(r"/(\w+)\.\w+\.", path))}
    assert scripts == {"main", "palette", "course", "fonts", "boot"}


def test_a_long_menu_scrolls_and_keeps_off_the_footer_before_materials_script(chromium_page, small):
    tab = chromium_page.tab.page
    hold(tab, "**/bundle.*.js")
    tab.goto(f"{small.as_uri()}/index.html", wait_until="domcontentloaded")
    menu, footer, window = tab.evaluate("""() => {
      document.querySelector(".md-sidebar__inner").style.height = "3000px";
      const box = (s) => document.querySelector(s).getBoundingClientRect();
      return [box(".md-sidebar__scrollwrap").bottom, box(".md-footer").top, innerHeight];
    }""")
    assert 0 < menu <= min(footer, window)


def test_a_run_is_not_over_until_its_chart_can_be_drawn(chromium_page, small):
    drawings = hold(chromium_page.tab.page, "**/drawn.*.js")
    program = chromium_page.open("index.html", small.as_uri()).cell("a")
    program.start("import charts\ncharts.bar(['a'], [1])")
    program.wait_for_text("finished", ".ac-output-bar")
    assert program.attribute("data-state") == "running"
    drawings()
    program.finish()
    assert program.count("[data-chart]") == 1
