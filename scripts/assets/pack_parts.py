"""Runs inside Pyodide, which has zstd where Node 20 has not: wraps each file of /in as a part."""

from pathlib import Path

from aicourse.site.part_format import QUICKLY, SMALLEST, part

for path in Path("/in").iterdir():
    # No pupil fetches the reshuffled image.
    name, level = ("image", QUICKLY) if path.name == "reshuffled" else (path.name, SMALLEST)
    Path("/out", path.name).write_bytes(part(name, path.read_bytes(), level))
