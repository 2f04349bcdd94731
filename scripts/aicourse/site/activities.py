"""An activity's fence: computes its first scenes now, so that it answers before Python loads."""

import re
from pathlib import Path
from posixpath import dirname

from aicourse.folders import bundled_course
from aicourse.runner.host import PROGRAM_FILE, Data
from aicourse.site.cells import run_in_language
from aicourse.site.errors import CourseError
from aicourse.site.fences import VALID_ID, Fence
from aicourse.site.markup import render
from aicourse.site.workspace import PACKAGE, Workspace, error_text

PROGRAMS = "docs/activities"
WAYS_TO_WORDS = re.compile(rb"gettext|aicourse\.runner")


def programs_in(course: Path) -> dict[str, Path]:
    found = (course / PROGRAMS).glob("*.py")
    return {path.stem: path for path in found if VALID_ID.fullmatch(path.stem)}


def programs_for(course: Path) -> dict[str, Path]:
    """A course's own program comes first. One that it lacks may be the package's."""
    return programs_in(bundled_course()) | programs_in(course)


def model_names() -> list[str]:
    models = (PACKAGE / "activities").glob("*/model.py")
    return [model.parent.name.replace("_", "-") for model in models]


def activity_names(course: Path) -> list[str]:
    return sorted({*model_names(), *programs_for(course)})


def preparing_job(name: str, course: Path) -> Data:
    program = programs_for(course).get(name)
    if program:
        try:
            code = program.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError:
            raise CourseError(f"save {PROGRAMS}/{name}.py again as UTF-8.") from None
        return {"kind": "prepare-program", "code": code.rstrip("\n")}
    if name in model_names():
        return {"kind": "prepare", "activity": name}
    raise CourseError(
        f"there is no such activity. Write {PROGRAMS}/{name}.py, "
        f"or choose from: {', '.join(activity_names(course))}."
    )


def is_worded(model: str, package: dict[str, bytes]) -> bool:
    """Most models give only numbers, and leave the words to their views."""
    folders = "aicourse/activities", f"aicourse/activities/{model.replace('-', '_')}"
    sources = [source for path, source in package.items() if dirname(path) in folders]
    return any(map(WAYS_TO_WORDS.search, sources))


def run_activity(fence: Fence, workspace: Workspace) -> Data:
    job = preparing_job(fence.id, workspace.course)
    if "code" in job or is_worded(fence.id, workspace.package):
        return workspace.run(job)
    return run_in_language(job, None, workspace)


def render_activity(fence: Fence, workspace: Workspace) -> str:
    fence.allow_only("title")
    result = run_activity(fence, workspace)
    if result["failed"]:
        # A program runs under the name that a cell has, so that it hides no module.
        error = error_text(result).replace(f'"{PROGRAM_FILE}"', f'"{PROGRAMS}/{fence.id}.py"')
        raise CourseError(f"the activity failed.\n{error}")
    prepared = result["value"]
    prepared["usesEdits"] = sorted({*prepared["usesEdits"], *result["imported"]})
    return render(
        "activity",
        workspace.language,
        name=fence.id,
        title=fence.one("title"),
        instruction=fence.body,
        prepared=prepared,
    )
