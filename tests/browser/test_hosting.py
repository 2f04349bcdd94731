"""One built folder works wherever it is put, and says what is wrong when it is incomplete."""

import shutil

import pytest

from browser.page import Region
from browser.waiting import wait_until
from courses import SmallCourse, cell


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return SmallCourse(tmp_path_factory.mktemp("small"), index=cell("a", "print(6 * 7)")).build()


def search(page, words):
    page.tab.js("() => document.querySelector('.md-search__input').focus()")
    page.tab.press("Control+a")
    page.tab.type(words)
    page.tab.press("End")
    return Region(page.tab, ".md-search-result__list")


def test_plain_http_under_a_path(page, site, serve, tmp_path):
    shutil.copytree(site, tmp_path / "a" / "b")
    server = serve(tmp_path)
    page.open("lessons/decision-trees.html", f"{server.url}/a/b")
    assert page.tab.js("() => isSecureContext") is False
    assert "72 of 77 right" in page.cell("tree-grow").run()
    page.cell("tree-grow").write("print('kept')")
    page.tab.reload()
    page.cell("tree-grow").wait_for_code("print('kept')")
    search(page, "impurity").wait_for_text("A tree of questions")
    assert [path for path in server.requests if not path.startswith("/a/b/")] == []


def test_search_fonts_and_formulas_work_from_a_file(page):
    page.open("lessons/decision-trees.html")
    search(page, "impurity").wait_for_text("A tree of questions")
    search(page, "नेपाली").wait_for_text("Playground")
    loaded = page.tab.js(
        """async () => (await Promise.all([...document.fonts].map((font) => font.load())))
             .map((font) => font.family.replaceAll('"', ""))"""
    )
    assert {"Course Sans", "Course Code", "Course Devanagari", "Course Math"} <= set(loaded)
    assert page.tab.js(
        """() => { const [top, bottom] = document.querySelector("mfrac").children;
                   return top.getBoundingClientRect().top < bottom.getBoundingClientRect().top }"""
    )


def test_with_the_network_off_only_the_sites_own_files_are_asked_for(chromium_page, site):
    context, asked = chromium_page.tab.page.context, []
    context.set_offline(True)
    context.on("request", lambda request: asked.append(request.url))
    page = chromium_page.open("index.html")
    assert page.check_stored_outputs() == 1
    assert "72 of 77 right" in page.open("lessons/decision-trees.html").cell("tree-grow").run()
    search(page, "impurity").wait_for_text("A tree of questions")
    assert any("python-wasm" in url for url in asked)
    assert [url for url in asked if not url.startswith((site.as_uri(), "blob:", "data:"))] == []


def test_a_page_taken_alone_from_a_zip_says_to_extract_it(page, site, tmp_path):
    shutil.copy(site / "index.html", tmp_path)
    page.open("index.html", tmp_path.as_uri())
    page.wait_for_text("Extract All", "#ac-incomplete:not([hidden]) > :not([hidden])")


def cut_short(path):
    path.write_bytes(path.read_bytes()[:5000])


def scramble(path):
    text = path.read_text(encoding="utf-8")
    path.write_text(text[:5000] + text[9000:], encoding="utf-8")


def test_a_spoilt_runtime_file_is_named_and_the_page_recovers(page, small, tmp_path):
    site = shutil.copytree(small, tmp_path / "site")
    for part, spoil, cause in [
        ("wasm", lambda path: path.unlink(), "missing or blocked"),
        ("decoder", scramble, "damaged or cut short"),
        ("engine", cut_short, "damaged or cut short"),
        ("image", scramble, "damaged or cut short"),
    ]:
        shutil.copytree(small, site, dirs_exist_ok=True)
        [path] = site.glob(f"assets/course/python-{part}.*")
        spoil(path)
        editor = page.open("index.html", site.as_uri()).cell("a")
        page.wait_for_text(f"{path.name}, which is {cause}", "#ac-alerts")
        assert editor.output == "42\n"
        assert page.count("progress") == 0
        assert "not available" in editor.run(expect="error")
    shutil.copytree(small, site, dirs_exist_ok=True)
    page.click("Try again")
    assert editor.run() == "42\n"
    assert page.text("#ac-alerts") == ""


def test_wasm_that_cannot_start_is_reported(page, small, tmp_path):
    site = shutil.copytree(small, tmp_path / "site")
    [wasm], [engine] = (site.glob(f"assets/course/python-{name}.*") for name in ("wasm", "engine"))
    wasm.write_text(engine.read_text().replace('"engine"', '"wasm"'))
    page.open("index.html", site.as_uri()).wait_for_text("could not start Python", "#ac-alerts")


def test_a_spoilt_page_script_is_named_and_the_lesson_still_reads(page, small, tmp_path):
    for script in ("course", "boot"):
        site = shutil.copytree(small, tmp_path / script)
        [path] = site.glob(f"assets/course/{script}.*.js")
        cut_short(path)
        page.open("index.html", site.as_uri())
        page.wait_for_text(path.name, "#ac-incomplete:not([hidden]) > :not([hidden])")
        assert page.text("[data-output]") == "42\n"


def test_the_header_holds_still_when_the_themes_script_arrives(chromium_page, small):
    tab, held = chromium_page.tab.page, []
    tab.route("**/bundle.*", lambda route: held.append(route))
    chromium_page.open("index.html", small.as_uri()).wait_for_python()
    before = tab.locator("[data-pupil]").bounding_box()
    wait_until(lambda: tab.evaluate("1") and held)[0].continue_()
    tab.click(".md-header__option label:visible")
    tab.wait_for_selector("body[data-md-color-scheme=slate]")
    assert tab.locator("[data-pupil]").bounding_box() == before
