"""Finds the files that a program wrote, so that the page can offer them to the pupil."""

import binascii
import contextlib
import os
import re
from pathlib import Path

from aicourse.runner import words
from aicourse.runner.console import Console
from aicourse.runner.host import PROGRAM_FILE, Data

MOST_OFFERED = 10
MOST_OFFERED_MB = 20
# JSON would spell each of these with six characters.
CONTROL_BYTE = re.compile(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]")


class WrittenFiles:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.before = set(os.listdir(folder))  # noqa: PTH208 (much quicker, on every run)
        self.modules = {PROGRAM_FILE} | {name for name in self.before if name.endswith(".py")}
        # The clock may not tick between laying a file out and the program's change to it.
        for name in self.before - self.modules:
            os.utime(f"{folder}/{name}", (0, 0))

    def names(self) -> list[str]:
        """The files that could be the program's work, in its folders too, and empty folders."""
        found: set[str] = set()
        for place, folders, files in os.walk(self.folder):
            inside = Path(place).relative_to(self.folder).as_posix()
            if inside == ".":
                found.update(files)
            elif folders or files:
                found.update(f"{inside}/{name}" for name in files)
            else:
                found.add(inside)
        return sorted(found - self.modules)

    def offer(self, console: Console) -> None:
        files_left, bytes_left = MOST_OFFERED, MOST_OFFERED_MB * 1_000_000
        left_out = False
        for name in self.names():
            path = self.folder / name
            if path.is_dir() and files_left > 0:
                files_left -= 1
                console.emit({"kind": "notice", "text": words.EMPTY_FOLDER(name=name)})
            if not path.is_file() or path.stat().st_mtime == 0:
                continue
            if files_left == 0 or path.stat().st_size > bytes_left:
                left_out = True
                continue
            content = path.read_bytes()
            files_left, bytes_left = files_left - 1, bytes_left - len(content)
            about = {"name": name, "words": words.WROTE(name=name), "existed": name in self.before}
            console.emit({"kind": "file", **about, **packed(content)})
        if left_out:
            text = words.NOT_OFFERED(most=MOST_OFFERED, size=MOST_OFFERED_MB)
            console.emit({"kind": "notice", "text": text})


def packed(content: bytes) -> Data:
    if not CONTROL_BYTE.search(content):
        with contextlib.suppress(UnicodeDecodeError):
            return {"content": content.decode(), "encoding": "text"}
    return {"content": binascii.b2a_base64(content, newline=False).decode(), "encoding": "base64"}
