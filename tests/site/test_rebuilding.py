"""A rebuild uses what earlier builds kept. It must give what a build with nothing kept would."""

import logging
import threading
from pathlib import Path

import pytest
from mkdocs.structure.pages import Page

from aicourse.publish import files_in
from aicourse.site import cache
from aicourse.site.ahead import MANY_TASKS, Ahead
from aicourse.site.errors import CourseError
from aicourse.site.pyodide import Pyodide, Pythons, living_threads
from aicourse.site.workspace import Workspace
from courses import ROOT, SmallCourse, cell, question

ACTIVITY = "```activity=count\nMove it.\n```\n"
EXERCISE = (
    "```exercise=why kind=explain\nWhy does rice need so much rain?\n--- model\nIt is.\n```\n"
)
CATALOGUE = 'msgid "{}"\nmsgstr "{}"\n\n'
FILES = {
    "docs/index.md": "# Start\n\nSee\n[rice](lessons/rice.md#rain).\n",
    "docs/library.md": "# Library\n\n<div data-library></div>\n",
    "docs/glossary.md": "# Glossary\n\nPaddy\n: A wet field.\n",
    "docs/lessons/rice.md": "# Rice\n\n## Rain\n\nA paddy floods.\n\n"
    + "\n".join([cell("a", "import units\nprint(units.MANA)"), ACTIVITY, EXERCISE]),
    "docs/lessons/tea.md": f"# Tea\n\n{question('q', 'rice.md#rain')}",
    "docs/activities/count.py": "print('Ten')\n",
    "docs/translations/ne/lessons/rice.po": CATALOGUE.format("A paddy floods.", "खेत डुब्छ।")
    + CATALOGUE.format("Why does rice need so much rain?", "धानलाई किन यति धेरै पानी चाहिन्छ होला?"),
    "pylib/units.py": '"""Old measures."""\n\nMANA = 568\n',
    "locales/ne.po": CATALOGUE.format("Stored output", "राखिएको"),
}
# Each is made on top of the last.
EDITS = [
    ("docs/lessons/rice.md", "# Rice", "# Growing rice"),
    ("docs/lessons/rice.md", "units.MANA", "2 * units.MANA"),
    ("docs/lessons/tea.md", "That is why.", "It rains."),
    ("docs/translations/ne/lessons/rice.po", "यति धेरै", "त्यति धेरै"),
    ("docs/glossary.md", "A wet field.", "A field of rice."),
    ("docs/activities/count.py", "Ten", "Nine"),
    ("mkdocs.yml", "  - smarty\n", "  - smarty\n  - nl2br\n"),
    ("mkdocs.yml", "  - navigation.footer\n", "  - navigation.top\n"),
    ("locales/ne.po", "राखिएको", "पुरानो"),
    ("pylib/units.py", "568", "570"),
]


def course_with(folder, files):
    course = SmallCourse(folder)
    for path in (course.folder / "pylib").glob("*.py"):
        if path.name != "display.py":
            path.unlink()
    for name, text in files.items():
        (course.folder / name).parent.mkdir(parents=True, exist_ok=True)
        course.add(name, text)
    return course


def edit(course, name, old, new):
    text = (course.folder / name).read_text(encoding="utf-8")
    assert old in text
    course.add(name, text.replace(old, new))


def contents(site):
    return {name: (site / name).read_bytes() for name in files_in(site)}


def test_a_rebuild_after_each_kind_of_edit_gives_the_bytes_of_a_fresh_build(tmp_path, monkeypatch):
    course = course_with(tmp_path, FILES)
    before, get = contents(course.build()), cache.Cache.get

    def slowest_only(self, key):
        """Runs and compiled templates, and the steps whose only input is files' bytes."""
        is_run, is_template = isinstance(key, str), isinstance(key[-1:] and key[-1], bool)
        is_kept = is_run or is_template or key[1:2] in [("found_in",), ("imported",), ("part",)]
        return get(self, key) if is_kept else None

    for change in EDITS:
        edit(course, *change)
        rebuilt = contents(course.build())
        with monkeypatch.context() as fresh:
            fresh.setattr(cache.Cache, "get", slowest_only)
            fresh.setattr(cache.Cache, "put", lambda *_: None)
            assert rebuilt == contents(course.build()), change
        assert rebuilt != before, change
        before = rebuilt


