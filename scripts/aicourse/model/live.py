"""The model outside a browser. It runs the file's own runtime, so its answers are the page's."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from aicourse.model import file
from aicourse.runner.host import Data
from aicourse.site.errors import CourseError
from aicourse.site.node import end, reply_to, start_node

Ask = Callable[[Data], Any]  # as pylib's `display.ask_model`


@contextmanager
def live_model(path: Path) -> Iterator[Ask]:
    if not file.is_sound(path):  # so the code in it must not run
        raise CourseError(
            f"{path} is not the model's file, or it is damaged. Make one: aicourse model --out FILE"
        )
    node = start_node("model.mjs", str(path.resolve()))

    def ask(question: Data) -> Any:
        if line := reply_to(question, node):
            return json.loads(line)
        raise CourseError("The model ended with no answer. Is there 1 GB of memory free?")

    try:
        yield ask
    finally:
        end(node)
