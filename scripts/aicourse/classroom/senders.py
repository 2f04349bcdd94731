"""Who may send and fetch what. A pupil's ids are no secret, so only keys and codes prove anything.

A sender is one pupil's place in the folder. Each laptop that they use has a key to it.
"""

import copy
import hashlib
import re
import secrets
import threading
import unicodedata
from pathlib import Path

import msgspec
from msgspec import Struct

from aicourse.classroom import limits
from aicourse.classroom.disk import Disk
from aicourse.classroom.limits import Allowance, Refused
from aicourse.classroom.messages import Author
from aicourse.site.errors import CourseError

VERSION = 1
# No vowels, so that no code is a word, and no letter that is mistaken for a digit.
CODE_LETTERS = "23456789CDFHJKMNPQRTVWX"
MISREAD = str.maketrans("ZSGBU", "2568V")
CODE_LENGTH = 8


class Laptop(Struct):
    """What the holder of one key last said."""

    name: str = ""
    renames: int = 0
    ids: list[str] = []
    # Other senders whose codes were typed here, and the ids that are theirs.
    joined: list[str] = []
    borrowed: list[str] = []
    locked: bool = False


class Sender(Struct):
    version: int
    tag: str
    code: str
    order: int
    author: Author
    # By the digest of the key.
    laptops: dict[str, Laptop]

    @property
    def own_ids(self) -> list[str]:
        return [each for laptop in self.laptops.values() for each in laptop.ids]

    @property
    def signature(self) -> Author:
        """What heads the sender's files: with no id that someone else had first."""
        borrowed = [each for laptop in self.laptops.values() for each in laptop.borrowed]
        ids = list(dict.fromkeys(self.own_ids + borrowed))
        return msgspec.structs.replace(self.author, ids=ids)


