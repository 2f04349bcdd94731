"""An exercise's fence. The build proves what it can: that the starter fails, that the solution
passes, and that each wrong answer draws its own feedback."""

import ast
import math
from collections.abc import Callable
from functools import cache

import markdown

from aicourse.runner.answers.writing import runs_in, words_in
from aicourse.runner.cases import answer_in
from aicourse.runner.checks import digest
from aicourse.runner.host import Data
from aicourse.runner.printout import MOST_CHARACTERS
from aicourse.runner.screen import plain_text
from aicourse.site.errors import CourseError
from aicourse.site.fences import Fence
from aicourse.site.formulas import typeset
from aicourse.site.markup import render
from aicourse.site.sections import Sections
from aicourse.site.workspace import Workspace, error_text
from aicourse.translation.marks import Marks

FEWEST_CHECKS = 3
# A pupil's program may print four times as much, which leaves room for its prompts.
LONGEST_OUTPUT = MOST_CHARACTERS // 4


@cache
def converter() -> markdown.Markdown:
    return markdown.Markdown(
        extensions=["smarty", "tables", "pymdownx.arithmatex", "pymdownx.superfences", Marks()],
        extension_configs={"pymdownx.arithmatex": {"generic": True}},
    )


def to_html(text: str) -> str:
    return typeset(converter().reset().convert(text))


def run_steadily(job: Data, workspace: Workspace) -> Data:
    """Run a job whose result pupils will be marked against, so that it must not be luck."""
    result = workspace.run(job)
    if " at 0x" in str(result["value"]):
        raise CourseError("a check must give plain data, such as a number, a string or a list.")
    if workspace.run(job, reshuffled=True) != result:
        raise CourseError(
            "the answer changes from run to run. Seed any randomness, and sort a set before you "
            "use its order."
        )
    return result


def seeded_checks(sections: Sections, workspace: Workspace) -> list[str]:
    program = sections.one("inputs", needed=False)
    if not program:
        return []
    made = workspace.run({"kind": "inputs", "code": program})
    if not made["value"]:
        raise CourseError(f"'--- inputs' must call check(...) or case(...).\n{error_text(made)}")
    return list(made["value"])


def code_exercise(fence: Fence, sections: Sections, workspace: Workspace) -> Data:
    sections.allow_only("starter", "solution", "check", "inputs", "wrong", "hint", "explanation")
    if not sections.each("check"):
        raise CourseError("give a '--- check' section or, to check what it prints, kind=output.")
    starter, solution = sections.one("starter"), sections.one("solution")
    by_hand = [line.strip() for line in sections.one("check").splitlines() if line.strip()]
    if len(by_hand) < FEWEST_CHECKS:
        raise CourseError(f"give at least {FEWEST_CHECKS} checks, one Python expression a line.")
    seeded = seeded_checks(sections, workspace)
    checks = by_hand + [check for check in seeded if check not in by_hand]
    job = {"kind": "check", "checks": checks, "byHand": len(by_hand)}

    solved = run_steadily({**job, "code": solution}, workspace)
    expected = expected_from(solved, checks)
    return {
        **answers_to(job, solved, starter, sections, workspace),
        "byHand": len(by_hand),
        "expected": expected,
        "remembers": solved["value"]["remembers"],
        "version": digest(repr([checks, expected])),
    }


def answers_to(
    job: Data, solved: Data, starter: str, sections: Sections, workspace: Workspace
) -> Data:
    """The starter, the solution and the wrong answers, once the checks have told them apart."""
    right = solved["value"]["behaviour"]
    started = (workspace.run({**job, "code": starter})["value"] or {}).get("behaviour")
    if started == right:
        raise CourseError("the starter already passes every check.")

    feedback: dict[str, str] = {}
    for number, section in enumerate(sections.each("wrong"), start=1):
        tried = workspace.run({**job, "code": section.text})
        if not tried["value"]:
            raise CourseError(f"wrong answer {number} cannot be checked.\n{error_text(tried)}")
        behaviour = tried["value"]["behaviour"]
        if behaviour == right or behaviour in feedback:
            raise CourseError(
                f"the checks cannot tell wrong answer {number} from the solution or from an "
                "earlier wrong answer. Add a check on which they differ."
            )
        if behaviour != started:
            feedback[behaviour] = to_html(section.because)
        elif sections.each("inputs"):
            raise CourseError(
                f"wrong answer {number} gives the same results as the starter, so a pupil who has "
                "written nothing would get its feedback. Make it a hint."
            )
    return {
        "starter": starter,
        "solution": sections.one("solution"),
        "checks": job["checks"],
        "wrong": [{"behaviour": key, "feedbackHtml": html} for key, html in feedback.items()],
    }


