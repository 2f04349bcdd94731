"""Python's files as a page loads them."""

import json
import re
from functools import cache
from pathlib import Path

from aicourse.runner import limits
from aicourse.site.cache import remembered
from aicourse.site.data import MODEL_RECORD
from aicourse.site.errors import CourseError
from aicourse.site.part_format import bundle, part

STATIC = Path(__file__).parents[1] / "static"
NOT_IN_IMAGE = re.compile(r"aicourse/(activities/|runner/pyplot|packages\.json)")
# Only mypy and scripts/scene_types.py read these.
ONLY_TYPES = re.compile(r"aicourse/activities/(course_types|\w+/scene)\.py")
# A data file of this size is fetched when a program first opens it, so no other page waits for it.
LARGE_FILE_BYTES = 250_000

kept_part = remembered(part)


@cache
def built_files() -> dict[str, bytes]:
    """What `npm run build` made for the site, by name."""
    if not (STATIC / "course.js").exists():
        raise CourseError("The browser's files are not built. Run: npm ci && npm run build")
    return {path.name: path.read_bytes() for path in sorted(STATIC.iterdir()) if path.is_file()}


def python_parts(
    files: dict[str, bytes], package: dict[str, bytes], words: str | None
) -> dict[str, bytes]:
    """Only python-words.js depends on the language, so all languages share the rest."""
    built = {name: script for name, script in built_files().items() if name.startswith("python-")}
    large = {name: f"data-{place}" for place, name in enumerate(large_among(files), 1)}
    late = {f"python-{called}.js": kept_part(called, files[name]) for name, called in large.items()}
    early = {
        "python-course.js": course_part(files, large, package),
        "python-words.js": kept_part("words", (words or "null").encode()),
    }
    return built | late | early


def large_among(files: dict[str, bytes]) -> list[str]:
    data = [name for name in files if not name.endswith(".py")]
    return [name for name in data if len(files[name]) >= LARGE_FILE_BYTES or name == MODEL_RECORD]


def course_part(files: dict[str, bytes], large: dict[str, str], package: dict[str, bytes]) -> bytes:
    """For worker/course.ts: pylib, the data and the models. `large` names large data's parts."""
    settings = {
        "large": [{"name": name, "part": large[name], "size": len(files[name])} for name in large],
        "memoryMB": limits.MOST_MEMORY_MB,
        "writtenMB": limits.MOST_WRITTEN_MB,
    }
    sources = {
        path: source
        for path, source in package.items()
        if NOT_IN_IMAGE.match(path) and not ONLY_TYPES.match(path)
    }
    small = {name: content for name, content in files.items() if name not in large}
    return kept_part(
        "course", bundle({"/settings": json.dumps(settings).encode()} | small | sources)
    )
