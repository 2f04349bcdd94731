"""One build of a course: its files, its fences, and the ids that saved work hangs on."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial
from pathlib import Path

from aicourse.locales.conventions import ENGLISH
from aicourse.runner.host import Data
from aicourse.site.activities import programs_for, render_activity, run_activity
from aicourse.site.cells import render_cell, run_cell
from aicourse.site.editions import with_answers
from aicourse.site.errors import CourseError
from aicourse.site.exercises import add_translations, read_exercise, render_exercise
from aicourse.site.fences import Fence, FenceExtension, fences_in
from aicourse.site.markup import render
from aicourse.site.outlines import imports_in
from aicourse.site.packages.bundle import Bundle
from aicourse.site.places import Places
from aicourse.site.sections import Sections
from aicourse.site.workspace import Workspace


class Course:
    def __init__(self, folder: Path, language: str = ENGLISH, bundle: Bundle | None = None) -> None:
        self.workspace = Workspace(folder, language, bundle)
        self.page = "this page"
        # Given a page and some of its Markdown, that Markdown in each of the site's languages.
        self.translations_of: Callable[[str, str], list[str]] = lambda page, markdown: []
        self.pages_by_id: dict[tuple[str, str], str] = {}
        self.places = Places()
        self.rubric: list[Data] = []
        self.exercises_by_page: dict[str, list[Data]] = {}
        # The modules that a page's fences import or show, with the names taken from each.
        self.imports_by_page: dict[str, dict[str, list[str]]] = {}
        # Each fence so far, with its exercise if it is one.
        self.met: list[tuple[Fence, Data | None]] = []
        self.extension = FenceExtension(
            {"cell": self.cell, "activity": self.activity, "exercise": self.exercise}
        )

    def cell(self, fence: Fence) -> str:
        self.meet(fence)
        return render_cell(fence, self.workspace)

    def activity(self, fence: Fence) -> str:
        self.meet(fence)
        return render_activity(fence, self.workspace)

    def exercise(self, fence: Fence) -> str:
        self.check_id(fence)
        exercise = read_exercise(fence, self.workspace.first)
        if exercise["kind"] == "explain":
            question = Sections(fence.body).as_written
            add_translations(exercise, self.translations_of(self.page, question))
        self.meet(fence, exercise)
        return render_exercise(exercise, self.workspace)

    def meet(self, fence: Fence, exercise: Data | None = None) -> None:
        """All that a fence adds to the course. A page from the cache does only this."""
        self.check_id(fence)
        self.pages_by_id[fence.kind, fence.id] = self.page
        self.places.note(fence, self.page)
        if fence.kind != "activity":
            self.note_imports(fence)
        if exercise:
            self.exercises_by_page.setdefault(self.page, []).append(exercise)
        self.met.append((fence, exercise))

    @cached_property
    def programs(self) -> dict[str, bytes]:
        return {name: x.read_bytes() for name, x in programs_for(self.workspace.course).items()}

    def programs_named_in(self, markdown: str) -> list[tuple[str, bytes]]:
        return sorted(each for each in self.programs.items() if each[0] in markdown)

    def run_ahead(self, pages: Iterable[str], examples: Iterable[str]) -> list[Fence]:
        """Begins the runs of the pages and the examples that no build has gone through.
        Gives their fences."""
        workspace, cache = self.workspace, self.workspace.cache
        fences: list[Fence] = []
        new: list[object] = []
        for text in pages:
            if not cache.get(key := ("page", text, self.programs_named_in(text))):
                fences += fences_in(text, "cell", "activity")
                new.append(key)
        if not cache.get(programs := list(examples)):
            fences += [Fence("cell", "", {}, code) for code in programs]
            new.append(programs)

        def note_as_done() -> None:
            for each in new:
                cache.put(each, True)

        workspace.ahead.begin([*self.runs_of(fences), note_as_done])
        return fences

    def runs_of(self, fences: Iterable[Fence]) -> list[Callable[[], Data]]:
        runs = {"cell": run_cell, "activity": run_activity}
        return [partial(runs[fence.kind], fence, self.workspace) for fence in fences]

    def with_other_pages_exercises(self, html: str) -> str:
        """For the teacher's answers, class view and mark book. Call it once every page is read."""
        if "data-needs-exercises" in html:
            everything = [each for some in self.exercises_by_page.values() for each in some]
            html += render("all-exercises", self.workspace.language, exercises=everything)
        if " data-mark-book" in html:
            html += render("rubric", self.workspace.language, rubric=self.rubric)
        return with_answers(html, self.exercises_by_page, self.workspace.language)

    def note_imports(self, fence: Fence) -> None:
        imports = self.imports_by_page.setdefault(self.page, {})
        for file in fence.options.get("file", []):
            imports.setdefault(file.removesuffix(".py"), [])
        for module, names in imports_in(fence.body).items():
            imports.setdefault(module, []).extend(names)

    def check_id(self, fence: Fence) -> None:
        if used := self.pages_by_id.get((fence.kind, fence.id)):
            raise CourseError(f"that id is already used in {used}. Pick another.")
