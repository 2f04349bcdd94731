import json
import re

import pytest

from browser.mark_book import PAGE, RIGHT, SQUARE, MarkBook, small_course
from browser.page import Page
from browser.waiting import wait_until
from courses import ROOT
from workbooks import xlsx

WRITING = "Anyone can follow its questions and see why it gave that answer."
MARKUP = "<img src=x onerror=alert(1)>"
FILL_THE_DISK = """() => {
  const {commit} = IDBTransaction.prototype;
  IDBTransaction.prototype.commit = function () {
    if (!window.isFull) return commit.call(this);
    Object.defineProperty(this, "error", {value: new DOMException("", "QuotaExceededError")});
    this.abort();
  };
  window.isFull = true;
}"""
FAULTS = "async () => (await axe.run('.ac-book')).violations.map((each) => each.id)"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return small_course(tmp_path_factory.mktemp("book"))


@pytest.fixture(scope="module")
def site(course):
    return course.build(teacher=True)


@pytest.fixture
def hand_in(tmp_path, course):
    settings = (course.folder / "mkdocs.yml").read_text(encoding="utf-8")
    heading = {"format": "aicourse-hand-in", "version": 3, "renames": 0, "madeAt": 0}
    heading["course"] = re.search(r"course_id: (\S+)", settings)[1]

    def write(name, pupil, together=None, **answers):
        pieces = []
        for exercise, answer in answers.items():
            value = {"answer": answer, "failed": [], "hints": 0, "sawSolution": False}
            version = {"value": value, "edits": [[pupil, 1]]} | (together or {})
            piece = {"kind": "exercise", "id": exercise, "versions": [version]}
            pieces.append(piece | {"seen": {pupil: 1}})
        path = tmp_path / f"hand-in-{pupil}.json"
        content = heading | {"name": name, "ids": [pupil], "pieces": pieces}
        path.write_text(json.dumps(content), encoding="utf-8")
        return path

    return write


def test_two_tabs_and_two_laptops_lose_no_mark(chromium, site, hand_in, tmp_path):
    def laptop():
        page = Page(chromium.fresh_tab(), site.as_uri())
        return page, MarkBook(page.open(PAGE))

    page, book = laptop()
    files = hand_in("Asha", "1", why=WRITING, double=SQUARE), hand_in("Ram", "2", why=WRITING)
    book.make_class("12 A", "Asha\nRam").add(*files).wait_for_checks(2)
    first = book.saved_by("Save the class as a file", tmp_path)
    book.text('[data-filed="yes"]')
    other = MarkBook(page.new_tab().open(PAGE))
    other.show("Test").keys("Ram, question 1", "3")
    book.open_task("why")
    book.wait_at("Asha")
    book.press("1")
    wait_until(other.tasks, {"why": 1}.__eq__)
    book.text('[data-filed="no"]')
    book.show("Test").keys("Asha, question 2", "2")
    page.open(PAGE)  # at once
    at_school = book.saved_by("Save the class as a file", tmp_path)

    page, book = laptop()
    (cut := tmp_path / "cut.json").write_bytes(first.read_bytes()[:-9])
    assert [book.open_file(each) for each in (cut, files[0])] == ["refused"] * 2
    assert book.watch_python().open_file(first) == "opened"
    book.text('[data-kept="saved"][data-filed="yes"]')
    book.open_task("why")
    book.wait_at("Asha")
    book.press("0")
    book.text('[data-filed="no"]')
    book.wait_at("Ram")
    book.press("5")
    book.type("Which exercise", "Double")
    book.wait_for_text("That is the square.", "[data-marking]")
    book.keys("Right", "Space")  # against the check
    assert [book.open_file(each) for each in (at_school, first)] == ["opened"] * 2
    assert book.export() == {"Asha": ["1", "1", "", "2", "1"], "Ram": ["0.5", "0.5", "", "3", "0"]}
    book.open_task("why")
    book.text('[data-earlier="two"]')
    book.click("Keep mark 2")
    book.text('[data-score="1"]')
    assert book.open_file(at_school) == "opened"
    assert (book.tasks(), book.runs) == ({}, [])

    book.show("Register").click("Remove from this laptop")
    book.click("Remove it, and lose those changes")
    book.text("[data-new-class]")
    assert book.open_file(first) == "opened"
    book.show("Test").keys("Asha, question 1", "1")
    assert MarkBook(page.open(PAGE)).export() == {
        "Asha": ["0", "0", "", "1", "1"],
        "Ram": ["0", "0", "", "", "1"],
    }

    at_home = book.saved_by("Save the class as a file", tmp_path)
    _, book = laptop()
    book.open_file(at_school, at_home)  # neither holds all of the class
    book.wait_for_text("joined", "[data-told]")
    book.text('[data-kept="saved"][data-filed="no"]')


