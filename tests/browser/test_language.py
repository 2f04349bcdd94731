"""The course in a made-up language. Its author and pupils write only Devanagari, so any English
that shows, but for the course's own tables, has not come from the catalogue."""

import json
import re
import shutil
from pathlib import Path

import pytest

from browser.page import Region
from browser.stragglers import is_straggler
from browser.test_stick import feedback_for
from courses import ROOT, SmallCourse, cell, question
from pseudo import in_pseudo_language, pseudo

ACTIVITIES = sorted(
    name
    for lesson in (ROOT / "docs/lessons").glob("*.md")
    for name in re.findall(r"^```activity=(\S+)", lesson.read_text(encoding="utf-8"), re.M)
)
WRITING = "किनभने रूखले आफ्नो हरेक निर्णयको कारण सजिलै देखाउन सक्छ।"
SOLUTION = "def द(स):\n    return स * 2"
LESSON = f"""# पाठ

{question("opening", "index.md", ("प्रश्न", "गलत", "सही", "कारण"))}
{cell("a", "print('क')", "title=क")}
```exercise=code kind=code title=ख
प्रश्न
--- starter
def द(स):
    return स
--- solution
{SOLUTION}
--- check
द(2)
द(3)
द(-1)
--- hint
सङ्केत
```

```exercise=predict kind=predict title=ग
प्रश्न
--- program
print(3 / 8)
```

```exercise=choose kind=choose title=घ
प्रश्न
--- right
हो
--- because
ठीक
--- wrong
होइन
--- because
बेठीक
```

```exercise=explain kind=explain title=ङ
प्रश्न
--- model
उत्तर
```
"""
ALL_SAVED = "async () => JSON.stringify(await aicourseServices.work.pieces())"
PAGES = {
    "index": '# सुरु\n\n<div data-widget="progress"></div>',
    "lesson": LESSON,
    "revise": '# फेरि\n\n<div data-widget="revise" data-needs-python></div>',
    "playground": '# मैदान\n\n<div data-widget="workshop" data-needs-python></div>',
    "files": '# फाइल\n\n<div data-widget="my-files" data-needs-python></div>',
    "class": '# वर्ग\n\n<div data-widget="class-view" data-needs-python data-needs-exercises></div>',
    "activities": "# खेल\n\n"
    + "".join(f"```activity={name} title=च\nहेर\n```\n\n" for name in ACTIVITIES),
}


TEACHERS_PAGES = {
    "mark-book": "# खाता\n\n<div data-mark-book "
    "data-needs-python data-needs-exercises data-needs-test></div>",
    "rubric": "# आधार\n\n| भाग | १ अङ्क |\n|-|-|\n| तालिका | छ |",
    "test": "# परीक्षा\n\n### Question (5 marks)\n\nकिन?",
}


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = SmallCourse(tmp_path_factory.mktemp("pseudo"), **PAGES)
    if (ROOT / "docs/activities").exists():
        shutil.copytree(ROOT / "docs/activities", course.folder / "docs/activities")
    settings = course.folder / "mkdocs.yml"
    named = re.sub(r"site_name: .*", "site_name: पाठ", settings.read_text(encoding="utf-8"))
    settings.write_text(named, encoding="utf-8")
    for name, text in TEACHERS_PAGES.items():
        course.add(f"docs/teachers/{name}.md", text)
    return in_pseudo_language(course)


@pytest.fixture(scope="module")
def site(course):
    return course.build()


def watched(page):
    """Returns the set, which then grows, of each (activity, text) that shows in this browser."""
    seen = set()

    def note(message):
        if message.text.startswith("text "):
            seen.add(tuple(json.loads(message.text.removeprefix("text "))))

    context = page.tab.page.context
    context.add_init_script(path=Path(__file__).with_name("words.js"))
    context.on("console", note)
    return seen


