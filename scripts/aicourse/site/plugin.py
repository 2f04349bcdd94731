"""The MkDocs plugin. It only wires the other modules of this package into a build."""

import atexit
import gc
import posixpath
import re
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from pathlib import Path

from jinja2 import Environment
from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url, write_file
from mkdocs.utils.templates import TemplateContext

from aicourse.locales.conventions import ENGLISH
from aicourse.site.assets import Assets
from aicourse.site.course import Course
from aicourse.site.errors import CatalogueError, CourseError
from aicourse.site.following import Following
from aicourse.site.formulas import typeset
from aicourse.site.inventory import SERVICE_WORKER, write_inventory
from aicourse.site.kept_pages import KeptPages, can_keep_pages
from aicourse.site.lesson_parts import LessonParts, script_for
from aicourse.site.library import LIBRARY_PAGE, MARK, Library
from aicourse.site.markup import TEMPLATES, look_ups, render
from aicourse.site.packages.choosing import bundle_for
from aicourse.site.paper import TEST_PAGE
from aicourse.site.questions import Questions
from aicourse.site.revision import Built, Revision
from aicourse.site.rubric import RUBRIC_PAGE, read_rubric
from aicourse.site.search import searchable
from aicourse.site.syllabus import LESSONS_FOLDER, TEACHERS_FOLDER, Source, Syllabus, source_of
from aicourse.site.theme_words import rename_toggles, theme_words
from aicourse.translation.building import LanguageBuild
from aicourse.translation.languages import site_languages
from aicourse.translation.marks import Marks, unmarked
from aicourse.updating.releases import UPDATE, is_behind, was_released

log = get_plugin_logger("aicourse")

# Source maps, stemmers for languages that the course is not in, and the worker in search.js.
UNUSED_THEME_FILE = re.compile(
    r"assets/(javascripts/(lunr|workers)/.*|.*\.map|images/favicon\.png)"
)
# An activity's program is inside the page that shows it.
ACTIVITY_SOURCE = re.compile(r"activities/(.*\.pyc?|ruff\.toml)")


