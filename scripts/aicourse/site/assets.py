"""The scripts, styles and Python that go into the site."""

import hashlib
import json
from pathlib import PurePosixPath

from aicourse.site.parts import built_files
from aicourse.site.workspace import Workspace

# Firefox gives each local HTML file its own storage, so this one's address must never change.
STORE_PAGE = "store.html"
UNHASHED = {STORE_PAGE, "licences.txt", "mark.svg"}
MARK_BOOK = {"mark-book.js", "mark-book.css"}
DEVANAGARI = "devanagari.css"


class Assets:
    """A name such as course.js gets a hash in its address, so that no cache holds a stale one."""

    def __init__(self, workspace: Workspace, teacher: bool = False) -> None:
        built = built_files() | workspace.parts
        words = workspace.catalogue.for_page
        if teacher:
            words = words | workspace.catalogue.for_mark_book
        else:
            built = {name: content for name, content in built.items() if name not in MARK_BOOK}
        if workspace.catalogue.script != "Deva":
            del built[DEVANAGARI]
        if words:
            script = f"globalThis.aicourseCatalogue={json.dumps(words, ensure_ascii=False)};\n"
            script += f"globalThis.aicourseStandIn={json.dumps(workspace.catalogue.stand_in)};\n"
            built["catalogue.js"] = script.encode()
        built["licences.txt"] += workspace.bundle.notices().encode()
        self.urls = {name: url_for(name, content) for name, content in built.items()}
        self.contents = {self.urls[name]: content for name, content in built.items()}
        self.part_sizes = {
            name.removeprefix("python-").removesuffix(".js"): len(content)
            for name, content in built.items()
            if name.startswith("python-")
        }

    def from_root(self, home: str, shared: "Assets") -> dict[str, str]:
        """The addresses for a language's folder, which holds only what the root does not."""
        return {name: home * (url not in shared.contents) + url for name, url in self.urls.items()}


def url_for(name: str, content: bytes) -> str:
    if name in UNHASHED:
        return f"assets/course/{name}"
    path, digest = PurePosixPath(name), hashlib.sha256(content).hexdigest()[:10]
    return f"assets/course/{path.stem}.{digest}{path.suffix}"
