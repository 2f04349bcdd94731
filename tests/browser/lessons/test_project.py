import json
import re

from browser.page import Region
from browser.waiting import wait_until
from courses import ROOT
from figures import figures_in

PAGE = "lessons/project.html"
VERSION_1 = ROOT / "tests" / "web" / "version-1" / "hand-in-Maya.json"
CARD = {
    "Give it a name and a version": "Seeds 1",
    "What is it for, and who should use it?": "The garden club",
    "What must it never be used for?": "Fields",
    "What does this data leave out?": "Winter",
    "Is it good enough for every group? How sure are you?": "Too few rows",
    "When does it go wrong, and who could be harmed?": "Dry weeks",
    "Who is responsible, and how can a person appeal?": "The club",
}
MINUTES = "How many minutes does it usually take you to get from your home to the school?"
# The text in the tree that spills out of its box, lies on other text or is off the screen.
UNREADABLE = """() => {
  const tree = document.querySelector(".ac-tree"), room = tree.getBoundingClientRect();
  const parts = [...tree.querySelectorAll(".ac-node, .ac-branch-answer span")];
  const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1
    && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  return parts.filter((part) => {
    const box = part.getBoundingClientRect();
    return box.left < room.left || box.right > room.right || box.bottom > room.bottom
      || part.scrollWidth > part.clientWidth + 1
      || parts.some((other) => other !== part && meet(box, other.getBoundingClientRect()));
  }).map((part) => part.textContent);
}"""
# Notes each time that the lab waits for Python.
WATCH = """(s) => { window.waits = 0;
  new MutationObserver(() => window.waits++)
    .observe(document.querySelector(s), { attributeFilter: ["data-state"] }) }"""
VALUES = "(s) => [...document.querySelectorAll(s)].map((e) => e.value)"


def spreadsheet_export():
    """Semicolons, decimal commas, Windows-1252 and empty cells."""
    lines = ["Name;Bed;Water;Größe;Result"]
    for n in range(80):
        water = n * 7 % 40 / 4
        result = "lived" if (water > 4) != (n % 11 == 0) else "died"
        cells = [f"plant {n}", ["shade", "sun", "wall"][n % 3], water if n % 13 else "", n % 5]
        lines.append(";".join([*(str(cell).replace(".", ",") for cell in cells), result]))
    return "\r\n".join(lines).encode("cp1252")


def survey():
    """As Google Forms gives it: long questions, and long answers."""
    ways = [f"I come by way number {n}, गाउँको पुरानो बाटो हुँदै, with my friends" for n in range(3)]
    lines = [f"Symbol No,{MINUTES},{'तपाईंविद्यालय' * 4}?,Late?"]
    for n in range(90):
        minutes = n * 7 % 60 if n % 10 else ""
        late = n * 7 % 60 > 30 and n % 3 > 0
        lines.append(f'{27000000 + n**3},{minutes},"{ways[n % 3]}",{late}')
    return "\n".join(lines).encode()


def value_of(lab, name):
    return lab.tab.js(
        """(s) => { const field = document.querySelector(s);
                    return field.type === "checkbox" ? field.checked : field.value }""",
        lab.control(name),
    )


def test_each_cell_prints_its_stored_output(opened):
    assert opened.check_stored_outputs() == 1


def test_the_seal_is_honest_on_our_table(opened):
    lab = opened.activity("lab")
    assert lab.readout.startswith("journeys.csv") and lab.figures[0] == 800
    lab.keys("2 Columns", "Enter")
    lab.keys("gate", "Space")
    lab.keys("4 Train", "Enter")
    lab.wait_for_text("it is a leak")
    lab.keys("I would know it in time", "Space")
    lab.keys("8 Card", "Enter")
    lab.wait_for_text("known in time")
    lab.keys("4 Train", "Enter")
    lab.keys("It is a leak: untick it", "Enter")
    lab.wait_for_text("378 of 439")
    lab.keys("8 Card", "Enter")
    lab.wait_for_text("still sealed")

    lab.keys("7 Test", "Enter")
    lab.keys("Open the test set", "Enter")
    lab.wait_for_text("161 of 195")
    lab.keys("5 Depth", "Enter")
    lab.keys("Depth", "End", "ArrowLeft", "ArrowLeft")
    assert lab.figures[:3] == [6, 127, 146]
    assert "cannot be sealed again" in lab.text("[data-changed]")
    lab.keys("7 Test", "Enter")
    assert lab.count("[data-scores]") == 0
    lab.keys("Test again", "Enter")
    lab.wait_for_text("worse than the baseline for: ridge")
    lab.keys("8 Card", "Enter")
    lab.wait_for_text("opened 2 times", "[data-measured]")
    lab.wait_for_text("161 of 195", "[data-measured]")

    lab.type("Give it a name and a version", "Late 1")
    lab.keys("Start again", "Enter")
    lab.wait_for_text("journeys.csv has 800 rows")
    assert figures_in(lab.text("[data-seal]")) == [2]
    lab.keys("Undo", "Enter")
    lab.wait_for_text("166 of 195", "[data-measured]")
    assert value_of(lab, "Give it a name and a version") == "Late 1"


