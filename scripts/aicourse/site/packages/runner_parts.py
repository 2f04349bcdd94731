"""Parts of our own runner, fetched like any package, so that no page starts slower for them."""

from collections.abc import Callable
from pathlib import Path

from aicourse.site.packages.packing import Files, Package, as_parts
from aicourse.site.part_format import SMALLEST

RUNNER = Path(__file__).parents[2] / "runner"
RUNNER_IN_BROWSER = "/lib/python3.14/site-packages/aicourse/runner"
# The folder of each.
RUNNER_PARTS = {"table-importer": "importer", "workshop": "workshop"}
# It is copied into the projects that pupils download.
READ_AS_TEXT = RUNNER / "workshop" / "launcher.py"
DEPENDENCIES = {"table-importer": ["charset-normalizer"]}


def runner_part(name: str, convert: Callable[[str, bytes], tuple[str, bytes]]) -> Package:
    files: Files = {}
    for path in sorted((RUNNER / RUNNER_PARTS[name]).rglob("*.py")):
        file = f"{RUNNER_IN_BROWSER}/{path.relative_to(RUNNER).as_posix()}", path.read_bytes()
        files.update([file if path == READ_AS_TEXT else convert(*file)])
    return Package(
        name=name,
        version="",
        licence="",
        notices="",
        imports=[f"aicourse.runner.{RUNNER_PARTS[name]}"],
        slow=False,
        requires=[],
        parts=as_parts(name, files, SMALLEST),
    )
