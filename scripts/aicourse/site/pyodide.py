"""Runs jobs on the very Python that pupils get, under Node. web/app/build/ is the other end."""

import json
import threading
import weakref
from collections.abc import Mapping
from functools import cache

from aicourse.runner.host import Data
from aicourse.site.errors import CourseError
from aicourse.site.node import BUILD_FILES, Threads

LONGEST_RUN_SECONDS = 120
TROUBLE = {
    "late": f"it was still running after {LONGEST_RUN_SECONDS} s.",
    "crashed": "it broke Python, as it would for pupils. Does a function call itself for ever?",
}


@cache
def build_files() -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in sorted(BUILD_FILES.iterdir())}


starting = threading.Lock()
first_threads = cache(Threads)


def living_threads() -> Threads:
    with starting:
        if first_threads().has_ended:
            first_threads.cache_clear()
        return first_threads()


class Pyodide:
    """`assets` holds the scripts that a page would load, by name. It does one job at a time."""

    def __init__(self, assets: Mapping[str, bytes]) -> None:
        self.assets, self.threads = assets, living_threads()
        self.number = self.threads.open()
        self.close = weakref.finalize(self, self.threads.close, self.number)

    @property
    def is_alive(self) -> bool:
        return self.close.alive and not self.threads.has_ended

    def run(self, job: Data, answers: list[str]) -> Data:
        try:
            reply = self.exchange({"job": job, "answers": answers, "seconds": LONGEST_RUN_SECONDS})
            while "asset" in reply:
                script = self.assets.get(reply["asset"])
                reply = self.exchange({"script": script and script.decode()})
        except BaseException:
            self.close()  # or the next job would be given this one's reply
            raise
        if reply["unanswered"] and reply["kind"] != "done":
            raise CourseError('the fence needs another sample answer, written as input="...".')
        if "imported" not in reply:
            unavailable = f"Python could not start: {reply.get('trouble')}"
            raise CourseError(TROUBLE.get(reply["kind"], unavailable))
        return {
            "failed": reply["kind"] == "error",
            "value": reply["value"],
            "imported": reply["imported"],
            "events": reply["events"],
        }

    def exchange(self, message: Data) -> Data:
        line = self.threads.reply_to(message, self.number)
        if not line:
            raise CourseError("Node, which runs the cells for the build, ended with no result.")
        reply: Data = json.loads(line)
        return reply


class Pythons:
    """As many of the same Python as are wanted at once."""

    def __init__(self, assets: Mapping[str, bytes]) -> None:
        self.assets = assets
        self.idle: list[Pyodide] = []
        self.busy = 0
        self.turn = threading.Condition()

    def keep_only(self, count: int) -> None:
        with self.turn:
            self.idle = [each for each in self.idle if each.is_alive][-count:]

    def run(self, job: Data, answers: list[str], most_at_once: int = 1) -> Data:
        with self.turn:
            self.turn.wait_for(lambda: self.busy < most_at_once)
            self.keep_only(most_at_once)
            python = self.idle.pop() if self.idle else Pyodide(self.assets)
            self.busy += 1
        try:
            return python.run(job, answers)
        finally:
            with self.turn:
                self.idle.append(python)
                self.busy -= 1
                self.turn.notify_all()
