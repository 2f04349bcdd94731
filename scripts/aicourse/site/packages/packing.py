"""Turns a wheel into the parts that a page loads. For the packages that ship with the course this
runs inside Pyodide, so it uses only the standard library."""

import io
import re
import zipfile
from collections.abc import Callable
from dataclasses import dataclass, field
from email.message import Message
from email.parser import Parser
from pathlib import PurePosixPath

from aicourse.runner.packages import FOLDER
from aicourse.site.part_format import QUICKLY, bundle, part

# A lost connection loses only the parts that were on their way.
BYTES_IN_PART = 2_000_000
LARGE_SOURCE_BYTES = 1_000_000
SHARED_LIBRARIES = "/usr/lib"
# Only compilers, type checkers and installers read these.
NEVER_RUN = re.compile(r"(\.(pyi|pyx|pxd|pxi|h|hpp|c|cpp|a|pc|pyc)|/py\.typed)$|\.dist-info/")
READ_BY_IMPORTLIB = re.compile(r"[^/]+\.dist-info/(METADATA|entry_points\.txt)")
TESTS = re.compile(r"(^|/)(tests/|conftest\.py$)")
NUMPYS_TOOLS = re.compile(r"numpy/(f2py/|_pyinstaller/|random/_examples/|_core/\w+_tests\.)")
FOR_PYTHON_2 = "olefile/olefile2.py"
NOTICE = re.compile(r"(?i)(^|/)(licen[cs]e|copying|notice|authors)[^/]*$|\.dist-info/licenses/")
MODULE = re.compile(r"(\w+)(/.*\.(py|so)|\.py|(\.[^/]+)?\.so)")
COMPILED = re.compile(r"\.(so|pyd|dll|dylib|exe)$")
WASM = b"\0asm"
LONGEST_LICENCE_NAME = 60

Files = dict[str, bytes]


@dataclass
class Package:
    name: str
    version: str
    licence: str
    notices: str
    # The names that follow `import`.
    imports: list[str]
    # To import: it is compiled, or large.
    slow: bool
    # As its metadata writes them.
    requires: list[str]
    parts: dict[str, str] = field(repr=False)


def canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def files_in(archive: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        names = sorted(name for name in opened.namelist() if not name.endswith("/"))
        for name in names:
            if name.startswith("/") or ".." in PurePosixPath(name).parts:
                raise zipfile.BadZipFile(f"{name} is outside the package")
        return {re.sub(r"^[^/]+\.data/(pure|plat)lib/", "", n): opened.read(n) for n in names}


def metadata_in(files: Files) -> Message:
    found = [path for path in files if re.fullmatch(r"[^/]+\.dist-info/METADATA", path)]
    return Parser().parsestr(files[found[0]].decode(errors="replace") if found else "")


def pack(
    name: str,
    version: str,
    files: Files,
    *,
    keep_tests: bool = False,
    shared_library: bool = False,
    convert: Callable[[str, bytes], tuple[str, bytes]] = lambda *file: file,
    level: int = QUICKLY,
) -> Package:
    """`convert` may give a file another path and content."""
    name, metadata = canonical(name), metadata_in(files)
    kept = {
        path: content for path, content in files.items() if is_needed(path, content, keep_tests)
    }
    folder = SHARED_LIBRARIES if shared_library else f"{FOLDER}/{name}"
    placed = dict(convert(f"{folder}/{path}", content) for path, content in kept.items())
    modules = [found[1] for path in kept if (found := MODULE.fullmatch(path))]
    source_bytes = sum(len(content) for path, content in kept.items() if path.endswith(".py"))
    return Package(
        name=name,
        version=version,
        licence=licence_in(metadata),
        notices=notices_in(files) or metadata.get("License", ""),
        imports=[] if shared_library else sorted(set(modules)),
        slow=source_bytes >= LARGE_SOURCE_BYTES or any(path.endswith(".so") for path in kept),
        requires=metadata.get_all("Requires-Dist", []),
        parts=as_parts(name, placed, level),
    )


def is_needed(path: str, content: bytes, keep_tests: bool) -> bool:
    if READ_BY_IMPORTLIB.fullmatch(path):
        return True
    if COMPILED.search(path):  # a wheel for any system may carry speed-ups for some
        return content.startswith(WASM) and not NUMPYS_TOOLS.match(path)
    is_test = TESTS.search(path) and not keep_tests
    return not (
        is_test or NEVER_RUN.search(path) or NUMPYS_TOOLS.match(path) or path == FOR_PYTHON_2
    )


def licence_in(metadata: Message) -> str:
    """Its name, which packages give in one of three ways."""
    classifiers = [each for each in metadata.get_all("Classifier", []) if "License ::" in each]
    plain = metadata.get("License", "")
    return (
        metadata.get("License-Expression")
        or "; ".join(each.rpartition(" :: ")[2] for each in classifiers)
        or (plain if len(plain) <= LONGEST_LICENCE_NAME else "")
    )


def notices_in(files: Files) -> str:
    paths = [path for path in files if NOTICE.search(path) and not path.endswith((".py", ".so"))]
    texts = (files[path].decode(errors="replace").strip() for path in paths)
    return "\n\n".join(dict.fromkeys(texts))


def as_parts(name: str, files: Files, level: int) -> dict[str, str]:
    groups: list[Files] = [{}]
    size = 0
    for path, content in files.items():
        if groups[-1] and size + len(content) > BYTES_IN_PART:
            groups.append({})
            size = 0
        groups[-1][path] = content
        size += len(content)
    parts = {}
    for number, group in enumerate(groups, 1):
        called = f"package-{name}-{number}"
        parts[called] = part(called, bundle(group), level).decode()
    return parts