def test_a_spreadsheet_export_becomes_a_finished_card(opened, tmp_path):
    export = tmp_path / "seeds.csv"
    export.write_bytes(spreadsheet_export())
    lab = opened.activity("lab")
    lab.keys("1 Table", "Enter")
    opened.table_adder.pick(export).save()
    lab.wait_for_figures([80, 5, 7], "[data-readout]")
    assert "sealed" in lab.text("[data-seal]")

    lab.keys("Next: Columns", "Enter")
    assert "kept out" in lab.text('[data-column="name"]')
    lab.type("Label", "water")
    lab.wait_for_text("numbers into bands")
    lab.keys("größe", "Space")
    lab.keys("Label", "End", "ArrowUp")
    lab.keys("bed", "Space", "Space")
    lab.keys("Label", "End")
    lab.wait_for_text("predict “result” from “bed” and “water”.")
    lab.keys("größe", "Space")
    lab.click_on('[data-column="größe"] input[type=radio]:not(:checked)')
    lab.wait_for_text('kinds = {"größe": "category"}', "[data-program]")
    lab.keys("Next: Seal", "Enter")
    assert [lab.stat(name) for name in ["learning", "held_out", "test"]] == ["45", "15", "20"]

    lab.keys("6 Plan", "Enter")
    lab.type("water", "dry")
    lab.wait_for_text("cannot read your value for “water”")
    lab.keys("water", "Control+a")
    lab.tab.type("०.५")
    for count, checks in enumerate(["A dry plant", "Again", "Once more"], start=1):
        lab.type("What it checks", checks)
        lab.settle().keys("Add the case", "Enter")
        lab.wait_for_text(f"{count} of {count} passed")
    lab.wait_for_text("water = 0.5")
    lab.click("Remove: Again")
    lab.wait_for_text("2 of 2 passed")
    lab.keys("Undo", "Enter")
    assert lab.figures == [3, 3]
    assert lab.count("[aria-label='Remove: Again']") == 1
    lab.type("What it checks", "Half typ")
    lab.keys("Next: Test", "Enter")
    lab.type("Measure by group", "bed")
    lab.wait_for_text("Open the test set", "button:not([aria-disabled])")
    lab.keys("Open the test set", "Enter")
    lab.wait_for_text("shade", '[data-scores="By bed"]')
    summary = re.search(r"the tree gets (\d+ of 20)", lab.readout)[1]

    lab.keys("Next: Card", "Enter")
    for question, answer in CARD.items():
        lab.type(question, answer)
    lab = opened.work_as("Asha", "It is mine").activity("lab")  # this reloads the page
    lab.wait_for_text(summary, "[data-measured]")
    assert figures_in(lab.text("[data-written]"))[:2] == [7, 7]
    _, card = lab.tab.download(lambda: lab.keys("Download", "Enter"))
    for words in [summary, "opened once", "“größe” as categories", "“name” (names", *CARD.values()]:
        assert words in card.decode()

    lab.keys("With the earlier steps", "Space")
    printed = opened.cell("project-luck").run(lab.text("[data-program]"))
    assert f"all: {summary}" in printed

    def work():
        pieces = opened.handed_in("Asha")
        opened.tab.press("Escape")
        return pieces

    before = work()
    assert before["lab"]["projects"]["seeds.csv"]["card"]["name"] == "Seeds 1"
    assert "seeds.csv" in before
    lab.keys("6 Plan", "Enter")
    assert [value_of(lab, name) for name in ["water", "What it checks"]] == ["०.५", "Half typ"]
    lab.keys("1 Table", "Enter")
    lab.keys("Table", "Home")
    lab.keys("7 Test", "Enter")
    assert work() == before


def test_a_tree_of_long_questions_can_be_read_at_any_width(opened, tmp_path):
    (tmp_path / "survey.csv").write_bytes(survey())
    lab = opened.activity("lab")
    lab.keys("1 Table", "Enter")
    opened.table_adder.pick(tmp_path / "survey.csv").save()
    lab.wait_for_text("survey.csv has 90 rows")
    lab.keys("2 Columns", "Enter")
    assert value_of(lab, "symbol no") is False
    lab.keys("Label", "End")
    lab.keys("4 Train", "Enter")
    lab.wait_for_text("to the school <\u00a030.5?", ".ac-node")
    assert "??" not in lab.text(".ac-tree")
    for width, form in [(360, ".ac-indented"), (1366, ".ac-spread")]:
        lab.tab.resize(width, 850)
        lab.text(form)
        wait_until(lambda: lab.tab.js(UNREADABLE), lambda found: found == [])


