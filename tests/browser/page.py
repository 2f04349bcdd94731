"""A course page as a pupil uses it, in whichever browser."""

import contextlib
import json

import playwright.sync_api
from selenium.common import WebDriverException

from browser.drivers import WebKitTab
from browser.waiting import wait_until
from figures import figures_in

# Finds a control by the name that a screen reader gives it, and marks it for the driver.
MARK_CONTROL = """(scope, name) => {
  document.querySelector("[data-test-target]")?.removeAttribute("data-test-target");
  const nameOf = (e) => e.getAttribute("aria-label") ?? (e.labels?.[0] ?? e).textContent;
  const controls = "button, input, select, textarea, summary, a, [role=application]";
  const found = [...document.querySelector(scope)?.querySelectorAll(controls) ?? []]
    .find((e) => nameOf(e).trim() === name && e.getClientRects().length > 0);
  found?.setAttribute("data-test-target", "");
  found?.scrollIntoView({block: "center"});
  return Boolean(found);
}"""
MARKED = "[data-test-target]"
NEXT_FRAME = """() => new Promise((drawn) =>
  (document.hidden ? setTimeout : requestAnimationFrame)(() => setTimeout(drawn)))"""
UNMOUNTED = ".ac-plain-code, :is([data-activity], [data-exercise]):not([data-state])"
TOOL_TO_COME = ":is([data-widget=class-view], [data-mark-book]):not(.ac-class-page *)"
# As the pointer does. Otherwise the editor would come only after Python.
REACH_FOR_EDITOR = """(s) => {
  document.querySelector(`${s} .ac-stand-in`)?.dispatchEvent(new PointerEvent("pointermove"));
  return Boolean(document.querySelector(`${s} [role=textbox]`));
}"""
# Judged by frames, not by the clock: a busy machine may draw none between two looks.
# What mounts off the screen moves nothing, because the browser scrolls to make up for it.
# WebKit does not, so there everything must have mounted.
# Until Firefox has first painted a page, the pointer finds only its root.
STANDS_STILL = f"""async (s) => {{
  document.querySelector(s)?.scrollIntoView({{block: "center"}});
  const place = () => JSON.stringify(document.querySelector(s)?.getBoundingClientRect());
  const before = place();
  for (const frame of [1, 2]) await ({NEXT_FRAME})();
  const top = CSS.supports("overflow-anchor", "auto") ? 0 : -Infinity;
  const aboutToMount = [...document.querySelectorAll("{UNMOUNTED}")]
    .map((e) => e.getBoundingClientRect()).some((box) => box.bottom > top && box.top < innerHeight);
  const isPainted = document.elementsFromPoint(innerWidth / 2, 1).length > 1;
  return Boolean(before) && before === place() && !aboutToMount && isPainted;
}}"""
# A plot is drawn a frame after the rest, when its width is known.
STATE_ONCE_DRAWN = """(s) => {
  const undrawn = [...document.querySelectorAll(`${s} .ac-plot:empty`)]
    .some((e) => e.offsetWidth > 0 && !e.closest("details:not([open])"));
  return undrawn ? "drawing" : document.querySelector(s)?.dataset.state ?? null;
}"""
# Picks as typing would. Real typing starts afresh whenever a second passes between two keys.
PICK_IF_LIST = """(letters) => {
  const list = document.activeElement;
  if (!list.matches("select")) return false;
  const [options, next] = [[...list.options], list.selectedIndex + 1];
  [...options.slice(next), ...options.slice(0, next)]
    .find(({text}) => text.toLowerCase().startsWith(letters.toLowerCase())).selected = true;
  for (const type of ["input", "change"]) list.dispatchEvent(new Event(type, {bubbles: true}));
  return true;
}"""
PASTE = """(text) => {
  const event = new Event("paste", {bubbles: true, cancelable: true});
  event.clipboardData = {getData: () => text, files: [], types: ["text/plain"]};
  document.activeElement.dispatchEvent(event);
}"""


