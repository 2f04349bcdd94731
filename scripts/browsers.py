"""Finds the browsers that the tests and the benchmark drive, and installs any that are missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

TOOLS = Path(sys.prefix) / "browser-tools"
OLD_CHROMIUM = Path(sys.prefix) / "chromium-109" / "chromium"
OLD_FIREFOX = Path(sys.prefix) / "firefox-115" / "bin" / "FirefoxApp" / "firefox"
NAMES = {
    "chromium": ["chromium", "chromium-browser", "google-chrome", "chrome", "msedge"],
    # Chromium with no tabs or toolbars. Tests cost a fifth less in it.
    "headless_shell": ["chromium-headless-shell", "chrome-headless-shell"],
    "firefox": ["firefox-esr", "firefox"],
    "geckodriver": ["geckodriver"],
}
# classroom.test stands for a school's server: localhost would hide what plain HTTP lacks.
CHROMIUM_FLAGS = [
    "--host-resolver-rules=MAP classroom.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    # Each new window would spend two seconds drawing an address bar that nobody sees.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI",
    "--disable-gpu",
]


def find(program: str) -> str | None:
    """The path in AICOURSE_CHROMIUM (and so on), or on PATH. None leaves it to the driver."""
    setting = f"AICOURSE_{program.upper()}"
    if chosen := os.environ.get(setting):
        if not shutil.which(chosen):
            raise SystemExit(f"{setting} is set to {chosen}, but there is no such program.")
        return shutil.which(chosen)
    path = os.pathsep.join([os.environ.get("PATH", ""), str(TOOLS / "bin")])
    return next(filter(None, (shutil.which(name, path=path) for name in NAMES[program])), None)


def lightest_chromium() -> str | None:
    """The headless shell, unless there is none or AICOURSE_CHROMIUM names another."""
    shell = None if os.environ.get("AICOURSE_CHROMIUM") else find("headless_shell")
    return shell or find("chromium")


def succeeds(*command: str) -> bool:
    if not shutil.which(command[0]):
        return False
    print("Running:", *command, flush=True)
    return subprocess.run(command).returncode == 0


def from_debian(package: str) -> bool:
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return (
        is_root
        and succeeds("apt-get", "update", "-qq")
        and succeeds("apt-get", "install", "-y", "-qq", "--no-install-recommends", package)
    )


def from_conda_forge(package: str) -> bool:
    action = "install" if TOOLS.exists() else "create"
    return succeeds("micromamba", action, "-qy", "-p", str(TOOLS), "-c", "conda-forge", package)


def install_missing() -> None:
    playwright = sys.executable, "-m", "playwright", "install", "chromium"
    if not (find("chromium") or from_debian("chromium") or succeeds(*playwright)):
        raise SystemExit("Install Chromium or Chrome, or set AICOURSE_CHROMIUM to its path.")
    if not find("headless_shell"):
        from_debian("chromium-headless-shell")
    # Selenium downloads either of these itself, if it is still missing when a test starts.
    if not (find("firefox") or from_debian("firefox-esr")):
        from_conda_forge("firefox")
    if not find("geckodriver"):
        from_conda_forge("geckodriver")


if __name__ == "__main__":
    install_missing()
