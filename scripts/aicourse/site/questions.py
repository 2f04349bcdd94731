"""The quick questions that open a lesson. A class is asked only about pages that it has had."""

from collections.abc import Callable
from dataclasses import dataclass

from markdown import Markdown
from markdown.util import HTML_PLACEHOLDER_RE

from aicourse.runner.host import Data
from aicourse.site.cache import remembered
from aicourse.site.errors import CourseError
from aicourse.site.exercises import options_in, to_html
from aicourse.site.fences import Fence, FencePreprocessor
from aicourse.site.references import References
from aicourse.site.sections import Sections
from aicourse.site.syllabus import CORE_PARTS, Source, Syllabus

MARK = "<div data-opening-questions></div>"
FEWEST = 2


@dataclass(frozen=True, eq=False)
class Question:
    id: str
    written_in: str
    # The page that teaches it, and the anchor there.
    about: str
    anchor: str
    sections: Sections

    def as_data(self) -> Data:
        """As web/features/revision/types.ts describes it, but for its `topic`."""
        return {"id": self.id, **in_html(self.sections)}


@remembered
def in_html(question: Sections) -> Data:
    return {
        "questionHtml": to_html(question.question),
        "options": options_in(question),
        "explanationHtml": to_html(question.one("explanation")),
    }


def taken_from(markdown: str, take: Callable[[Fence], object]) -> str:
    """The page with a mark where its first question was, and nothing where the others were."""
    if "question=" not in markdown:
        return markdown

    def render(fence: Fence) -> str:
        take(fence)
        return ""

    lines = FencePreprocessor(Markdown(), {"question": render}).run(markdown.split("\n"))
    return HTML_PLACEHOLDER_RE.sub("", HTML_PLACEHOLDER_RE.sub(MARK, "\n".join(lines), count=1))


class Questions:
    def __init__(self, syllabus: Syllabus) -> None:
        self.syllabus = syllabus
        self.written: dict[str, Question] = {}
        # By the page that opens with them.
        self.asked: dict[str, list[Question]] = {}

    def read(self, page: str, translated: Source | None = None) -> None:
        source = translated or self.syllabus.sources[page]
        taken_from(source.text, lambda fence: self.add(fence, page))

    def add(self, fence: Fence, page: str) -> None:
        fence.allow_only("see")
        if used := self.written.get(fence.id):
            raise CourseError(f"that id is already used in {used.written_in}. Pick another.")
        path, _, anchor = fence.one("see").partition("#")
        about = References(self.syllabus, page).target(path)
        if not (path and (about in self.syllabus.sources or self.syllabus.was_ours(about))):
            raise CourseError("name the page that teaches it, such as see=measuring.md#a-heading.")
        sections = Sections(fence.body)
        sections.allow_only("right", "wrong", "explanation", needs_because=False)
        question = Question(fence.id, page, about, anchor, sections)
        question.as_data()  # so that a mistake is reported with its page
        self.written[fence.id] = question

    def share_out(self) -> None:
        """Each page keeps those of its own that it can ask. If they are too few, it takes some
        that no page asks, and then some from later pages. None is asked twice."""
        syllabus, free = self.syllabus, list(self.written.values())

        def is_asked_at_home(question: Question) -> bool:
            home = question.written_in
            return not syllabus.drops(home) and syllabus.comes_before(question.about, home)

        pages = {
            question.written_in for question in free if not syllabus.drops(question.written_in)
        }
        for page in sorted(pages, key=lambda page: (syllabus.place_of(page), page)):
            ready = [each for each in free if syllabus.comes_before(each.about, page)]
            own = [each for each in ready if each.written_in == page]
            spare = [each for each in ready if each not in own and self.is_sure(each.about, page)]
            spare.sort(key=lambda each: (is_asked_at_home(each), -syllabus.place_of(each.about)))
            has_lost_some = any(
                q.written_in == page and q not in own for q in self.written.values()
            )
            self.asked[page] = own + spare[: max(0, FEWEST - len(own)) if has_lost_some else 0]
            free = [each for each in free if each not in self.asked[page]]

    def is_sure(self, about: str, page: str) -> bool:
        """Whether every class that reaches `page` has had `about`. A later part may be skipped."""
        lessons = self.syllabus.lessons
        parts = [
            "",
            *self.syllabus.parts[:CORE_PARTS],
            lessons[page].part if page in lessons else "",
        ]
        return about not in lessons or lessons[about].part in parts
