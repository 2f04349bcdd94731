"""A pupil's own tables, and the files that programs write."""

import json

import pytest

from browser.page import Region
from browser.waiting import wait_until
from figures import figures_in
from workbooks import FORMATS, Sheet, ods, xlsx, xlsx_repeating

PAGE = "files.html"
CLEAN = "name,height\nसीता,1.62\nRam,\n"
PACKAGES_ASKED_FOR = """() => scripts.flatMap((source) =>
  source.match(/python-package-(.+)-1\\./)?.[1] ?? []).sort()"""
WATCH_SCRIPTS = """() => {
  window.scripts = [];
  const fetchOne = fetch;
  window.fetch = (url, options) => (scripts.push(String(url)), fetchOne(url, options));
  new MutationObserver((changes) => changes.forEach(({addedNodes}) =>
    addedNodes.forEach(({src}) => src && scripts.push(src))))
    .observe(document.head, {childList: true});
}"""


@pytest.fixture
def pick(opened, tmp_path):
    def pick(name, content, expect="unsaved"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return opened.table_adder.pick(tmp_path / name, expect)

    return pick


@pytest.fixture
def add(pick):
    def add(name, content, expect):
        adder = pick(name, content)
        adder.save()
        adder.wait_for_text(expect)
        return adder

    return add


def run(page, code, expect="done"):
    return page.cell("files-try").run(code, expect)


def test_a_table_is_added_opened_replaced_downloaded_and_removed(opened, pick, add):
    opened.tab.js(WATCH_SCRIPTS)
    assert opened.check_stored_outputs() == 2
    assert opened.tab.js(PACKAGES_ASKED_FOR) == []
    adder = pick("class.txt", "Class 12\r\nname;height\r\nसीता;१,६२\r\nRam;\r\n")
    assert opened.tab.js(PACKAGES_ASKED_FOR) == ["charset-normalizer", "table-importer"]
    assert adder.texts("td") == ["सीता", "1.62", "Ram", "empty"]
    assert [4] in [figures_in(note) for note in adder.texts("li") if "“height”" in note]
    assert opened.count("[data-own-file]") == 0
    adder.save()
    adder.wait_for_text('as "class.csv"')
    show = "print(open('class.csv').read(), end='')"
    assert run(opened, show) == CLEAN

    pick("other.csv", "a;b\nx;1,234", "refused").wait_for_text("Row 2, column B")
    add("class.csv", "a,b\n1,2", "already have")
    _, downloaded = opened.tab.download(lambda: opened.click("Download class.csv"))
    assert downloaded == CLEAN.encode("utf-8-sig")
    adder.keys("Replace the old file", "Enter")
    adder.wait_for_text("Saved")
    assert run(opened, show) == "a,b\n1,2\n"

    opened.keys("Remove class.csv", "Enter")
    opened.wait_for_text("no files yet")
    assert "FileNotFoundError" in run(opened, show, "error")
    Region(opened.tab, "[data-removed-file]").keys("Undo", "Enter")
    opened.wait_for_text("You have 1 file")
    assert run(opened, show) == "a,b\n1,2\n"


def test_a_dropped_table_is_added(opened):
    opened.tab.js(
        """(text) => {
          const drop = new Event("drop", {bubbles: true, cancelable: true});
          drop.dataTransfer = {files: [new File([text], "dropped.csv")]};
          document.querySelector("[data-add-table] label").dispatchEvent(drop);
        }""",
        CLEAN,
    )
    opened.table_adder.save()
    opened.wait_for_text('as "dropped.csv"', "[data-add-table]")
    assert run(opened, "print(open('dropped.csv').read(), end='')") == CLEAN


@pytest.mark.parametrize("save", FORMATS)
def test_each_kind_of_workbook_is_read_and_a_far_off_cell_is_named(pick, save):
    rows = [["name", "phone"], ["सीता", 1.5], [None, 2]]
    adder = pick("a.xlsx", save(Sheet(rows, ["A2:A3"], hidden_columns=[1])))
    assert adder.texts("td") == ["सीता", "1.5", "सीता", "2"]
    assert adder.texts("td.ac-left-out") == ["1.5", "2"]
    pick("b.xlsx", save(Sheet(rows, far={"IV65536": 1})), "refused").wait_for_text("IV65536")


def test_the_pupil_decides_what_is_saved_even_after_a_workbook_has_filled_the_memory(opened, pick):
    pick("bomb.xlsx", xlsx_repeating("a" * 30_000, 40_000), "refused").wait_for_text("memory")
    rows = [["Ward", "Four", "Kaski"], ["name", "phone", "mark"], ["a", 5550101, 7]]
    rows += [["b", 5550102, 8], ["c", 5550103, 9], ["Total", None, 99]]
    adder = pick("ward.ods", ods([[1, 2], [3, 4]], rows), "refused")
    adder.type("Sheet", "Sheet2")
    adder.type("The columns' names are in", "Row 2")
    adder.keys("phone", "Space")
    adder.click("Row 4")
    adder.click_on('[data-aside="totals"] input')
    adder.save()
    adder.wait_for_text('as "ward.csv"')
    assert run(opened, "print(open('ward.csv').read(), end='')") == "name,mark\na,7\nc,9\n"
    assert opened.tab.download(lambda: opened.click("Download ward.csv"))[1].isascii()


def test_a_workbook_named_like_a_course_table_leaves_the_lessons_alone(opened, add):
    add("districts.xlsx", xlsx([["name", "height"], ["सीता", 1.62]]), 'as "my-districts.csv"')
    code = "for n in 'districts.csv', 'my-districts.csv': print(len(open(n).readlines()))"
    assert run(opened, code) == "78\n2\n"


def test_written_files_are_kept_whole_and_never_become_modules(opened):
    cell = opened.cell("files-try")
    cell.run("open('all.bin', 'wb').write(bytes(range(256)))\nopen('wave.py', 'w').write('1/0')")
    assert opened.tab.download(lambda: cell.click("Download all.bin"))[1] == bytes(range(256))
    for name in ("all.bin", "wave.py.txt"):
        cell.keys(f"Keep in My files: {name}", "Enter")
        opened.wait_for_text(name, "[data-own-file]")
    assert cell.run("print(open('all.bin', 'rb').read() == bytes(range(256)))") == "True\n"
    assert opened.tab.js("() => Object.keys(localStorage).filter((k) => /:file:/.test(k))") == []


def test_a_file_that_is_read_only_when_opened_behaves_like_any_other(opened):
    code = """
import os, shutil
print(sorted(name for name in os.listdir() if name.startswith("own")), os.path.getsize("own1"))
os.rename("own1", "moved")
os.truncate("own2", 2)
open("own3", "a").write("!")
open("own4", "w").write("new")
shutil.copy("own5", "copied")
print([open(name).read() for name in ["moved", "own2", "own3", "own4", "copied"]])
"""
    script = """async (code) => {
      const files = {};
      for (const number of [1, 2, 3, 4, 5, 6]) files[`own${number}`] = new Blob([`${number}: क`]);
      const shown = [];
      const output = ({kind, text, name}) => shown.push(kind === "file" ? `${name} ` : text);
      await aicoursePython.run({kind: "program", code, file: ""}, files, {output}).outcome;
      return shown.join("");
    }"""
    assert opened.tab.js(script, code).splitlines() == [
        "['own1', 'own2', 'own3', 'own4', 'own5', 'own6'] 6",
        "['1: क', '2:', '3: क!', 'new', '5: क']",
        "copied own3 own4 ",
    ]


def test_files_travel_in_a_hand_in_but_cannot_replace_the_courses(opened, add, tmp_path):
    add("mine.csv", CLEAN, 'as "mine.csv"')
    hand_in = json.loads(opened.work_as("Sita", "It is mine").hand_in("Sita")[1])
    [mine] = [piece for piece in hand_in["pieces"] if piece["id"] == "mine.csv"]
    assert mine["versions"][0]["value"] == {"content": CLEAN, "encoding": "text"}
    names = ["tree.py", "colorsys.py", "districts.csv", "mine.csv"]
    other = {"content": "1/0", "encoding": "text"}
    elsewhere = {"versions": [{"value": other, "edits": [["7", 1]]}], "seen": {"7": 1}}
    hand_in["pieces"] = [{**mine, **elsewhere, "id": name} for name in names]
    (tmp_path / "edited.json").write_text(json.dumps(hand_in))
    opened.open_hand_in(tmp_path / "edited.json").wait_for_text("1 place has two versions")
    opened.reloading(lambda: opened.menu.click("Close"))

    output = run(opened, "import colorsys, tree\nprint(len(tree.read_districts('districts.csv')))")
    assert output.endswith("77\n") and output.count("is not used here") == 3
    opened.keys("Show the other version", "Enter")
    opened.wait_for_text("1/0", '[data-own-file="mine.csv"]')


def test_a_full_store_keeps_the_old_file_and_says_that_the_new_was_not_saved(opened, add):
    if not hasattr(opened.tab, "page"):
        pytest.skip("only Playwright can reach into the store's frame on file://")
    adder = add("old.csv", CLEAN, 'as "old.csv"')
    [store] = [frame for frame in opened.tab.page.frames if frame.url.endswith("store.html")]
    store.evaluate(
        """() => { IDBObjectStore.prototype.put = () => {
                     throw new DOMException("", "QuotaExceededError") } }"""
    )
    add("old.csv", "a,b\n1,2", "already have").click("Replace the old file")
    adder.wait_for_text("old.csv was not saved")
    assert "full" in adder.text()
    opened.tab.reload()
    opened.click("Look inside: old.csv")
    wait_until(lambda: opened.texts(".ac-file-text") == [CLEAN])