@pytest.fixture
def page(chromium_page):
    """Whatever a test then does, it fails if a straggler has shown."""
    seen = watched(chromium_page)
    yield chromium_page
    chromium_page.tab.js("() => {}")  # so that every message has arrived
    assert len(seen) > 10
    stragglers = [f"{where}: {text}" for where, text in sorted(seen) if is_straggler(where, text)]
    assert not stragglers, "\n".join(stragglers)
    # Work is shared between languages, so nothing that is saved may hold a translated word.
    assert "⟦" not in chromium_page.tab.js(ALL_SAVED)


def press(region, *labels, **values):
    for english in labels:
        region.click(pseudo(english).format(**values))


def play(region, most_moves=40):
    return region.tab.js("window.play", region.selector, most_moves)


def work_as(page, name, *answers):
    def add_name():
        page.tab.press("Enter")
        press(page.menu, *answers, name=name)

    page.menu.type(pseudo("Your name"), name)
    page.reloading(add_name).wait_for_text(name, "[data-pupil]")


def hand_in(page, name, path):
    _, content = page.tab.download(lambda: press(page.menu, "Hand in as {name}", name=name))
    path.write_bytes(content)
    return path


def class_view(page, *hand_ins):
    view = Region(page.open("class.html").tab, ".ac-class")
    view.text("input[type=file]")
    page.tab.upload(".ac-class input[type=file]", *hand_ins)
    view.text('[data-checking="checked"]')
    return view


def check(exercise, answer, button="Check"):
    if exercise.count(".ac-editor"):
        exercise.write(answer)
    else:
        exercise.keys(pseudo("Your answer"), "Control+a")
        exercise.tab.type(answer)
    press(exercise, button)
    exercise.text("[data-feedback]")


def test_every_activity_and_its_work_in_the_class_view(page, tmp_path):
    page.open("activities.html")
    assert len(ACTIVITIES) > 10
    for name in ACTIVITIES:
        activity = page.activity(name)
        assert play(activity) > 1, name
        press(Region(page.tab, f"{activity.selector} .ac-activity-foot"), "Start again", "Undo")
    work_as(page, "सीता", "It is mine")
    view = class_view(page, hand_in(page, "सीता", tmp_path / "क"))
    press(view, "One pupil")
    view.text('[data-work="activity"]')


def test_a_cell_and_its_stepper(page):
    cell = page.open("lesson.html").cell("a")
    programs = {
        "क = 1": "done",
        "print(1 / 0)": "error",
        "print(“क”)": "error",
        "import charts\ncharts.bar(['क'], [1234], 'ख')\ncharts.line([1, 2], [3, 4])": "done",
        "import pixels\npixels.show_frames([['क.'], ['.क']], {'क': 'ख', '.': 'red'})": "done",
        "open('क.क', 'w').write('ख')": "done",
    }
    for code, ending in programs.items():
        cell.write(code)
        press(cell, "Run")
        cell.finish(ending)
    press(cell, "Keep in My files: {name}", name="क.क")
    cell.write("input()")
    press(cell, "Run")
    cell.wait_for_state("waiting")
    press(cell, "Stop", "Reset", "Undo")

    cell.write("def द(स):\n    स = स + 1\n    return स\nलामो = list(range(99))\nद(1)\n1 / 0")
    press(cell, "Step")
    while cell.text("[data-stepper]") and not cell.count(".ac-primary[aria-disabled]"):
        press(cell, "Forward into")