def test_a_change_of_depth_needs_no_python_even_after_a_cell_has_run(opened):
    lab = opened.activity("lab")
    lab.keys("5 Depth", "Enter")
    lab.wait_for_text("held-out", "[data-readout]")
    lab.settle()
    opened.cell("project-luck").run("print(1)")
    lab.tab.js(WATCH, lab.selector)
    for key, depth in [("End", 8), ("ArrowLeft", 7), ("Home", 1)]:
        lab.keys("Depth", key)
        wait_until(lambda: lab.figures[0], lambda shown, depth=depth: shown == depth)
    assert lab.tab.js("() => window.waits") == 0


def test_the_lab_follows_its_table_when_the_file_is_replaced(opened, tmp_path):
    lab = opened.activity("lab")
    lab.keys("1 Table", "Enter")
    for rows in (30, 40):
        (tmp_path / "growing.csv").write_text("km,late\n" + "1,yes\n2,no\n" * (rows // 2))
        adder = opened.table_adder.pick(tmp_path / "growing.csv")
        adder.save()
        if rows == 40:
            adder.keys("Replace the old file", "Enter")
        lab.wait_for_text(f"growing.csv has {rows} rows")


def test_the_first_releases_projects_open_whole_for_pupil_and_teacher(chromium_page):
    [saved] = [p["value"] for p in json.loads(VERSION_1.read_bytes())["pieces"] if p["id"] == "lab"]
    page = chromium_page.open(PAGE)
    page.open_hand_in(VERSION_1).wait_for_text("Maya")
    lab = page.reloading(lambda: page.menu.click("Close")).activity("lab")
    before = page.handed_in("Maya")["lab"]
    page.tab.press("Escape")

    def written():
        return set(page.tab.js(VALUES, f"{lab.selector} :is(input, textarea)"))

    for table, score in [("seeds.csv", "11 of 12"), ("journeys.csv", "162 of 195")]:
        project = saved["projects"][table]
        lab.wait_for_text(score, "[data-measured]")
        lab.wait_for_text("opened once", "[data-measured]")
        assert set(project["card"].values()) <= written()
        lab.keys("6 Plan", "Enter")
        lab.wait_for_text(project["cases"][0]["checks"], "td")
        assert set(project["plan"].values()) <= written()
        lab.keys("1 Table", "Enter")
        lab.keys("Table", "Home")
        lab.keys("8 Card", "Enter")
    assert page.handed_in("Maya")["lab"] == before

    view = Region(page.open("class.html").tab, ".ac-class")
    view.text("input[type=file]")
    page.tab.upload(".ac-class input[type=file]", VERSION_1)
    view.keys("Maya", "Enter")
    for table, project in saved["projects"].items():
        view.keys(table, "Space")
        view.wait_for_text(table, '[data-report="ready"] [data-panel="table"]')
        shown = view.text("[data-project]")
        writing = [*project["card"].values(), *project["plan"].values()]
        assert all(words in shown for words in [*writing, project["cases"][0]["checks"]])
        [score] = [each["score"] for each in saved["openings"] if each["table"] == table]
        assert figures_in(view.text('[data-panel="results"] [data-readout]'))[:2] == score


def test_three_methods_are_compared_only_when_asked_and_the_teacher_sees_them(
    chromium_page, tmp_path
):
    def scores(region):
        region.text("[data-compared]")
        return [figures_in(text)[:2] for text in region.texts("[data-compared] [data-stat]")]

    fetched = []
    chromium_page.tab.page.on("request", lambda request: fetched.append(request.url))
    page = chromium_page.open(PAGE)
    lab = page.activity("lab")
    lab.keys("5 Depth", "Enter")
    lab.keys("Depth", "End")
    assert not [url for url in fetched if "numpy" in url]
    lab.keys("Compare the tree with nearest neighbours and a network", "Space")
    expected = [[127, 146], [126, 146], [131, 146], [104, 146]]
    assert scores(lab) == expected and [url for url in fetched if "numpy" in url]
    assert lab.count('[data-verdict="unclear"]') == 2 and figures_in(lab.text("[data-seal]")) == []
    assert "network.train" in lab.text("[data-program]")
    lab.keys("8 Card", "Enter")
    lab.wait_for_text("131 of 146", "[data-measured]")

    hand_in = tmp_path / "maya.json"
    hand_in.write_bytes(page.work_as("Maya", "It is mine").hand_in("Maya")[1])
    view = Region(page.open("class.html").tab, ".ac-class")
    view.text("input[type=file]")
    page.tab.upload(".ac-class input[type=file]", hand_in)
    view.keys("Maya", "Enter")
    assert scores(view) == expected
