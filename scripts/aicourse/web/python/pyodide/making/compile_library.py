"""Runs inside Pyodide: compiles its standard library, so that no browser has to."""

import importlib.util
import marshal
import zipfile

# Pyodide imports these for itself. No pupil asks for their help(), so their docstrings can go.
UNDOCUMENTED = """
    annotationlib asyncio concurrent dis importlib inspect locale logging pyodide selectors socket
    ssl subprocess threading
"""
UNCHECKED_PYC_HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

with (
    zipfile.ZipFile("/lib/python314.zip") as source,
    zipfile.ZipFile("/tmp/library.zip", "w") as library,
):
    paths = sorted(name for name in source.namelist() if name.endswith(".py"))
    for path in paths:
        level = 2 if path.removesuffix(".py").split("/")[0] in UNDOCUMENTED.split() else 0
        code = compile(source.read(path), f"/lib/{path}", "exec", dont_inherit=True, optimize=level)
        # A bare ZipInfo has a fixed date and no compression; the whole zip is gzipped later.
        library.writestr(zipfile.ZipInfo(path + "c"), UNCHECKED_PYC_HEADER + marshal.dumps(code))