def test_the_workshop_and_downloads(page, tmp_path):
    workshop = Region(page.open("playground.html").tab, "[data-workshop]")

    def name(button, typed):
        press(workshop, button)
        workshop.text("[data-naming] input")
        page.tab.type(typed)
        page.tab.press("Enter")

    name("New program", "क?")
    workshop.text('[data-naming="refused"]')
    press(workshop, "Call it {name}", name="क_.py")
    workshop.text("[data-own-program]")
    (tmp_path / "क_.py").write_text("1 / 0", encoding="utf-8")
    (tmp_path / "ख.क").write_bytes(b"\0\1")
    page.tab.upload("[data-workshop] input[type=file]", tmp_path / "क_.py", tmp_path / "ख.क")
    press(workshop, "Replace my {name} with it", name="क_.py")
    name("Rename", "ग घ")
    press(workshop, "Remove {name}", name="ग घ.py")
    workshop.text("[data-removed]")
    lesson = page.open("lesson.html")
    page.tab.download(lambda: press(lesson, "Download as programs"))
    lesson.text('[data-download="done"]')


def test_files(page, tmp_path):
    files = Region(page.open("files.html").tab, ".ac-files")

    def add(name, text, expect="unsaved"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return page.table_adder.pick(tmp_path / name, expect)

    add("ख.csv", "", "refused")
    adder = add("क.csv", "शीर्षक\nख,ग\n" + "घ,\n" * 20 + "ख,ग\nङ,१\n")
    adder.click("ग")
    adder.save()
    files.text("[data-own-file]")
    add("क.csv", "ख,ग\nघ,च\n").save()
    press(files, "Replace the old file")
    press(files, "Look inside: {name}", "Remove {name}", name="क.csv")
    press(Region(page.tab, "[data-removed-file]"), "Undo")


def test_opening_questions_and_revision(page):
    page.open("revise.html").text("[data-next]")
    page.open("lesson.html").click("गलत")
    check(page.exercise("predict"), "०.५")
    page.open("revise.html")
    for _ in range(2):
        page.click("सही")
        check(page.exercise("predict"), "०.३७५")
        page.click_on(".ac-revise > .ac-controls button")
    page.text('[data-known="2"]')


def test_exercises_pupils_and_the_class_view(page, tmp_path):
    page.open("lesson.html").cell("a").write("print('ख')")
    code = page.exercise("code")
    for wrong in ("स", "स * स", "1 / 0"):
        check(code, f"def द(स):\n    return {wrong} + 0")
    check(code, "def द(स):\n    print('क')")
    press(code, "Give me a hint", "Show the solution")
    for answer in ("क", "३७.५", "०.५"):
        check(page.exercise("predict"), answer)
    for answer in ("छोटो", WRITING):
        check(page.exercise("explain"), answer, "Compare with a model answer")
    assert play(page.exercise("choose")) > 1

    work_as(page, "सीता", "It is mine")
    earlier = hand_in(page, "सीता", tmp_path / "क")
    press(page.menu, "Close")
    check(page.exercise("code"), SOLUTION)
    later = hand_in(page, "सीता", tmp_path / "ख")
    work_as(page, "सीता", "No, I am a different {name}")
    page.cell("a").write("print('ग')")

    (damaged := tmp_path / "ग").write_text("{", encoding="utf-8")
    page.menu.text("input[type=file]")
    page.tab.upload("dialog section > .ac-file-picker input", damaged)
    page.menu.text(".ac-notice-warning")
    stranger = json.loads(later.read_text(encoding="utf-8")) | {"ids": [], "course": "क"}
    (foreign := tmp_path / "घ").write_text(json.dumps(stranger), encoding="utf-8")
    page.tab.upload("dialog section > .ac-file-picker input", foreign)
    press(page.menu, "Open it anyway", "Add it to {name}'s work", name="सीता (2)")
    page.menu.text("[data-conflicts] .ac-pieces")
    page.reloading(lambda: press(page.menu, "Close"))
    press(page.cell("a"), "Show the other version", "Keep only this one")
    press(page.menu, "Remove my work from this laptop")
    page.reloading(lambda: press(page.menu, "Remove it"))
    page.open("index.html").text("[data-progress]")

    view = class_view(page, earlier, later, later, damaged, foreign)
    for button in ("Export marks", "Export answers"):
        _, sheet = page.tab.download(lambda button=button: press(view, button))
        assert re.findall("[A-Za-z]+", sheet.decode().splitlines()[0]) == []
    assert play(view) > 8


def test_the_mark_book_whose_words_the_pupils_edition_lacks(page, course, site, tmp_path):
    # With no nav, the folder's English name would head a section.
    nav = ["lesson.md", *(f"teachers/{name}.md" for name in TEACHERS_PAGES)]
    with (course.folder / "mkdocs.yml").open("a", encoding="utf-8") as settings:
        settings.write(f"\nnav: {nav}\n")
    teachers = course.build(teacher=True)
    for edition in (site, teachers):
        [catalogue] = edition.glob("assets/course/catalogue.*.js")
        assert ("Keep for reuse" in catalogue.read_text(encoding="utf-8")) == (edition == teachers)

    check(page.open("lesson.html").exercise("explain"), WRITING, "Compare with a model answer")
    work_as(page, "सीता", "It is mine")
    file = hand_in(page, "सीता", tmp_path / "क")
    book = Region(page.open("teachers/mark-book.html", teachers.as_uri()).tab, ".ac-book")
    book.type(pseudo("The class's name"), "वर्ग\n")
    book.type(book.text("[data-add-names] label"), "१ सीता थापा\n२ राम")
    book.wait_for_text("राम", "[data-preview]")
    book.click_on("[data-preview] .ac-primary")
    press(book, "Add hand-ins")
    book.text("[data-intake] input")
    page.tab.upload("[data-intake] input", file)
    press(book, "Confirm who {name} is", name="सीता")
    book.click_on("[data-task] button")
    book.text("[data-marking]:focus")
    page.tab.press("l")
    for view in book.texts(".ac-book-views label"):
        Region(page.tab, ".ac-book-views").keys(view, "Space")
    press(book, "Correct {name}", name="राम")
    press(book, "Remove from this laptop", "Save the class as a file")


def test_working_together_and_feedback(page, tmp_path):
    page.open("lesson.html")
    work_as(page, "सीता")
    page.cell("a").write("print('ख')")
    hers = json.loads(hand_in(page, "सीता", tmp_path / "क").read_text(encoding="utf-8"))
    press(page.menu, "Save everyone's work")
    note = {"comment": "किन?", "lookAgain": True}
    notes = {"general": note, "project": note, "cell:a": note}
    (tmp_path / "ख").write_text(feedback_for(hers, **notes), encoding="utf-8")
    page.tab.upload("dialog [data-open-feedback] input", tmp_path / "क", tmp_path / "ख")
    page.menu.click_on("[data-notes] summary")
    page.menu.text("[data-new]")

    page.menu.keys(pseudo("We are working together"), "Space")
    page.menu.type(pseudo("Another name"), "राम")
    page.reloading(lambda: press(page.menu, "Start together")).menu.text("[data-own-notes]")
    page.menu.click_on("[data-bring-in] summary")
    page.menu.click_on("[data-bring-in] .ac-option")
    page.reloading(lambda: press(page.menu, "Share the ticked work")).menu.text("[data-undos]")


def test_a_planted_straggler_is_found(chromium_page):
    seen = watched(chromium_page)
    chromium_page.open("index.html").tab.js(
        """(html) => {
          const part = document.querySelector("article").appendChild(document.createElement("p"));
          part.innerHTML = html;
          part.lastChild.ariaLabel = "Close";
        }""",
        f"<b>Run</b><b>{pseudo('Ask {it}').format(it='why')}</b><b>12</b><b>{pseudo('77 rows')}</b>"
        '<input placeholder="Name"><code title="Copy">print(1)</code><b translate="no">x = 1</b>',
    )
    planted = {"Run", "⟦Åšķ why⟧", "12", "Name", "Copy", "Close"}
    chromium_page.tab.js("() => {}")
    assert {text for where, text in seen if is_straggler(where, text)} == planted