@cache
def collect_garbage_seldom() -> None:
    """A build keeps most of what it makes, so Python's frequent searches find little."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)


def is_lesson(page: Page) -> bool:
    return page.file.src_uri.startswith(LESSONS_FOLDER)


class CourseConfig(Config):  # type: ignore[no-untyped-call]
    # Browsers share one store among all local files, so saved work is filed under this.
    course_id = config_options.Type(str)
    language = config_options.Type(str, default=ENGLISH)
    teacher = config_options.Type(bool, default=False)
    packages = config_options.Optional(config_options.Type(list))
    pyodide_mirror = config_options.Type(str, default="")


class CoursePlugin(BasePlugin[CourseConfig]):  # type: ignore[no-untyped-call]
    # In the build of a language's folder, the plugin that built the root.
    first: "CoursePlugin | None" = None
    language_build: LanguageBuild
    course: Course
    assets: Assets

    # Early, because the search plugin reads what this sets.
    @event_priority(50)
    def on_config(self, config: MkDocsConfig) -> None:
        collect_garbage_seldom()
        self.other_courses: dict[str, Course] = {}
        self.folder = Path(config.config_file_path).parent
        try:
            self.is_behind: bool = self.first.is_behind if self.first else is_behind(self.folder)
            self.open_course(Path(config.docs_dir))
            self.glossary = self.language_build.glossary()
        except CourseError as error:
            raise Abort(str(error)) from None  # a PluginError's words would only be logged
        if self.is_behind:
            log.info(UPDATE)
        language = self.language_build.language
        self.language_build.set_up_search(config)
        self.kept_pages = can_keep_pages(config) and KeptPages(config, self.course, self.reads)
        config.markdown_extensions += [self.course.extension, self.glossary, Marks()]  # type: ignore[list-item]
        config.theme.dirs.insert(1 if config.theme.custom_dir else 0, str(TEMPLATES))
        # These two need the site's absolute address, and it has none.
        config.theme.static_templates -= {"404.html", "sitemap.xml"}
        config.extra["course"] = {
            "id": self.config.course_id,
            "language": language.tag,
            "home": language.home,
            "teacher": self.config.teacher,
            "assets": self.assets.from_root(language.home, (self.first or self).assets),
            "sizes": self.assets.part_sizes,
        }
        workspace = self.course.workspace
        config.extra["theme_words"] = theme_words(workspace.language, language.plain_tag)
        rename_toggles(config.theme.get("palette"), workspace.language)

    def open_course(self, docs: Path) -> None:
        if self.first:
            self.course = self.first.other_courses[self.language_build.language.tag]
        else:
            languages = site_languages(docs, self.config.language)
            self.language_build = LanguageBuild(docs, languages, languages[0])
            bundle = bundle_for(self.folder, self.config.packages or [], self.config.pyodide_mirror)
            self.course = Course(self.folder, languages[0].tag, bundle)
        self.course.translations_of = self.language_build.translations_of
        self.assets = Assets(self.course.workspace, self.config.teacher)

    def open_other_courses(self) -> None:
        """Their activities can run while MkDocs themes this language, which needs no Python."""
        shared = self.course.workspace
        activities = [fence for fence in self.new_fences if fence.kind == "activity"]
        for language in self.language_build.languages[1:]:
            try:
                course = Course(self.folder, language.tag, shared.bundle)
            except CourseError as error:
                raise Abort(str(error)) from None  # no page is at fault
            course.workspace.first = shared
            self.other_courses[language.tag] = course
            course.workspace.ahead.begin(course.runs_of(activities))

    def reads(self, page: Page) -> object:
        """What the glossary and the exercises read for a page."""
        glossary = self.glossary.made_from if is_lesson(page) else None
        return glossary, self.language_build.catalogues_of(page.file.src_uri)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        translated = self.follow_nav(files, config)
        for file in list(files):
            private = self.is_private(file.src_uri)
            program = ACTIVITY_SOURCE.fullmatch(file.src_uri)
            catalogue = self.language_build.is_catalogue(file.src_uri)
            if private or program or catalogue or UNUSED_THEME_FILE.fullmatch(file.src_uri):
                files.remove(file)
        for url, content in self.assets.contents.items():
            if url != self.assets.urls[SERVICE_WORKER]:  # that goes at the site's root, later
                files.append(File.generated(config, url, content=content))
        self.add_library(files, config)
        shown = [name for name in translated if name in files.src_uris]
        self.new_fences = self.course.run_ahead(
            [translated[name].text for name in shown if self.language_build.is_shown(name)],
            self.library.examples.values() if self.library_pages else [],
        )

    def is_private(self, name: str) -> bool:
        return name.startswith(TEACHERS_FOLDER) and not self.config.teacher

    def follow_nav(self, files: Files, config: MkDocsConfig) -> dict[str, Source]:
        """Gives each page in this build's language."""
        pages = files.documentation_pages()
        sources = {file.src_uri: source_of(file) for file in pages}
        self.language_build.begin(config, sources)
        syllabus = Syllabus(
            config.nav,
            sources,
            self.course.workspace.language,
            [file.src_uri for file in pages if file.inclusion == InclusionLevel.NOT_IN_NAV],
            was_released,
        )
        for file in pages:
            if syllabus.drops(file.src_uri):
                files.remove(file)
        if config.nav:
            config.nav = syllabus.arranged(config.nav, self.is_private)
        for name in syllabus.left_out():
            log.info(f"{name} is left out, because neither nav nor not_in_nav lists it.")
        self.questions = Questions(syllabus)
        translator = self.language_build.translator
        translated = {name: translator.unnoted(name, source) for name, source in sources.items()}
        for name, source in translated.items():
            self.course.page = name
            self.questions.read(name, source)
        self.questions.share_out()
        self.course.page = TEST_PAGE
        self.following = Following(syllabus, self.config.teacher)
        return translated

    def add_library(self, files: Files, config: MkDocsConfig) -> None:
        self.library_pages: dict[str, File] = {}
        index = files.get_file_from_path(LIBRARY_PAGE)
        if index and MARK in index.content_string:
            self.library = Library(self.course)
            self.language_build.translator.reword_docstrings(self.library.modules.values())
            self.library_pages[LIBRARY_PAGE] = index
            for name, text in self.library.sources().items():
                if name not in files.src_uris:  # a page that the teacher wrote wins
                    unlisted = InclusionLevel.NOT_IN_NAV
                    file = File.generated(config, name, content=text, inclusion=unlisted)
                    self.library_pages[name] = file
                    files.append(file)

    def on_page_markdown(
        self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        name = self.course.page = page.file.src_uri
        self.glossary.enabled = is_lesson(page)
        markdown = self.language_build.markdown(markdown, page)
        language = self.language_build.own_language(page, self.folder)
        return self.following.markdown(markdown, name, page.meta, log.warning, language)

    def on_page_content(
        self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files
    ) -> str:
        name = page.file.src_uri
        page.title = self.following.title(str(page.title), name)
        workspace = self.course.workspace
        if name == "licences.md" and workspace.bundle.added:
            html += render("packages", workspace.language, packages=workspace.bundle.added)
        html = self.following.html(typeset(html), name, self.urls_from(page))
        if name == RUBRIC_PAGE and not self.first:
            self.course.rubric = read_rubric(html)
        return self.following.with_test(html, self.urls)

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self.nav = nav
        self.urls = {each.src_uri: each.url for each in files.documentation_pages()}
        self.urls_by_folder: dict[str, dict[str, str]] = {}
        if self.kept_pages:
            self.kept_pages.take_over_markdown(config, files)

    def urls_from(self, page: Page) -> dict[str, str]:
        """Each page's address from this one."""
        folder = posixpath.dirname(page.url)
        if folder not in self.urls_by_folder:
            urls = {name: get_relative_url(url, page.url) for name, url in self.urls.items()}
            self.urls_by_folder[folder] = urls
        return self.urls_by_folder[folder]

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        config.extra["polyfills"] = []  # Material's offline plugin links to one on another host
        env.globals.update(look_ups(self.course.workspace.language))
        # Every page has the menu and the settings, so their size counts some hundreds of times.
        env.trim_blocks = env.lstrip_blocks = True
        env.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
        # Only now has every page been read.
        if not self.first:
            self.open_other_courses()
        self.pages = {
            file.src_uri: (file.url, str(file.page.title))
            for file in files.documentation_pages()
            if file.page
        }
        exercises = self.course.exercises_by_page
        built = {
            file.src_uri: Built(*self.pages[file.src_uri], file.page.content or "")
            for file in files.documentation_pages()
            if file.page
        }
        self.revision = Revision(self.questions, exercises, built, log.warning)
        lessons = [p for p in self.nav.pages if is_lesson(p) or p.file.src_uri in exercises]
        config.extra["course"]["lessons"] = [
            {
                "url": page.url,
                "title": page.title,
                "part": page.parent.title if page.parent else "",
                "exercises": [each["id"] for each in exercises.get(page.file.src_uri, [])],
            }
            for page in lessons
        ]
        if self.library_pages:
            order = self.library.arrange(page.file.src_uri for page in lessons)
            found = [self.library_pages[name].page for name in order if name in self.library_pages]
            for earlier, later in pairwise(page for page in found if page):
                earlier.next_page, later.previous_page = later, earlier
        self.language_build.leave_out_shared(files, config.extra["course"]["assets"])
        if self.kept_pages:
            self.kept_pages.take_over_theme(config, env, self.nav)

    def offer_downloads(self, page: Page, site: Path) -> None:
        name = page.file.src_uri
        is_taught = is_lesson(page) or name in self.course.exercises_by_page
        if is_taught and name in self.course.imports_by_page:  # so it has cells or exercises
            source, language = Path(page.file.abs_src_path or name), self.course.workspace.language
            parts = LessonParts(unmarked(page.markdown or ""), source, language)
            page.meta["downloads"] = script_for(name)
            write_file(parts.script.encode(), str(site / script_for(name)))

    # The search plugin reads the page between these two.
    @event_priority(50)
    def _before_search(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        self.course.page = page.file.src_uri
        settings = config.extra["course"]
        settings |= self.language_build.settings_for(self.course.page, context["base_url"])
        config.extra["scope"] = settings["root"]  # light or dark is chosen once for all languages
        self.offer_downloads(page, Path(config.site_dir))
        self.content = self.course.with_other_pages_exercises(page.content or "")
        self.content = self.revision.fill(self.content, page.file.src_uri)
        page.content = searchable(self.content)
        if page.file.src_uri in self.library_pages:
            urls = self.urls_from(page)
            links = {name: (urls[name], title) for name, (_, title) in self.pages.items()}
            self.content = self.library.fill(page.file.src_uri, self.content, links)

    @event_priority(-50)
    def _after_search(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        page.content = self.content

    on_page_context = CombinedEvent(_before_search, _after_search)

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        return self.language_build.finished(output, page)

    def hand_on(self, language_build: LanguageBuild, config: MkDocsConfig) -> None:
        plugin = config.plugins["aicourse"]
        assert isinstance(plugin, CoursePlugin)
        plugin.config, plugin.first, plugin.language_build = self.config, self, language_build

    # Last, because it lists every file that the others write.
    @event_priority(-200)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self.course.workspace.rest()
        self.course.places.write(Path(config.site_dir), self.pages)
        self.language_build.remind(self.course.workspace.catalogue.untranslated)
        if not self.first:
            self.language_build.build_others(config, self.hand_on)
            homes = [each.home for each in self.language_build.languages[1:]]
            write_inventory(Path(config.site_dir), homes)

    def on_build_error(self, *, error: Exception) -> None:
        if hasattr(self, "course"):
            for course in self.course, *self.other_courses.values():
                course.workspace.rest()
        # Fences know nothing of MkDocs, which prints a traceback for any error but its own.
        if isinstance(error, CourseError):
            advice = f"\n{UPDATE}" if self.is_behind else ""
            page = "" if isinstance(error, CatalogueError) else f"{self.course.page}: "
            raise Abort(f"{page}{error}{advice}") from None

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., None]
    ) -> None:
        for name in ("pylib", "data", "locales"):
            if (self.folder / name).is_dir():
                server.watch(str(self.folder / name))