def output_exercise(fence: Fence, sections: Sections, workspace: Workspace) -> Data:
    """To the page it is a code exercise, whose checks are what is typed in each run."""
    sections.allow_only("starter", "solution", "case", "inputs", "wrong", "hint", "explanation")
    by_hand = list(dict.fromkeys(case.text for case in sections.each("case")))
    checks = list(dict.fromkeys(by_hand + seeded_checks(sections, workspace))) or [""]
    job = {"kind": "cases", "checks": checks}
    solved = run_steadily({**job, "code": sections.one("solution")}, workspace)
    expected = printed_by(solved, checks)
    return {
        **answers_to(job, solved, sections.one("starter", needed=False), sections, workspace),
        "kind": "code",
        "prints": True,
        "byHand": len(by_hand) or len(checks),
        "expected": expected,
        "remembers": False,
        "version": digest(repr(["prints", checks, expected])),
    }


def printed_by(solved: Data, checks: list[str]) -> list[str]:
    if not solved["value"]:
        raise CourseError(f"the solution fails.\n{error_text(solved)}")
    for typed, case in zip(checks, solved["value"]["cases"], strict=True):
        if case["error"] == "EOFError":
            raise CourseError(
                f"the solution reads more than the input {typed!r}. Give each run a '--- case' "
                "section, with a line for each input()."
            )
        if case["error"]:
            raise CourseError(f"the solution fails on the input {typed!r}.\n{error_text(solved)}")
        if case["isCut"] or len(answer_in(case)) > LONGEST_OUTPUT:
            raise CourseError(f"the solution may print {LONGEST_OUTPUT:,} characters in a case.")
        for line, kind in case["lines"]:
            if kind == "opening":
                raise CourseError(
                    f"the solution prints {line!r} before it reads, and that may be a prompt. "
                    'Write each prompt inside input("…"), so that pupils may word it as they like.'
                )
    expected = [answer_in(case) for case in solved["value"]["cases"]]
    if not any(expected):
        raise CourseError("the solution must print something.")
    return expected


def expected_from(solved: Data, checks: list[str]) -> list[str]:
    if not solved["value"]:
        raise CourseError(f"the solution fails its check.\n{error_text(solved)}")
    expected: list[str] = solved["value"]["results"]
    for check, result in zip(checks, expected, strict=True):
        if result.startswith("an error"):
            raise CourseError(f"the solution fails its check: {check}\n{error_text(solved)}")
        if result == "False" and isinstance(ast.parse(check, mode="eval").body, ast.Compare):
            raise CourseError(f"the solution fails its check: {check} is False.")
    return expected


def number_option(fence: Fence, name: str, example: str) -> float:
    try:
        number = float(fence.one(name) or 0)
    except ValueError:
        number = math.nan
    if not 0 <= number < math.inf:
        raise CourseError(f"{name} must be a number, such as {name}={example}.")
    return number


def typed_exercise(sections: Sections, **rule: object) -> Data:
    """`rule` is what runner/answers marks by."""
    rule["question"] = sections.as_written.replace("$", "")
    return {"rule": rule, "version": digest(repr(rule))}


def add_translations(exercise: Data, questions: list[str]) -> None:
    """So that a pasted question is noticed, whatever its language and that of the page."""
    if runs := sorted({run for each in questions for run in runs_in(words_in(each))}):
        exercise["rule"]["translatedRuns"] = runs


