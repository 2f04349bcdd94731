"""Finds the course's fences in Markdown and reads their options.

SuperFences would turn a fence with a mistyped option into plain text, so we read ours first.
"""

import re
import shlex
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from aicourse.site.errors import CourseError

OPENING = re.compile(r"(?P<indent>[ >]*?)(?P<marks>`{3,}|~{3,}) *(?P<info>[^`]*)")
KIND = re.compile(r"(?:py(?:thon)? +)?(?P<options>(?P<kind>[a-z]+)\b.*)", re.IGNORECASE)
VALID_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
BEFORE_SUPERFENCES = 27


@dataclass(frozen=True)
class Fence:
    """A fence such as ```python cell=ID title="Words" expect-error."""

    kind: str
    id: str
    options: dict[str, list[str]]
    body: str

    def allow_only(self, *names: str) -> None:
        for name in self.options:
            if name not in names:
                raise CourseError(f"{name!r} is not an option. Choose from: {', '.join(names)}.")

    def one(self, name: str) -> str:
        values = self.options.get(name, [""])
        if len(values) != 1:
            raise CourseError(f'give {name} once, like this: {name}="…"')
        return values[0]

    def flag(self, name: str) -> bool:
        if self.options.get(name):
            raise CourseError(f"{name} takes no value.")
        return name in self.options


def read_fence(kind: str, info: str, body: str) -> Fence:
    try:
        first, *rest = shlex.split(info)
    except ValueError as error:
        raise CourseError(f"the options cannot be read ({error}).") from None
    identifier = first.partition("=")[2]
    if not VALID_ID.fullmatch(identifier):
        raise CourseError(f"give an id of small letters, digits and hyphens: {kind}=my-id")
    options: dict[str, list[str]] = {}
    for option in rest:
        name, equals, value = option.partition("=")
        options.setdefault(name, []).extend([value] if equals else [])
    return Fence(kind, identifier, options, body)


Renderers = Mapping[str, Callable[[Fence], str]]


class FencePreprocessor(Preprocessor):
    def __init__(self, md: Markdown, renderers: Renderers) -> None:
        super().__init__(md)
        self.renderers = renderers

    def run(self, lines: list[str]) -> list[str]:
        result = []
        remaining = iter(lines)
        for line in remaining:
            opening = OPENING.fullmatch(line)
            if opening is None:
                result.append(line)
                continue
            inside, closing = read_until_closed(remaining, opening["marks"])
            ours = KIND.fullmatch(opening["info"])
            if ours is None or ours["kind"].lower() not in self.renderers:
                result += [line, *inside, *closing]
                continue
            indent = opening["indent"]
            try:
                if not closing:
                    raise CourseError("the fence is never closed.")
                body = "\n".join(unindent(text, indent) for text in inside)
                fence = read_fence(ours["kind"].lower(), ours["options"], body)
                html = self.renderers[fence.kind](fence)
            except CourseError as error:
                raise CourseError(f"{ours['options'].split()[0]}: {error}") from None
            result += [indent.rstrip(), indent + self.md.htmlStash.store(html), indent.rstrip()]
        return result


def fences_in(markdown: str, *kinds: str) -> list[Fence]:
    """As converting the page would find them, up to the first that cannot be read."""
    found: list[Fence] = []

    def note(fence: Fence) -> str:
        found.append(fence)
        return ""

    md = Markdown()
    lines = md.preprocessors["normalize_whitespace"].run(markdown.split("\n"))
    with suppress(CourseError):
        FencePreprocessor(md, dict.fromkeys(kinds, note)).run(lines)
    return found


def read_until_closed(lines: Iterator[str], marks: str) -> tuple[list[str], list[str]]:
    """The lines inside a fence, and its closing line if it has one."""
    closing = re.compile(rf"[ >]*{marks}{marks[0]}* *")
    inside: list[str] = []
    for line in lines:
        if closing.fullmatch(line):
            return inside, [line]
        inside.append(line)
    return inside, []


def unindent(line: str, indent: str) -> str:
    return "" if line.rstrip() == indent.rstrip() else line.removeprefix(indent)


class FenceExtension(Extension):
    """`renderers` maps each kind of fence to the function that makes its HTML."""

    def __init__(self, renderers: Renderers) -> None:
        super().__init__()
        self.renderers = renderers

    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(
            FencePreprocessor(md, self.renderers), "aicourse_fences", BEFORE_SUPERFENCES
        )
