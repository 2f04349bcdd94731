"""The scripts, styles and Python that go into the site."""

import json
from importlib import resources
from pathlib import PurePosixPath

from aicourse.publish import is_hashed
from aicourse.site.cache import fingerprint
from aicourse.site.parts import built_files
from aicourse.site.workspace import Workspace

# Firefox gives each local HTML file its own storage, so this one's address must never change.
STORE_PAGE = "store.html"
UNHASHED = {STORE_PAGE, "licences.txt", "mark.svg"}
FOLDER = "assets/course"
MARK_BOOK = "mark-book."
DEVANAGARI = "devanagari.css", "devanagari-bold.js"


class Assets:
    """A name such as course.js gets a hash in its address, so that no cache holds a stale one."""

    def __init__(self, workspace: Workspace, teacher: bool = False) -> None:
        built = built_files() | workspace.parts | {"search.js": search_script()}
        words = workspace.catalogue.for_page
        if teacher:
            words = words | workspace.catalogue.for_mark_book
        else:
            built = {name: each for name, each in built.items() if not name.startswith(MARK_BOOK)}
        if workspace.catalogue.script != "Deva":
            built = {name: each for name, each in built.items() if name not in DEVANAGARI}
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
        """The addresses for a language's folder, which holds only what the root does not.

        Every page holds these, so they leave out the scripts whose addresses course.js has.
        """
        return {
            name: home * (url not in shared.contents) + url
            for name, url in self.urls.items()
            if not is_hashed(f"{FOLDER}/{name}")
        }


def search_script() -> bytes:
    """Material's search worker, in a function. On file:// a worker can start only from its text."""
    workers = resources.files("material") / "templates/assets/javascripts/workers"
    [worker] = (each for each in workers.iterdir() if each.name.endswith(".js"))
    source = worker.read_bytes().partition(b"//# sourceMappingURL")[0]
    return b"function aicourseSearch(){%b}\n" % source


def url_for(name: str, content: bytes) -> str:
    if name in UNHASHED or is_hashed(f"{FOLDER}/{name}"):
        return f"{FOLDER}/{name}"
    path, digest = PurePosixPath(name), fingerprint(content)[:10]
    return f"{FOLDER}/{path.stem}.{digest}{path.suffix}"
