"""Turns a module's doctest into a whole program, for a cell."""

import ast
import doctest
from collections.abc import Iterable, Iterator

from aicourse.site.cache import remembered
from aicourse.site.outlines import Function, Outline, names_made_by, outlines_of, parsed


@remembered
def example_programs(files: dict[str, bytes]) -> dict[str, str]:
    """For each module that has an example."""
    modules = outlines_of(files)
    printers = functions_that_return_nothing(modules.values())
    return {name: example_program(x, printers) for name, x in modules.items() if x.example}


def example_program(module: Outline, printers: set[str]) -> str:
    """A doctest sees its module's names and shows each value, so a program must do both itself."""
    steps = [as_statement(example, printers) for example in module.example]
    imports = [step for step in steps if step.startswith(("import ", "from "))]
    body = "".join(step for step in steps if step not in imports)
    needed = list(imports_needed(module, parsed("".join(steps))))
    lines = sorted([*needed, *imports], key=lambda line: (line.startswith("from "), line))
    return f"{''.join(lines)}\n{body}".strip()


def functions_that_return_nothing(modules: Iterable[Outline]) -> set[str]:
    """If a doctest of one of these has output, the function printed it."""
    silent: dict[str, bool] = {"print": True}
    for module in modules:
        for function in ast.walk(module.tree):
            if isinstance(function, Function):
                silent[function.name] = silent.get(function.name, True) and not has_value(function)
    return {name for name in silent if silent[name]}


def has_value(function: Function) -> bool:
    returning = ast.Return | ast.Yield | ast.YieldFrom
    return any(isinstance(node, returning) and node.value for node in ast.walk(function))


def as_statement(example: doctest.Example, printers: set[str]) -> str:
    match parsed(example.source).body:
        case [ast.Expr(ast.Call(ast.Name(name) | ast.Attribute(attr=name)))] if name in printers:
            pass
        case [ast.Expr() as line] if example.want:
            value = ast.get_source_segment(example.source, line) or ""
            return example.source.replace(value, f"print({value})", 1)
    return example.source


def imports_needed(module: Outline, program: ast.Module) -> Iterator[str]:
    used: set[str] = set()
    imported: set[str] = set()
    for node in ast.walk(program):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            used.add(node.id)
        elif isinstance(node, ast.alias):
            imported.add(bound_by(node))
    used -= imported

    body = module.tree.body
    own = {name for line in body for name in names_made_by(line)}
    if names := sorted(used & own):
        yield f"from {module.name} import {', '.join(names)}\n"
    for line in body:
        if isinstance(line, ast.Import | ast.ImportFrom):
            taken = [ast.unparse(each) for each in line.names if bound_by(each) in used - own]
            origin = f"from {line.module} " if isinstance(line, ast.ImportFrom) else ""
            if taken:
                yield f"{origin}import {', '.join(taken)}\n"


def bound_by(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]
