"""Spares MkDocs the work that an earlier build did: converting a page, indexing it, and putting it
in the theme. It rests on the insides of MkDocs and Material, whose versions are pinned."""

import logging
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler

from aicourse.publish import is_hashed
from aicourse.site.cache import name_for, our_code, shared_cache
from aicourse.site.compiled_templates import CompiledTemplates
from aicourse.site.course import Course
from aicourse.site.errors import CourseError

SEARCH = "material/search"
KNOWN_PLUGINS = {"aicourse", SEARCH, "material/offline"}
# Each reads only the page and its own settings.
KNOWN_EXTENSION = re.compile(
    r"abbr|admonition|attr_list|def_list|fenced_code|footnotes|md_in_html|nl2br|sane_lists|smarty"
    r"|tables|toc|pymdownx\.(arithmatex|betterem|caret|details|highlight|inlinehilite|keys|mark"
    r"|smartsymbols|superfences|tabbed|tasklist|tilde)"
)
# What Page.render sets, but for `links_to_anchors`.
RENDERED = "content", "toc", "_title_from_render", "present_anchor_ids"
# No template shows these as they are, and they differ in every build.
NOT_SHOWN = {"plugins", "theme", "markdown_extensions", "extra", "site_dir"}
NOT_SHOWN |= {"exclude_docs", "draft_docs", "not_in_nav"}

link_log = logging.getLogger(Page.__module__)


def is_data(setting: object) -> bool:
    if isinstance(setting, dict | list):
        return all(map(is_data, setting.values() if isinstance(setting, dict) else setting))
    return isinstance(setting, str | int | float | None)


def can_keep_pages(config: MkDocsConfig) -> bool:
    """Any other plugin, extension or function may read what no key here holds."""
    search = config.plugins.get(SEARCH)
    return (
        KNOWN_PLUGINS.issuperset(config.plugins)
        and all(KNOWN_EXTENSION.fullmatch(str(each)) for each in config.markdown_extensions)
        and is_data(config.mdx_configs)
        and not (search and (search.config["jieba_dict"] or search.config["jieba_dict_user"]))
    )


class ThemeLoader(FileSystemLoader):
    def list_templates(self) -> list[str]:
        """MkDocs would list the 14,000 files in Material's .icons, only to leave them out."""
        return sorted(
            {
                path.relative_to(folder).as_posix()
                for folder in self.searchpath
                for top in Path(folder).glob("[!.]*")
                for path in [top, *top.rglob("*")]
                if path.is_file()
            }
        )


def quicker_environment(get_env: Callable[[], Environment]) -> Environment:
    environment = get_env()
    assert isinstance(environment.loader, FileSystemLoader)
    environment.loader = ThemeLoader(environment.loader.searchpath)
    environment.bytecode_cache = CompiledTemplates()
    return environment


def indexed(index: Any, add_entries: Callable[[Page], None], page: Page) -> None:
    """In place of the search index's own `add_entries`."""
    before = len(index.entries)

    def afresh() -> Any:
        add_entries(page)
        return index.entries[before:]

    key = "indexed", page.content, page.url, page.title, page.meta
    index.entries[before:] = shared_cache().recall(key, afresh)
    page.content = ""  # Material goes on to tidy it, but the plugin puts back what is shown


class KeptPages:
    """`also_reads` gives what our own extensions read for a page, besides the workspace."""

    def __init__(
        self, config: MkDocsConfig, course: Course, also_reads: Callable[[Page], object]
    ) -> None:
        self.course, self.also_reads = course, also_reads
        self.extensions = list(config.markdown_extensions)
        config.theme.get_env = partial(quicker_environment, config.theme.get_env)  # type: ignore[method-assign]

    def take_over_markdown(self, config: MkDocsConfig, files: Files) -> None:
        """Call it once `nav` has made the pages."""
        if index := getattr(config.plugins.get(SEARCH), "search_index", None):
            index.add_entry_from_context = partial(indexed, index, index.add_entry_from_context)
        # These change with every catalogue and module, and a page hardly ever names one.
        self.hashed = [file.src_uri for file in files if is_hashed(file.src_uri)]
        targets = [(x.src_uri, x.url, x.inclusion) for x in files if not is_hashed(x.src_uri)]
        checks = dict(config.validation.links), link_log.getEffectiveLevel()
        self.setting = name_for(
            [
                [our_code(), self.course.workspace.first.cache.name],
                [self.extensions, config.mdx_configs, config.use_directory_urls],
                [targets, checks],
            ]
        )
        for file in files.documentation_pages():
            if page := file.page:
                page.render = partial(self.render, page)  # type: ignore[method-assign]

    def render(self, page: Page, config: MkDocsConfig, files: Files) -> None:
        course, text = self.course, page.markdown or ""
        assets = self.hashed if "assets" in text else []
        reads = self.also_reads(page), course.programs_named_in(text), assets
        key = self.setting, page.file.src_uri, text, reads
        if isinstance(kept := course.workspace.cache.get(key), tuple):
            self.restore(page, files, *kept)
            return
        met, said = len(course.met), CountHandler()
        link_log.addHandler(said)
        try:
            Page.render(page, config, files)
        finally:
            link_log.removeHandler(said)
        if not said.get_counts():  # so every build gives a page's warnings
            links = {file.src_uri: to for file, to in (page.links_to_anchors or {}).items()}
            rendered = {name: getattr(page, name) for name in RENDERED}
            course.workspace.cache.put(key, (rendered, links, course.met[met:]))

    def take_over_theme(self, config: MkDocsConfig, env: Environment, nav: Navigation) -> None:
        """Call it once every page has its title. A teacher's own templates may show anything."""
        if config.theme.custom_dir or config.theme.name != "material":
            return
        settings = [(name, value) for name, value in config.items() if name not in NOT_SHOWN]
        plugins = [(name, plugin.config) for name, plugin in config.plugins.items()]
        menu = str(nav), [page.meta for page in nav.pages]
        words = self.course.workspace.words
        site = name_for([words, repr([settings, plugins, dict(config.theme), menu])])
        template = env.get_template("main.html")
        afresh = template.render

        def render(context: Any) -> str:
            page = context["page"]
            around = page, page.previous_page, page.next_page
            key = site, page.content, str(page.toc), repr([around, page.meta, config.extra])
            return shared_cache().recall(key, lambda: afresh(context))

        template.render = render  # type: ignore[method-assign]

    def restore(self, page: Page, files: Files, rendered: Any, links: Any, met: Any) -> None:
        vars(page).update(rendered)
        page.links_to_anchors = {files.src_uris[name]: to for name, to in links.items()}
        for fence, exercise in met:
            try:
                self.course.meet(fence, exercise)
            except CourseError as error:
                raise CourseError(f"{fence.kind}={fence.id}: {error}") from None
