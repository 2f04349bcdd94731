"""The files that a program finds beside it, and a way to run a job among them."""

import json
import sys
import threading
from functools import cached_property
from pathlib import Path

from aicourse.locales.catalogue import Catalogue
from aicourse.locales.conventions import ENGLISH
from aicourse.runner.host import PROGRAM_FILE, Data
from aicourse.runner.language import Language
from aicourse.site.ahead import Ahead
from aicourse.site.cache import Cache, fingerprint
from aicourse.site.data import course_data
from aicourse.site.errors import CourseError
from aicourse.site.modules import course_modules, is_private
from aicourse.site.packages.bundle import Bundle
from aicourse.site.parts import python_parts
from aicourse.site.pyodide import Pythons, build_files

PACKAGE = Path(__file__).parents[1]
# Starting costs more than most pages' cells, so the next build of the same files uses these too.
running: dict[tuple[str, bool], Pythons] = {}
choosing = threading.Lock()
MOST_RUNNING = 2


class Workspace:
    def __init__(self, course: Path, language: str = ENGLISH, bundle: Bundle | None = None) -> None:
        self.bundle = bundle or Bundle()
        # That of the site's first language. What has no words of ours is run only there.
        self.first = self
        self.ahead = Ahead()
        self.used: set[tuple[str, bool]] = set()  # its keys in `running`
        self.catalogue = Catalogue(course, language)
        self.language = Language(self.catalogue.for_python)
        modules = course_modules(course)
        self.course = course
        self.files = modules | course_data(course)
        for path in map(Path, modules):
            if path.name == PROGRAM_FILE or path.stem in sys.stdlib_module_names:
                raise CourseError(f"Rename pylib/{path.name}: Python needs that name.")
        self.bundle.check_not_hidden_by(modules)
        # The package's own Python that runs beside a job, by its import path.
        sources = [PACKAGE / "__init__.py", *sorted(PACKAGE.glob("runner/**/*.py"))]
        sources += sorted(PACKAGE.glob("activities/**/*.py"))
        self.package = {p.relative_to(PACKAGE.parent).as_posix(): p.read_bytes() for p in sources}
        self.words = json.dumps(self.catalogue.for_python, ensure_ascii=False)

    @cached_property
    def parts(self) -> dict[str, bytes]:
        words = self.words if self.catalogue.for_python else None
        package = self.package | {"aicourse/packages.json": self.bundle.listing()}
        return python_parts(self.files, package, words) | self.bundle.parts()

    @cached_property
    def cache(self) -> Cache:
        """For what rests on all that a run can read."""
        return Cache([*map(fingerprint, [*self.parts.values(), *build_files().values()])])

    def module_source(self, name: str) -> str:
        modules = [file for file in self.files if file.endswith(".py")]
        if name not in modules:
            public = ", ".join(file for file in modules if not is_private(file))
            raise CourseError(f"there is no pylib/{name}. Choose from: {public}.")
        try:
            return self.files[name].decode("utf-8-sig").replace("\r\n", "\n")
        except UnicodeDecodeError:
            raise CourseError(f"save pylib/{name} again as UTF-8.") from None

    def run(self, job: Data, answers: list[str] | None = None, reshuffled: bool = False) -> Data:
        """Run a job as a pupil's browser would. The result holds its output as `events`.
        If `reshuffled`, random numbers and the order of sets are other than usual."""
        job = {"seed": int(reshuffled), **job}
        request = json.dumps([job, answers or [], reshuffled])

        def afresh() -> str:
            cores = 1 if reshuffled else self.ahead.cores
            return json.dumps(self.python(reshuffled).run(job, answers or [], cores))

        result: Data = json.loads(
            self.ahead.once(request, lambda: self.cache.recall(request, afresh))
        )
        return result

    def rest(self) -> None:
        """Once a build has all its results, one Python of a kind is enough to keep."""
        self.ahead.end()
        used = self.used | self.first.used  # not those of a language that is running ahead
        with choosing:
            for key in used & running.keys():
                pythons = running[key]
                pythons.keep_only(1)
                if pythons.busy:  # on a guess that may never end, so let no build wait for it
                    del running[key]

    def python(self, reshuffled: bool) -> Pythons:
        key = self.cache.name, reshuffled
        image = {"python-image.js": build_files()["reshuffled-image.js"]} if reshuffled else {}
        with choosing:
            self.used.add(key)
            python = running.pop(key) if key in running else Pythons(self.parts | image)
            running[key] = python
            if len(running) > MOST_RUNNING:
                del running[next(iter(running))]
        return python


def error_text(result: Data) -> str:
    errors = [event for event in result["events"] if event["kind"] == "error"]
    return "\n".join(f"{event['text']}\n{event['advice']}".strip() for event in errors)
