"""The mark book as a teacher uses it, and a small course to use it on."""

import csv
import io
import re

from browser.page import Region
from browser.waiting import wait_until
from courses import ROOT, SmallCourse

PAGE = "teachers/mark-book.html"
RIGHT = "def double(x):\n    return x * 2"
SQUARE = "def double(x):\n    return x * x"
DOUBLE = f"""```exercise=double kind=code title="Double"
Finish it.
--- starter
def double(x):
    return x
--- solution
{RIGHT}
--- check
double(2)
double(3)
double(-1)
--- wrong
{SQUARE}
--- because
That is the square.
```
"""
LESSON = f"""# 1. Doubling

{DOUBLE}
```exercise=why kind=explain title="Why"
Why use a tree?
--- model
It gives its reasons.
```
"""
TEST = """# The test

### Question one (5 marks)

Why?

### Question two (3 marks)

How?
"""
COUNT_RUNS = """() => {
  const {run} = aicoursePython;
  window.runs = [];
  aicoursePython.run = (job, ...rest) =>
    (window.runs.push(job.code ?? job.kind), run.call(aicoursePython, job, ...rest));
}"""


def small_course(folder):
    """A lesson and the lab, with the real mark book and rubric."""

    def unlinked(name):
        page = (ROOT / "docs" / name).read_text(encoding="utf-8")
        return re.sub(r"(?m)\[([^]]*)\]\([^)]*\)|^lesson: .*\n", r"\1", page)

    lab = '# Project\n\n```activity=lab title="The lab"\nTake the steps.\n```\n'
    course = SmallCourse(folder, index="# Start", lesson=LESSON, project=lab)
    for name in ("class.md", "teachers/mark-book.md", "teachers/rubric.md"):
        course.add(f"docs/{name}", unlinked(name))
    return course.add("docs/teachers/test.md", TEST)


class MarkBook(Region):
    def __init__(self, page):
        super().__init__(page.tab, ".ac-book")

    def make_class(self, name, register=""):
        self.type("The class's name", name + "\n")
        self.wait_for_text(name, "h2")
        if register:
            self.show("Register").type(self.text("[data-add-names] label"), register)
            self.wait_for_text(register.splitlines()[-1][-3:], "[data-preview] tbody tr:last-child")
            self.click_on("[data-preview] .ac-primary")
            self.text("[data-register]")
        return self

    def show(self, view):
        self.text("[data-view]")
        Region(self.tab, ".ac-book-views").keys(view, "Space")
        self.wait_for_text("Week" if view == "This week" else view, "h2")
        return self

    def add(self, *paths):
        self.show("This week").tab.upload(".ac-book [data-intake] input", *paths)
        self.text("[data-added]")
        return self

    def wait_for_checks(self, count):
        self.wait_for_figures([count], '[data-checking="checked"] [role=status]')
        return self

    def settle(self, typed, choice):
        """Say who a hand-in is from."""
        self.type(f"{typed} is", choice)
        self.click(f"Confirm who {typed} is")
        wait_until(lambda: self.count(f'[data-doubt="{typed}"]') == 0)

    def rows(self, inner=""):
        return self.tab.js(
            """(s) => [...document.querySelectorAll(s)]
                 .map((row) => [...row.cells].map((cell) => cell.textContent))""",
            f"{self.selector} {inner} tbody tr",
        )

    def tasks(self):
        """How many answers wait for the teacher, by exercise."""
        self.show("This week")
        return self.tab.js(
            """() => Object.fromEntries([...document.querySelectorAll("[data-task]")]
                 .map((task) => [task.dataset.task, Number(task.firstChild.textContent)]))"""
        )

    def open_task(self, name):
        self.show("This week").click_on(f'[data-task="{name}"] button')

    def wait_at(self, name):
        """Until the keyboard is on this pupil's answer."""
        wait_until(lambda: self.count(f'[data-marking="{name}"]:focus'))

    def press(self, *keys):
        for key in keys:
            self.tab.press(key)

    def comment(self, text, ending="Enter"):
        self.press("c")
        self.tab.type(text)
        self.press(ending)

    def wait_until_saved(self):
        self.text('[data-kept="saved"]')
        return self

    def saved_by(self, button, folder):
        name, content = self.tab.download(lambda: self.click(button))
        path = folder / f"{len(list(folder.iterdir()))}-{name}"
        path.write_bytes(content)
        return path

    def open_file(self, *paths):
        """Returns "opened" or "refused"."""
        wait_until(lambda: self.count("[data-new-class], .ac-book-classes"))
        if self.count("[data-told]"):
            self.click("Close")
        if not self.count("[data-new-class]"):
            self.click("New class, or open a file")
        self.text("[data-new-class] input[type=file]")
        self.tab.upload("[data-new-class] input[type=file]", *paths)
        return wait_until(lambda: self.attribute("data-told", "[data-told]"))

    def export(self, button="Export scores"):
        """Each row's fields, by the pupil's name."""
        self.show("Scores")
        _, content = self.tab.download(lambda: self.click(button))
        assert content.startswith(b"\xef\xbb\xbf")
        _, *rows = csv.reader(io.StringIO(content.decode("utf-8-sig"), newline=""))
        return {name: fields for _, name, *fields in rows}

    def watch_python(self):
        self.tab.js(COUNT_RUNS)
        return self

    @property
    def runs(self):
        """Since `watch_python`: the code of each check, and the kind of any other job."""
        return self.tab.js("() => window.runs")