def test_a_store_that_is_full_or_blocked_is_shown_and_loses_nothing(chromium_page, tmp_path):
    page = chromium_page
    book = MarkBook(page.open(PAGE)).make_class("12 A", "Asha").wait_until_saved()
    page.tab.js(FILL_THE_DISK)
    book.show("Test").keys("Asha, question 1", "4", "Enter", "1", "2")
    book.text('[data-trouble="full"]')
    assert (book.count('[data-kept="unsaved"]'), book.count("[aria-invalid=true]")) == (1, 1)
    rescued = book.saved_by("Save 12 A as a file", tmp_path)
    page.tab.js("() => { window.isFull = false }")
    book.click("Try again")
    assert book.wait_until_saved().count("[data-trouble]") == 0
    assert MarkBook(page.open(PAGE)).export()["Asha"][3] == "4"

    blocked = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }"
    page.tab.page.add_init_script(blocked)
    MarkBook(page.open(PAGE)).text('[data-trouble="blocked"]')
    assert book.open_file(rescued) == "opened"
    assert book.export()["Asha"][3] == "4"


def test_a_register_from_a_workbook_partners_and_a_second_class(chromium_page, hand_in, tmp_path):
    rows = [["S.N.", "Roll No", "Father's name", "Student's name"], [1, 7, "Hari", "Sita 14"]]
    rows += [[2, 8, "Ram", MARKUP], [3, 9, "Dil", "@Asha"]]
    (tmp_path / "register.xlsx").write_bytes(xlsx(rows))
    (tmp_path / "names.txt").write_text("Dawa Sherpa\nPemba Lama\n", encoding="utf-16")
    book = MarkBook(chromium_page.open(PAGE)).make_class("12 A")
    book.tab.upload("[data-add-names] input[type=file]", tmp_path / "names.txt")
    book.control("Add 2 pupils")
    assert book.rows("[data-preview]")[0][1] == "Dawa Sherpa"
    book.tab.upload("[data-add-names] input[type=file]", tmp_path / "register.xlsx")
    book.click("Add 3 pupils")
    assert book.text("[data-register] td") == "7"

    pair = {"together": [{"id": "1", "name": "Sita 14"}, {"id": "2", "name": "Asha"}]}
    files = [
        hand_in("sita 14", "1", pair, why=WRITING),
        hand_in("Asha", "2", pair, why=WRITING),
        hand_in("Maya", "3", why=MARKUP, double=RIGHT),
    ]
    book.add(*files).wait_for_checks(2)
    axe = (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
    book.tab.page.add_script_tag(content=axe)
    assert book.tab.js(FAULTS) == []
    assert book.count("[data-unsettled]") == 1
    book.settle("Maya", "Not in this class")
    book.open_task("why")
    book.wait_at("Sita 14")
    book.comment(MARKUP, "Control+Enter")
    book.press("n", "1")  # N is the theme's key for the next page
    assert book.count("[data-marking]") == 1
    for view in ("Mark", "Projects", "Test", "Scores", "One pupil", "Register"):
        assert (book.show(view).count("img"), book.tab.js(FAULTS)) == (0, []), view
    scores = {name: fields[0] for name, fields in book.export().items()}
    assert scores == {"Sita 14": "1", MARKUP: "0", "'@Asha": "1"}

    book.tab.page.dblclick(book.show("This week").control("Start week 2"), delay=30)
    book.wait_for_figures([3], '[data-stat="missing"]')

    book.click("New class, or open a file")
    book.make_class("12 B").add(*files)
    assert book.count('[data-attention="refused"] li') == 2
    book.settle("Maya", "A new pupil")
    book.wait_for_checks(1)
    assert book.export() == {"Maya": ["1", "1", "", "", "1"]}


def test_a_marked_project_that_changes_comes_up_again(chromium_page, tmp_path):
    saved = json.loads((ROOT / "tests/web/version-1/hand-in-Maya.json").read_bytes())
    saved["pieces"] = [each for each in saved["pieces"] if each["id"] in ("lab", "seeds.csv")]
    (first := tmp_path / "first.json").write_text(json.dumps(saved), encoding="utf-8")
    book = MarkBook(chromium_page.open(PAGE)).make_class("12 A", "Maya").add(first)
    book.click("Add 1 to this class anyway")
    book.wait_for_checks(1).open_task("project")
    book.wait_for_text("11 of 12", '[data-panel="results"]')
    book.click("Look inside: seeds.csv")
    wait_until(lambda: book.count("[data-file] tbody tr") == 40)
    book.click_on("[data-criterion] label")
    book.press(*"4444444")
    book.tab.type("Good.")
    assert book.tasks() == {}
    assert "Maya" in book.text("[data-unreached]")  # a file of version 1 has no id

    lab = next(each for each in saved["pieces"] if each["id"] == "lab")
    lab["value"]["projects"]["seeds.csv"] |= {"cases": 7, "card": {"name": MARKUP}}
    (second := tmp_path / "second.json").write_text(json.dumps(saved), encoding="utf-8")
    book.add(second).click("Add 1 to this class anyway")
    book.settle("Maya", "Maya")
    assert book.export("Export the project's marks") == {"Maya": [""] * 8}
    book.open_task("project")
    book.text('[data-earlier="changed"]')
    for version in (1, 2):
        book.keys(f"Project (version {version} of 2)", "Space")
        book.text('[data-report="ready"], .ac-class-fields')
        assert book.count("img") == 0
    book.click("Keep this mark")
    assert book.export("Export the project's marks") == {"Maya": ["4"] * 7 + ["28"]}
