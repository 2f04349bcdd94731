import json
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LESSONS = sorted(path.stem for path in (ROOT / "docs" / "lessons").glob("*.md"))
HEADINGS = ["Aims", "Timed plan", "Common misconceptions", "Discussion questions", "Answers"]


def searchable(site):
    index = json.loads((site / "search" / "search_index.json").read_bytes())
    return {entry["location"].split("#")[0] for entry in index["docs"]}


def test_the_pupils_site_has_no_trace_of_the_teachers_pages(site):
    assert not (site / "teachers").exists()
    for path in [*site.rglob("*.html"), *site.glob("search/*"), site / "service-worker.js"]:
        assert "teachers/" not in path.read_text(encoding="utf-8"), path


def test_only_the_teachers_edition_has_the_mark_book(site, teachers_site):
    def holding(edition, words):
        scripts = edition.glob("assets/course/*.*s")
        return [path.name.split(".")[0] for path in scripts if words in path.read_bytes()]

    for words in (b"aicourse-mark-book", b"Keep for reuse", b".ac-book-rubric"):
        assert (holding(site, words), holding(teachers_site, words)) == ([], ["mark-book"])
    assert len(holding(site, b"Export marks")) == 1  # the class view is in both


def test_the_teachers_edition_has_plans_answers_and_the_test(site, teachers_site):
    extra = {
        name[len("teachers/") : -len(".html")]
        for name in searchable(teachers_site) - searchable(site)
    }
    assert extra >= {*LESSONS, "term", "test", "marking", "rubric"}
    assert "return 1 - same" in (teachers_site / "teachers" / "decision-trees.html").read_text(
        "utf-8"
    )


@pytest.mark.parametrize("name", LESSONS)
def test_each_lesson_has_a_plan_with_every_heading(name):
    page = (ROOT / "docs" / "teachers" / f"{name}.md").read_text(encoding="utf-8")
    assert {*HEADINGS, "A day with no power"} <= set(re.findall("(?m)^## (.*)", page))


@pytest.mark.parametrize("name", [name for name in LESSONS if name != "project"])
def test_each_lesson_has_four_exercises_of_which_two_are_code_with_wrong_answers(site, name):
    html = (site / "lessons" / f"{name}.html").read_text(encoding="utf-8")
    found = re.findall(r'(?s)data-exercise=".*?application/json">(.*?)</script>', html)
    code = [each for each in map(json.loads, found) if each["kind"] == "code"]
    assert len(found) >= 4
    assert len(code) >= 2
    assert all(each["wrong"] and each["hintsHtml"] for each in code)


def test_every_page_of_the_teachers_edition_says_so_and_no_other_does(site, teachers_site):
    for edition, marked in ((site, False), (teachers_site, True)):
        for page in edition.rglob("*.html"):
            text = page.read_text(encoding="utf-8")
            if "md-content" in text:
                assert ('data-edition="teacher"' in text) == marked, page
                assert marked or 'id="ac-test"' not in text


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_links_to_its_plan_in_the_teachers_edition(teachers_site, name):
    lesson = (teachers_site / "lessons" / f"{name}.html").read_text(encoding="utf-8")
    assert f'href="../teachers/{name}.html" data-plan' in lesson
