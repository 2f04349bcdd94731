"""A built site, served from memory: compressed once, and cacheable."""

import functools
import gzip
import hashlib
import mimetypes
from dataclasses import dataclass
from pathlib import Path

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from aicourse.publish import files_in, is_hashed
from aicourse.site.cache import remembered

FOR_EVER = "public, max-age=31536000, immutable"
# Python's own table, not the machine's: on Windows that often calls scripts plain text.
MEDIA_TYPES = mimetypes.MimeTypes()


@dataclass(frozen=True)
class Resource:
    plain: bytes
    gzipped: bytes
    media_type: str | None
    headers: dict[str, str]


@remembered
def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


# Remembered, since the two editions share all their large files.
@functools.cache
def resource(name: str, content: bytes) -> Resource:
    headers = {
        "ETag": f'W/"{hashlib.sha256(content).hexdigest()[:16]}"',
        "Cache-Control": FOR_EVER if is_hashed(name) else "no-cache",
        "Vary": "Accept, Accept-Encoding" if name.endswith(".html") else "Accept-Encoding",
    }
    return Resource(content, gzipped(content), MEDIA_TYPES.guess_type(name)[0], headers)


def no_such_page() -> Response:
    return PlainTextResponse("There is no such page in this course.", 404)


def tags_for(script: str, room_id: str) -> str:
    """For a script that only a collecting server has."""
    return (
        f'<link rel="stylesheet" href="/classroom/{script}.css">'
        f'<script src="/classroom/{script}.js" data-room="{room_id}" defer></script>'
    )


class Pages:
    """`added` goes at the end of a page that a browser opens, but not of one that a script
    fetches. So a copy of the course that is downloaded from here is the built one, to the byte.
    """

    def __init__(self, site: Path, added: str = "") -> None:
        self.built = {name: resource(name, (site / name).read_bytes()) for name in files_in(site)}
        end = f"{added}</body>".encode()
        self.opened = self.built | {
            name: resource(name, each.plain.replace(b"</body>", end, 1))
            for name, each in self.built.items()
            if added and name.endswith(".html") and b"window.aicourseSettings" in each.plain
        }

    async def respond(self, request: Request) -> Response:
        name = request.path_params["name"]
        resources = self.opened if "text/html" in request.headers.get("Accept", "") else self.built
        found = resources.get(name) or resources.get(f"{name}index.html")
        if found is None:
            return no_such_page()
        if request.headers.get("If-None-Match") == found.headers["ETag"]:
            return Response(None, 304, found.headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            headers = {**found.headers, "Content-Encoding": "gzip"}
            return Response(found.gzipped, 200, headers, found.media_type)
        return Response(found.plain, 200, found.headers, found.media_type)
