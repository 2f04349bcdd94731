"""Runs the pupils' paths in the oldest browsers that the course supports, and in WebKit.

It needs Linux on x86-64 with micromamba, and root if Debian's packages are missing.
"""

import argparse
import ctypes.util
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import brotli

from browsers import OLD_CHROMIUM, OLD_FIREFOX, from_debian, succeeds
from node import npm

OLD = ["chromium109", "firefox115"]
SCHEMES = ["file", "http"]
TOUR = ["tests/browser/test_tour.py", "tests/browser/test_guards.py"]
FEATURES = [
    "running",
    "terminal",
    "saving",
    "files",
    "exercises",
    "stepping",
    "packages",
    "download",
    "workshop",
    "model_running",
    "sending",
]
EVERYTHING = [
    *TOUR,
    *(f"tests/browser/test_{name}.py" for name in FEATURES),
    "tests/browser/lessons",
]


def install_old_chromium() -> None:
    # Google keeps no package of so old a release. This build of it is a test tool only.
    with tempfile.TemporaryDirectory() as folder:
        npm(Path(folder), "pack", "--silent", "@sparticuz/chromium@109.0.6")
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as package:
            packed = package.extractfile("package/bin/chromium.br")
            assert packed is not None
            OLD_CHROMIUM.parent.mkdir(parents=True, exist_ok=True)
            OLD_CHROMIUM.write_bytes(brotli.decompress(packed.read()))
    OLD_CHROMIUM.chmod(0o755)


def install(with_webkit: bool) -> None:
    if not OLD_CHROMIUM.exists():
        install_old_chromium()
    create = "micromamba", "create", "-qy", "-p", str(OLD_FIREFOX.parents[2]), "-c", "conda-forge"
    if not (OLD_FIREFOX.exists() or succeeds(*create, "firefox=115")):
        raise SystemExit("Firefox 115 could not be installed. It needs micromamba.")
    debian = {"libdbus-glib-1-2": ctypes.util.find_library("dbus-glib-1")}
    if with_webkit:
        debian |= {
            "webkit2gtk-driver": shutil.which("WebKitWebDriver"),
            "xvfb": shutil.which("Xvfb"),
        }
    for package, found in debian.items():
        if not (found or from_debian(package)):
            raise SystemExit(f"Install the package {package}.")


def passes(arguments: list[str], **settings: str) -> bool:
    command = [sys.executable, "-m", "pytest", "--numprocesses=2", *arguments]
    return subprocess.run(command, env=os.environ | settings).returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog="Other options go to pytest. Paths in tests/ take the place of the usual ones.",
        allow_abbrev=False,
    )
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--short", action="store_true", help="one tour, in the two old browsers")
    choice.add_argument("--with-tests", action="store_true", help="that tour, and every other test")
    parser.add_argument("--browsers", help="some of chromium109,firefox115,webkit")
    parser.add_argument("--scheme", choices=SCHEMES, help="only this one")
    chosen, options = parser.parse_known_args()
    short = chosen.short or chosen.with_tests
    browsers = chosen.browsers or ",".join(OLD if short else [*OLD, "webkit"])
    install(with_webkit="webkit" in browsers)
    if chosen.with_tests:
        raise SystemExit(not passes(options, AICOURSE_TOUR_BROWSERS=browsers))

    if not any(option.startswith("tests/") for option in options):
        options = [*(TOUR if short else EVERYTHING), *options]
    failed = False
    for scheme in [chosen.scheme] if chosen.scheme else ["file"] if short else SCHEMES:
        print(f"{browsers} over {scheme}", flush=True)
        failed |= not passes(options, AICOURSE_BROWSERS=browsers, AICOURSE_SCHEME=scheme)
    raise SystemExit(failed)


if __name__ == "__main__":
    main()
