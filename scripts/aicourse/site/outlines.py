"""What a module offers, read from its source. The module is never imported."""

import ast
import doctest
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.util import decode_source

from aicourse.site.cache import remembered
from aicourse.site.modules import is_private

Function = ast.FunctionDef | ast.AsyncFunctionDef
Documented = ast.Module | ast.ClassDef | Function

IMPORT = re.compile(r"^ *((?:from +\S+ +)?import +(?:\([^)]*\)|.+))", re.MULTILINE)


@dataclass
class Docstring:
    paragraphs: list[str] = field(default_factory=list)
    examples: list[doctest.Example] = field(default_factory=list)

    @property
    def summary(self) -> str:
        return " ".join(self.paragraphs[0].split()) if self.paragraphs else ""


@dataclass
class Definition:
    """A function, a class, or a method such as Run.play."""

    name: str
    parameters: str  # with their brackets, or empty for a property
    line: int
    doc: Docstring


class Outline:
    """A file that Python cannot read has an empty one, and so shows only its code."""

    def __init__(self, name: str, source: str) -> None:
        self.name, self.source = name, source
        tree = self.tree
        self.doc = docstring_of(tree)
        self.definitions = list(definitions(tree.body))
        self.imports = imports_among(tree.body)
        self.constants = {
            name: line.lineno
            for line in tree.body
            for name in names_made_by(line)
            if name.isupper() and not is_private(name)
        }

    @property
    def tree(self) -> ast.Module:
        """Not kept, since it is slower to read back from a cache than to parse."""
        return parsed(self.source)

    @property
    def example(self) -> list[doctest.Example]:
        """The module's own doctest, or else its first function's."""
        docs = [self.doc, *(each.doc for each in self.definitions)]
        return next((doc.examples for doc in docs if doc.examples), [])


@remembered
def outlines_of(files: Mapping[str, bytes]) -> dict[str, Outline]:
    """The public modules among a course's files, by name."""
    return {
        name: Outline(name, as_text(source))
        for file, source in files.items()
        if (name := file.removesuffix(".py")) != file
        and name.isidentifier()
        and not is_private(name)
    }


def as_text(source: bytes) -> str:
    try:
        return decode_source(source)
    except (SyntaxError, UnicodeDecodeError):
        return source.decode(errors="replace")


def parsed(source: str) -> ast.Module:
    with suppress(SyntaxError, ValueError):
        return ast.parse(source)
    return ast.Module([], [])


def docstring_of(node: Documented) -> Docstring:
    text = ast.get_docstring(node) or ""
    try:
        parts = doctest.DocTestParser().parse(text)
    except ValueError:  # a doctest that is wrongly indented
        parts = [text]
    prose = "\n".join(part for part in parts if isinstance(part, str))
    paragraphs = [each.strip("\n") for each in re.split(r"\n\s*\n", prose) if each.strip()]
    return Docstring(paragraphs, [part for part in parts if isinstance(part, doctest.Example)])


def definitions(body: list[ast.stmt], owner: str = "") -> Iterator[Definition]:
    for node in body:
        if not isinstance(node, Function | ast.ClassDef) or is_private(node.name):
            continue
        if isinstance(node, ast.ClassDef):
            yield Definition(owner + node.name, fields_of(node), node.lineno, docstring_of(node))
            yield from definitions(node.body, f"{owner}{node.name}.")
            continue
        marks = {ast.unparse(mark).rpartition(".")[2] for mark in node.decorator_list}
        if not marks & {"overload", "setter"}:
            has_self = bool(owner) and "staticmethod" not in marks
            parameters = "" if "property" in marks else parameters_of(node, has_self)
            yield Definition(owner + node.name, parameters, node.lineno, docstring_of(node))


def parameters_of(function: Function, has_self: bool) -> str:
    """As a pupil would type them: without annotations."""
    given = function.args
    for each in ast.walk(given):
        if isinstance(each, ast.arg):
            each.annotation = None
    text = ast.unparse(given)
    return f"({text.partition(', ')[2] if has_self else text})"


def fields_of(kind: ast.ClassDef) -> str:
    for node in kind.body:
        if isinstance(node, Function) and node.name == "__init__":
            return parameters_of(node, has_self=True)
    fields = [ast.unparse(node.target) for node in kind.body if isinstance(node, ast.AnnAssign)]
    return f"({', '.join(fields)})" if fields else ""


def names_made_by(line: ast.stmt) -> list[str]:
    """What a statement defines or assigns to."""
    match line:
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            return [line.name]
        case ast.AnnAssign(target=ast.Name(name)):
            return [name]
        case ast.Assign(targets):
            names = [each for target in targets for each in ast.walk(target)]
            return [n.id for n in names if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    return []


def imports_in(code: str) -> dict[str, list[str]]:
    """The rest of the code need not be Python."""
    return imports_among([node for line in IMPORT.findall(code) for node in parsed(line).body])


def imports_among(statements: list[ast.stmt]) -> dict[str, list[str]]:
    """Each module, with the names taken from it."""
    found: dict[str, list[str]] = {}
    for node in statements:
        if isinstance(node, ast.Import):
            for alias in node.names:
                found.setdefault(alias.name, [])
        elif isinstance(node, ast.ImportFrom) and node.module:
            names = [alias.name for alias in node.names if alias.name != "*"]
            found.setdefault(node.module, []).extend(names)
    return found
