"""Work is never lost: to a reload, another tab, a Reset, a changed course or a failing store."""

import json
import shutil

import pytest

from browser.drivers import WebKitTab
from browser.waiting import wait_until
from courses import SmallCourse, cell

RIVAL = "another version"
READ_STORE = """async (name) => {
  const result = (request) => new Promise((done) => request.onsuccess = () => done(request.result));
  const database = await result(indexedDB.open(name));
  const entries = await result(database.transaction("work").objectStore("work").getAll());
  database.close();
  return {version: database.version, entries};
}"""


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return SmallCourse(tmp_path_factory.mktemp("small"), index=cell("a", "print(1)")).build()


@pytest.fixture
def page(page, small):
    page.root = small.as_uri()
    return page


def test_one_character_survives_an_immediate_reload_and_reset_can_be_undone(page):
    editor = page.open("index.html").cell("a")
    editor.focus()
    # The reload begins in the same task as the edit, before any message can reach the store.
    type_and_reload = """() => {
      const paste = new Event("paste", {bubbles: true, cancelable: true});
      paste.clipboardData = {getData: () => "#"};
      document.activeElement.dispatchEvent(paste);
      location.reload();
    }"""
    page.reloading(lambda: page.tab.js(type_and_reload))
    editor.wait_for_code("#print(1)")
    assert RIVAL not in editor.text()

    editor.click("Reset")
    editor.wait_for_code("print(1)")
    editor.write("typed since")
    editor.click("Reset")
    editor.write("typed last")
    page.tab.reload()
    for code in ("typed since", "#print(1)", "typed last"):
        page.cell("a").keys("Undo", "Enter")
        editor.wait_for_code(code)


def test_a_page_that_is_left_at_once_does_not_stop_the_next_from_saving(page):
    page.open("index.html").open("index.html?next").cell("a").write("print('kept')")
    page.wait_until_stored()
    page.open("index.html").cell("a").wait_for_code("print('kept')")


def test_two_tabs_lose_neither_edit(page):
    first = page.open("index.html").cell("a")
    other = page.new_tab()
    second = other.open("index.html").cell("a")
    first.write("print('first')")
    second.write("print('second')")
    other.wait_until_stored()
    page.hear_other_tabs()
    first.wait_for_text(RIVAL)
    shown = first.code
    first.click("Show the other version")
    wait_until(lambda: first.code != shown)
    assert {shown, first.code} == {"print('first')", "print('second')"}
    if not isinstance(page.tab, WebKitTab):
        second.wait_for_code(first.code)
    page.tab.reload()
    page.cell("a").click("Keep only this one")
    wait_until(lambda: RIVAL not in first.text())
    first.keys("Undo", "Enter")
    first.wait_for_text(RIVAL)


def test_a_changed_cell_is_flagged_and_another_course_does_not_mix(page, tmp_path):
    course = SmallCourse(tmp_path / "ours", index=cell("a", "print('old')"))
    editor = page.open("index.html", course.build().as_uri()).cell("a")
    editor.write("print('mine')")

    assert page.open("index.html").cell("a").code == "print(1)"

    course.write(index=cell("a", "print('new')")).build()
    page.open("index.html", course.site.as_uri())
    editor.wait_for_text("has changed")
    assert editor.code == "print('mine')"
    editor.click("Reset")
    editor.wait_for_code("print('new')")


def test_the_stored_format(page):
    if isinstance(page.tab, WebKitTab):
        pytest.skip("on file://, WebKit gives a frame a store that no tab can open")
    page.open("index.html").cell("a").write("print('नमस्ते')")
    page.wait_until_stored()
    name = "aicourse:" + page.tab.js("() => aicourseSettings.id")
    store = page.open("assets/course/store.html").tab.js(READ_STORE, name)
    assert store["version"] == 3
    [entry] = [entry for entry in store["entries"] if entry["kind"] == "cell"]
    [version] = entry["versions"]
    assert (entry["id"], version["value"]["code"]) == ("a", "print('नमस्ते')")
    assert dict(version["edits"]) == entry["seen"]


def test_writes_are_strictly_durable_and_the_store_asks_to_persist(chromium_page, small):
    chromium_page.tab.page.add_init_script(
        """window.asked = [];
           navigator.storage.persist = async () => asked.push("persist");
           const put = IDBObjectStore.prototype.put;
           IDBObjectStore.prototype.put = function (...values) {
             // Making the empty store saves no work, and a page cannot set its durability.
             const {mode, durability} = this.transaction;
             if (mode !== "versionchange") asked.push(durability);
             return put.apply(this, values);
           }"""
    )
    chromium_page.open("index.html", small.as_uri()).cell("a").write("print(2)")
    [store] = [frame for frame in chromium_page.tab.page.frames if frame.url.endswith("store.html")]
    wait_until(lambda: store.evaluate("asked"), lambda asked: asked == ["persist", "strict"])


FAULTS = {
    "blocked": "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }",
    "full": "IDBObjectStore.prototype.put = () => "
    "{ throw new DOMException('', 'QuotaExceededError') }",
}


def test_a_failing_store_warns_and_offers_a_file_and_cells_still_run(page, small, tmp_path):
    site = shutil.copytree(small, tmp_path / "site")
    store = site / "assets" / "course" / "store.html"
    sound = store.read_text(encoding="utf-8")
    for fault, script in FAULTS.items():
        store.write_text(sound.replace("<script>", f"<script>{script};", 1), encoding="utf-8")
        editor = page.open("index.html", site.as_uri()).cell("a")
        assert editor.run(f"print('{fault}')") == f"{fault}\n"
        page.wait_for_text(f"storage is {fault}", "#ac-alerts")
        _, content = page.tab.download(lambda: page.click("Save my work to a file"))
        [piece] = json.loads(content)["pieces"]
        assert piece["versions"][0]["value"]["code"] == f"print('{fault}')"

    store.unlink()
    page.tab.reload()
    page.wait_for_text("not being saved", "#ac-alerts")
    assert page.cell("a").run("print(2)") == "2\n"
