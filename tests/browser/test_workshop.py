"""The Playground's workshop, and downloads. The tests share one pupil's work, in order."""

import json

import nbformat
import pytest

from browser.page import Cell, Region
from browser.waiting import wait_until
from downloads import extract, run_main
from workbooks import ods

PAGE = "playground.html"
SHAPES = "def area(side):\n    return side * side\n"
WEATHER = """import numpy as np

def unusual(values):
    return np.round((values - values.mean()) / values.std(), 2)
"""
REPORT = """import numpy as np
from tables import read_table
from मौसम import unusual

print(open("वर्षा.csv").readline().strip())
rows = read_table("वर्षा.csv")
rain = np.array([float(row["rain"]) for row in rows])
print(unusual(rain))
print(f"{rows[rain.argmax()]["गाउँ"]} {rain.mean()}")
"""
CHOSEN = "[data-chosen] > section"


class Workshop(Region):
    def __init__(self, page):
        super().__init__(page.tab, "[data-workshop]")
        self.chosen = Cell(page.tab, CHOSEN)

    def wait_for_names(self, *names):
        wait_until(lambda: self.texts("[data-item]"), list(names).__eq__)

    def ask(self, button, name):
        self.click(button)
        self.text("[data-naming] input")
        self.tab.type(name)
        self.tab.press("Enter")

    def new(self, name, text, button="New program"):
        self.ask(button, name)
        self.wait_for_text(name, "[data-item][aria-pressed=true]")
        self.chosen.write(text)
        return self.chosen

    def choose(self, name):
        self.click(name)
        self.wait_for_text(name, "[data-item][aria-pressed=true]")
        return self.chosen

    def open(self, folder, files):
        for name, content in files.items():
            (folder / name).write_bytes(content)
        self.text("input[type=file]")
        self.tab.upload("[data-workshop] input[type=file]", *(folder / name for name in files))


@pytest.fixture
def workshop(opened):
    return Workshop(opened)


def download(region, button, folder):
    name, zipped = region.tab.download(lambda: region.click(button))
    return name, extract(zipped, folder)


def test_a_project_with_numpy_and_a_spreadsheet_prints_the_same_in_a_terminal(opened, tmp_path):
    rows = [["गाउँ", "Rain"], ["इलाम", 1713.5], ["मुस्ताङ", 260], ["पोखरा", 3902]]
    (tmp_path / "वर्षा.ods").write_bytes(ods(rows))
    opened.open("files.html").table_adder.pick(tmp_path / "वर्षा.ods").save()
    opened.text('[data-own-file="वर्षा.csv"]')

    workshop = Workshop(opened.open(PAGE))
    workshop.new("मौसम", WEATHER)
    report = workshop.new("report", REPORT)
    printed = report.run()
    assert printed == "गाउँ,Rain\n[-0.16 -1.13  1.3 ]\nपोखरा 1958.5\n"

    project = tmp_path / "project"
    name, names = download(report, "Download", project)
    assert name == "report.zip"
    needed = {"report.py", "मौसम.py", "tables.py", "वर्षा.csv"}
    assert names == needed | {"main.py", "README.txt", "requirements.txt"}
    assert (project / "requirements.txt").read_text(encoding="utf-8") == "numpy\n"
    assert run_main(project) == printed

    for each in ("report.py", "मौसम.py", "वर्षा.csv"):
        workshop.choose(each)
        workshop.click(f"Remove {each}")
        Region(opened.tab, f'[data-removed="{each}"]').click("Delete it for good")


def test_a_module_is_imported_stepped_into_and_found_by_its_error(opened, workshop):
    workshop.ask("New program", "random")
    workshop.text('[data-naming="refused"]')
    workshop.click("Cancel")
    workshop.new("आकार", SHAPES)
    game = workshop.new("game", "import आकार\nprint(आकार.area(3))")
    assert game.run() == "9\n"
    game.click("Step")
    for _ in range(2):
        game.click("Forward into")
    game.wait_for_text("side * side", ".ac-step-source")

    first = opened.cell("playground")
    assert '"आकार.py", line 2' in first.run("import आकार\nआकार.area('x')", "error")
    first.click_on("[data-error-in]")
    workshop.wait_for_text("side * side", "[data-chosen] .ac-error-line")