def predict_exercise(fence: Fence, sections: Sections, workspace: Workspace) -> Data:
    """The answer is what a program prints, so that it cannot drift from the truth."""
    sections.allow_only("program", "working", "wrong", "hint", "explanation")
    programs = sections.each("program", "working")
    if len(programs) != 1:
        raise CourseError("give one '--- program' (shown) or one '--- working' (not shown).")
    result = run_steadily({"kind": "program", "code": programs[0].text}, workspace)
    printed = "".join(event["text"] for event in result["events"] if event["kind"] == "text")
    answer = plain_text(printed).strip()
    if result["failed"] or not answer:
        raise CourseError(f"the program must print the answer.\n{error_text(result)}")
    wrong = sections.each("wrong")
    if any(each.text == answer for each in wrong):
        raise CourseError(f"{answer!r} is given as a wrong answer, but the program prints it.")
    typed = typed_exercise(
        sections,
        answer=answer,
        wrong=[each.text for each in wrong],
        within=number_option(fence, "within", "0.01"),
        unit=fence.one("unit"),
        outOf=round(number_option(fence, "out-of", "6")),
    )
    if programs[0].name == "program":
        sections.question += f"\n\n~~~python\n{programs[0].text}\n~~~"
    return {**typed, "answer": answer, "feedbackHtml": [to_html(each.because) for each in wrong]}


def choose_exercise(fence: Fence, sections: Sections, workspace: Workspace) -> Data:
    sections.allow_only("right", "wrong", "hint", "explanation", needs_because=False)
    return {"options": options_in(sections)}


def options_in(sections: Sections) -> list[Data]:
    if not (sections.each("right") and sections.each("wrong")):
        raise CourseError("give at least one '--- right' option and one '--- wrong'.")
    options = [
        {
            "id": option.saved_as,
            "text": option.words,
            "html": to_html(option.text),
            "right": option.name == "right",
            "feedbackHtml": to_html(option.because),
        }
        for option in sections.each("right", "wrong")
    ]
    if len({option["text"] for option in options}) < len(options):
        raise CourseError("two options say the same.")
    if len({option["id"] for option in options}) < len(options):
        raise CourseError(
            "two options have the same id. An option with no id is known by its words."
        )
    return options


def explain_exercise(fence: Fence, sections: Sections, workspace: Workspace) -> Data:
    sections.allow_only("model", "hint")
    return {**typed_exercise(sections), "explanationHtml": to_html(sections.one("model"))}


KINDS: dict[str, Callable[[Fence, Sections, Workspace], Data]] = {
    "code": code_exercise,
    "output": output_exercise,
    "predict": predict_exercise,
    "choose": choose_exercise,
    "explain": explain_exercise,
}


def read_exercise(fence: Fence, workspace: Workspace) -> Data:
    """The exercise as web/features/exercise/types.ts describes it, with its `questionHtml`."""
    kind = fence.one("kind")
    if kind not in KINDS:
        raise CourseError(f"give a kind: {', '.join(f'kind={name}' for name in KINDS)}.")
    for_numbers = ["within", "unit", "out-of"] if kind == "predict" else []
    fence.allow_only("kind", "title", "see", *for_numbers)
    elsewhere, _, anchor = fence.one("see").partition("#")
    if elsewhere:
        raise CourseError("see= names a heading of this page, such as see=#precision-and-recall.")
    sections = Sections(fence.body)
    particular = KINDS[kind](fence, sections, workspace)
    return {
        "id": fence.id,
        "kind": kind,
        "title": fence.one("title"),
        "see": anchor,
        "questionHtml": to_html(sections.question),
        "hintsHtml": [to_html(hint.text) for hint in sections.each("hint")],
        "explanationHtml": to_html(sections.one("explanation", needed=False)),
        **particular,
    }


def render_exercise(exercise: Data, workspace: Workspace) -> str:
    for_script = {key: value for key, value in exercise.items() if key != "questionHtml"}
    return render(
        "exercise", workspace.language, exercise=for_script, question=exercise["questionHtml"]
    )
