"""Gathers every sentence into a template. It is made when needed, so it is never out of date."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from babel.messages import Catalog

from aicourse.locales.calls import in_python, in_template, in_typescript
from aicourse.locales.found import Fault, Found
from aicourse.locales.lifting import in_pylib
from aicourse.locales.names import NAMED, names_in
from aicourse.site.cache import remembered
from aicourse.site.modules import course_modules

PACKAGE = Path(__file__).parents[1]
# The only TypeScript in the wheel.
WORDS_FILES = "*words.ts"
# Their other sentences are data: what a filter or the stand-in model reads and writes.
ERRORS_ONLY = "scam_cases.py", "stand_in.py", "trial.py", "trial_cases.py"
# It looks up words that have been found elsewhere.
PASSES_WORDS_ON = "runner/sentences.py"

Search = Callable[[str], Iterable[Found | Fault]]


class Template(Catalog):
    """A sentence's locations are its files: in the package, or in the course."""

    def __init__(self, course: Path) -> None:
        super().__init__(project="aicourse", header_comment="", fuzzy=False, charset="utf-8")
        self.faults: list[str] = []
        for name, found in found_in(all_sources(course)):
            if isinstance(found, str):
                self.faults.append(f"{name}: {found}")
            else:
                self.note(found, name)

    def note(self, found: Found | Fault, file: str) -> None:
        where = f"{file}, line {found.line}"
        if isinstance(found, Fault):
            if file != PASSES_WORDS_ON:
                self.faults.append(f"{where}: {found.why}")
            return
        english = (found.english, found.plural) if found.plural else found.english
        earlier = self.get(found.english, found.context)
        if not found.english:
            self.faults.append(f"{where}: there are no words to translate.")
        elif earlier and earlier.id != english:
            other = earlier.locations[0][0]
            self.faults.append(f"{where}: {other} has {found.english!r} with another plural.")
        else:
            message = self.add(english, locations=[(file, 0)], context=found.context)
            message.flags.discard("python-format")  # Babel takes "5% of" for a slot


@remembered
def found_in(files: list[tuple[str, bytes, Search]]) -> list[tuple[str, Found | Fault | str]]:
    """Each find, with its file. A text says why the rest of that file cannot be read."""
    finds: list[tuple[str, Found | Fault | str]] = []
    for name, source, search in files:
        try:
            for found in search(source.decode("utf-8-sig").replace("\r\n", "\n")):
                finds.append((name, found))
        except (SyntaxError, UnicodeDecodeError) as error:
            finds.append((name, str(error)))
    return finds


def all_sources(course: Path) -> list[tuple[str, bytes, Search]]:
    """All that a template rests on."""
    return list(sources(course))


def sources(course: Path) -> Iterator[tuple[str, bytes, Search]]:
    searches: list[tuple[Path, str, Search]] = [
        (PACKAGE, "site/templates/**/*.html", in_template),
        (PACKAGE, f"web/**/{WORDS_FILES}", in_typescript),
        (PACKAGE, f"activities/**/{WORDS_FILES}", in_typescript),
        *((PACKAGE, f"{part}/**/*.py", in_python) for part in ("site", "runner", "activities")),
        (course, "docs/activities/*.py", in_python),
    ]
    for root, pattern, search in searches:
        for path in sorted(root.glob(pattern)):
            yield path.relative_to(root).as_posix(), path.read_bytes(), search
    for name, source in course_modules(course).items():
        yield f"pylib/{name}", source, partial(in_pylib, errors_only=name in ERRORS_ONLY)
    for name in NAMED:
        for path in course.glob(f"{'pylib' if name.endswith('.py') else 'data'}/{name}"):
            yield name, path.read_bytes(), partial(names_in, name)
