"""Puts a built site into a folder or a zip file, without harming what else is there."""

import contextlib
import re
import shutil
import zipfile
from pathlib import Path

from aicourse.site.errors import CourseError

# Lists what the last build wrote, which is all that the next may remove.
MANIFEST = ".aicourse-files"


def check_outside_course(out: Path, course: Path) -> None:
    """Whatever is in these folders is given to every pupil."""
    if any(out.resolve().is_relative_to(course / name) for name in ("docs", "pylib", "data")):
        raise CourseError(f"{out} is inside the course's own files. Choose another folder.")


def check_destination(out: Path, course: Path) -> None:
    check_outside_course(out, course)
    if out.exists() and not out.is_dir():
        raise CourseError(f"{out} is a file. Give a folder.")
    if out.is_dir() and any(out.iterdir()) and not (out / MANIFEST).is_file():
        raise CourseError(
            f"{out} holds files that aicourse did not make, so it was left alone. "
            f"Give a new or empty folder, such as {out / 'ai-course'}."
        )


def check_zip_destination(target: Path, out: Path, course: Path) -> None:
    """A teacher's edition that was zipped into one of these would later reach the pupils."""
    for folder in (out.resolve(), course / "docs", course / "pylib", course / "data"):
        if target.resolve().is_relative_to(folder):
            raise CourseError(f"Put the zip file outside {folder}.")


def files_in(folder: Path) -> list[str]:
    return sorted(p.relative_to(folder).as_posix() for p in folder.rglob("*") if p.is_file())


def is_hashed(name: str) -> bool:
    """Whether the file's name changes whenever its content does."""
    return re.match(r"assets/.*\.[0-9a-f]{8,}\.", name) is not None


def copy_site(site: Path, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    manifest = out / MANIFEST
    before = manifest.read_text(encoding="utf-8").splitlines() if manifest.exists() else []
    now = files_in(site)
    # Written first too, so that a copy that is cut short can be run again.
    manifest.write_text("\n".join(sorted({*before, *now})), encoding="utf-8")
    for name in now:
        if (out / name).is_file() and (out / name).read_bytes() == (site / name).read_bytes():
            continue  # a USB stick is slow to write to
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, out / name)  # not copytree: a USB stick has no permissions
    for name in set(before).intersection(files_in(out)).difference(now):
        (out / name).unlink()
        with contextlib.suppress(OSError):
            (out / name).parent.rmdir()
    manifest.write_text("\n".join(now), encoding="utf-8")


def zip_site(site: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name in files_in(site):
            archive.write(site / name, name, compresslevel=9)