class Region:
    def __init__(self, tab, selector):
        self.tab, self.selector = tab, selector

    def texts(self, inner=""):
        return self.tab.js(
            "(s) => [...document.querySelectorAll(s)].map((e) => e.textContent)",
            f"{self.selector} {inner}",
        )

    def text(self, inner=""):
        return wait_until(lambda: self.texts(inner))[0]

    def count(self, inner):
        return len(self.texts(inner))

    def attribute(self, name, inner=""):
        return self.tab.js(
            "(s, name) => document.querySelector(s)?.getAttribute(name) ?? null",
            f"{self.selector} {inner}",
            name,
        )

    def wait_for_text(self, text, inner=""):
        wait_until(lambda: self.texts(inner), lambda seen: any(text in each for each in seen))

    def wait_for_figures(self, figures, inner):
        wait_until(lambda: [figures_in(text) for text in self.texts(inner)], lambda s: figures in s)

    def control(self, name):
        wait_until(lambda: self.tab.js(MARK_CONTROL, self.selector, name))
        return MARKED

    def click(self, name):
        """Waits for the control to stand still: parts of a page above it may still be mounting."""
        wait_until(lambda: self.tab.js(STANDS_STILL, self.control(name)))
        self.tab.click(MARKED)

    def click_on(self, inner):
        """The same, for what has no name."""
        selector = f"{self.selector} {inner}"
        wait_until(lambda: self.tab.js(STANDS_STILL, selector))
        self.tab.click(selector)

    def keys(self, name, *keys):
        """Put the keyboard on the named control, and press each key."""
        self.tab.js("(s) => document.querySelector(s).focus()", self.control(name))
        for key in keys:
            self.tab.press(key)

    def type(self, name, text):
        """Type into a text field, or pick from a list by its first letters."""
        self.keys(name)
        if not self.tab.js(PICK_IF_LIST, text):
            self.tab.type(text)

    def wait_for_state(self, *states):
        return wait_until(lambda: self.tab.js(STATE_ONCE_DRAWN, self.selector), states.__contains__)


class Cell(Region):
    def with_editor(self):
        wait_until(lambda: self.tab.js(REACH_FOR_EDITOR, self.selector))
        return self

    @property
    def output(self):
        return self.text("[data-output]")

    def settled_output(self):
        """The output's text, and what its pictures draw, once they have been laid out."""
        wait_until(lambda: self.count(".ac-plot:empty") == 0)
        drawn = self.tab.js(
            """(s) => [...document.querySelectorAll(`${s} :is(canvas, .ac-plot > svg)`)]
                 .map((e) => e.toDataURL?.() ?? e.querySelectorAll("path").length)""",
            self.selector,
        )
        return self.output, drawn

    @property
    def code(self):
        """What the editor shows. Of a long program, that is only the part in view."""
        return "\n".join(self.with_editor().texts(".cm-line"))

    def wait_for_code(self, code):
        wait_until(lambda: self.code, lambda shown: shown == code)

    def focus(self):
        self.with_editor()
        self.tab.js("(s) => document.querySelector(s).focus()", f"{self.selector} [role=textbox]")

    def write(self, code):
        self.focus()
        self.tab.press("Control+a")
        self.tab.js(PASTE, code)

    def start(self, code=None):
        if code is not None:
            self.write(code)
        self.click("Run")

    def run(self, code=None, expect="done"):
        self.start(code)
        return self.finish(expect)

    def finish(self, expect="done"):
        state = self.wait_for_state("done", "error", "stopped")
        assert state == expect, self.output
        return self.output

    def answer(self, text):
        self.wait_for_state("waiting")
        self.tab.type(text)
        self.tab.press("Enter")


class Activity(Region):
    def settle(self):
        """Wait until the picture shows the latest choice."""
        self.wait_for_state("ready")
        return self

    def keys(self, name, *keys):
        super().keys(name, *keys)
        self.settle()

    def type(self, name, text):
        super().type(name, text)
        self.settle()

    def stat(self, name):
        return self.settle().text(f'[data-stat="{name}"]')

    @property
    def readout(self):
        return self.settle().text("[data-readout]")

    @property
    def figures(self):
        return figures_in(self.readout)


class Exercise(Cell):
    @property
    def verdict(self):
        """Either "right", "wrong" or "unclear"."""
        return wait_until(lambda: self.attribute("data-feedback", "[data-feedback]"))

    def check(self, code=None, button="Check"):
        """Returns the feedback."""
        if code is not None:
            self.write(code)
        self.click(button)
        return self.text("[data-feedback]")

    def check_typed(self, answer, button="Check"):
        self.keys("Your answer", "Control+a")
        self.tab.type(answer)
        return self.check(button=button)


class TableAdder(Region):
    def pick(self, path, expect="unsaved"):
        """Chooses a file, and waits for its preview, or with "refused" for the reason."""
        self.text("input[type=file]")
        self.tab.upload(f"{self.selector} input[type=file]", path)
        wait_until(lambda: self.attribute("data-table-file") == path.name)
        state = wait_until(lambda: self.attribute("data-add-table"), lambda now: now != "reading")
        assert state == expect, self.text()
        return self

    def save(self):
        self.click_on(".ac-preview .ac-primary")