def digest_of(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def tidy_code(typed: str) -> str:
    """Capitals, gaps and dashes do not count, and digits may be Nepali."""
    plain = "".join(str(unicodedata.decimal(each, each)) for each in typed)
    return re.sub(r"[\W_]", "", plain).upper().translate(MISREAD)


class Senders:
    def __init__(self, folder: Path, disk: Disk) -> None:
        self.folder, self.disk = folder, disk
        folder.mkdir(exist_ok=True)
        self.lock = threading.RLock()
        self.by_tag: dict[str, Sender] = {}
        self.tag_by_key: dict[str, str] = {}
        self.joins: set[tuple[str, str]] = set()
        self.partners: dict[str, set[str]] = {}  # the joins, both ways round
        self.newcomers = Allowance(limits.NEW_SENDERS)
        self.laptops_guesses = Allowance(limits.WRONG_CODES_FROM_A_LAPTOP)
        self.addresses_guesses = Allowance(limits.WRONG_CODES_FROM_AN_ADDRESS)
        for path in folder.glob("[0-9a-f]" * 8):
            self.remember(read_sender(path))

    def holding(self, key: str) -> Sender | None:
        sender = self.by_tag.get(self.tag_by_key.get(digest_of(key), ""))
        return None if sender is None or sender.laptops[digest_of(key)].locked else sender

    def family(self, sender: Sender) -> list[Sender]:
        """The senders that codes have shown to be one pupil, the oldest first."""
        with self.lock:
            tags = {sender.tag}
            while more := {other for tag in tags for other in self.partners.get(tag, ())} - tags:
                tags |= more
            found = [self.by_tag[tag] for tag in tags if tag in self.by_tag]
        return sorted(found, key=lambda each: each.order)

    def families(self) -> list[list[Sender]]:
        with self.lock:
            every = map(self.family, self.by_tag.values())
            return list({family[0].tag: family for family in every}.values())

    def sign_in(self, key: str, author: Author, also: list[str], address: str) -> Sender:
        """A key that has not been met before gets a place of its own."""
        with self.lock:
            before = self.by_tag.get(self.tag_by_key.get(digest_of(key), ""))
            sender = copy.deepcopy(before) if before else self.newcomer(author, address)
            laptop = sender.laptops.setdefault(digest_of(key), Laptop())
            if laptop.locked:
                raise Refused("locked")
            # Names only move on. So this key is on two laptops, which two pupils have renamed.
            if laptop.name not in ("", author.name) and author.renames <= laptop.renames:
                raise Refused("cloned")
            laptop.name, laptop.renames = author.name, author.renames
            if author.renames > sender.author.renames or author.version > sender.author.version:
                sender.author = author
            others = {each.tag for each in map(self.holding, also) if each} - {sender.tag}
            if sorted(others) != laptop.joined:
                laptop.joined = sorted(others)
                self.save(sender)
                sender = copy.deepcopy(sender)
            self.claim(sender, sender.laptops[digest_of(key)], author.ids)
            if sender != self.by_tag.get(sender.tag):
                self.save(sender)
            return sender

    def claim(self, sender: Sender, laptop: Laptop, ids: list[str]) -> None:
        """An id belongs to the first sender who used it."""
        if ids == laptop.ids:
            return
        others = [each for each in self.by_tag.values() if each.tag != sender.tag]
        owners = {each: other.tag for other in others for each in other.own_ids}
        family = {each.tag for each in self.family(sender)}
        stand_in = f"0-{int(sender.tag, 16)}"
        laptop.ids = [each for each in ids if each not in owners] or [stand_in]
        laptop.borrowed = [each for each in ids if owners.get(each) in family]

    def newcomer(self, author: Author, address: str) -> Sender:
        if len(self.by_tag) >= limits.MOST_SENDERS:
            raise Refused("tooMany", limits.MOST_SENDERS)
        self.newcomers.spend(address)
        while (tag := secrets.token_hex(4)) in self.by_tag:
            pass
        return Sender(VERSION, tag, self.unused_code(), len(self.by_tag), author, {})

    def unused_code(self) -> str:
        used = {sender.code for sender in self.by_tag.values()}
        while (code := new_code()) in used:
            pass
        return code

    def admit(self, key: str, typed: str, address: str, laptop: str) -> None:
        """Makes a new key good for the sender whose code this is."""
        with self.lock:
            self.laptops_guesses.check((address, laptop))
            self.addresses_guesses.check(address)
            found = {each.code: each for each in self.by_tag.values()}.get(tidy_code(typed))
            if found is None:
                self.laptops_guesses.spend((address, laptop))
                self.addresses_guesses.spend(address)
                raise Refused("wrongCode")
            if digest_of(key) in self.tag_by_key:
                raise Refused("damaged")
            if len(found.laptops) >= limits.MOST_LAPTOPS:
                raise Refused("tooMany", limits.MOST_LAPTOPS)
            sender = copy.deepcopy(found)
            sender.laptops[digest_of(key)] = Laptop()
            self.save(sender)

    def change_code(self, tag: str) -> None:
        """Shuts out every laptop, and parts whoever was joined by the old code."""
        with self.lock:
            for sender in map(copy.deepcopy, self.family(self.by_tag[tag])):
                sender.code = self.unused_code()
                for laptop in sender.laptops.values():
                    laptop.locked, laptop.joined, laptop.borrowed = True, [], []
                self.save(sender)

    def save(self, sender: Sender) -> None:
        self.disk.write(self.folder / sender.tag, msgspec.json.encode(sender))
        self.remember(sender)

    def remember(self, sender: Sender) -> None:
        self.by_tag[sender.tag] = sender
        self.tag_by_key.update(dict.fromkeys(sender.laptops, sender.tag))
        self.joins = {pair for pair in self.joins if pair[0] != sender.tag} | {
            (sender.tag, other) for laptop in sender.laptops.values() for other in laptop.joined
        }
        self.partners = {}
        for pair in self.joins:
            for tag in pair:
                self.partners.setdefault(tag, set()).update(pair)


def read_sender(path: Path) -> Sender:
    try:
        sender = msgspec.json.decode(path.read_bytes(), type=Sender)
    except msgspec.DecodeError:
        raise CourseError(f"{path} is damaged. Delete it: no pupil's work is in it.") from None
    if sender.version > VERSION:
        raise CourseError(f"{path} was written by a newer aicourse. Use that one.")
    return sender
