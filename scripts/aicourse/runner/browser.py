"""The host inside Pyodide.

During a job it only calls the worker's own functions, with strings and numbers. Any other use of
JavaScript, even reading an attribute, makes web/python/pyodide/traces.ts have the worker replaced.
"""

import contextlib
import functools
import importlib.util
import json
import marshal
import sys
import time
import zipimport
from collections.abc import Callable
from importlib.machinery import ModuleSpec, SourceFileLoader
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import standard_library  # made by web/python/pyodide/making/compile_runner.py
from pyodide.ffi import run_sync

from aicourse.runner import words
from aicourse.runner.host import Data, Interrupted
from aicourse.runner.jobs import run
from aicourse.runner.language import speak
from aicourse.runner.packages import PackagesOnDemand
from aicourse.runner.terminal import event_loop, impossible, late_modules

LIBRARY = "/lib/library.zip"
WORDS = Path(__file__).parents[1] / "words.json"  # null for English

# Bound now, in case the program replaces json.dumps.
encode = json.JSONEncoder(allow_nan=False, separators=(",", ":")).encode


class BrowserHost:
    def __init__(self, worker: Any) -> None:
        self.worker = worker
        self.shelf = SimpleNamespace(find=worker.find, keep=worker.keep)

    def emit(self, event: Data) -> None:
        self.worker.emit(encode(event))

    def ask(self, prompt: str, mask: str | None) -> str:
        answer = self.worker.ask(prompt, mask, not event_loop.is_running())
        if answer is None:
            raise Interrupted
        if not isinstance(answer, str):
            answer = run_sync(answer)
            event_loop.stand_aside()
        return str(answer)

    def ask_model(self, question: str, rests_on_guess: bool) -> str:
        answer = self.worker.ask_model(question, not event_loop.is_running(), rests_on_guess)
        if answer is not None and not isinstance(answer, str):
            answer = run_sync(answer)
            event_loop.stand_aside()
        if answer is None:
            raise Interrupted
        return str(answer)

    def sleep(self, seconds: float) -> None:
        self.worker.sleep(float(seconds))


def ask_for(need: Callable[[str], None], module: str, package: str, parts: list[str]) -> None:
    """Every package needs the rest of the standard library too."""
    need(encode({"module": module, "package": package, "parts": ["library", *parts]}))


class LibraryOnDemand:
    """Finds the standard modules that are not imported yet, which start-up does without."""

    def __init__(self, worker: Any) -> None:
        self.worker = worker

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in standard_library.NAMES.split():
            return None
        if not Path(LIBRARY).exists():
            ask_for(self.worker.need, name, "", [])
            raise Interrupted
        package_folder = "/".join([LIBRARY, *name.split(".")[:-1]])
        loader = zipimport.zipimporter(package_folder)
        late_modules.adjust_once_loaded(name, loader)
        return loader.find_spec(name)


def compile_each_module_once(worker: Any) -> None:
    """Compiling is most of the cost of an import. Bytes cross to JavaScript as Latin-1 text."""
    compile_source = SourceFileLoader.source_to_code

    def source_to_code(loader: Any, data: bytes, path: str, **options: Any) -> Any:
        if options or not isinstance(data, bytes):  # a program's own call, not an import
            return compile_source(loader, data, path, **options)
        source = data.decode("latin-1")
        if kept := worker.recall(path, source):
            return marshal.loads(kept.encode("latin-1"))
        code = compile_source(loader, data, path)
        worker.remember(path, source, marshal.dumps(code).decode("latin-1"))
        return code

    SourceFileLoader.source_to_code = source_to_code  # type: ignore[method-assign, assignment]


def compile_file(path: str) -> None:
    """Only so that the worker remembers it."""
    with contextlib.suppress(Exception):
        SourceFileLoader("module", path).get_code("module")


def adopt_time_zone() -> None:
    """`time` was imported on the machine that made the image, and still describes its zone."""
    assert time.__spec__ and time.__spec__.loader
    fresh = importlib.util.module_from_spec(time.__spec__)
    time.__spec__.loader.exec_module(fresh)
    for name in ("altzone", "daylight", "timezone", "tzname"):
        setattr(time, name, getattr(fresh, name))


def import_display() -> set[str]:
    """Every job needs it, so it is in the memory that each starts from. Gives what was imported."""
    before = set(sys.modules)
    sys.path.insert(0, str(Path.cwd()))
    with contextlib.suppress(Exception):  # each job will meet the same error, and show it
        importlib.import_module("display")
    return set(sys.modules) - before


def install_packages(need: Callable[[str], None]) -> Any:
    """Returns the function that the worker calls to import slow packages before a job."""
    finder = PackagesOnDemand(functools.partial(ask_for, need))
    sys.meta_path.append(finder)
    return lambda modules, importing: finder.preload(modules.split(), importing)


def install(**calls: Any) -> Any:
    """Prepare the interpreter, and return the function that the worker calls for each job."""
    worker = SimpleNamespace(**calls)
    adopt_time_zone()
    impossible.refuse_all()
    event_loop.replace_loop()
    sys.excepthook = sys.__excepthook__  # so that any other is known to be the program's
    imported_early = import_display()
    compile_each_module_once(worker)
    speak(json.loads(WORDS.read_bytes()))
    sys.meta_path.append(LibraryOnDemand(worker))
    host = BrowserHost(worker)

    def handle(request_json: str) -> str:
        request = json.loads(request_json)
        for name in request["hidden"]:
            host.emit({"kind": "notice", "text": words.HIDDEN_FILE(name=name)})
        if any(f"{name}.py" in request["files"] for name in imported_early):  # the pupil's edit
            while imported_early:
                del sys.modules[imported_early.pop()]
        sys.path_importer_cache.pop(str(Path.cwd()), None)
        try:
            return encode(run(request["job"], request["seed"], host, request["secret"]))
        except (Interrupted, KeyboardInterrupt):  # the second ends a try that is guessing
            return ""  # the page is not waiting for this try's result

    return handle
