"""Tells writing from filler. Whether the writing is any good is for a person to say."""

import functools
import re
from binascii import crc32

from aicourse.runner.answers import words
from aicourse.runner.answers.tokens import LETTER, tidy
from aicourse.runner.answers.verdicts import Verdict
from aicourse.runner.host import Data

FEWEST_WORDS = 8
FEWEST_DIFFERENT = 5
FEWEST_OWN = 4
COPIED_RUN = 4  # this many words in the question's order were copied from it
LONGEST_WORD = 30

WORD = re.compile(rf"{LETTER}+|[0-9]+")
# Nepali joins to a word what English writes as a word of its own: by, to, of, in, from, with.
JOINED_WORD = re.compile(r"..(?:ले|लाई|को|का|की|मा|बाट|सँग|भन्दा)$")
ONE_LETTER_WORDS = "aiरछमतन"
IN_ORDER = " ".join(
    f"{row} {row[::-1]}"
    for row in (
        "qwertyuiop",
        "asdfghjkl",
        "zxcvbnm",
        "abcdefghijklmnopqrstuvwxyz",
        "कखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह",
    )
)
REPEATS = re.compile(r"(.)\1\1|^(.)\2$|(.{2,4})\3\3|^(.{3,4})\4")
# Loose enough for English, its misspellings, and Nepali in Roman letters.
START = r"(?:s?[bcfgkpt]h?[lr]?|[djrsw]h|chh|[dw]r|s[lmn]|[dkst]w|kn|ps|ksh|s?q(?=u)|[^aeiouq])?"
END = r"(?:[lmnrswy]?[^aeiouqj]?|ck|[cfpx]t|ght|[cnprst]?c?[cgpst]h|chh|gn)s?"
SAYABLE = re.compile(rf"{START}[aeiouy](?:[a-z]*[aeiouy])?{END}")
UNSAYABLE = re.compile(r"[^aeiouyh]{5}|[aeiou]{4}|q[^u]|j[cdfgklpqstvxz]|[fklsv]j|f[dghkpv]|[dk]f")
SIGN = "[\u093e-\u094d]"
# A vowel sign with no letter to sit on, or a long run of letters with none.
BROKEN_DEVANAGARI = re.compile(rf"^[\u0900-\u0903]|(?:^|{SIGN}){SIGN}|[क-ह]{{6}}")


@functools.lru_cache(maxsize=50_000)  # a class uses the same words again and again
def could_be_word(word: str) -> bool:
    if len(word) == 1:
        return word in ONE_LETTER_WORDS
    if len(word) > LONGEST_WORD or REPEATS.search(word) or (len(word) > 2 and word in IN_ORDER):
        return False
    if word.isascii():
        return bool(SAYABLE.fullmatch(word)) and not UNSAYABLE.search(word)
    return not BROKEN_DEVANAGARI.search(word)


def words_in(text: str) -> list[str]:
    return WORD.findall(tidy(text).replace("'", ""))


def runs_in(written: list[str]) -> list[int]:
    """Each as a checksum, so that a page can know a translation's runs without its words."""
    runs = zip(*(written[start:] for start in range(COPIED_RUN)), strict=False)
    return [crc32(" ".join(run).encode()) for run in runs]


class Writing:
    def __init__(self, rule: Data) -> None:
        self.question_runs = {*runs_in(words_in(rule["question"])), *rule.get("translatedRuns", [])}

    def mark(self, typed: str) -> Verdict:
        written = words_in(typed)
        joined = sum(1 for word in written if JOINED_WORD.search(word))
        if max(len(written) + joined, len(typed.split())) < FEWEST_WORDS:
            return {"passed": False, "note": words.TOO_FEW_WORDS(FEWEST_WORDS)}
        fault = self.fault_in(written)
        return {"passed": False, "close": True, "note": fault} if fault else {"passed": True}

    def fault_in(self, written: list[str]) -> str | None:
        # A number, or a short name such as k or FP, counts neither for nor against.
        different = {word for word in written if not word.isdecimal()}
        real = set(filter(could_be_word, different))
        strange = {word for word in different - real if len(word) > 2}
        if len(real) < max(FEWEST_DIFFERENT, 2 * len(strange)):
            return words.NOT_SENTENCES()
        own = real.intersection(self.not_copied(written))
        return words.COPIED() if len(own) < FEWEST_OWN else None

    def not_copied(self, written: list[str]) -> list[str]:
        copied: set[int] = set()
        for at, run in enumerate(runs_in(written)):
            if run in self.question_runs:
                copied.update(range(at, at + COPIED_RUN))
        return [word for at, word in enumerate(written) if at not in copied]
