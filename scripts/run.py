"""Sets up a checkout, then serves or tests it. It needs only Python 3.11 or later.

python3 scripts/run.py serve [options of aicourse serve]
python3 scripts/run.py test [options of pytest]
python3 scripts/run.py lint
python3 scripts/run.py matrix [--short] [options of pytest]
python3 scripts/run.py release [--out DIR]
python3 scripts/run.py benchmark [options of the benchmark]
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

COMMANDS = "serve", "test", "lint", "matrix", "release", "benchmark"
ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STATIC = ROOT / "scripts" / "aicourse" / "static"


def run(*command: str | Path) -> None:
    # What the output's encoding lacks, such as a Devanagari folder's name in cp1252, is escaped.
    encoding = os.environ.get("PYTHONIOENCODING", "").partition(":")[0]
    environment = {**os.environ, "PYTHONIOENCODING": f"{encoding}:backslashreplace"}
    status = subprocess.run(command, cwd=ROOT, env=environment).returncode
    if status != 0:
        raise SystemExit(status)


def fingerprint() -> str:
    """Changes whenever the package must be installed, and the browser's files built, again."""
    sources = [ROOT / "pyproject.toml", ROOT / "package-lock.json"]
    packing = "site/packages/packing.py", "site/part_format.py"
    patterns = "web/**/*.*", "activities/*/*.*", "runner/**/*.py", *packing
    for pattern in ("assets/**/*.*", *(f"aicourse/{pattern}" for pattern in patterns)):
        sources += sorted((ROOT / "scripts").glob(pattern))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()


def set_up(extra: str) -> None:
    # pip comes last, so an environment without it was cut short.
    if not shutil.which("pip", path=PYTHON.parent):
        print("Making a Python environment in .venv", flush=True)
        venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    stamp = VENV / f"installed{extra}.txt"
    if not (STATIC.exists() and stamp.exists() and stamp.read_text() == fingerprint()):
        print("Installing, and building the browser's files. This takes a minute.", flush=True)
        quickly = "--quiet", "--disable-pip-version-check", "--no-compile"
        run(PYTHON, "-m", "pip", "install", *quickly, "-e", f".{extra}")
        stamp.write_text(fingerprint())


def main(command: str = "", *options: str) -> None:
    if command not in COMMANDS or sys.version_info < (3, 11):
        raise SystemExit(__doc__)
    set_up("" if command == "serve" else "[test]")
    if command == "serve":
        run(PYTHON, "-m", "aicourse", "serve", *options)
    elif command == "release":
        run(PYTHON, "scripts/release.py", *options)
    elif command == "lint":
        run(PYTHON, "-m", "ruff", "check")
        run(PYTHON, "-m", "ruff", "format", "--check")
        run(PYTHON, "-m", "mypy")
        run(PYTHON, "scripts/scene_types.py", "--check")
        for script in ("lint", "typecheck"):
            run(PYTHON, "scripts/node.py", "run", "--silent", script)
    else:
        run(PYTHON, "scripts/browsers.py")
        if command == "test":
            run(PYTHON, "-m", "pytest", "--numprocesses=2", *options)
        else:
            run(PYTHON, "-m", command, *options)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        raise SystemExit(130) from None
