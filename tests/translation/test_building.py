"""A small course with a few paragraphs in Nepali, and what a teacher then does to it."""

import html
import json
import logging
import re
from contextlib import chdir
from unittest import mock

import pytest
from typer.testing import CliRunner

from aicourse.cli import app
from aicourse.locales import files
from aicourse.locales.catalogue import Catalogue
from aicourse.locales.template import PACKAGE
from aicourse.runner.answers import mark
from aicourse.runner.answers import words as notes
from aicourse.site.errors import CourseError
from aicourse.site.workspace import Workspace
from aicourse.translation.passages import Passage
from aicourse.translation.sources import NOTICE, SETTINGS
from aicourse.translation.writing import template_of
from courses import SmallCourse, cell, question
from pseudo import set_language, write_catalogue

NAV = """nav:
  - Start: index.md
  - Building:
      - lessons/roots.md
      - lessons/mine.md
      - lessons/trees.md
  - glossary.md
  - revise.md
  - class.md
"""
TREES = f"""# Tall trees

{question("q", "roots.md#deep-down")}
## Grow it

A **leaf** ends a branch ([lesson 9](roots.md)). See [lesson 4](gone.md).

## Grow it

This will change.

![A map](map.svg)

| Name |
|---|
| Yes or no |

{cell("a", "import charts; charts.line([1, 2], [1, 2], 'x', 'y')", 'title="Draw"')}
{cell("b", "print(nothing)", "expect-error")}
```exercise=pick kind=choose
Pick one.
--- right
Yes
--- wrong
No
```

```exercise=count kind=predict
How many km?
--- working
print(4)
--- hint
Count.
```

```exercise=why kind=explain
Why do **tall** trees fall?
--- model
Wind.
```
"""
LINKS = "[पाठ ९](trees.md) र [पाठ 4](gone.md)"
PAGES = {
    "index.md": "# Home",
    "class.md": '# Class view\n\n<div data-widget="class-view"></div>',
    "revise.md": '# Revise\n\n<div data-widget="revise"></div>',
    "glossary.md": "# Glossary\n\nLeaf\n: An end.\n  [Lesson 4](lessons/gone.md)\n",
    "lessons/roots.md": "# 7. Roots\n\n## Deep down\n\nNever translated.",
    "lessons/mine.md": "---\nlang: ne\n---\n# मेरो पाठ\n\nयो नेपालीमा मात्र छ।\n\n" + LINKS,
    "lessons/gone.md": "# Gone",
    "lessons/trees.md": TREES,
    "lessons/map.svg": "<svg/>",
}
NEPALI = {
    NOTICE: "शिक्षकले जाँचेको।",
    "Start": "सुरु",
    "Building": "बनाउने",
    "Tall trees": "अग्ला रूख",
    "Grow it": "हुर्काउनुहोस्",
    "A **leaf** ends a branch ([lesson 9](roots.md)). See [lesson 4](gone.md).": (
        "**पातमा** हाँगा सकिन्छ ([पाठ 9](roots.md))। [पाठ 4](gone.md) हेर्नुहोस्।"
    ),
    "This will change.": "यो बदलिन्छ।",
    "Yes or no": "हो | होइन",
    "Draw": "'कोर्नुहोस्\"",
    "Yes": "हो",
    "No": "- होइन",
    "How many km?": "कति कि.मि.?",
    "Count.": "गन्नुहोस्।",
    "Why do **tall** trees fall?": "हावा चल्दा **अग्ला** रूख होचा रूखभन्दा पहिले किन ढल्छन् होला?",
    "Leaf": "पात",
    "An end.": "टुप्पो।",
    "[Lesson 4](lessons/gone.md)": "[पाठ 4](lessons/gone.md)",
}


def translate(course, language="ne"):
    with chdir(course.folder):
        result = CliRunner().invoke(app, ["translate", language])
    assert result.exit_code == 0, result.output
    return result.output


def translated_course(folder):
    course = SmallCourse(folder)
    for name, text in PAGES.items():
        course.add(f"docs/{name}", text)
    course.add("mkdocs.yml", (course.folder / "mkdocs.yml").read_text(encoding="utf-8") + NAV)
    translate(course)
    for path in course.folder.glob("docs/translations/ne/**/*.po"):
        catalogue = files.read(path, "ne")
        for message in filter(lambda message: message.id, catalogue):
            message.string = NEPALI.get(message.id, "")
        path.write_bytes(files.as_bytes(catalogue, 0))
    interface = write_catalogue(course.folder)
    text = interface.read_text(encoding="utf-8")
    interface.write_text(text.replace('"⟦ļéššöñ⟧"', '"पाठ"'), encoding="utf-8")
    course.add("docs/translations/ne/index.mo", "as Poedit leaves")
    return course.add("docs/lessons/trees.md", TREES.replace("will change", "has changed"))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    course = translated_course(tmp_path_factory.mktemp("translated"))
    run = mock.patch.object(Workspace, "run", autospec=True, side_effect=Workspace.run)
    # A page that an earlier build kept would ask for no run.
    afresh = mock.patch("aicourse.site.plugin.can_keep_pages", return_value=False)
    with (
        mock.patch.object(logging.getLogger("aicourse"), "warning") as warning,
        run as runs,
        afresh,
    ):
        course.build()
    course.said = [call.args[0] for call in warning.call_args_list]
    course.run_in_nepali = [job.args[1] for job in runs.call_args_list if job.args[0].language.data]
    return course


