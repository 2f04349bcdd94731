"""The Library: an index of pylib by lesson, and a page for each module."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from textwrap import dedent

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonConsoleLexer

from aicourse.site.cache import digest, our_code
from aicourse.site.cells import coloured
from aicourse.site.course import Course
from aicourse.site.errors import CourseError
from aicourse.site.examples import example_programs
from aicourse.site.fences import VALID_ID, Fence
from aicourse.site.markup import render
from aicourse.site.outlines import Docstring, Outline, outlines_of
from aicourse.translation.marks import escaped

LIBRARY_PAGE = "library.md"
MARK = "<div data-library></div>"
# A match in a title counts a thousand times. This puts modules below every other page.
SEARCH_BOOST = 0.000001
MOST_NAMES_ON_A_CARD = 5


@dataclass
class Shelf:
    """A lesson's modules. Those that no lesson imports are on a last shelf, with no page."""

    page: str
    new: list[Outline] = field(default_factory=list)
    again: list[Outline] = field(default_factory=list)


def page_of(module: str) -> str:
    return f"library/{module}.md"


class Library:
    def __init__(self, course: Course) -> None:
        self.course = course
        files = {name: x for name, x in course.workspace.files.items() if name.endswith(".py")}
        self.modules = outlines_of(files)
        self.examples = example_programs(files)
        self.shelves: list[Shelf] = []

    def sources(self) -> dict[str, str]:
        """Markdown for each module's page. Only search reads it: `fill` makes what is shown."""
        return {
            page_of(name): f"---\nsearch: {{boost: {SEARCH_BOOST:f}}}\n---\n# `{name}`\n\n"
            f"<p>{with_code(module.doc.summary)}</p>\n"
            f"<p>{', '.join(each.name for each in module.definitions)}</p>\n"
            for name, module in self.modules.items()
        }

    def arrange(self, lessons: Iterable[str]) -> list[str]:
        """Put each module under the first lesson to import it. Gives their pages, in that order."""
        left = dict(self.modules)
        for page in lessons:
            shelf = Shelf(page)
            for name in self.course.imports_by_page.get(page, {}):
                if name in left:
                    shelf.new.append(left.pop(name))
                elif name in self.modules:
                    shelf.again.append(self.modules[name])
            self.shelves.append(shelf)
        self.shelves.append(Shelf("", list(left.values())))
        self.shelves = [shelf for shelf in self.shelves if shelf.new or shelf.again]
        return [page_of(module.name) for shelf in self.shelves for module in shelf.new]

    def fill(self, page: str, content: str, links: dict[str, tuple[str, str]]) -> str:
        """`links` gives each page's address from this one, and its title."""
        shared = {"links": links, "page_of": page_of, "prose": prose, "with_code": with_code}
        language = self.course.workspace.language
        if page == LIBRARY_PAGE:
            index = render("library", language, shelves=self.shelves, names=self.names, **shared)
            return content.replace(MARK, index)
        module = self.modules[page.removeprefix("library/").removesuffix(".md")]
        values = {
            "module": module,
            "index": LIBRARY_PAGE,
            "lessons": [s.page for s in self.shelves if s.page and module in s.new + s.again],
            "uses": [name for name in module.imports if name in self.modules],
            "edited_at": self.course.places.found.get(f"module:{module.name}.py"),
            "cell": self.example_cell(module),
        }

        def afresh() -> str:
            lines = coloured_lines(module.source)
            return render("module", language, session=session, lines=lines, **values, **shared)

        return self.course.workspace.cache.recall([our_code(), values, links], afresh)

    def names(self, module: Outline) -> list[str]:
        """For its card: what the lessons take from a module, or else its first functions."""
        imports = [self.course.imports_by_page.get(shelf.page, {}) for shelf in self.shelves]
        taken = [name for each in imports for name in each.get(module.name, [])]
        offered = [each.name for each in module.definitions if "." not in each.name]
        return list(dict.fromkeys(taken or offered))[:MOST_NAMES_ON_A_CARD]

    def example_cell(self, module: Outline) -> str:
        if module.name not in self.examples:
            return ""
        slug = module.name.replace("_", "-")
        name = f"library-{slug if VALID_ID.fullmatch(slug) else digest([slug.encode()])[:8]}"
        program = self.examples[module.name]
        title = self.course.workspace.language.gettext("Try {module}").format(module=module.name)
        # A slip in a teacher's docstring must not stop the build. The cell shows its error.
        with suppress(CourseError):
            return self.course.cell(Fence("cell", name, {"title": [title]}, program))
        del self.course.pages_by_id["cell", name]
        options = {"title": [title], "expect-error": []}
        return self.course.cell(Fence("cell", name, options, program))


def with_code(text: str) -> Markup:
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escaped(text))))


def prose(paragraphs: list[str]) -> Markup:
    """An indented paragraph keeps its lines."""
    return Markup().join(
        Markup("<pre>{}</pre>").format(dedent(text))
        if text.startswith(" ")
        else Markup("<p>{}</p>").format(with_code(text))
        for text in paragraphs
    )


def session(doc: Docstring) -> Markup:
    """A doctest, as it would look in a terminal."""
    typed = [">>> " + "\n... ".join(each.source.splitlines()) for each in doc.examples]
    text = "".join(f"{line}\n{each.want}" for line, each in zip(typed, doc.examples, strict=True))
    return Markup(highlight(text, PythonConsoleLexer(), HtmlFormatter(nowrap=True)).rstrip())


def coloured_lines(source: str) -> list[tuple[int, Markup]]:
    """Each line, with its indent, so that on a phone it can wrap and keep its shape."""
    # Plain names and punctuation are most of the spans, and have no colour of their own.
    spans = re.sub(r'<span class="[nopw]">([^<]*)</span>', r"\1", coloured(source))
    lines = zip(source.rstrip().split("\n"), spans.split("\n"), strict=False)
    return [(len(plain) - len(plain.lstrip(" ")), Markup(line)) for plain, line in lines]
