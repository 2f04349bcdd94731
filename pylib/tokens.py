"""Cut text into tokens, learned by merging the commonest pairs.

>>> merges = learn(["mama made a mat"], 2)
>>> list(merges)
[('m', 'a'), (' ', 'ma')]
>>> split("a madam", merges)
['a', ' ma', 'd', 'a', 'm']
"""

import functools
import heapq
import re
from collections import Counter, defaultdict
from itertools import pairwise

from texts import check_texts, check_whole

Pair = tuple[str, str]
Merges = dict[Pair, int]  # each pair's turn: 0 was merged first

# Tokens never cross the edge of a word. A word keeps the space before it.
# A digit or a mark counts as a word, and so do 30 letters with no space.
WORD = re.compile(r""" ?[^\s\d.,:;!?।"()/]{1,30}| ?\S|\s""")


def pairs_in(pieces: list[str]) -> list[Pair]:
    """Each piece with the piece after it."""
    return list(pairwise(pieces))


def merge(pieces: list[str], pair: Pair) -> list[str]:
    """Join this pair wherever it is, going from left to right."""
    first, second = pair
    merged: list[str] = []
    for piece in pieces:
        if piece == second and merged and merged[-1] == first:
            merged[-1] += piece
        else:
            merged.append(piece)
    return merged


def learn(texts: list[str], most: int = 300) -> Merges:
    """Merge the commonest pair, again and again, while any comes twice."""
    check_texts(texts)
    check_whole("The number of merges", most, 0)
    times = Counter(word for text in texts for word in WORD.findall(text))
    cut = {word: list(word) for word in times}  # start from single letters
    letters = sorted(set("".join(times)))
    age = {letter: place for place, letter in enumerate(letters)}

    counts: dict[Pair, int] = defaultdict(int)
    homes: dict[Pair, set[str]] = defaultdict(set)  # the words that hold it

    def count(word: str, change: int) -> list[Pair]:
        pairs = pairs_in(cut[word])
        for pair in pairs:
            counts[pair] += change
            homes[pair].add(word)
        return pairs

    def ticket(pair: Pair) -> tuple[int, int, int, Pair]:
        """The lowest goes first. In a tie, the oldest pieces win."""
        return -counts[pair], age[pair[0]], age[pair[1]], pair

    for word in times:
        count(word, times[word])
    queue = sorted(map(ticket, counts))  # heapq keeps the lowest at the front
    merges: Merges = {}
    while queue and len(merges) < most:
        first = heapq.heappop(queue)
        best = first[-1]
        if first != ticket(best) or counts[best] < 2:
            continue  # it is too rare, or it has a newer ticket
        merges.setdefault(best, len(merges))
        age.setdefault(best[0] + best[1], len(age))
        # Only the words that hold this pair need to be counted again.
        changed = set()
        for word in list(homes[best]):
            merged = merge(cut[word], best)
            if merged == cut[word]:
                continue  # an earlier merge took one of the two pieces
            changed.update(count(word, -times[word]))
            cut[word] = merged
            changed.update(count(word, times[word]))
        for pair in changed:
            if counts[pair] >= 2:
                heapq.heappush(queue, ticket(pair))
    return merges


def split_word(word: str, merges: Merges) -> list[str]:
    """Start from letters, and make the merges in the order of learning."""
    pieces = list(word)
    while known := [pair for pair in pairs_in(pieces) if pair in merges]:
        pieces = merge(pieces, min(known, key=lambda pair: merges[pair]))
    return pieces


def split_all(texts: list[str], merges: Merges) -> list[list[str]]:
    """The tokens of each text. A word that comes again is not cut again."""
    check_texts(texts)
    if not isinstance(merges, dict):
        raise TypeError("After the text, give the merges that learn returned.")
    cut = functools.cache(lambda word: split_word(word, merges))
    found = []
    for text in texts:
        found.append([bit for word in WORD.findall(text) for bit in cut(word)])
    return found


def split(text: str, merges: Merges) -> list[str]:
    """The tokens of one text. Joined together, they give the text back."""
    return split_all([text], merges)[0]


def visible(token: str) -> str:
    """A token with its space drawn as a dot, and the end of a text as ¶."""
    return token.replace(" ", "·").replace("\n", "¶")