@pytest.fixture
def converted(monkeypatch):
    names, render = [], Page.render

    def noting(page, *given):
        names.append(page.file.src_uri)
        render(page, *given)

    monkeypatch.setattr(Page, "render", noting)
    return names


def test_only_an_edited_page_or_one_with_a_warning_is_converted_again(tmp_path, converted, caplog):
    pages = {"index": "[a](rice.md#no)", "rice": "# Rice", "lost": "[b](nowhere.md)"}
    course = course_with(tmp_path, {f"docs/{name}.md": text for name, text in pages.items()})
    course.add("data/crops.csv", "Crops of 2081\n\ncrop,kg\nrice,1\ntea,2\n")
    with caplog.at_level(logging.WARNING):
        course.build()
        first = list(caplog.messages)
        caplog.clear()
        converted.clear()
        course.write(rice=f"# Rice in {tmp_path}").build()
    assert converted == ["lost.md", "rice.md"]
    assert caplog.messages == first
    assert all(word in "".join(first) for word in ("#no", "nowhere.md", "crops.csv"))


def test_a_kept_page_still_claims_its_ids(tmp_path):
    course = course_with(tmp_path, {"docs/index.md": "# A", "docs/z.md": cell("a", "print(1)")})
    course.build()
    with pytest.raises(CourseError, match=r"z\.md: cell=a: that id is already used in index\.md"):
        course.write(index=cell("a", "print(1)")).build()


def test_an_extension_that_reads_other_files_is_given_every_page(tmp_path):
    course = course_with(tmp_path, {"docs/index.md": '--8<-- "note.txt"', "note.txt": "Rice"})
    snippets = f"  - pymdownx.snippets: {{ base_path: ['{course.folder}'] }}\n"
    edit(course, "mkdocs.yml", "  - smarty\n", snippets)
    course.build()
    assert b"<p>Millet</p>" in contents(course.add("note.txt", "Millet").build())["index.html"]


@pytest.mark.parametrize(
    "spoil", [lambda x: b"", lambda x: x[:-3], lambda x: x.replace(b"r", b"m")]
)
def test_a_spoilt_entry_is_worked_out_again(tmp_path, monkeypatch, spoil):
    monkeypatch.setattr(cache, "user_cache_path", lambda name: tmp_path)
    kept = cache.Cache("inputs")
    kept.put("crop", "rice")
    assert kept.recall("crop", lambda: "tea") == "rice"
    [entry] = Path(kept.folder).iterdir()
    entry.write_bytes(spoil(entry.read_bytes()))
    assert kept.recall("crop", lambda: "tea") == "tea"


def test_each_run_is_done_once_and_its_error_waits_for_whoever_asks():
    ahead, done, begun, go_on = Ahead(), [], threading.Event(), threading.Event()

    def fail():
        begun.set()
        go_on.wait()
        raise CourseError("slip")

    def ask(name):
        return lambda: ahead.once(name, lambda: done.append(name) or name)

    names = [f"run {number}" for number in range(MANY_TASKS)]
    ahead.begin([lambda: ahead.once("bad", fail), *map(ask, names), go_on.set])
    begun.wait()
    with pytest.raises(CourseError, match="slip"):
        ahead.once("bad", lambda: "")
    assert [ask(name)() for name in names] == names
    assert sorted(done) == sorted(names)


def test_a_python_whose_node_ended_is_replaced():
    pythons = Pythons(Workspace(ROOT).parts)
    job = {"kind": "program", "code": "print(6 * 7)"}
    pythons.idle = [Pyodide({})]
    living_threads().node.stdin.close()
    with pytest.raises(CourseError, match="ended with no result"):
        pythons.idle[0].run(job, [])
    assert pythons.run(job, [])["events"][0]["text"] == "42\n"
