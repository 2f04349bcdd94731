import logging
import os
from logging.handlers import BufferingHandler
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings
from rich.console import Console

import _agent_world
import tree
from aicourse.site.build import build_site

ROOT = Path(__file__).parents[1]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture
def districts():
    return tree.read_districts(ROOT / "data" / "districts.csv")


@pytest.fixture
def in_data_folder(monkeypatch):
    """Programs open tables by bare file name."""
    monkeypatch.chdir(ROOT / "data")


@pytest.fixture(scope="session")
def sources():
    folder = Path(os.environ.get("AICOURSE_SOURCES", ROOT.parent / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip(
            "the source data is not part of the project; set AICOURSE_SOURCES to its folder"
        )
    return folder


def build_with_no_warning(folder, teacher):
    """As `mkdocs build --strict` would."""
    log, warnings = logging.getLogger("mkdocs"), BufferingHandler(capacity=10**6)
    warnings.setLevel(logging.WARNING)
    log.addHandler(warnings)
    build_site(ROOT, folder, lambda *_: None, teacher)
    log.removeHandler(warnings)
    assert [record.getMessage() for record in warnings.buffer] == []


def built_once(tmp_path_factory, name, teacher):
    """One build serves every test process. Its path has a space and Devanagari in it."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    folder = shared / "USB stick" / name
    with FileLock(shared / "site.lock"):
        if not (folder / "service-worker.js").exists():
            build_with_no_warning(folder, teacher)
    return folder


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    if prebuilt := os.environ.get("AICOURSE_SITE"):
        return Path(prebuilt).resolve()
    return built_once(tmp_path_factory, "पाठ", teacher=False)


@pytest.fixture(scope="session")
def teachers_site(tmp_path_factory):
    if prebuilt := os.environ.get("AICOURSE_TEACHERS_SITE"):
        return Path(prebuilt).resolve()
    return built_once(tmp_path_factory, "शिक्षक", teacher=True)


@pytest.fixture(scope="session")
def model_downloads():
    """The folder of what the language model's file is made from. It is kept between runs."""
    from aicourse.model import making, sources

    folder = making.downloads_folder()
    try:
        with FileLock(folder / making.LOCK):
            sources.fetch_all(folder, print)
    except sources.NotFetched as error:
        give_up = pytest.fail if os.environ.get("AICOURSE_NEEDS_MODEL") else pytest.skip
        give_up(f"the real language model cannot be fetched here: {error}")
    return folder


@pytest.fixture(scope="session")
def model_file(model_downloads):
    """The file that `aicourse model` makes. It is kept between runs, so do not change it."""
    from aicourse.model import file, making

    path = model_downloads / "tests" / file.CONTENTS["file"]
    with FileLock(model_downloads / "tests.lock"):
        if not file.is_sound(path):
            making.make(path, Console(quiet=True))
    return path


@pytest.fixture(scope="session")
def pylib():
    return ROOT / "pylib"


@pytest.fixture
def edit_tools(monkeypatch, pylib):
    """Gives the agent's world a pupil's edits: old, new, old, new... Each call starts afresh."""

    def edit(*changes, adding=""):
        source = (pylib / "agent_tools.py").read_text(encoding="utf-8")
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in source
            source = source.replace(old, new)
        code = compile(source + adding, "agent_tools.py", "exec")
        monkeypatch.setattr(_agent_world, "tools_code", lambda: code)

    return edit
