"""Keeps what a build has worked out, by all that it rests on, so that an edit redoes little."""

import functools
import hashlib
import io
import os
import pickle
import shutil
import sys
import threading
import time
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import ParamSpec, TypeVar

from platformdirs import user_cache_path

PACKAGE = Path(__file__).parents[1]
DAY = 24 * 60 * 60
# A teacher may serve the course only once a week.
KEPT_FOR_SECONDS = 8 * DAY
# Use keeps a folder, and nothing is taken out of one. So the shared one is begun anew.
RENEWED_AFTER_SECONDS = 28 * DAY
CHECK_BYTES = 4

Given = ParamSpec("Given")
Value = TypeVar("Value")


def digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()


@functools.lru_cache(maxsize=128)
def fingerprint(asset: bytes) -> str:
    """A build needs each large file's several times."""
    return hashlib.sha256(asset).hexdigest()


def name_for(key: object) -> str:
    """Of a key that is plain data. Sort a set first, or it will seldom be found again."""
    written = io.BytesIO()
    pickler = pickle.Pickler(written)
    pickler.fast = True  # or two equal texts would be written otherwise than one text twice
    pickler.dump(key)
    return hashlib.sha256(written.getbuffer()).hexdigest()


def check_of(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(CHECK_BYTES)


class Cache:
    """`inputs` is what all its entries rest on. One that cannot be used only makes builds slow."""

    def __init__(self, inputs: object) -> None:
        self.name, root = name_for(inputs), user_cache_path("aicourse")
        self.folder = root / self.name
        with suppress(OSError):
            os.utime(self.folder)
        with suppress(OSError):
            for old in root.iterdir():
                if time.time() - old.stat().st_mtime > KEPT_FOR_SECONDS:
                    shutil.rmtree(old)

    def get(self, key: object) -> object:
        """None if there is no such entry, or if a power cut has spoilt it."""
        with suppress(OSError):
            entry = (self.folder / name_for(key)).read_bytes()
            check, content = entry[:CHECK_BYTES], entry[CHECK_BYTES:]
            if content and check == check_of(content):
                return pickle.loads(content)
        return None

    def put(self, key: object, value: object) -> None:
        content = pickle.dumps(value)
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            draft = self.folder / f"draft-{os.getpid()}-{threading.get_ident()}"
            draft.write_bytes(check_of(content) + content)
            draft.replace(self.folder / name_for(key))

    def recall(self, key: object, make: Callable[[], Value]) -> Value:
        """What `make` gives. An error is never kept."""
        value = self.get(key)
        if value is None:
            self.put(key, value := make())
        return value  # type: ignore[return-value]


@functools.cache
def our_code() -> str:
    """Stands for the package's code and templates, and the versions of Python and every library."""
    paths = sorted([*PACKAGE.glob("*.py"), *(PACKAGE / "site" / "templates").rglob("*.html")])
    for folder in "classroom", "locales", "runner", "site", "translation":
        paths += sorted((PACKAGE / folder).rglob("*.py"))
    libraries = {each.name for folder in sys.path for each in Path(folder).glob("*-*-info")}
    return name_for([sys.version, sorted(libraries), [path.read_bytes() for path in paths]])


@functools.cache
def of_week(root: Path, week: float) -> Cache:
    return Cache([our_code(), week])


def shared_cache() -> Cache:
    """For what rests only on its key and on code."""
    return of_week(user_cache_path("aicourse"), time.time() // RENEWED_AFTER_SECONDS)


def remembered(function: Callable[Given, Value]) -> Callable[Given, Value]:
    """For a slow function that reads only its arguments, and does nothing but return."""

    @functools.wraps(function)
    def recalling(*given: Given.args, **named: Given.kwargs) -> Value:
        key = function.__module__, function.__qualname__, given, named
        return shared_cache().recall(key, lambda: function(*given, **named))

    return recalling
