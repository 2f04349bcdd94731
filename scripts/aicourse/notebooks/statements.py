"""Splits a cell into its statements, and reads which names each one uses and sets."""

import ast
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
Import = ast.Import | ast.ImportFrom
REST_OF_LINE = re.compile(r" *;?(?P<comment> *#.*)?")


class Names(ast.NodeVisitor):
    """Follows the order in which Python works a statement out."""

    def __init__(self, nodes: Iterable[ast.AST], given: Iterable[str] = ()) -> None:
        self.sets = set(given)
        self.reads: set[str] = set()
        # What its functions will read when they are called.
        self.reads_later: set[str] = set()
        self.each(nodes)

    def each(self, nodes: Iterable[ast.AST | None]) -> None:
        for node in filter(None, nodes):
            self.visit(node)

    def apart(self, nodes: Iterable[ast.AST | None]) -> set[str]:
        """For what may not run, or has names of its own. Returns the names that it would set."""
        before = set(self.sets)
        self.each(nodes)
        after, self.sets = self.sets, before
        return after

    def visit(self, node: ast.AST) -> None:
        match node:
            case ast.Name(name, ast.Store()):
                self.sets.add(name)
            case ast.Name(name):
                self.reads |= {name} - self.sets
            case ast.AugAssign(ast.Name(name), _, value):
                self.each([ast.Name(name, ast.Load()), value, node.target])
            case ast.Assign(targets, value):
                self.each([value, *targets])
            case ast.AnnAssign(target, annotation, value):
                self.each([value, annotation, value and target])
            case ast.For(target, among, body, otherwise):
                self.each([among, target, *body, *otherwise])
            case ast.comprehension(target, among, tests):
                self.each([among, target, *tests])
            case ast.If(test, body, otherwise):
                self.visit(test)
                self.sets = self.apart(body) & self.apart(otherwise)
            case ast.alias(name, other):
                # After "import a.b", an earlier "import a.c" still counts.
                self.sets |= {other or name} if other or name.isidentifier() else set()
            case ast.ClassDef(name):
                self.apart(ast.iter_child_nodes(node))
                self.sets.add(name)
            case _ if isinstance(node, Comprehension):
                self.apart([*node.generators, *ast.iter_child_nodes(node)])
            case _ if isinstance(node, Function):
                self.function(node)
            case _:
                self.generic_visit(node)

    def function(self, node: Function) -> None:
        self.each([*getattr(node, "decorator_list", []), node.args, getattr(node, "returns", None)])
        parameters = [each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)]
        inner = Names([node.body] if isinstance(node, ast.Lambda) else node.body, parameters)
        self.reads_later |= inner.reads | (inner.reads_later - inner.sets)
        if not isinstance(node, ast.Lambda):
            self.sets.add(node.name)


@dataclass
class Statement:
    text: str
    # The comments and empty lines above it.
    lead: str = ""
    ends_in_semicolon: bool = False
    # The rest comes from running the notebook. A name with a space is a file, or a random state.
    reads: set[str] = field(default_factory=set)
    changes: set[str] = field(default_factory=set)
    printed: str = ""
    answers: list[str] = field(default_factory=list)
    # For a cell's last value, which a notebook shows unasked.
    as_printed: str = ""
    is_setting: bool = False
    # It leaves a matplotlib figure open.
    is_drawing: bool = False
    has_run: bool = True
    # It cannot run in the page.
    is_lost: bool = False

    def __post_init__(self) -> None:
        [self.node] = ast.parse(self.text).body
        self.names = Names([self.node])

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, Import)

    @property
    def is_definition(self) -> bool:
        return isinstance(self.node, ast.FunctionDef | ast.ClassDef)

    @property
    def bound_by_import(self) -> set[str]:
        aliases = self.node.names if isinstance(self.node, Import) else []
        return {each.asname or each.name.partition(".")[0] for each in aliases}

    def calls(self, name: str) -> bool:
        return any(is_call_of(name, each) for each in ast.walk(self.node))


def is_call_of(name: str, node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] == name


@lru_cache(maxsize=1)  # it is asked about each statement of a cell in turn
def lines_and_starts(source: str) -> tuple[list[str], list[int]]:
    lines = source.split("\n")
    return lines, [0, *accumulate(len(line) + 1 for line in lines)]


def span_of(node: ast.stmt | ast.expr, source: str) -> tuple[int, int]:
    """Python counts a line's columns in bytes."""
    lines, starts = lines_and_starts(source)

    def place(line: int, column: int) -> int:
        return starts[line - 1] + len(lines[line - 1].encode()[:column].decode())

    marks = getattr(node, "decorator_list", [])
    start = place(marks[0].lineno, 0) if marks else place(node.lineno, node.col_offset)
    return start, place(node.end_lineno or 1, node.end_col_offset or 0)


def rewritten(source: str, change: Callable[[ast.expr], str | None]) -> str:
    """With new text for each expression that `change` gives some for, outside f-strings."""
    changes: list[tuple[int, int, str]] = []
    waiting: list[ast.AST] = [ast.parse(source)]
    for node in waiting:
        if isinstance(node, ast.expr) and (text := change(node)) is not None:
            changes.append((*span_of(node, source), text))
        elif not isinstance(node, ast.JoinedStr):
            waiting += ast.iter_child_nodes(node)
    for start, end, text in sorted(changes, reverse=True):
        source = source[:start] + text + source[end:]
    return source


def without(is_unwanted: Callable[[ast.stmt], bool], text: str, in_functions: bool = True) -> str:
    """Only statements that have their lines to themselves go, from a block that has more."""

    def goes(node: ast.stmt) -> bool:
        if isinstance(node, ast.If):
            return all(map(goes, node.body + node.orelse))
        return is_unwanted(node)

    gone: set[int] = set()
    waiting: list[ast.AST] = [ast.parse(text)]
    for node in waiting:
        if isinstance(node, Function | ast.ClassDef) and not in_functions:
            continue
        waiting += ast.iter_child_nodes(node)
        for block in (getattr(node, part, None) for part in ("body", "orelse")):
            body = block if isinstance(block, list) else []
            going = [each for each in body if goes(each)]
            if len(going) < len(body) == len({each.lineno for each in body}):
                gone.update(at for x in going for at in range(x.lineno - 1, x.end_lineno or 0))
    return "\n".join(line for at, line in enumerate(text.split("\n")) if at not in gone)


def statements_in(source: str) -> tuple[list[Statement], str]:
    """The statements, and the comments after the last. Raises SyntaxError."""
    found, done = [], 0
    for node in ast.parse(source).body:
        start, end = span_of(node, source)
        rest = REST_OF_LINE.match(source, end)
        assert rest
        comment = f"  {rest['comment'].strip()}" if rest["comment"] else ""
        lead = source[done:start].lstrip(" ").removeprefix("\n")
        found.append(Statement(source[start:end] + comment, lead, ";" in rest[0].split("#")[0]))
        done = rest.end()
    return found, source[done:].rstrip()
