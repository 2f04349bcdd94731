"""Each sender's hand-in files. Pieces are swapped in whole: the page joins their histories."""

import os
import re
import secrets
import shutil
import threading
import time
import unicodedata
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatch
from pathlib import Path

import msgspec

from aicourse.classroom import limits
from aicourse.classroom.disk import Disk
from aicourse.classroom.limits import MB, Allowance, Refused
from aicourse.classroom.messages import Author, Change, History, Piece, read

# A pupil's files are kept apart from the rest, so that a key press does not rewrite 20 MB.
WORK, FILES = "", ".files"
FILE_NAME = re.compile(r"hand-in-[^.]*\.(?P<tag>[0-9a-f]{8})(?P<part>|\.files)\.json")
HAND_INS = "[!.]*.json"
LONGEST_NAME_IN_FILE = 40


class HandIn(Author, rename="camel"):
    format: str
    made_at: int
    pieces: list[Piece]


def hand_in_by(author: Author, pieces: list[Piece]) -> HandIn:
    head = msgspec.structs.asdict(author)
    return HandIn(**head, format="aicourse-hand-in", made_at=int(time.time() * 1000), pieces=pieces)


def file_name(name: str, tag: str, part: str) -> str:
    """Letters, marks and digits are safe on every system. The tag tells namesakes apart."""
    kept = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in name)
    return f"hand-in-{'-'.join(kept[:LONGEST_NAME_IN_FILE].split())}.{tag}{part}.json"


def part_for(piece_name: str) -> str:
    return FILES if piece_name.startswith("file:") else WORK


def stamp_of(path: Path) -> tuple[int, int] | None:
    with suppress(FileNotFoundError):
        found = path.stat()
        return found.st_size, found.st_mtime_ns
    return None


@dataclass
class Summary:
    """What one file held when it was last read or written."""

    stamp: tuple[int, int] | None = None
    author: Author | None = None
    histories: dict[str, History] = field(default_factory=dict)
    revision: str = field(default_factory=lambda: secrets.token_hex(8))

    @property
    def size(self) -> int:
        return self.stamp[0] if self.stamp else 0


def summary_of(path: Path, hand_in: HandIn) -> Summary:
    author = msgspec.convert(hand_in, Author, from_attributes=True)
    histories = {each.name: History(each.kind, each.id, each.seen) for each in hand_in.pieces}
    return Summary(stamp_of(path), author, histories)


