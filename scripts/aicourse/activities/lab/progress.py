"""One bar for the whole of training, though `learn` says nothing of how far it has got."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import display
import id3

STEPS = 200


class Bar:
    """Goes only forward, and no further than its end."""

    def __init__(self) -> None:
        self.shown = -1

    def reach(self, share: float) -> None:
        done = min(STEPS, int(share * STEPS))
        if done > self.shown:
            self.shown = done
            display.progress(done, STEPS)

    @contextmanager
    def while_growing(self, rows: int, depth: int, up_to: float) -> Iterator[None]:
        """Each level of a tree splits at most all the rows. Watching `split` keeps the bar out of
        the id3.py that pupils read, and works with their edits to it."""
        split: Any = vars(id3).get("split")
        done = 0.0

        def watched(pile: Any, *others: Any, **named: Any) -> Any:
            nonlocal done
            done += sum(weight for _, weight in pile)
            self.reach(up_to * done / (rows * depth))
            return split(pile, *others, **named)

        self.reach(0)
        vars(id3)["split"] = watched
        try:
            yield
        finally:
            vars(id3)["split"] = split
