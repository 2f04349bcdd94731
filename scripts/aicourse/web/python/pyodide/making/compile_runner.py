"""Runs inside Pyodide: compiles the runner, and lists the standard library's modules for it."""

import py_compile
import zipfile
from pathlib import Path

UNCHECKED = py_compile.PycInvalidationMode.UNCHECKED_HASH

for module in Path("/lib/python3.14/site-packages/aicourse").rglob("*.py"):
    py_compile.compile(
        str(module), f"{module}c", doraise=True, optimize=2, invalidation_mode=UNCHECKED
    )

with zipfile.ZipFile("/lib/python314.zip") as library:
    paths = sorted(name for name in library.namelist() if name.endswith(".py"))
names = [path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in paths]
Path("/tmp/standard_library.py").write_text(f"NAMES = {' '.join(names)!r}\n")
