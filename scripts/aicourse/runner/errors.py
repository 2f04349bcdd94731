"""Turns an exception into what a pupil sees: a traceback of their lines and pylib's only."""

import errno
import traceback
from pathlib import Path

from aicourse.runner import words
from aicourse.runner.host import Data
from aicourse.runner.terminal.disguise import disguised
from aicourse.runner.terminal.impossible import why_impossible

MOST_FRAMES = 40
MOST_CAUSES = 3
LONGEST_MESSAGE = 2000


def describe(error: BaseException, folder: Path, advised: bool = True) -> Data:
    """The output event for an error. `places` are [file, line] pairs, outermost first."""
    places = [[frame.filename, frame.lineno] for frame in own_frames(error, folder)]
    if isinstance(error, SyntaxError) and error.filename and is_own(error.filename, folder):
        places.append([Path(error.filename).name, error.lineno or 1])
    parts = [format_one(link, folder) for link in reversed(chain(error))]
    return {
        "kind": "error",
        "text": f"\n\n{words.THEN()}\n\n".join(parts),
        "places": places[-MOST_FRAMES:],
        **(advice_on(error, folder) if advised else {"advice": ""}),
    }


def advice_on(error: BaseException, folder: Path) -> Data:
    # A program that has run out of something may have left no room to import the advice.
    if isinstance(error, MemoryError):
        return {"advice": words.OUT_OF_MEMORY()}
    if isinstance(error, RecursionError):
        # Printing or comparing a deeply nested list runs out of depth too.
        return {"advice": words.TOO_DEEP() if len(own_frames(error, folder)) > MOST_FRAMES else ""}
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        return {"advice": words.OUT_OF_SPACE()}
    if why := next(filter(None, map(why_impossible, causes(error, folder))), ""):
        return {"advice": why}
    if type(error) is EOFError and error.args == ("EOF when reading a line",):
        return {"advice": words.INPUT_ENDED()}
    try:
        from aicourse.runner.advice import advise

        return advise(error, folder)
    except (Exception, SystemExit):  # it looks at the program's values, which can do anything
        return {"advice": ""}


def chain(error: BaseException) -> list[BaseException]:
    """The error and those that led to it, latest first."""
    links = [error]
    while len(links) < MOST_CAUSES:
        last = links[-1]
        earlier = last.__cause__ if last.__suppress_context__ else last.__context__
        if earlier is None:
            break
        links.append(earlier)
    return links


def causes(error: BaseException, folder: Path) -> list[BaseException]:
    """The error, and any that a library turned into it before the program could see them."""
    return [error, *(link for link in chain(error)[1:] if not own_frames(link, folder))]


def is_own(filename: str, folder: Path) -> bool:
    return not filename.startswith("<") and Path(filename).parent == folder


def own_frames(error: BaseException, folder: Path) -> list[traceback.FrameSummary]:
    # Rebuilt without columns, so that every Python version prints the same lines.
    return [
        traceback.FrameSummary(Path(frame.filename).name, frame.lineno, frame.name, line=frame.line)
        for frame in traceback.extract_tb(error.__traceback__)
        if is_own(frame.filename, folder)
    ]


def format_one(error: BaseException, folder: Path) -> str:
    frames = traceback.StackSummary.from_list(own_frames(error, folder)).format()
    if len(frames) > MOST_FRAMES:
        frames[MOST_FRAMES // 2 : -MOST_FRAMES // 2] = ["  ...\n"]
    heading = ["Traceback (most recent call last):\n"] if frames else []
    message = "".join(traceback.format_exception_only(error))[:LONGEST_MESSAGE]
    # Python names a module by its whole path, which means nothing to a pupil.
    message = disguised(message.replace(str(folder / "_")[:-1], ""))
    return "".join([*heading, *frames, message]).rstrip()
