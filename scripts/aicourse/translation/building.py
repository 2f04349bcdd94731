"""What one language's build does that an English one need not. The plugin calls it at each step."""

import logging
import posixpath
import re
from collections.abc import Callable, Mapping
from functools import partial
from itertools import product
from pathlib import Path

from markupsafe import escape
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from aicourse.locales.catalogue import FOLDER, Catalogue
from aicourse.locales.conventions import wider_tags
from aicourse.publish import files_in
from aicourse.runner.host import Data
from aicourse.runner.language import Language
from aicourse.site.glossary import Glossary
from aicourse.site.syllabus import Source
from aicourse.translation import sources
from aicourse.translation.endings import word_separator
from aicourse.translation.languages import SiteLanguage, build_folder, reaching_out
from aicourse.translation.translator import Translator

# Not one of MkDocs' own, so that a missing translation fails no build, even with --strict.
reminders = logging.getLogger("aicourse")

GLOSSARY_PAGE = "glossary.md"
TITLE = re.compile(r"^# .*", re.MULTILINE)
ARTICLE = '<article class="md-content__inner md-typeset"'


class LanguageBuild:
    """`at_root` is the files of the first language's build, which this one can share."""

    def __init__(
        self,
        docs: Path,
        languages: list[SiteLanguage],
        language: SiteLanguage,
        at_root: frozenset[str] = frozenset(),
        translators: Mapping[SiteLanguage, Translator] | None = None,
    ) -> None:
        self.docs, self.languages, self.language, self.at_root = docs, languages, language, at_root
        self.translators = translators or {x: Translator(docs, x.catalogues) for x in languages}
        self.translator = self.translators[language]
        self.words: dict[SiteLanguage, Language] = {}
        self.pages: Mapping[str, Source] = {}
        self.shared: set[str] = set()

    def glossary(self) -> Glossary:
        path = self.docs / GLOSSARY_PAGE
        source = path.read_text(encoding="utf-8-sig") if path.exists() else ""
        translated = self.translator.unmarked_page(GLOSSARY_PAGE, source)
        return Glossary(source, translated, self.language.tag)

    def begin(self, config: MkDocsConfig, pages: Mapping[str, Source]) -> None:
        """Translates what mkdocs.yml says. `pages` are the course's own, as they are written."""
        self.pages, translator = pages, self.translator
        for each, source in product(self.translators.values(), [*pages, sources.MODULES]):
            each.catalogue(source)  # a slip is reported now, and not after the English build
        if translator.tag:
            translator.note_missing(sources.SETTINGS, sources.in_settings(config, pages))
            config.site_name = translator.setting(config.site_name)
            config.site_description = translator.setting(config.site_description or "")
            config.nav = config.nav and translator.nav(config.nav)

    def set_up_search(self, config: MkDocsConfig) -> None:
        if self.translator.tag and (search := config.plugins.get("material/search")):
            search.config["separator"] = word_separator(self.language.tag)

    def is_catalogue(self, file: str) -> bool:
        """Or what an editor has left beside one."""
        folders = [each.catalogues for each in self.languages if each.catalogues]
        return file.startswith(tuple(f"{sources.FOLDER}/{each}/" for each in folders))

    def is_only_at_root(self, page: str) -> bool:
        return page in self.pages and not sources.is_for_pupils(page, self.pages[page])

    def is_shown(self, page: str) -> bool:
        return not (self.language.home and self.is_only_at_root(page))

    def markdown(self, markdown: str, page: Page) -> str:
        name = page.file.src_uri
        if self.is_only_at_root(name):  # a language's menu needs only its title
            return markdown if self.is_shown(name) else "".join(TITLE.findall(markdown)[:1])
        if name not in self.pages:  # it is made from a module
            page.meta["translated"] = self.translator.notice(sources.MODULES)
            return markdown
        source = self.translator.page(name, Source(markdown, page.meta))
        page.meta.update(source.meta, translated=self.translator.notice(name))
        return source.text

    def translations_of(self, page: str, markdown: str) -> list[str]:
        """The same in every language's build."""
        translators = [each for each in self.translators.values() if each.catalogue(page)]
        return [each.unmarked_page(page, markdown) for each in translators]

    def catalogues_of(self, page: str) -> list[dict[str, str]]:
        """All that `translations_of` reads."""
        return [each.catalogue(page) for each in self.translators.values()]

    def own_language(self, page: Page, course: Path) -> Language | None:
        """That of a page which is written in another of the site's languages."""
        named = (each for each in self.languages if page.meta.get("lang") in wider_tags(each.tag))
        own = next(named, self.language)
        if own != self.language and own not in self.words:
            self.words[own] = Language(Catalogue(course, own.tag).for_python)
        return self.words.get(own)

    def leave_out_shared(self, files: Files, assets: Mapping[str, str]) -> None:
        """Call it once links to them have been followed."""
        for file in list(files):
            is_own = file.is_documentation_page() and not self.is_only_at_root(file.src_uri)
            if file.dest_uri in self.at_root and not is_own:
                files.remove(file)
        self.shared = {*self.at_root, *assets.values()} - {file.dest_uri for file in files}

    def settings_for(self, page: str, base_url: str) -> Data:
        """As web/base/settings.ts describes them."""
        languages = self.languages[:1] if self.is_only_at_root(page) else self.languages
        return {
            "root": posixpath.normpath(f"{base_url}/.." if self.language.home else base_url),
            "languages": [each.as_data() for each in languages],
        }

    def finished(self, html: str, page: Page) -> str:
        if "lang" in page.meta:
            html = html.replace(ARTICLE, f'{ARTICLE} lang="{escape(page.meta["lang"])}"', 1)
        return reaching_out(html, page.url, self.shared) if self.language.home else html

    def remind(self, untranslated_sentences: int) -> None:
        if count := untranslated_sentences:
            catalogue = f"{FOLDER}/{wider_tags(self.language.tag)[-1]}.po"
            reminders.warning(
                f"Sentences with no translation, which show in English: {count}. "
                f"To translate them, run aicourse words {catalogue}, and fill them in there."
            )
        for line in self.translator.report():
            reminders.warning(line)

    def build_others(
        self, config: MkDocsConfig, hand_on: Callable[["LanguageBuild", MkDocsConfig], None]
    ) -> None:
        at_root = frozenset(files_in(Path(config.site_dir)))
        for language in self.languages[1:]:
            other = LanguageBuild(self.docs, self.languages, language, at_root, self.translators)
            build_folder(config, language.home, partial(hand_on, other))
