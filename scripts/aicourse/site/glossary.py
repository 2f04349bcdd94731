"""Marks glossary terms where a lesson uses them, so that the page can show their meanings."""

import re
from functools import cached_property
from itertools import cycle
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor

from aicourse.locales.conventions import ENGLISH
from aicourse.translation.endings import DEVANAGARI, endings_of

DEFINITION = re.compile(r"^(?P<term>[^\s:#].*)\n: +(?P<meaning>.+(?:\n +\S.*)*)", re.MULTILINE)
# For a term that is also an everyday word, which would be marked in the wrong places.
ONLY_WHEN_BOLD = "<!-- only when bold -->"
LESSON_LINK = re.compile(r"\s*\(?\[[^]]*\]\([^)]*\)\)?\.?\s*$")
UNMARKED = {"a", "code", "pre", "summary", "th", "h1", "h2", "h3", "h4", "button", "template"}
LETTER = rf"[\w{DEVANAGARI}-]"
AFTER_INLINE_MARKUP = 7


class Glossary(Extension):
    """`translated` is the same page in the language `tag`. Its terms are marked too."""

    def __init__(self, source: str, translated: str = "", tag: str = ENGLISH) -> None:
        super().__init__()
        self.enabled = False
        self.made_from = source, translated, tag
        self.meanings: dict[str, str] = {}
        self.everyday: set[str] = set()
        # Each name that is looked for, with its term in English.
        self.terms: dict[str, str] = {}
        entries = DEFINITION.finditer(source), DEFINITION.finditer(translated or source)
        for english, found in zip(*entries, strict=False):
            meaning = " ".join(found["meaning"].replace(ONLY_WHEN_BOLD, "").split())
            meaning = re.sub(r"[`*]", "", LESSON_LINK.sub("", meaning))
            for term, name in zip(english["term"].split(", "), cycle(found["term"].split(", "))):
                both, key = f"{name} ({term}): " * (name != term), term.lower()
                self.meanings[key] = both + meaning
                self.terms = {name.lower(): key, **self.terms, key: key}
                if ONLY_WHEN_BOLD in found["meaning"]:
                    self.everyday.add(key)

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """Slow to compile, and a rebuild may convert no lesson."""
        _, _, tag = self.made_from
        longest_first = sorted(self.terms, key=len, reverse=True)
        terms = "|".join(r"\s+".join(map(re.escape, term.split())) for term in longest_first)
        word = rf"({terms or '(?!)'})(?:e?s|-?{endings_of(tag)})?"
        return re.compile(rf"(?<!{LETTER}){word}(?!{LETTER})", re.IGNORECASE)

    def extendMarkdown(self, md: Markdown) -> None:
        md.treeprocessors.register(TermMarker(md, self), "aicourse_terms", AFTER_INLINE_MARKUP)


class TermMarker(Treeprocessor):
    """Marks a term's first use on a page, and wherever it is in bold."""

    def __init__(self, md: Markdown, glossary: Glossary) -> None:
        super().__init__(md)
        self.glossary = glossary
        self.seen: set[str] = set()

    def run(self, root: Element) -> None:
        self.seen.clear()
        if self.glossary.enabled:
            self.mark_inside(root)

    def mark_inside(self, parent: Element) -> None:
        if parent.tag in UNMARKED or parent.get("class") in ("arithmatex", "admonition-title"):
            return
        children = list(parent)
        parent.text, parent[:] = self.split(parent.text, parent.tag == "strong")
        for child in children:
            self.mark_inside(child)
            child.tail, terms = self.split(child.tail, bold=False)
            parent.extend([child, *terms])

    def split(self, text: str | None, bold: bool) -> tuple[str | None, list[Element]]:
        """The text before the first term, and each term with the text after it as its tail."""
        for found in self.glossary.pattern.finditer(text or ""):
            term = self.glossary.terms[" ".join(found[1].lower().split())]
            whole_of_bold = bold and found[0] == text
            if whole_of_bold or not (term in self.seen or term in self.glossary.everyday):
                self.seen.add(term)
                # A real button is a box, and the full stop after it can fall onto the next line.
                button = Element("span", {"role": "button", "tabindex": "0", "class": "ac-term"})
                button.set("data-meaning", self.glossary.meanings[term])
                if not found[1].isascii():
                    button.set("data-term", term)  # for search
                button.text = found[0]
                button.tail, later = self.split(found.string[found.end() :], bold=False)
                return found.string[: found.start()], [button, *later]
        return text, []
