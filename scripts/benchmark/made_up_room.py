"""A collecting server, and pupils who send to it without a browser."""

import json
import secrets
import threading
import time
import urllib.request
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path

from aicourse.classroom import server
from aicourse.classroom.pages import Pages
from aicourse.classroom.room import Room
from benchmark.made_up_class import Data


@contextmanager
def collecting(site: Path, room: Room, teachers_pages: Pages | None = None) -> Iterator[int]:
    """Yields the port."""
    teachers: Future[Pages] = Future()
    if teachers_pages:
        teachers.set_result(teachers_pages)
    with server.listen(0, lan=False) as listener:
        running = server.configured(server.collecting(site, room, teachers, []))
        thread = threading.Thread(target=running.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            yield listener.getsockname()[1]
        finally:
            running.should_exit = True
            thread.join()


class Pupil:
    def __init__(self, port: int, room: Room, course: str, name: str, own_id: str) -> None:
        self.url = f"http://127.0.0.1:{port}/classroom/{room.id}/send"
        self.id, self.key = own_id, secrets.token_hex(16)
        who = {"name": name, "renames": 0, "ids": [own_id], "laptop": own_id}
        self.author = {"version": 3, "course": course, **who}
        self.counts: dict[str, int] = {}
        self.revision = ""

    def send(self, kind: str, pieces: int, letters: int) -> float:
        """Milliseconds until the receipt."""
        return self.send_values({(kind, str(number)): "x" * letters for number in range(pieces)})

    def send_values(self, values: dict[tuple[str, str], object], page: str = "") -> float:
        changes = [self.change(*place, value) for place, value in values.items()]
        at = {"at": {"page": page, "piece": "", "failures": 0}} if page else {}
        body = json.dumps({"author": self.author, "changes": changes, "knows": self.revision, **at})
        key = {"Authorization": f"Bearer {self.key}"}
        request = urllib.request.Request(self.url, body.encode(), key)
        started = time.perf_counter()
        with urllib.request.urlopen(request) as response:
            receipt = json.load(response)
        if not receipt["kept"]:
            raise RuntimeError("the server did not keep the work")
        self.revision = receipt["revision"]
        return (time.perf_counter() - started) * 1000

    def change(self, kind: str, piece_id: str, value: object) -> Data:
        name = f"{kind}:{piece_id}"
        count = self.counts[name] = self.counts.get(name, 0) + 1
        versions = [{"value": value, "edits": [[self.id, count]]}]
        piece = {"kind": kind, "id": piece_id, "seen": {self.id: count}, "versions": versions}
        replaces = {self.id: count - 1} if count > 1 else None
        return {"name": name, "replaces": replaces, "piece": piece}
