"""Does a build's runs on the other cores, ahead of the page that needs them."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from contextlib import suppress

# Each core at work needs a Python of its own, and a laptop may have 4 GB.
CORES = min(os.cpu_count() or 1, 3)
# Fewer are over before another Python has repaid its start.
MANY_TASKS = 20


class Ahead:
    """A task is only a guess at what a page will ask for. Its error waits until one does."""

    def __init__(self) -> None:
        self.tasks: deque[Callable[[], object]] = deque()
        self.results: dict[str, Future[str]] = {}
        self.cores = 1

    def begin(self, tasks: Iterable[Callable[[], object]]) -> None:
        self.tasks.extend(tasks)
        self.cores = CORES if len(self.tasks) >= MANY_TASKS else 1
        # The build's own thread is one of the cores. Daemons, so that Ctrl+C waits for none.
        for _ in range(max(self.cores - 1, 1) if self.tasks else 0):
            threading.Thread(target=self.work, args=[lambda: False], daemon=True).start()

    def end(self) -> None:
        self.tasks.clear()

    def work(self, is_enough: Callable[[], bool]) -> None:
        with suppress(IndexError):
            while not is_enough():
                task = self.tasks.popleft()
                with suppress(Exception):
                    task()

    def once(self, request: str, run: Callable[[], str]) -> str:
        """If another thread is already running it, this one does other tasks meanwhile."""
        mine: Future[str] = Future()
        result = self.results.setdefault(request, mine)
        if result is mine:
            try:
                mine.set_result(run())
            except BaseException as error:
                mine.set_exception(error)
                raise
        self.work(result.done)
        return result.result()
