"""Runs a MkDocs build from our own command line."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from aicourse.site.errors import CourseError
from aicourse.site.packages.bundle import Bundle
from aicourse.site.packages.choosing import bundle_for


def build_site(
    course: Path, site: Path, on_page: Callable[[str, int], None], teacher: bool = False
) -> None:
    """Build into `site`, which is emptied first. `on_page` gets each page's name and the total."""
    try:
        config = load_config(str(course / "mkdocs.yml"), site_dir=str(site))
        if "aicourse" not in config.plugins:
            raise CourseError("mkdocs.yml must list the aicourse plugin.")
        config.plugins["aicourse"].config["teacher"] = teacher
        pages_among = cache(lambda files: len(files.documentation_pages()))
        config.plugins.events["page_markdown"].append(
            lambda markdown, page, config, files: on_page(page.file.src_uri, pages_among(files))
        )
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config)
        finally:
            config.plugins.on_shutdown()
    except MkDocsException as error:
        raise CourseError(error.message) from None


def config_of(course: Path) -> MkDocsConfig:
    try:
        config = load_config(str(course / "mkdocs.yml"))
    except MkDocsException as error:
        raise CourseError(f"mkdocs.yml cannot be read ({error}).") from None
    if "aicourse" not in config.plugins:
        raise CourseError("mkdocs.yml must list the aicourse plugin.")
    return config


def packages_of(course: Path) -> Bundle:
    """Those that a build of this course would have."""
    settings = config_of(course).plugins["aicourse"].config
    return bundle_for(course, settings["packages"] or [], settings["pyodide_mirror"])
