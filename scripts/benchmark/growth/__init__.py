"""The jobs of the topic `growth`. Each makes an input of some size, and gives back the work."""

from collections.abc import Callable
from typing import NamedTuple

Work = Callable[[], object]
MOST_TIMES = 15


class Job(NamedTuple):
    name: str
    size: int
    prepare: Callable[[int], Work]
    # Why ten times this input may cost more than MOST_TIMES.
    limit: str = ""
