"""What a pupil's program can do to a cell, and what the cell does about it."""

import pytest

from aicourse.runner import words
from browser.waiting import wait_until

PAGE = "playground.html"


@pytest.fixture
def cell(opened):
    return opened.cell("playground")


def test_stored_output_is_marked_until_the_cell_is_run(cell):
    assert cell.attribute("data-state") == "idle"
    assert "Stored" in cell.text(".ac-output-bar")
    assert cell.attribute("data-stored", "[data-output]") is not None
    stored = cell.output
    assert cell.run() == stored
    assert "Stored" not in cell.text(".ac-output-bar")
    assert cell.attribute("data-stored", "[data-output]") is None


def test_each_cell_prints_its_stored_output(opened):
    assert opened.check_stored_outputs() == 13


def test_the_keyboard_runs_a_cell_and_can_leave_it(cell):
    for keys in ("Control+Enter", "Shift+Enter"):
        cell.write(f"print({keys!r})")
        cell.tab.press(keys)
        assert cell.finish() == keys + "\n"
    cell.tab.press("Tab")
    assert cell.code == "    print('Shift+Enter')"
    cell.tab.press("Escape")
    cell.tab.press("Tab")
    assert not cell.tab.js("() => Boolean(document.activeElement.closest('.cm-editor'))")


@pytest.mark.parametrize("endless", ["while True: pass", "import time; time.sleep(99)"])
def test_stop_keeps_the_code_and_the_next_run_works(cell, endless):
    code = f"print('begun', end='')\n{endless}"
    cell.start(code)
    cell.wait_for_text("begun", "[data-output]")  # streamed, though the program is busy
    cell.click("Stop")
    assert cell.finish("stopped") == "begunStopped."
    assert cell.code == code
    assert cell.run("print(6 * 7)") == "42\n"


def test_a_flood_is_cut_with_a_notice_and_can_be_stopped(cell):
    cell.start('while True: print("x")')
    cell.wait_for_text(words.OUTPUT_CUT(), "[data-output]")
    assert cell.tab.js("() => { scrollTo(0, 300); return Math.round(scrollY) }") == 300
    cell.click("Stop")
    assert cell.finish("stopped") == "x\n" * 10_000 + words.OUTPUT_CUT() + "Stopped."


def test_too_many_pictures_end_in_a_notice(cell):
    code = "import pixels\nfor _ in range(60): pixels.show_frames([['a']], {'a': 'red'})"
    assert cell.run(code).endswith(words.PICTURES_CUT())
    assert cell.count("[data-output] [data-frames]") == 50


def test_exhausting_programs_get_a_plain_message_and_the_next_run_works(cell):
    for code, message in [
        ("big = []\nwhile True: big.append([0] * 10_000)", words.OUT_OF_MEMORY()),
        ("def f(): f()\nf()", words.TOO_DEEP()),
        ("f = open('big', 'w')\nwhile True: f.write('x' * 10**6)", words.OUT_OF_SPACE()),
        ("class A:\n def __repr__(self): return repr([A()])\nprint(A())", "itself"),
        (
            "import functools, sys\nsys.setrecursionlimit(10**7)\n"
            "@functools.cache\ndef f(n): return f(n + 1)\nf(0)",
            "itself",
        ),
    ]:
        assert message in cell.run(code, expect="error")
        assert cell.run("print('alive')") == "alive\n"


def test_no_run_is_affected_by_an_earlier_one(cell):
    probe = (
        "import csv, json, math, os, random, sys, tree\n"
        "random.seed(4)\n"
        "print(random.random(), math.pi, json.dumps([1]), csv.list_dialects(), len('ab'))\n"
        "print(sys.getrecursionlimit(), os.getcwd(), sorted(os.listdir()), os.listdir('/tmp'))\n"
        "print(len(tree.read_districts('districts.csv')), 'leftover' in globals())"
    )
    clean = cell.run(probe)
    cell.run(
        "import builtins, csv, json, math, os, random, sys, tree\n"
        "random.seed = leftover = tree.read_districts = 4\n"
        "math.pi = 3\njson.JSONEncoder.item_separator = '!'\ncsv.register_dialect('mine')\n"
        "open('districts.csv', 'w').write('spoilt')\nopen('/tmp/note', 'w')\n"
        "os.mkdir('mine')\nos.chdir('mine')\nsys.setrecursionlimit(200)\n"
        "builtins.print = None\nsys.stdout = None"
    )
    assert cell.run(probe) == clean


