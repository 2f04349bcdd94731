"""One pupil's whole path through lesson 1: the short pass in the old browsers."""

import pytest

from browser.fixtures import BROWSERS, TOUR_BROWSERS, fresh_page


@pytest.fixture(params=TOUR_BROWSERS or BROWSERS)
def page(request, site):
    with fresh_page(request.getfixturevalue(request.param), site) as page:
        yield page


def test_run_ask_stop_explore_save_and_hand_in(page):
    page.open("lessons/decision-trees.html")
    assert page.attribute("hidden", "#ac-incomplete") is not None
    cell = page.cell("tree-grow")
    assert "72 of 77 right" in cell.run()

    cell.start("import sqlite3\nprint('Hello', input('Who? '), input('And? '))\nwhile True: pass")
    cell.answer("Sita")
    cell.answer("Ram")
    cell.wait_for_text("Hello Sita Ram", "[data-output]")
    cell.click("Stop")
    assert cell.finish("stopped") == "Who? Sita\nAnd? Ram\nHello Sita Ram\nStopped."
    assert cell.run("import numpy\nprint(numpy.linalg.inv([[2]]))") == "[[0.5]]\n"
    assert cell.run("print('kept')") == "kept\n"

    tree = page.activity("tree")
    tree.keys("Height", "Space")
    tree.keys("Slope", "Space")
    assert tree.stat("right") == "40 of 77"
    prediction = page.exercise("tree-predict-gini")
    prediction.check_typed("0.62")
    assert prediction.verdict == "right"

    assert page.work_as("Sita", "It is mine").cell("tree-grow").code == "print('kept')"
    pieces = page.handed_in("Sita")
    assert pieces["tree-grow"]["code"] == "print('kept')"
    assert pieces["tree-predict-gini"]["passedWith"] == "0.62"
