"""A site's languages. The first is at its root, and each other has a folder, such as ne/.

Such a folder is a build of its own, with only the pupils' pages and what else differs. Its pages
reach out of it for everything that is shared.
"""

import json
import logging
import posixpath
import re
import shutil
import tempfile
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig

from aicourse.locales.conventions import locale_of, read_tag, wider_tags
from aicourse.runner.host import Data
from aicourse.translation.sources import languages_in

# In HTML, in HTML inside JSON, and in Material's settings.
# Each begins with a fixed letter, which makes the search ten times as quick.
PATH = r"""([^"'\\#?:]+)"""
IN_ATTRIBUTE = re.compile(rf"""(=(?:(?<=\bhref=)|(?<=\bsrc=)|(?<=\bposter=))\\?["']){PATH}""")
IN_SETTINGS = re.compile(rf'("search": "){PATH}')
SEARCH_INDEX = "search/search_index"


@dataclass(frozen=True)
class SiteLanguage:
    # For the interface's catalogue and its formats, such as ne-u-nu-latn.
    tag: str
    # Its folder in docs/translations/, if its pages are translated.
    catalogues: str = ""
    # Its folder in the site, such as "ne/".
    home: str = ""

    @property
    def plain_tag(self) -> str:
        return read_tag(self.tag)["plain"]

    def as_data(self) -> Data:
        name = locale_of(self.tag).languages.get(wider_tags(self.tag)[-1], self.plain_tag)
        return {"tag": self.plain_tag, "name": name, "home": self.home}


def with_pythons_digits(tag: str) -> str:
    """Pupils compare a lesson's numbers with what its programs print."""
    return tag if read_tag(tag)["digits"] else f"{tag}-u-nu-latn"


def site_languages(docs: Path, first: str) -> list[SiteLanguage]:
    found = languages_in(docs)
    own = next((tag for tag in wider_tags(first) if tag in found), "")
    others = [SiteLanguage(with_pythons_digits(t), t, f"{t}/") for t in found if t != own]
    return [SiteLanguage(with_pythons_digits(first) if own else first, own), *others]


def build_folder(root: MkDocsConfig, home: str, prepare: Callable[[MkDocsConfig], None]) -> None:
    """MkDocs is kept quiet, since it has said all that it would say of the same pages."""
    log = logging.getLogger("mkdocs")
    level = log.level
    with tempfile.TemporaryDirectory(prefix="aicourse-language-") as folder:
        log.setLevel(logging.ERROR)
        try:
            config = load_config(root.config_file_path, site_dir=folder, strict=False)
            config.site_url = root.site_url and root.site_url + home
            prepare(config)
            build(config)
        finally:
            log.setLevel(level)
        unescape_index(Path(folder))
        shutil.copytree(folder, Path(root.site_dir, home), dirs_exist_ok=True)


def unescape_index(site: Path) -> None:
    """Material writes each Devanagari letter in six bytes, where three will do."""
    if (index := site / f"{SEARCH_INDEX}.json").exists():
        old = index.read_text(encoding="utf-8")
        new = json.dumps(json.loads(old), ensure_ascii=False, separators=(",", ":"))
        for path in site.glob(f"{SEARCH_INDEX}.*"):
            path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def reaching_out(html: str, page_url: str, shared: Collection[str]) -> str:
    """A page of a language's folder, with each shared file's address leading out of it."""
    to_root, folder = "../" * (page_url.count("/") + 1), posixpath.dirname(page_url)

    def moved(found: re.Match[str]) -> str:
        target, file = target_of(found[2], folder)
        return found[1] + to_root + target if file in shared else found[0]

    return IN_SETTINGS.sub(moved, IN_ATTRIBUTE.sub(moved, html))


@lru_cache(maxsize=1024)  # every page has the menu
def target_of(address: str, folder: str) -> tuple[str, str]:
    """Its address from the language's folder, and its file's name there."""
    target = posixpath.normpath(posixpath.join(folder, address))
    return target, unquote(target)
