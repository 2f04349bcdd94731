"""A laptop that an earlier release has used, with today's course put in its place."""

import json

import pytest

from browser.drivers import WebKitTab
from browser.page import Region
from courses import ROOT

PLANT = (ROOT / "tests/web/plant.js").read_text(encoding="utf-8").replace("export ", "")
NOTE = "(notes) => { for (const note of Object.entries(notes)) localStorage.setItem(...note) }"


def as_left_by(version, page):
    if isinstance(page.tab, WebKitTab):
        pytest.skip("on file://, WebKit gives a frame a store that no tab can open")
    text = (ROOT / f"tests/web/version-{version}/store.json").read_text(encoding="utf-8")
    planting = f"(text) => {{ {PLANT}; return plant('building-and-judging-ai', JSON.parse(text)) }}"
    page.open("assets/course/store.html").tab.js(planting, text)
    page.open("lessons/decision-trees.html").tab.js(NOTE, json.loads(text)["localStorage"])
    return Region(page.open("lessons/decision-trees.html").tab, "#ac-who")


def test_the_second_release_s_store_and_journal_open_in_the_real_pages(chromium_page):
    question = as_left_by(2, chromium_page)
    chromium_page.cell("tree-grow").wait_for_code("print('only in the journal')")
    question.click("Bikash (2)")
    chromium_page.reloading(lambda: question.click("It is not mine"))
    assert chromium_page.cell("tree-one-cut").code == "print('the other Bikash')"


def test_the_third_release_s_store_and_journal_open_in_the_real_pages(chromium_page):
    question = as_left_by(3, chromium_page)
    chromium_page.cell("tree-grow").wait_for_code("print('only in the journal')")
    question.click("Maya")
    chromium_page.reloading(lambda: question.click("It is not mine"))
    chromium_page.cell("tree-one-cut").wait_for_code("print('पछि, at version 3')")
    chromium_page.wait_for_text("किन? Say why.", '[data-cell="tree-one-cut"] .ac-comment')


def test_the_store_and_the_journal_open_in_the_real_pages(page):
    question = as_left_by(1, page)
    question.click("Maya")
    page.reloading(lambda: question.click("It is not mine"))

    page.cell("tree-one-cut").wait_for_code("print('third draft, only in the journal')")
    assert page.cell("tree-rule-by-eye").code == "print('नमस्ते, म माया हुँ')"
    page.cell("tree-grow").click("Undo")
    page.cell("tree-grow").wait_for_code("print('taken away by Reset')")
    for name in ("tree-predict-gini", "tree-write-gini", "tree-explain-reasons"):
        page.exercise(name).wait_for_text("", '[data-feedback="right"]')
    assert page.exercise("tree-mend-answer").attribute("data-state") == "tried"

    page.menu.wait_for_text("Playground", "[data-conflicts]")
    # Three that she had not yet settled, and the draft that the journal was about to replace.
    assert page.menu.count("[data-conflicts] li") == 4
    assert {"seeds.csv", "bytes.bin", "tree.py", "lab"} <= set(page.handed_in("Maya"))
