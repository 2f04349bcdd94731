"""Puts a language's catalogues in place of the English, and notes what they lack."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from aicourse.locales import files
from aicourse.site.cache import shared_cache
from aicourse.site.errors import CatalogueError
from aicourse.site.outlines import Outline
from aicourse.site.syllabus import Nav, Source, title_and_target
from aicourse.translation import sources
from aicourse.translation.checking import faults_in
from aicourse.translation.marks import in_english, with_original
from aicourse.translation.passages import CODE, Kind, Passage, has_words, one_line, reworded

# Markdown would take these for the start of a list, a heading or a quotation.
BLOCK_MARK = re.compile(r"(?=[-*+:] |\d+\. |[#>]|!!!|\?\?\?|---)")
WORD_JOINER = "\u2060"
BAR = re.compile(rf"{CODE}|\\.|(?P<bar>\|)")
MOST_LISTED = 3


def opening_words(english: str) -> str:
    return f'"{textwrap.shorten(english, 50, placeholder="…")}"'


def is_in_english(text: str) -> bool:
    """A teacher may write a page, or a paragraph, in the other language."""
    letters = [each for each in text if each.isalpha()]
    return 2 * sum(each.isascii() for each in letters) > len(letters)


def read_catalogue(path: Path, tag: str) -> dict[str, str]:
    return shared_cache().recall(("catalogue", tag, path.read_bytes()), lambda: checked(path, tag))


def checked(path: Path, tag: str) -> dict[str, str]:
    found, faults = {}, []
    for message in files.read(path, tag):
        english, translation = one_line(str(message.id)), one_line(str(message.string))
        if english and translation and not message.fuzzy:
            found[english] = translation
            if not message.context and (wrong := faults_in(translation, english)):
                where = f"{path}, line {message.lineno}"
                what = f"mend the translation of {opening_words(english)}."
                faults.append(f"{where}: {what} {' '.join(wrong)}")
    if faults:
        raise CatalogueError("\n".join(faults))
    return found


class Translator:
    """With no `tag`, it leaves everything as it is written."""

    def __init__(self, docs: Path, tag: str = "") -> None:
        self.docs, self.tag = docs, tag
        self.catalogues: dict[str, dict[str, str]] = {}
        # By the source that has them.
        self.missing: dict[str, dict[str, None]] = {}

    def catalogue(self, source: str) -> dict[str, str]:
        if source not in self.catalogues:
            path = sources.catalogue_of(self.docs, self.tag, source)
            is_there = self.tag and path.is_file()
            self.catalogues[source] = read_catalogue(path, self.tag) if is_there else {}
        return self.catalogues[source]

    def notice(self, source: str) -> str:
        return self.catalogue(source).get(sources.NOTICE, "")

    def words(self, source: str, english: str) -> str:
        """With no marks."""
        if found := self.catalogue(source).get(one_line(english)):
            return found
        if self.tag and has_words(english) and is_in_english(english):
            self.missing.setdefault(source, {})[one_line(english)] = None
        return english

    def marked(self, source: str, passage: Passage) -> str:
        english, words = passage.english, self.words(source, passage.english)
        if passage.kind == Kind.NAME:
            return words
        if words == english:
            return in_english(english) if english in self.missing.get(source, {}) else english
        if passage.kind == Kind.TERM:
            return f"{in_english(english)} · {words}"
        if passage.kind == Kind.CELL:
            words = BAR.sub(lambda found: r"\|" if found["bar"] else found[0], words)
        elif passage.kind == Kind.PARAGRAPH and BLOCK_MARK.match(words):
            words = WORD_JOINER + words
        return with_original(words, english)

    def page(self, page: str, source: Source) -> Source:
        if not (self.tag and sources.is_translatable(page, source)):
            return source
        named = {key: source.meta.get(key) for key in sources.FRONT_MATTER}
        meta = {key: self.words(page, x) for key, x in named.items() if isinstance(x, str)}
        key = "translated", source.text, self.catalogue(page)
        text, missing = shared_cache().recall(key, lambda: self.text_and_gaps(page, source.text))
        if missing:
            self.missing.setdefault(page, {}).update(missing)
        return Source(text, {**source.meta, **meta})

    def text_and_gaps(self, page: str, markdown: str) -> tuple[str, dict[str, None]]:
        alone = Translator(self.docs, self.tag)
        alone.catalogues = self.catalogues
        return reworded(markdown, partial(alone.marked, page)), alone.missing.get(page, {})

    def unnoted(self, page: str, source: Source) -> Source:
        """For the questions of a page that may be dropped, so that its gaps are not listed."""
        translated = self.page(page, source)
        self.missing.pop(page, None)
        return translated

    def note_missing(self, source: str, passages: list[Passage]) -> None:
        for each in passages:
            self.words(source, each.english)

    def unmarked_page(self, page: str, markdown: str) -> str:
        words = self.catalogue(page)
        return reworded(markdown, lambda passage: words.get(passage.english, passage.english))

    def setting(self, english: str) -> str:
        return self.catalogue(sources.SETTINGS).get(one_line(str(english)), english)

    def nav(self, nav: Nav) -> Nav:
        def renamed(item: object) -> object:
            title, target = title_and_target(item)
            if isinstance(target, list):
                return {self.setting(title): self.nav(target)}
            return {self.setting(title): item[title]} if isinstance(item, dict) else item

        return list(map(renamed, nav))

    def reword_docstrings(self, modules: Iterable[Outline]) -> None:
        for _, doc in sources.docstrings(modules if self.tag else []):
            doc.paragraphs = [
                self.marked(sources.MODULES, Passage(one_line(each), Kind.PLAIN))
                if sources.is_prose(each)
                else each
                for each in doc.paragraphs
            ]

    def report(self) -> Iterator[str]:
        for source, passages in self.missing.items():
            some = [*map(opening_words, list(passages)[:MOST_LISTED])]
            some += [f"and {len(passages) - MOST_LISTED} more"] * (len(passages) > MOST_LISTED)
            yield f"{source} shows English in {self.tag}: {', '.join(some)}."
        if self.missing:
            command, folder = f"aicourse translate {self.tag}", f"docs/{sources.FOLDER}/{self.tag}"
            yield f"To translate those, run {command}, and fill them in under {folder}."