def read(course, name):
    return (course.site / name).read_text(encoding="utf-8")


def data_of(page, after):
    return json.loads(re.search(rf'(?s){after}.*?application/json">(.*?)</script>', page)[1])


def settings_of(page):
    return json.loads(re.search(r"aicourseSettings = (.*);", page)[1])


def test_a_page_has_its_language_its_menu_and_its_notice(built):
    page = read(built, "ne/lessons/trees.html")
    assert '<html lang="ne"' in page and "शिक्षकले जाँचेको।" in page
    assert [(each["title"], each["part"]) for each in settings_of(page)["lessons"]] == [
        (f"⟦{title}⟧", "बनाउने") for title in ("1. Roots", "2. मेरो पाठ", "3. अग्ला रूख")
    ]
    assert not re.search(
        "[\u0900-\u097f]{2}", read(built, "index.html").replace("नेपाली", "").replace("मेरो पाठ", "")
    )


def test_headings_keep_their_english_anchors_and_show_their_english(built):
    found = re.findall(r'<h2 id="(.*?)">(.*?)</h2>', read(built, "ne/lessons/trees.html"))
    words = 'हुर्काउनुहोस्<template data-original="">Grow it</template>'
    assert found == [("grow-it", words), ("grow-it_1", words)]


def test_both_languages_follow_nav_and_a_term_has_both_names(built):
    page = read(built, "ne/lessons/trees.html")
    nepali, english = re.search(r"<p>(<strong>.*?)<template[^>]*>(.*?)</template>", page).groups()
    assert 'data-meaning="पात (Leaf): टुप्पो।"' in nepali and ">पातमा</span>" in nepali
    assert '<a href="roots.html">पाठ 1</a>' in nepali and "पाठ 4" not in nepali
    assert english == (
        'A <strong>leaf</strong> ends a branch (<a href="roots.html">lesson 1</a>). '
        "See a lesson that this course leaves out."
    )
    glossary = read(built, "ne/glossary.html")
    assert '<dt><bdi lang="en">Leaf</bdi> · पात</dt>' in glossary
    assert "पाठ 4" not in glossary and "leaves out" not in glossary


def test_a_changed_paragraph_shows_in_english_and_is_listed(built):
    assert '<bdi lang="en">This has changed.</bdi>' in read(built, "ne/lessons/trees.html")
    [line] = [each for each in built.said if each.startswith("lessons/roots.md")]
    assert line.endswith('in ne: "7. Roots", "Deep down", "Never translated.".')
    assert not [each for each in built.said if "gone.md show" in each or "mine.md" in each]


def test_no_translation_can_break_a_table_an_option_or_a_title(built):
    page = read(built, "ne/lessons/trees.html")
    assert "<td>हो | होइन<template" in page
    assert "<li>" not in data_of(page, 'data-exercise="pick"')["options"][1]["html"]
    assert data_of(page, 'data-cell="a"')["title"] == NEPALI["Draw"]


def test_work_is_saved_and_marked_by_the_english(built):
    english, nepali = (read(built, f"{home}lessons/trees.html") for home in ("", "ne/"))
    options = data_of(nepali, 'data-exercise="pick"')["options"]
    assert [each["id"] for each in options] == ["Yes", "No"] and options[0]["text"] == "हो"
    first, second = (data_of(page, 'data-exercise="count"') for page in (english, nepali))
    assert (first["rule"], first["version"]) == (second["rule"], second["version"])
    assert "गन्नुहोस्।" in second["hintsHtml"][0]
    [asked] = data_of(nepali, "data-opening")["questions"]
    assert [each["id"] for each in asked["options"]] == ["No", "Yes"]
    assert asked["topic"]["url"] == "lessons/roots.html#deep-down"


def test_a_pasted_translation_of_a_question_is_noticed_on_every_page(built):
    pasted = NEPALI["Why do **tall** trees fall?"].replace("*", "")
    own = "अग्ला रूखलाई हावाले धेरै ठेल्छ, तर तिनका जरा उति गहिरा हुँदैनन्।"
    for page in "lessons/trees.html", "ne/lessons/trees.html":
        rule = data_of(read(built, page), 'data-exercise="why"')["rule"]
        assert [each.get("note") for each in mark(rule, [pasted, own])] == [notes.COPIED(), None]
    assert "ढल्छन्" not in read(built, "lessons/trees.html")


