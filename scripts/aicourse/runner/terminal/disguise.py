"""Keeps the worker's own folders and error numbers out of the warnings and errors that show."""

import errno
import os
import re
import traceback
from pathlib import Path
from typing import Any

RUNNER = f"{Path(__file__).parents[1]}{os.sep}"
# Where a warning is said to come from, if it is blamed on whatever called the program.
IN_RUNNER = re.compile(re.escape(RUNNER) + r"[\w/]+\.py:\d+")
# Emscripten numbers its errors in a way of its own.
USUAL_NUMBERS = {
    f"[Errno {getattr(errno, name)}] {os.strerror(getattr(errno, name))}": number
    for name, number in {
        "ENOENT": 2,
        "EBADF": 9,
        "EACCES": 13,
        "EEXIST": 17,
        "ENOTDIR": 20,
        "EISDIR": 21,
        "EINVAL": 22,
        "ENOSPC": 28,
        "ENOTEMPTY": 39,
    }.items()
}
format_frame = traceback.StackSummary.format_frame_summary

before_modules = "(?!)"  # compiled only if a run needs it


def hide_folder(folder: Path) -> None:
    global before_modules
    before_modules = re.escape(f"{folder}{os.sep}") + r"(?=[\w-]+\.py\b)"
    traceback.StackSummary.format_frame_summary = unless_in_runner  # type: ignore[method-assign, assignment]


def unless_in_runner(stack: Any, frame: traceback.FrameSummary, **options: Any) -> str | None:
    return None if frame.filename.startswith(RUNNER) else format_frame(stack, frame, **options)


def disguised(text: str) -> str:
    if "[Errno " in text:
        for ours, number in USUAL_NUMBERS.items():
            text = text.replace(ours, f"[Errno {number}] {ours.partition('] ')[2]}")
    return IN_RUNNER.sub("<sys>:0", re.sub(before_modules, "", text)) if ".py" in text else text