def test_programs_are_renamed_duplicated_and_removed_in_two_tabs(opened, workshop):
    second = opened.new_tab().open(PAGE)
    other = Workshop(second)
    other.wait_for_names("game.py", "आकार.py")
    other.choose("आकार.py")
    other.ask("Rename", "shapes")
    other.wait_for_names("game.py", "shapes.py")
    other.click("Duplicate")
    other.wait_for_names("game.py", "shapes.py", "shapes_2.py")
    other.chosen.write("SIDES = 4")
    other.click("Remove shapes_2.py")
    other.wait_for_names("game.py", "shapes.py")
    second.wait_until_stored()
    other.tab.close()

    opened.hear_other_tabs()
    workshop.wait_for_names("game.py", "shapes.py")
    first = opened.cell("playground")
    assert "ModuleNotFoundError" in first.run("import shapes_2", "error")
    Region(opened.tab, "[data-removed]").click("Undo")
    assert first.run("import shapes, shapes_2\nprint(shapes.area(shapes_2.SIDES))") == "16\n"


def test_files_come_in_are_edited_survive_a_reload_and_go_out(opened, workshop, tmp_path):
    files = {
        "shapes.py": "# आकार\r\nSIDES = 3\r\n".encode("utf-16"),
        "tree.py": b"x = 1",
        "poem.txt": "café\r\n".encode("cp1252"),
        "photo.png": b"\x89PNG\r\n\x1a\n\0\0\0\r",
    }
    workshop.open(tmp_path, files)
    wait_until(lambda: workshop.count("[data-message]") == 3)
    assert "photo.png" in workshop.text('[data-message="failed"]')
    workshop.click("Replace my shapes.py with it")
    workshop.wait_for_names("game.py", "my_tree.py", "shapes.py", "shapes_2.py", "poem.txt")
    saved = opened.tab.download(lambda: workshop.click("Download only this file"))
    assert saved == ("shapes.py", "# आकार\nSIDES = 3\n".encode())
    workshop.chosen.click("Undo")
    workshop.chosen.click("Keep only this one")
    workshop.chosen.wait_for_code(SHAPES)

    show = "print(open('poem.txt').read())"
    workshop.choose("poem.txt").write("कविता")
    assert opened.cell("playground").run(show) == "कविता\n"
    workshop.chosen.write("कविता!")
    opened.tab.reload()
    workshop.chosen.wait_for_code("कविता!")
    assert opened.cell("playground").run() == "कविता!\n"


def test_a_lesson_goes_out_with_the_pupils_code_which_cannot_sway_a_check(opened, tmp_path):
    lesson = opened.open("lessons/clustering.html")
    lesson.cell("groups-film").write("import shapes\nprint('क', shapes.area(5))")
    lesson.cell("groups-module").focus()
    lesson.tab.press("Control+Home")
    lesson.tab.type("import shapes\n")
    activity = lesson.activity("kmeans")
    activity.wait_for_text("kmeans.py")
    assert "ModuleNotFoundError" not in activity.settle().text()
    exercise = lesson.exercise("groups-write-nearest")
    exercise.start("from shapes import area as nearest\nprint(nearest(7))")
    exercise.wait_for_text("49", "[data-output]")
    exercise.check()
    assert exercise.verdict == "wrong" and "ModuleNotFoundError" in exercise.output

    assert lesson.tab.js("() => [window.aicourseZips, window.aicourseLesson]") == [None, None]
    name, names = download(lesson, "Download as programs", tmp_path)
    assert name == "clustering.zip" and {"shapes.py", "districts.csv"} <= names
    assert not names & {"game.py", "poem.txt", "messages.csv"}
    assert (tmp_path / "kmeans.py").read_text(encoding="utf-8").startswith("import shapes\n")
    assert run_main(tmp_path, "1") == "क 25\n"
    download(lesson, "Download as a notebook", tmp_path)
    notebook = nbformat.read(tmp_path / "clustering.ipynb", nbformat.NO_CONVERT)
    nbformat.validate(notebook)
    assert any("print(nearest(7))" in cell.source for cell in notebook.cells)


def test_the_teacher_reads_it_all_in_the_class_view(opened, tmp_path):
    _, content = opened.open(PAGE).work_as("Sita", "All of it is mine").hand_in("Sita")
    pieces = {p["id"]: p for p in json.loads(content)["pieces"] if p["kind"] == "program"}
    assert pieces["आकार.py"]["versions"][0]["value"] is None
    (tmp_path / "sita.json").write_bytes(content)
    view = Region(opened.open("class.html").tab, ".ac-class")
    view.text("input[type=file]")
    view.tab.upload(".ac-class input[type=file]", tmp_path / "sita.json")
    view.click("Sita")
    view.wait_for_text("side * side", '[data-work="program"]')
    assert sorted(view.texts('[data-work="program"] b')) == [
        "game.py",
        "my_tree.py",
        "shapes.py",
        "shapes_2.py",
    ]
    view.click("Look inside: poem.txt")
    view.wait_for_text("कविता!", '[data-work="file"]')
