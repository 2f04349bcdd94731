"""Keeps a page's links to lessons true: each gets today's number, or goes with its lesson."""

import posixpath
import re
from collections.abc import Iterator
from functools import partial

from aicourse.runner.language import Language
from aicourse.site.fences import OPENING, read_until_closed
from aicourse.site.syllabus import LESSONS_FOLDER, TEACHERS_FOLDER, TYPED_NUMBER, Syllabus
from aicourse.translation.marks import is_marked_english

CODE = r"`[^`\n]+`"
LINK = r"""(?<!!)\[(?P<text>[^][]*)\]\((?P<path>[^()\s#]*)(?P<rest>[^()]*)\)(?P<look>\{[^}]*\})?"""
LINK_OR_CODE = re.compile(f"{CODE}|{LINK}")
# Words in brackets, within one paragraph. A link's address is the only bracket inside.
BRACKETS = r"(?<!\])\((?:[^()\n]|\n(?!\s*\n)|(?<=\])\([^()]*\))*\)"
ASIDE = re.compile(rf"{CODE}|(?P<before>(?<=\S)[ ]*\n?[ ]*)?(?P<aside>{BRACKETS})")
POINTER_END = r"(?:</bdi>|<template.*</template>)?(?= *(?:<!--.*-->)? *$)"
# As at the end of an entry in the glossary.
POINTER = re.compile(rf"(?<=[.?!।>])\n +(?:<bdi[^>]*>)?{LINK}{POINTER_END}", re.MULTILINE)
PATH = re.compile(r"\]\(([^()\s#]+)")
ROW = re.compile(r"^ *\|(?P<first>[^|\n]*)\|.*\n?", re.MULTILINE)


def prose_and_fences(markdown: str) -> Iterator[tuple[str, str]]:
    """Each stretch of prose, with the fence that follows it."""
    prose, lines = "", iter(markdown.split("\n"))
    for line in lines:
        if opening := OPENING.fullmatch(line):
            inside, closing = read_until_closed(lines, opening["marks"])
            yield prose, "\n".join([line, *inside, *closing, ""])
            prose = ""
        else:
            prose += line + "\n"
    yield prose, ""


class References:
    """`language` is the page's, if it is not that of the rest."""

    def __init__(self, syllabus: Syllabus, page: str, language: Language | None = None) -> None:
        self.syllabus, self.page, self.language = syllabus, page, language or syllabus.language
        word = re.escape(self.language.pgettext("before a lesson's number", "lesson"))
        self.mention = re.compile(
            rf"(?<!\w)(?P<word>(?:lesson|{word})\s+)\d+(?![\da-z])", re.IGNORECASE
        )

    def followed(self, markdown: str) -> str:
        stretches = prose_and_fences(markdown)
        return "".join(self.in_prose(prose) + fence for prose, fence in stretches)[:-1]

    def in_prose(self, text: str) -> str:
        if any(self.syllabus.drops(self.target(path)) for path in PATH.findall(text)):
            text = self.without_dropped(text)
        return LINK_OR_CODE.sub(self.link, text)

    def without_dropped(self, text: str) -> str:
        text = ASIDE.sub(lambda found: self.unless_dropped(found, found["aside"]), text)
        text = POINTER.sub(lambda found: self.unless_dropped(found, found[0]), text)
        if self.page.startswith(TEACHERS_FOLDER):
            text = ROW.sub(lambda found: self.unless_dropped(found, found["first"]), text)
        return text

    def target(self, path: str) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(self.page), path))

    def address(self, page: str) -> str:
        return posixpath.relpath(f"/{page}", f"/{posixpath.dirname(self.page)}")

    def targets_in(self, text: str) -> list[str]:
        return [self.target(link["path"]) for link in LINK_OR_CODE.finditer(text) if link["path"]]

    def unless_dropped(self, found: re.Match[str], deciding: str | None) -> str:
        return "" if any(map(self.syllabus.drops, self.targets_in(deciding or ""))) else found[0]

    def link(self, found: re.Match[str]) -> str:
        if not found["path"]:
            return found[0]
        syllabus, text, path = self.syllabus, found["text"], found["path"]
        target, rest = self.target(path), found["rest"]
        if f"{target}/" == LESSONS_FOLDER:  # the folder stands for the first lesson
            lessons = syllabus.lessons or [p for p in syllabus.kept if p.startswith(LESSONS_FOLDER)]
            if not lessons:
                return ""
            target = next(iter(syllabus.lessons), min(lessons))
            path = self.address(target)
        lesson = syllabus.lesson_at(target)
        if syllabus.drops(target):
            if not lesson:
                return self.mention.sub(partial(self.absent, found), TYPED_NUMBER.sub("", text))
            path, rest = self.address(lesson.page), ""  # only its plan was deleted
        if lesson:
            number = syllabus.digits(lesson.number)
            text = self.mention.sub(lambda mention: mention["word"] + number, text)
            if TYPED_NUMBER.match(text) and text[0].isdigit():
                text = syllabus.numbered(lesson, text)
        return f"[{text}]({path}{rest}){found['look'] or ''}"

    def absent(self, link: re.Match[str], mention: re.Match[str]) -> str:
        is_english = is_marked_english(link.string, link.start())
        language = Language() if is_english else self.language
        if mention[0][0].isupper():
            return language.gettext("A lesson that this course leaves out")
        return language.gettext("a lesson that this course leaves out")
