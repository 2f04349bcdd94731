import csv
import io
import json
import re

import pytest

from browser.mark_book import COUNT_RUNS, DOUBLE, RIGHT, SQUARE
from browser.page import Region
from courses import ROOT, SmallCourse, cell
from figures import figures_in

ENDLESS = "while True:\n    pass"
WRITING = "किनभने रूखले आफ्नो हरेक निर्णयको कारण सजिलै देखाउन सक्छ।"
MARKUP = "<img src=x onerror='window.hacked=1'>"
FORMULA = '=HYPERLINK("x")'
LESSON = f"""# 1. Doubling

{cell("try-it", "print(1)")}
{DOUBLE}
```exercise=share kind=predict title="Share"
What is printed?
--- program
print(3 / 8)
--- wrong
0.625
--- because
That is the other part.
```

```exercise=even kind=choose title="Even"
Which is even?
--- right
Four
--- because
It is twice two.
--- wrong
Five
--- because
One is left over.
```

```exercise=why kind=explain title="Why"
Why use a tree?
--- model
It gives its reasons.
```
"""

# Would turn right answers wrong and wrong answers right, for whoever shared its Python.
TAMPER = f"""
import builtins, tree
from aicourse.runner import checks
checks.canonical = lambda value: "0"
builtins.double = lambda x: x * 2
open("tree.py", "w").write("raise SystemExit(1)")
{RIGHT}
"""
# Python's memory is restored between runs, but JavaScript's is not.
TAMPER_WITH_WORKER = """
import sys
[worker] = [finder.worker for finder in sys.meta_path if hasattr(finder, "worker")]
worker.emit.constructor('JSON.stringify = () => "{}"')()
"""
SENDING = """
import sys
[worker] = [finder.worker for finder in sys.meta_path if hasattr(finder, "worker")]
worker.emit.constructor('''
    const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function () { post.call(this, %s) };
''')()
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    page = (ROOT / "docs" / "class.md").read_text(encoding="utf-8")
    return SmallCourse(tmp_path_factory.mktemp("class"), lesson=LESSON, **{"class": page}).build()


def piece(kind, name, value, saved_at=1):
    return {"kind": kind, "id": name, "value": value, "savedAt": saved_at, "rivals": []}


def tried(name, answer, saved_at=1, **record):
    blank = {"answer": answer, "failed": [], "hints": 0, "sawSolution": False}
    return piece("exercise", name, blank | record, saved_at)


def passed(name, answer, **more):
    return tried(name, answer, passedWith=answer, **more)


def edited(kind, name, code):
    return piece(kind, name, {"code": code, "original": ""})


@pytest.fixture
def hand_in(tmp_path, site):
    example = json.loads((ROOT / "tests/web/hand-in-version-1.json").read_text(encoding="utf-8"))
    settings = (site.parent / "course" / "mkdocs.yml").read_text(encoding="utf-8")
    example["course"] = re.search(r"course_id: (\S+)", settings)[1]

    def write(name, *pieces, **fields):
        path = tmp_path / f"file-{len(list(tmp_path.iterdir()))}.json"
        content = example | {"name": name, "pieces": pieces} | fields
        path.write_text(json.dumps(content), encoding="utf-8")
        return path

    return write


class ClassView(Region):
    def __init__(self, page):
        super().__init__(page.tab, ".ac-class")

    def add(self, *paths):
        self.text("input[type=file]")
        self.tab.upload(".ac-class input[type=file]", *paths)
        return self

    def wait_for_checks(self, count):
        self.wait_for_figures([count], '[data-checking="checked"] [role=status]')
        return self

    def wait_for_stop(self, checked, of):
        self.wait_for_figures([checked, of], '[data-checking="stopped"] [role=status]')

    def follow(self, name):
        self.keys(name, "Enter")
        self.wait_for_text(name, "h2")
        return self

    def show(self, view):
        self.keys(view, "Space")
        return self

    def marks(self):
        """The lesson's table, as each pupil's name and marks."""
        rows = self.tab.js(
            """() => [...document.querySelectorAll(".ac-class tbody tr")].map((row) => [
                 row.cells[0].textContent,
                 [...row.querySelectorAll("td > .ac-mark")].slice(0, 4).map((e) => e.dataset.mark),
               ])"""
        )
        return {name: " ".join(marks) for name, marks in rows}

    def code_marks(self):
        return {name: marks.split()[0] for name, marks in self.marks().items()}

    def export(self, button):
        _, content = self.tab.download(lambda: self.click(button))
        assert content.startswith(b"\xef\xbb\xbf")
        return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def test_three_pupils_share_a_laptop_and_the_teacher_sees_their_true_results(page, tmp_path):
    def hand_in(name):
        file_name, content = page.hand_in(name)
        (tmp_path / file_name).write_bytes(content)

    page.open("lesson.html").work_as("Asha")
    page.exercise("double").check(SQUARE)
    page.exercise("double").check(RIGHT)
    page.exercise("double").wait_for_state("passed")
    page.exercise("share").check_typed("3/8")
    page.exercise("why").check_typed(WRITING, "Compare with a model answer")
    hand_in("Asha")

    page.work_as("Bikash")
    page.exercise("double").check(SQUARE)
    page.exercise("even").keys("Four", "Space")
    page.exercise("even").check()
    page.cell("try-it").write("print('mine')")
    hand_in("Bikash")

    page.work_as("सीता")
    page.exercise("double").write(RIGHT)  # and never presses Check
    page.exercise("share").check_typed("0.625")
    hand_in("सीता")

    view = ClassView(page.open("class.html")).add(*tmp_path.iterdir()).wait_for_checks(3)
    assert view.texts("tbody td:last-child") == ["3", "1", "1"]
    assert view.follow("1. Doubling").marks() == {
        "Asha": "right right blank written",
        "Bikash": "wrong blank right blank",
        "सीता": "right wrong blank blank",
    }
    assert view.count("[data-attention]") == 0
    assert [
        (row["Pupil"], row["1. Doubling (of 4)"], row["Written"])
        for row in view.export("Export marks")
    ] == [
        ("Asha", "3", "1"),
        ("Bikash", "1", "0"),
        ("सीता", "1", "0"),
    ]

    view.follow("Bikash")
    assert view.text('[data-answer="double"] pre') == SQUARE
    assert view.text('[data-work="cell"] ins') == "print('mine')\n"

    view.show("Mistakes").text("[data-mistake]")
    square, other_part = view.texts("[data-mistake]")
    assert figures_in(" ".join(view.texts(".ac-class-count > *")[:3])) == [2, 3, 1]
    assert re.search(r"double\(3\)\D+9\D+6", square)
    assert "That is the square." in square
    assert "That is the other part." in other_part

    view.show("One exercise").type("Which exercise", "Why")
    view.wait_for_text(WRITING, '[data-answer="why"]')


def test_history_tells_the_later_file_and_every_version_of_an_answer_is_shown(page, tmp_path):
    def hand_in(name, made_at):
        content = json.loads(page.hand_in("Asha")[1]) | {"madeAt": made_at}
        (tmp_path / name).write_text(json.dumps(content), encoding="utf-8")
        return content

    page.open("lesson.html").work_as("Asha")
    page.exercise("double").check(SQUARE)
    hand_in("first.json", made_at=2e12)
    page.open("lesson.html").exercise("why").check_typed(WRITING, "Compare with a model answer")
    later = hand_in("second.json", made_at=1e12)

    # What she wrote at home, on another laptop, is in the later file too.
    at_home = {"exercise:double": {"code": RIGHT}, "why": {"answer": "It can show each step."}}
    for each in later["pieces"]:
        if each["id"] in at_home:
            value = each["versions"][0]["value"] | at_home[each["id"]]
            each["versions"].append({"value": value, "edits": [["7-7", 1]]})
            each["seen"]["7-7"] = 1
    (tmp_path / "second.json").write_text(json.dumps(later), encoding="utf-8")

    view = ClassView(page.open("class.html")).add(tmp_path / "second.json", tmp_path / "first.json")
    assert view.wait_for_checks(1).count("[data-attention]") == 0
    assert view.follow("1. Doubling").marks() == {"Asha": "right blank blank written"}
    view.follow("Asha")
    assert view.texts('[data-answer="double"] pre') == [RIGHT, SQUARE]
    assert view.texts('[data-answer="why"] .ac-class-answer') == [WRITING, "It can show each step."]
    assert "not chosen" in view.text('[data-answer="why"]')
    assert [row["Other versions"] for row in view.export("Export answers")] == [
        SQUARE,
        "It can show each step.",
    ]


def test_no_hand_in_can_forge_its_result_or_change_another(page, hand_in):
    honest = f"import sqlite3, tree\nprint(tree.gini)\n{RIGHT}"
    files = [
        hand_in("A forger", passed("double", SQUARE), passed("share", "1"), passed("why", "No.")),
        hand_in("B loops", tried("double", ENDLESS)),
        hand_in("C tampers", tried("double", TAMPER), edited("module", "tree.py", "1 / 0")),
        hand_in("D needs C", passed("double", "pass")),
        hand_in("E tampers", tried("double", TAMPER_WITH_WORKER + RIGHT)),
        hand_in("F honest", passed("double", honest, sawSolution=True)),
    ]
    view = ClassView(page.open("class.html")).add(*files)
    view.follow("1. Doubling").wait_for_text("B loops: Double", "[data-checking]")
    view.keys("Stop", "Enter")
    view.text('[data-checking="stopped"]')
    assert view.code_marks()["B loops"] == "waiting"

    view.keys("Carry on", "Enter")
    assert view.wait_for_checks(6).code_marks() == {
        "A forger": "claimed",
        "B loops": "wrong",
        "C tampers": "wrong",
        "D needs C": "claimed",
        "E tampers": "right",  # so the tampering ran
        "F honest": "helped",
    }
    assert view.marks()["A forger"] == "claimed claimed blank claimed"
    assert view.texts('[data-attention="claims"] li') == [
        "A forger Double; Share; Why",
        "D needs C Double",
    ]
    assert "did not finish" in view.follow("B loops").text("[data-answer]")

    # After a reload, only what is new is run.
    marks = view.show("Results").marks()
    view = ClassView(page.open("class.html"))
    view.text("input[type=file]")
    view.tab.js(COUNT_RUNS)
    view.add(*files).wait_for_checks(6)
    assert (view.follow("1. Doubling").marks(), view.tab.js("() => window.runs")) == (marks, [])
    view.add(hand_in("G late", passed("double", SQUARE))).wait_for_checks(7)
    assert view.tab.js("() => window.runs") == ["compile-checks", SQUARE]


def test_code_that_speaks_as_the_worker_cannot_stop_the_checking(chromium_page, hand_in):
    need = '{type: "need", json: JSON.stringify({module: "x", package: "", parts: ["library"]})}'
    messages = ['{type: "ask"}', need, '{type: "damaged", name: "wasm"}']
    files = [
        hand_in(name, tried("double", SENDING % message))
        for name, message in zip("ABC", messages, strict=True)
    ]
    view = ClassView(chromium_page.open("class.html")).add(
        *files, hand_in("D", passed("double", RIGHT))
    )
    view.follow("1. Doubling").wait_for_stop(3, of=4)
    assert view.code_marks() == {"A": "wrong", "B": "wrong", "C": "waiting", "D": "right"}


def test_names_and_answers_stay_text_and_odd_files_are_dealt_with_openly(chromium_page, hand_in):
    first = passed("even", "Four", saved_at=5)
    files = [
        hand_in(
            MARKUP,
            tried("even", MARKUP),
            edited("module", "tree.py", MARKUP),
            piece("activity", "model-card", {"card": {"whoIsHarmed": MARKUP}}),
            piece("activity", "digits", {"examples": [[3, "0f" * 98], [7, "f0" * 98]]}),
        ),
        hand_in(FORMULA, passed("share", "3/8"), tried("why", " " * 500_000 + "x")),
        hand_in("Ram", first, madeAt=10),
        hand_in("Ram", first, passed("share", "0.375", saved_at=15), madeAt=20),
        hand_in("ram", tried("share", "1" * 500_000 + " " * 500_000 + "x"), madeAt=30),
        hand_in("Ram", first, madeAt=40),
        hand_in("Other", course="another"),
        hand_in("Damaged", {"kind": "exercise"}),
    ]
    view = ClassView(chromium_page.open("class.html")).add(*files).wait_for_checks(3)
    foreign, damaged = sorted(view.texts('[data-attention="refused"] li'))
    assert "another copy" in foreign
    assert "damaged" in damaged

    view.follow("1. Doubling")
    assert set(view.marks()) == {MARKUP, FORMULA, "Ram"}
    view.keys("file-4.json is by someone else", "Enter")
    marks = view.wait_for_checks(4).marks()
    assert (marks["Ram (1)"], marks["ram (2)"]) == (
        "blank right right blank",
        "blank wrong blank blank",
    )

    answers = {(row["Pupil"], row["Answer marked"]) for row in view.export("Export answers")}
    assert {(f"'{FORMULA}", "'3/8"), (MARKUP, f"'{MARKUP}")} <= answers

    axe = (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
    view.tab.page.add_script_tag(content=axe)
    faults = "async () => (await axe.run('.ac-class')).violations.map((each) => each.id)"
    assert view.tab.js(faults) == []
    view.follow(MARKUP)
    fields = view.texts('[data-work="activity"] :is(dt, dd)')
    assert fields == ["Card › whoIsHarmed", MARKUP, "Examples", "37"]
    assert view.count('[data-work="activity"] canvas[width="14"]') == 2
    assert view.text('[data-work="module"] pre').strip() == MARKUP
    assert view.count("img") == 0
    assert view.tab.js(faults) == []
    view.show("Mistakes").wait_for_text(MARKUP, "[data-mistake]")
    assert view.count("img") == 0

    view.keys("Add the file from another copy", "Enter")
    assert "Other" in view.wait_for_checks(5).show("Results").marks()

    # The laptop's own store has gained no pupil and no work.
    chromium_page.open("lesson.html")
    assert chromium_page.exercise("even").attribute("data-state") == "new"
    assert "Ram" not in chromium_page.menu.text()