class Page(Region):
    def __init__(self, tab, root):
        super().__init__(tab, "body")
        self.root = root

    def open(self, path, root=None):
        self.tab.goto(f"{root or self.root}/{path}")
        wait_until(lambda: not self.count(TOOL_TO_COME))
        return self

    def wait_until_stored(self):
        """Until then an edit is only in the journal, which other open tabs do not read."""
        in_journal = "() => Object.keys(localStorage).join().includes('journal')"
        wait_until(lambda: not self.tab.js(in_journal))

    def hear_other_tabs(self):
        if isinstance(self.tab, WebKitTab):
            self.tab.reload()  # its test browser passes no news between tabs

    def new_tab(self):
        return Page(self.tab.new_tab(), self.root)

    def cell(self, name):
        return Cell(self.tab, f'[data-cell="{name}"]').with_editor()

    def activity(self, name):
        return Activity(self.tab, f'[data-activity="{name}"]').settle()

    def exercise(self, name):
        exercise = Exercise(self.tab, f'[data-exercise="{name}"]')
        exercise.wait_for_state("new", "tried", "passed")
        return exercise.with_editor() if exercise.count(".ac-editor") else exercise

    @property
    def table_adder(self):
        return TableAdder(self.tab, "[data-add-table]")

    def reloading(self, action):
        """Do something that makes the page reload itself, and wait until it has."""

        def reloaded():
            # It may be asked in mid-reload.
            with contextlib.suppress(playwright.sync_api.Error, WebDriverException):
                return self.tab.js("() => !window.old && window.aicourseReady")

        self.tab.js("() => { window.old = true }")
        action()
        wait_until(reloaded)
        return self

    @property
    def menu(self):
        """The dialogue behind the pupil's name, opened."""
        if not self.count("dialog[open]"):
            self.click_on("[data-pupil]")
        return Region(self.tab, "dialog[open]")

    def work_as(self, name, *answers):
        """Add a name, and give these answers to the questions that follow."""

        def add_name():
            self.tab.press("Enter")
            for answer in answers:
                self.menu.click(answer)

        self.menu.type("Your name", name)
        self.reloading(add_name).wait_for_text(name, "[data-pupil]")
        return self

    def work_together(self, *names, answers=()):
        """Tick or add each name, start, and give these answers to the questions that follow."""
        menu = self.menu
        menu.keys("We are working together", "Space")
        for name in menu.texts(".ac-chosen")[:-1]:
            menu.keys(name, "Space")
        for name in names:
            if name in menu.texts(".ac-option"):
                menu.keys(name, "Space")
            else:
                menu.type("Another name", name + "\n")
            menu.wait_for_text(name, ".ac-chosen")
        return self.reloading(lambda: [menu.click(each) for each in ("Start together", *answers)])

    def save_everyone(self):
        """Returns the zip's name and its bytes."""
        return self.tab.download(lambda: self.menu.click("Save everyone's work"))

    def open_feedback(self, *paths):
        """Returns "given" if any of it was for a pupil of this laptop, and otherwise "none"."""
        menu = self.menu
        menu.control("Open feedback from your teacher")
        self.tab.upload("dialog [data-open-feedback] input[type=file]", *paths)
        state = ("data-open-feedback", "[data-open-feedback]")
        return wait_until(lambda: menu.attribute(*state), {"given", "none"}.__contains__)

    def open_hand_in(self, path, *answers):
        """Returns the dialogue."""
        self.menu.control("Open a hand-in file")
        self.tab.upload("dialog section > .ac-file-picker input", path)
        for answer in answers:
            self.menu.click(answer)
        return self.menu

    def hand_in(self, name):
        """Returns the file's name and its bytes."""
        return self.tab.download(lambda: self.menu.click(f"Hand in as {name}"))

    def handed_in(self, name):
        """What the hand-in file shows of each piece of work, by its id."""
        pieces = json.loads(self.hand_in(name)[1])["pieces"]
        return {p["id"]: p["versions"][0]["value"] for p in pieces if p["kind"] != "view"}

    def wait_for_python(self):
        self.text('[data-python="ready"]')

    def check_stored_outputs(self):
        """Run every cell, and hold its output to the stored one. Returns how many there were."""
        names = self.tab.js(
            "() => [...document.querySelectorAll('[data-cell]')].map((e) => e.dataset.cell)"
        )
        for cell in map(self.cell, names):
            stored = cell.settled_output()
            answers = [text[:-1] for text in cell.texts(".ac-answer")]
            cell.start()
            for answer in answers:
                cell.answer(answer)
            cell.finish("done" if cell.attribute("data-expect-error") is None else "error")
            assert cell.settled_output() == stored, cell.selector
        return len(names)