def test_only_a_cell_with_advice_is_run_again(built):
    assert {job["code"] for job in built.run_in_nepali} == {"print(nothing)"}
    page = read(built, "ne/lessons/trees.html")
    assert "⟦" in data_of(page, 'data-cell="a"')["stored"][0]["words"]
    assert data_of(page, 'data-cell="b"')["stored"][-1]["advice"].startswith("⟦")


def test_a_download_and_the_revise_page_are_in_nepali(built):
    script = read(built, "ne/assets/course/lessons/lessons--trees.js")
    assert "# अग्ला रूख" in script and '"id": "Yes"' in script
    assert not re.search("template|bdi|as written|Tall trees|गन्नुहोस्", script)
    assert "कति कि.मि.?" in read(built, "ne/revise.html")


def test_the_folder_holds_only_what_differs_and_reaches_out_for_the_rest(built):
    folder = built.site / "ne"
    kept = {
        re.sub(r"\..*", "", path.name) for path in folder.rglob("*.*") if path.suffix != ".html"
    }
    words = {"catalogue", "python-words", "devanagari", "devanagari-bold"}
    assert kept == words | {"places", "lessons--trees", "search_index"}
    assert not (folder / "class.html").exists() and not (built.site / "translations").exists()
    page = read(built, "ne/lessons/trees.html")
    for link in re.findall(r'<[a-z][^>]* (?:href|src)="([^"#]+)', page):
        assert (folder / "lessons" / link).is_file(), link
    assert (settings_of(page)["root"], settings_of(page)["home"]) == ("../..", "ne/")
    assert len(settings_of(read(built, "class.html"))["languages"]) == 1


def test_a_teachers_own_pages_are_in_both_menus_each_in_its_own_language(built):
    for home in "", "ne/":
        page = read(built, f"{home}lessons/mine.html")
        assert re.search(r'<article [^>]*lang="ne"', page) and "<p>यो नेपालीमा मात्र छ।</p>" in page
        assert '<a href="trees.html">पाठ 3</a> र ⟦' in page
    page = html.unescape(read(built, "ne/lessons/roots.html"))
    assert re.search(r'<h1 [^>]*lang="en"[^>]*>⟦1\. Roots⟧<', page)


def test_the_command_keeps_translations_and_marks_a_near_match(built):
    assert "docs/translations/ne/lessons/trees.po" in translate(built)
    catalogue = files.read(built.folder / "docs/translations/ne/lessons/trees.po", "ne")
    assert catalogue["Tall trees"].string == "अग्ला रूख" and catalogue["This has changed."].fuzzy
    assert not list(built.folder.glob("docs/translations/ne/**/mine.po"))


def test_a_translation_returns_with_its_english(tmp_path):
    path = tmp_path / "mkdocs.po"
    path.write_text('msgid "Building"\nmsgstr "बनाउने"', encoding="utf-8")
    for part in "Our village", "Building":
        files.write(template_of(SETTINGS, [Passage(part)]), path, "ne")
    assert files.read(path, "ne")["Building"].string == "बनाउने"


def test_a_button_is_found_by_its_nepali_and_neither_it_nor_a_notice_is_left_to_do(tmp_path):
    course = SmallCourse(tmp_path, index="# Home")
    with chdir(course.folder):
        assert CliRunner().invoke(app, ["words", "locales/ne.po"]).exit_code == 0
    ours, own = (
        files.read(root / "locales/ne.po")["Your name"] for root in (PACKAGE, course.folder)
    )
    assert (own.string, own.auto_comments[-1]) == ("", f"Ours: {ours.string}")
    said = translate(course)
    assert "index.po: 1 of 1 to do" in said and "locales" not in said
    course.add("locales/ne.po", 'msgid "Your name"\nmsgstr "???? ???"')
    with pytest.raises(CourseError, match=r"line 1: .* question marks"):
        Catalogue(course.folder, "ne")


def test_a_course_can_be_in_nepali_alone_and_gain_another_language(tmp_path):
    course = translated_course(tmp_path).add("docs/lessons/trees.md", "# Tall trees")
    set_language(course.folder, "ne")
    assert "locales/mai.po" in translate(course, "mai")
    course.build()
    page = read(course, "lessons/trees.html")
    assert '<html lang="ne"' in page and "3. अग्ला रूख" in page and not (course.site / "ne").exists()
    assert [each["name"] for each in settings_of(page)["languages"]] == ["नेपाली", "मैथिली"]
    assert '<html lang="mai"' in read(course, "mai/lessons/trees.html")


def test_a_faulty_translation_stops_the_build_with_its_line(tmp_path):
    """Before any page is built: this cell would stop the build too."""
    course = SmallCourse(tmp_path, index="# Home\n\nTake 3.\n\n" + cell("a", "1 / 0"))
    (course.folder / "docs/translations").mkdir()
    course.add("docs/translations/ne/index.po", '\nmsgid "Take 3."\nmsgstr "4 लिनुहोस्।"')
    with pytest.raises(CourseError, match=r"^\S*index\.po, line 2: .* It lacks 3\."):
        course.build()
