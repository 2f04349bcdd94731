"""Runs inside Pyodide, whose Python alone can compile for itself: packs the wheels that we ship."""

import dataclasses
import importlib.util
import json
import marshal
from pathlib import Path

from aicourse.site.packages.packing import files_in, metadata_in, pack
from aicourse.site.packages.runner_parts import RUNNER_PARTS, runner_part
from aicourse.site.part_format import SMALLEST

UNCHECKED_PYC_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compiled(path: str, content: bytes) -> tuple[str, bytes]:
    if not path.endswith(".py"):
        return path, content
    code = compile(content, path, "exec", dont_inherit=True)
    return path + "c", UNCHECKED_PYC_HEADER + marshal.dumps(code)


packages = [dataclasses.asdict(runner_part(name, compiled)) for name in RUNNER_PARTS]
for wheel in sorted(Path("/wheels").glob("*.whl")):
    files = files_in(wheel.read_bytes())
    metadata = metadata_in(files)
    package = pack(metadata["Name"], metadata["Version"], files, convert=compiled, level=SMALLEST)
    assert package.notices, f"{package.name} is bundled, but has no licence file to ship."
    packages.append(dataclasses.asdict(package))
Path("/tmp/shipped.json").write_text(json.dumps(packages), encoding="utf-8")
