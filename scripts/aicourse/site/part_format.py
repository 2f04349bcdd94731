"""A part is a script that hands over its packed content: file:// lets a page load nothing else.

This also runs inside Pyodide, for the parts that ship with the course.
"""

import base64
import json
import sys

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

# Levels. The second takes ten times as long, and saves a tenth.
QUICKLY, SMALLEST = 9, 19


def part(name: str, content: bytes, level: int = QUICKLY) -> bytes:
    setting = zstd.CompressionParameter
    options: dict[int, int] = {
        setting.compression_level: level,
        setting.checksum_flag: 1,
        setting.window_log: 24,
    }
    packed = base64.b64encode(zstd.compress(content, options=options)).decode("ascii")
    return f'aicoursePart("{name}","{packed}");\n'.encode()


def bundle(files: dict[str, bytes]) -> bytes:
    """A line of JSON that lists paths and sizes, and then those files' bytes."""
    listing = json.dumps([[path, len(content)] for path, content in files.items()])
    return b"".join([listing.encode(), b"\n", *files.values()])