class HandIns:
    """Hold `locks[tag]` for any call about that sender."""

    def __init__(self, folder: Path, disk: Disk) -> None:
        self.folder, self.disk = folder, disk
        self.locks: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)
        self.moved = Allowance(limits.BYTES_MOVED)
        self.summaries: dict[tuple[str, str], Summary] = {}
        self.paths = {
            (found["tag"], found["part"]): path
            for path in folder.iterdir()
            if (found := FILE_NAME.fullmatch(path.name))
        }
        self.sizes = self.measure()

    def measure(self) -> dict[tuple[str, str], int]:
        return {key: Summary(stamp_of(path)).size for key, path in self.paths.copy().items()}

    def summary(self, tag: str, part: str) -> Summary:
        """The teacher may move a file away, or put an old one back. Pages then send it again."""
        path, known = self.paths.get((tag, part)), self.summaries.get((tag, part))
        if known is None or known.stamp != (stamp_of(path) if path else None):
            hand_in = self.read(tag, part)
            known = summary_of(path, hand_in) if path and hand_in else Summary()
            self.summaries[tag, part] = known
        return known

    def revision(self, tag: str) -> str:
        return self.summary(tag, WORK).revision + self.summary(tag, FILES).revision

    def histories(self, tag: str) -> dict[str, History]:
        return self.summary(tag, WORK).histories | self.summary(tag, FILES).histories

    def read(self, tag: str, part: str) -> HandIn | None:
        path = self.paths.get((tag, part))
        if path is None or not path.exists():
            return None
        try:
            return read(path.read_bytes(), HandIn)
        except Refused:
            path.replace(path.with_suffix(f".damaged-{secrets.token_hex(2)}"))
            return None

    def pieces(self, tag: str, part: str) -> list[Piece]:
        self.moved.spend(tag, self.summary(tag, part).size)
        hand_in = self.read(tag, part)
        return hand_in.pieces if hand_in else []

    def fetch(self, tag: str, author: Author, only: list[str] | None) -> HandIn:
        wanted = set(self.histories(tag) if only is None else only)
        parts = sorted(set(map(part_for, wanted)))
        pieces = [piece for part in parts for piece in self.pieces(tag, part)]
        return hand_in_by(author, [piece for piece in pieces if piece.name in wanted])

    def change(self, tag: str, author: Author, changes: list[Change]) -> bool:
        """Makes none, and returns False, if any was meant for another state of its piece."""
        held = {name: history.seen for name, history in self.histories(tag).items()}
        if any(held.get(change.name) != change.replaces for change in changes):
            return False
        for part in (WORK, FILES):
            mine = [change for change in changes if part_for(change.name) == part]
            written_by = self.summary(tag, part).author
            if mine or (written_by != author and (written_by or part == WORK)):
                self.rewrite(tag, part, author, mine)
        return True

    def rewrite(self, tag: str, part: str, author: Author, changes: list[Change]) -> None:
        by_name: dict[str, Piece | None] = {each.name: each for each in self.pieces(tag, part)}
        by_name.update({change.name: change.piece for change in changes})
        hand_in = hand_in_by(author, [piece for piece in by_name.values() if piece])
        content = msgspec.json.encode(hand_in)
        most = limits.MOST_FILES_MB if part == FILES else limits.MOST_WORK_MB
        if len(content) > most * MB or len(hand_in.pieces) > limits.MOST_PIECES:
            raise Refused("tooLarge", most)
        growth = len(content) - self.summary(tag, part).size
        if growth > 0:
            self.check_room(part, growth)
            self.moved.spend(tag, growth)
        path, old = self.folder / file_name(author.name, tag, part), self.paths.get((tag, part))
        # Renamed first, so that a power cut cannot leave two files.
        if old and old.name != path.name and old.exists():
            old.replace(path)
        self.paths[tag, part] = path
        self.disk.write(path, content)
        self.summaries[tag, part] = summary_of(path, hand_in)
        self.sizes[tag, part] = len(content)

    def check_room(self, part: str, growth: int) -> None:
        most = limits.MOST_FOLDER_MB_FOR_FILES if part == FILES else limits.MOST_FOLDER_MB
        if sum(self.sizes.copy().values()) + growth > most * MB:
            self.sizes = self.measure()  # the teacher may have made room
            if sum(self.sizes.copy().values()) + growth > most * MB:
                raise Refused("full", most)
        if shutil.disk_usage(self.folder).free - growth < limits.LEAST_FREE_MB * MB:
            raise Refused("disk", limits.LEAST_FREE_MB)

    def tags(self) -> set[str]:
        return {tag for (tag, _), path in self.paths.copy().items() if path.exists()}

    def listing(self) -> dict[str, str]:
        """Every hand-in in the folder, the teacher's own too, with a mark of its state."""
        # A stick's clock ticks every two seconds, so a file's own stamp is not enough.
        revisions = {
            self.paths[key].name: summary.revision
            for key, summary in self.summaries.copy().items()
            if key in self.paths
        }
        return {
            path.name: f"{stamp} {revisions.get(path.name, '')}"
            for path in self.folder.glob(HAND_INS)
            if path.is_file() and (stamp := stamp_of(path))
        }

    def content(self, name: str) -> bytes | None:
        """For the teacher. It takes the lock itself: Windows cannot replace a file that is open."""
        found = FILE_NAME.fullmatch(name)
        with self.locks[found["tag"] if found else ""]:
            # Bare names: a path for every file, at each pupil's turn, slows a large class.
            is_listed = fnmatch(name, HAND_INS) and name in os.listdir(self.folder)  # noqa: PTH208
            return (self.folder / name).read_bytes() if is_listed else None
