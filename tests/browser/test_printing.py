"""The teacher's pages, as Chromium really prints them. Firefox's PDFs hold shapes, not text."""

import re
from collections import Counter

import pypdfium2
import pytest

from browser.fixtures import fresh_page
from courses import ROOT

MARGIN_POINTS = 40
PLANS = sorted(path.stem for path in (ROOT / "docs" / "lessons").glob("*.md"))


@pytest.fixture(scope="module")
def teacher(chromium, teachers_site):
    with fresh_page(chromium, teachers_site) as page:
        yield page


def printed(page, name, folder="teachers/"):
    """The text that lies within each sheet's margins."""
    page.open(f"{folder}{name}.html").tab.js("() => document.fonts.ready.then(() => true)")
    return [
        sheet.get_textpage().get_text_bounded(right=sheet.get_width() - MARGIN_POINTS)
        for sheet in pypdfium2.PdfDocument(page.tab.page.pdf(prefer_css_page_size=True))
    ]


def numbers_in(text):
    return Counter(re.findall(r"\d+", text))


@pytest.mark.parametrize("name", [*PLANS, "term", "marking", "rubric"])
def test_no_figure_of_a_plan_is_cut_off(teacher, name):
    sheets = printed(teacher, name)
    wanted = numbers_in(" ".join(teacher.texts("article :is(td, th, pre)")))
    assert wanted and not wanted - numbers_in(" ".join(sheets))


def test_each_question_is_on_one_sheet_and_section_c_starts_one(teacher):
    sheets = printed(teacher, "test")
    questions = teacher.texts("[data-question]")
    assert len(questions) >= 14
    on_paper = [each for sheet in sheets for each in re.split(r"Question \d+", sheet)[1:]]
    marks = re.compile(r"\[\d\]")
    assert list(map(marks.findall, on_paper)) == list(map(marks.findall, questions))
    assert [sheet for sheet in sheets if sheet.startswith("Section C")]


@pytest.mark.parametrize(("folder", "name"), [("", "class"), ("teachers/", "mark-book")])
def test_a_tool_is_printed_without_its_instructions_or_a_blank_sheet(teacher, folder, name):
    [sheet] = printed(teacher, name, folder)
    on_paper = " ".join(sheet.split())
    instructions = teacher.texts("article > :is(h2, p:not(.ac-kicker), ol, ul), article td")
    openings = [" ".join(text.split()[:4]) for text in instructions if len(text.split()) > 3]
    assert openings
    assert [opening for opening in openings if opening in on_paper] == []
