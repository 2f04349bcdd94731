"""A cell's fence: runs the program now, so that the page reads without Python."""

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from aicourse.runner.console import described
from aicourse.runner.host import Data
from aicourse.runner.screen import plain_text
from aicourse.site.cache import remembered
from aicourse.site.errors import CourseError
from aicourse.site.fences import Fence
from aicourse.site.markup import render
from aicourse.site.workspace import Workspace, error_text

# The kinds of output in which the course speaks, and not the program.
OUR_WORDS = "error", "notice", "file"


def run_in_language(job: Data, answers: list[str] | None, workspace: Workspace) -> Data:
    """Only our own words need a run in each language. A picture's words are put in after."""
    result = workspace.first.run(job, answers)
    if workspace.first is workspace:
        return result
    modules = [workspace.files.get(name, b"") for name in result["imported"]]
    translates = any(b"gettext" in source for source in [job.get("code", "").encode(), *modules])
    if translates or any(event["kind"] in OUR_WORDS for event in result["events"]):
        return workspace.run(job, answers)
    return result | {"events": described(result["events"], workspace.language.translated)}


def job_of(fence: Fence, workspace: Workspace) -> Data:
    file = fence.one("file")
    if file and fence.body.strip():
        raise CourseError(f"leave this fence empty: it shows pylib/{file}.")
    code = workspace.module_source(file).rstrip("\n") if file else fence.body
    return {"kind": "program", "code": code, "file": file}


def run_cell(fence: Fence, workspace: Workspace) -> Data:
    return run_in_language(job_of(fence, workspace), fence.options.get("input"), workspace)


@remembered
def coloured(code: str) -> str:
    return highlight(code, PythonLexer(stripnl=False), HtmlFormatter(nowrap=True))


def render_cell(fence: Fence, workspace: Workspace) -> str:
    fence.allow_only("title", "file", "input", "expect-error")
    expect_error, job = fence.flag("expect-error"), job_of(fence, workspace)
    code, file = job["code"], job["file"]
    result = run_cell(fence, workspace)
    if result["failed"] and not expect_error:
        raise CourseError(f"the cell failed. If it should, add expect-error.\n{error_text(result)}")
    if expect_error and not result["failed"]:
        raise CourseError("the cell is marked expect-error, but it ran without one.")

    cell = {
        "id": fence.id,
        "title": fence.one("title"),
        "file": file,
        "code": code,
        "stored": result["events"],
    }
    return render(
        "cell",
        workspace.language,
        cell=cell,
        coloured=coloured(code),
        expect_error=expect_error,
        plain_text=plain_text,
    )
