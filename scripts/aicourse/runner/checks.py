"""Tries a pupil's code on an exercise's inputs.

What to expect never comes here, where the pupil's code could read it. The page compares the
results, as text.
"""

import ast
import binascii
import contextlib
import hashlib
import io
import marshal
import numbers
import random
import sys
from collections.abc import Mapping
from pathlib import Path
from types import CodeType, FrameType, NoneType

from aicourse.runner import arrays, packages, words
from aicourse.runner.console import Console
from aicourse.runner.errors import describe
from aicourse.runner.host import PROGRAM_FILE, Data

CHECK_SEED = 0
SEEDED = random.Random(CHECK_SEED).getstate()  # quicker to put back than to work out again
LONGEST_RESULT = 300
# Sums in another order, or in another Python, differ further down than this.
SIGNIFICANT_DIGITS = 9
AS_GOOD_AS_ZERO = 1e-12

Check = str | CodeType


def canonical(value: object) -> str:
    """Like repr, but the same for values that a teacher would call the same."""
    if type(value) in (str, int, bool, NoneType):
        return repr(value)
    value = arrays.as_python(value)
    if isinstance(value, float):  # abstract kinds come later, as they are slow to test
        return canonical_number(float(value))
    if isinstance(value, list):
        return "[" + ", ".join(map(canonical, value)) + "]"
    if isinstance(value, tuple):
        return "(" + ", ".join(map(canonical, value)) + ("," if len(value) == 1 else "") + ")"
    if isinstance(value, numbers.Number) and not isinstance(value, int | complex):
        return canonical_number(float(value))  # type: ignore[arg-type]
    if isinstance(value, Mapping):
        pairs = (f"{canonical(key)}: {canonical(each)}" for key, each in value.items())
        return "{" + ", ".join(sorted(pairs)) + "}"
    if isinstance(value, set | frozenset) and value:
        return "{" + ", ".join(sorted(map(canonical, value))) + "}"
    return repr(value)


def canonical_number(number: float) -> str:
    if abs(number) < AS_GOOD_AS_ZERO:
        return "0"
    # In two steps, or the least error would decide which way 0.6669921875 goes.
    for digits in (SIGNIFICANT_DIGITS + 3, SIGNIFICANT_DIGITS):
        number = float(f"{number:.{digits}g}")
    return repr(number).removesuffix(".0")


def digest(text: str) -> str:
    return hashlib.sha1(text.encode(errors="replace")).hexdigest()[:8]


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST_RESULT else f"{text[:LONGEST_RESULT]}… #{digest(text)}"


class Silence(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


def compile_checks(job: Data, console: Console, folder: Path) -> list[str]:
    """Each exercise's, once for a whole class. Compiling them takes longer than most answers do."""
    packed = (marshal.dumps(list(map(compiled_check, checks))) for checks in job["exercises"])
    return [binascii.b2a_base64(each).decode() for each in packed]


def compiled_check(check: str) -> Check:
    tree = ast.parse(check.lstrip(" \t"), mode="eval")
    if any(isinstance(node, ast.Set) for node in ast.walk(tree)):
        return check  # marshal may change a set's order
    return compile(tree, "<string>", "eval")


def checks_in(job: Data) -> list[Check]:
    packed = job.get("compiled")
    checks: list[Check] = marshal.loads(binascii.a2b_base64(packed)) if packed else job["checks"]
    return checks


def work_out(check: Check, names: Data) -> object:
    random.setstate(SEEDED)
    packages.seed(CHECK_SEED)
    return eval(check, names)


def describe_failure(error: BaseException, folder: Path) -> Data:
    described = describe(error, folder)
    if isinstance(error, NameError) and error.name and not described["places"]:
        described["advice"] = words.NAME_FOR_CHECK(name=error.name)
    return described


def try_each(job: Data, names: Data, console: Console, folder: Path) -> Data:
    """What each check gives. The first error is shown in full, and printing is shown only for
    the checks that the author wrote by hand. A brief job shows no error and no progress."""
    checks, is_brief = checks_in(job), job.get("brief", False)
    results = []
    shown_error = False
    with contextlib.ExitStack() as later:
        for at, check in enumerate(checks):
            if at == job["byHand"]:
                later.enter_context(contextlib.redirect_stdout(Silence()))
            if not is_brief:
                # If this check never ends, the page knows which it was.
                console.emit({"kind": "progress", "done": at, "total": len(checks)})
            try:
                results.append(shortened(canonical(work_out(check, names))))
            except MemoryError:
                raise  # it takes seconds each time
            except (Exception, SystemExit) as error:
                results.append(f"an error: {type(error).__name__}")
                if not (shown_error or is_brief):
                    console.emit(describe_failure(error, folder))
                shown_error = True
    gave_none = [at for at, result in enumerate(results) if result == "None"]
    lines = lines_of_returns(job["code"]) if gave_none else set()
    return {
        "results": results,
        "behaviour": digest("\n".join(results)),
        "noReturn": [at for at in gave_none if ends_without_return(checks[at], names, lines)],
        "remembers": any(
            comes_out_differently(check, names, result)
            for check, result in zip(checks[: job["byHand"]], results, strict=False)
        ),
    }


def comes_out_differently(check: Check, names: Data, first: str) -> bool:
    """Works the check out again, to see whether the calls in between have left a mark."""
    with contextlib.redirect_stdout(Silence()), contextlib.suppress(Exception, SystemExit):
        second = shortened(canonical(work_out(check, names)))
        return second != first and " at 0x" not in second  # an address is new each time
    return False


def lines_of_returns(code: str) -> set[int]:
    returns = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Return)]
    return {line for node in returns for line in range(node.lineno, (node.end_lineno or 0) + 1)}


def ends_without_return(check: Check, names: Data, return_lines: set[int]) -> bool:
    """Works the check out again, to see the line on which the pupil's function ends."""
    last = None

    def watch(frame: FrameType, event: str, value: object) -> None:
        nonlocal last
        if event == "return" and frame.f_code.co_filename.endswith(PROGRAM_FILE):
            last = frame.f_lineno if value is None else None

    with contextlib.redirect_stdout(Silence()), contextlib.suppress(Exception):
        sys.setprofile(watch)
        try:
            work_out(check, names)
        finally:
            sys.setprofile(None)
    return last is not None and last not in return_lines
