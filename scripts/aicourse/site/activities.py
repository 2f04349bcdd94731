"""An activity's fence: computes its first scenes now, so that it answers before Python loads."""

from pathlib import Path

from aicourse.folders import bundled_course
from aicourse.runner.host import PROGRAM_FILE, Data
from aicourse.site.errors import CourseError
from aicourse.site.fences import VALID_ID, Fence
from aicourse.site.markup import render
from aicourse.site.workspace import PACKAGE, Workspace, error_text

PROGRAMS = "docs/activities"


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


def run_activity(fence: Fence, workspace: Workspace) -> Data:
    return workspace.run(preparing_job(fence.id, workspace.course))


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
