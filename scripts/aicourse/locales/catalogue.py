"""A course's language, in the forms that the page, the templates and the runner take it."""

from pathlib import Path

from babel.messages import Catalog, Message

from aicourse.locales import files
from aicourse.locales.conventions import (
    ENGLISH,
    conventions_of,
    forms_by_category,
    script_of,
    stand_in,
    wider_tags,
)
from aicourse.locales.names import NAMED
from aicourse.locales.template import PACKAGE, Template, all_sources
from aicourse.runner.host import Data
from aicourse.runner.language import key_of
from aicourse.site.cache import shared_cache
from aicourse.site.errors import CourseError

FOLDER = "locales"
PAGES = "docs/translations"
MARK_BOOK = "web/features/mark-book/"
# Teachers' pages may stay English, so their sentences are never counted as untranslated.
FOR_TEACHERS = "web/features/class-view/", "web/features/live/", MARK_BOOK


def is_for_pupils(message: Message) -> bool:
    return any(not file.startswith(FOR_TEACHERS) for file, _ in message.locations)


def corrected_by(path: Path) -> Path | None:
    """The package's catalogue of the same language, which fills the gaps in a course's own."""
    ours = PACKAGE / FOLDER / path.name
    return ours if ours.is_file() and ours.resolve() != path.resolve() else None


def write_interface(template: Catalog, path: Path) -> Catalog:
    """A teacher who corrects a sentence knows its translation, so that is there to search for."""
    if ours := corrected_by(path):
        for message in filter(files.is_translated, files.read(ours)):
            if message.id and (wanted := template.get(message.id, message.context)):
                wanted.auto_comments += [f"Ours: {x}" for x in files.forms_of(message.string)]
    return files.write(template, path)


class Catalogue:
    """Each part is empty if it has nothing to add to British English."""

    def __init__(self, course: Path, tag: str = ENGLISH) -> None:
        self.for_page: Data = {}
        # Only the teacher's edition has these.
        self.for_mark_book: Data = {}
        self.for_python: Data = {}
        self.stand_in = stand_in(tag)
        self.script = script_of(tag)
        self.untranslated = 0
        names = [f"{each}.po" for each in wider_tags(tag)]
        paths = [root / FOLDER / name for root in (course, PACKAGE) for name in names]
        # The first to translate a sentence wins, so a course can correct just one.
        self.paths = [path for path in paths if path.is_file()]
        is_english = names[-1] == "en.po"
        has_pages = (course / PAGES / wider_tags(tag)[-1]).is_dir()
        if not (self.paths or is_english or has_pages):
            raise CourseError(
                f"There is no catalogue for the language {tag}. "
                f"To start one, run: aicourse words {FOLDER}/{names[-1]}"
            )
        if self.paths or tag != ENGLISH:
            self.for_python = {"sentences": {}, "lifted": {}, **conventions_of(tag)}
        if self.paths:
            key = tag, [(path.name, path.read_bytes()) for path in self.paths], all_sources(course)
            gathered = shared_cache().recall(key, lambda: self.gather(Template(course), tag))
            self.for_page, self.for_mark_book, self.for_python, self.untranslated = gathered
        if is_english:
            self.untranslated = 0

    def gather(self, template: Template, tag: str) -> tuple[Data, Data, Data, int]:
        catalogues = {path: files.read(path) for path in self.paths}
        # The last is the fullest. A few corrections need have no header.
        counting = list(catalogues.values())[-1]
        self.for_python["plural"] = counting.plural_expr
        categories = forms_by_category(tag, counting.plural_expr)
        for message in filter(lambda message: message.id, template):
            forms = translation_of(message, catalogues, counting)
            if not forms:
                self.untranslated += is_for_pupils(message)
                continue
            english = files.forms_of(message.id)[0]
            key, is_plural = key_of(english, message.context), message.pluralizable
            for file, _ in message.locations:
                page = self.for_mark_book if file.startswith(MARK_BOOK) else self.for_page
                if file.endswith(".ts") and is_plural:
                    page[key] = {name: forms[at] for name, at in categories.items()}
                elif file.endswith(".ts"):
                    page[key] = forms[0]
                elif file in NAMED:
                    page[key] = self.for_python["sentences"][key] = forms[0]
                elif file.startswith("pylib/"):
                    self.for_python["lifted"][english] = forms[0]
                else:
                    self.for_python["sentences"][key] = forms if is_plural else forms[0]
        return self.for_page, self.for_mark_book, self.for_python, self.untranslated


def translation_of(
    wanted: Message, catalogues: dict[Path, Catalog], counting: Catalog
) -> list[str]:
    for path, catalogue in catalogues.items():
        message = catalogue.get(wanted.id, wanted.context)
        if not message or message.id != wanted.id or not files.is_translated(message):
            continue
        forms = files.forms_of(message.string)
        if not wanted.pluralizable or len(forms) == counting.num_plurals:
            files.check_slots(message, path)
            return forms
    return []
