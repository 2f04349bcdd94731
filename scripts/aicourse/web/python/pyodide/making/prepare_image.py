"""Runs inside Pyodide: imports all that a browser should have without fetching the library."""

import gc
import importlib
import sys
import zipimport
from pathlib import Path

LIBRARY = "/lib/python314.zip"
# What pylib, the activities and beginners' programs usually import.
COMMON = """
    bisect csv dataclasses datetime difflib encodings.ascii encodings.cp437 encodings.latin_1
    encodings.unicode_escape encodings.utf_8_sig fractions hashlib pprint statistics string
    _ast_unparse _pylong
"""
RUNNER = Path("/lib/python3.14/site-packages/aicourse/runner")
NOT_IN_IMAGE = "__init__", "importer", "pyplot", "workshop"

# importlib.invalidate_caches() would bring in importlib.metadata, zipfile and email.
sys.path_importer_cache.clear()
for name in COMMON.split():
    importlib.import_module(name)
for path in sorted(RUNNER.iterdir()):
    if path.stem not in NOT_IN_IMAGE:
        importlib.import_module(f"aicourse.runner.{path.stem}")

# The browser has other files, and Pyodide puts the working folder on the path at each start.
sys.path[:] = [folder for folder in sys.path if folder not in ("", LIBRARY)]
sys.path_importer_cache.clear()
zipimport._zip_directory_cache.clear()  # type: ignore[attr-defined]
gc.collect()
gc.freeze()  # no run's collector need look at these objects again