def test_a_module_that_changes_by_one_letter_is_compiled_again(cell):
    for word in ("नमस्ते", "one", "ore", "one"):
        program = (
            f"""open("mine.py", "w").write("WORD = '{word}'")\nimport mine\nprint(mine.WORD)"""
        )
        assert cell.run(program).startswith(word)


def test_the_rest_of_the_standard_library_loads_on_demand(cell):
    code = (
        "print('before')\nimport sqlite3, xml.dom.minidom\n"
        "print(sqlite3.connect(':memory:').execute('select 6 * 7').fetchone())\n"
        "print('é'.encode('cp1252'))\n"
        "import importlib, json.tool, random\nprint(importlib.reload(random).choice('a'))"
    )
    assert cell.run(code) == "before\n(42,)\nb'\\xe9'\na\n"


def test_chance_is_not_frozen_in_the_image_of_python(cell):
    code = (
        "import os, random\nprint(random.random(), random.Random().random(), os.urandom(8).hex())"
    )
    assert len({*cell.run(code).split(), *cell.run(code).split()}) == 6


def test_missing_files_and_modules_list_what_there_is(cell):
    assert "districts.csv" in cell.run('open("district.csv")', expect="error")
    assert "pixels" in cell.run("import tensorflow", expect="error")


def test_a_traceback_shows_only_our_lines_and_marks_the_pupils(cell):
    output = cell.run("import tree\nrows = []\ntree.gini(rows)\nprint('never')", expect="error")
    files = [line.split('"')[1] for line in output.splitlines() if line.startswith("  File")]
    assert files == ["program.py", "tree.py", "tree.py", "tables.py"]
    assert cell.texts(".ac-error-line") == ["tree.gini(rows)"]
    assert "SyntaxError" in cell.run("x = 1\nif x\n    pass", expect="error")
    assert cell.texts(".ac-error-line") == ["if x"]
    cell.run("pass")
    assert cell.texts(".ac-error-line") == []


def test_an_endless_cell_does_not_hold_up_another(opened, cell):
    cell.start("while True: pass")
    assert "ValueError" in opened.cell("playground-error").run(expect="error")
    assert cell.attribute("data-state") == "running"
    cell.click("Stop")
    cell.finish("stopped")


def test_a_fourth_program_displaces_the_oldest(opened):
    cells = [opened.cell(f"playground{end}") for end in ("", "-input", "-chart", "-frames")]
    for cell in cells[:3]:
        cell.start("print('begun')\nwhile True: __import__('time').sleep(1)")
        cell.wait_for_text("begun", "[data-output]")
    assert cells[3].run("print('fourth')") == "fourth\n"
    assert "make room" in cells[0].finish("stopped")
    for cell in cells[1:3]:
        cell.click("Stop")
        cell.finish("stopped")


def test_output_stays_text(cell):
    markup = "<img src=x onerror=alert(1)><b>bold</b>"
    cell.run(
        f"import charts, pixels\nm = {markup!r}\nprint(m)\ncharts.bar([m], [1], m, m)\n"
        "charts.line([1], {m: [2]}, m, m, m)\npixels.show_frames([[[m]]], {m: m})\n"
        "raise ValueError(m)",
        expect="error",
    )
    assert cell.output.count(markup) == 11
    assert cell.count("[data-output] img") == 0


def test_the_player_steps_scrubs_and_plays(cell):
    cell.run(
        "import pixels\ncolors = dict(a='red', b='blue', c='lime')\n"
        "pixels.show_frames([['ab'], ['ba'], ['cc']], colors)"
    )

    def first_square():
        script = (
            "(s) => [...document.querySelector(s).getContext('2d').getImageData(5, 5, 1, 1).data]"
        )
        return cell.tab.js(script, f"{cell.selector} canvas")[:3]

    assert first_square() == [255, 0, 0]
    cell.keys("Next frame", "Enter")
    assert first_square() == [0, 0, 255]
    cell.keys("Frame", "Home")
    assert "1 of 3" in cell.output
    cell.click("Play")
    wait_until(first_square, lambda colour: colour == [0, 255, 0])
