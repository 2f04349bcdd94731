"""The files that make up a course, read and written with care."""

import codecs
import os
from collections.abc import Callable
from pathlib import Path

COURSE_FOLDERS = "docs", "pylib", "data", "locales"
SETTINGS = "mkdocs.yml"

# Each file's content, by its path in the course.
Files = dict[str, bytes]


def read_course(folder: Path, wanted: Callable[[str], bool] = bool) -> Files:
    paths = [path for name in COURSE_FOLDERS for path in (folder / name).rglob("*")]
    named = {path.relative_to(folder).as_posix(): path for path in [folder / SETTINGS, *paths]}
    return {
        name: path.read_bytes()
        for name, path in sorted(named.items())
        if wanted(name) and not is_clutter(name) and path.is_file()
    }


def is_clutter(name: str) -> bool:
    return any(part[0] == "." or part in ("__pycache__", "ruff.toml") for part in name.split("/"))


def plain(content: bytes) -> bytes:
    """Without what saving it on Windows may have added."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        content = content.decode("utf-16", "replace").encode()
    lines = content.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
    return lines if lines.endswith(b"\n") else lines + b"\n"


def same(one: bytes | None, other: bytes | None) -> bool:
    return one == other or (one is not None and other is not None and plain(one) == plain(other))


def write_whole(path: Path, content: bytes) -> None:
    """A power cut leaves the old file or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path = path.resolve()
    draft = path.with_name(f".{path.name}.part")
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
