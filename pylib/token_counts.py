"""Predict the next token by counting what has followed each context.

>>> model = train(["ab", "ab", "ab", "ac"], merges={}, context=1)
>>> model.bags[("a",)]
{'b': 3, 'c': 1}
>>> round(model.predict(["a"])["b"], 2)
0.58
"""

import math
from collections import Counter
from typing import NamedTuple

from contexts import Context, examples, last, vocabulary
from tokens import Merges

Bag = dict[str, int]  # token -> how many slips have it written on them


class Model(NamedTuple):
    merges: Merges
    context: int
    tokens: list[str]
    bags: dict[Context, Bag]  # for each context, and each shorter one
    sizes: dict[Context, int]  # how many slips each bag holds

    def chances(self, before: Context, wanted: list[str]) -> list[float]:
        """The probability of each wanted token, after this context."""
        chances = [1 / len(self.tokens)] * len(wanted)  # a blind guess
        for length in range(len(before) + 1):  # the shortest context first
            recent = before[len(before) - length :]
            bag = self.bags.get(recent)
            if bag is None:
                break
            # Add a spare slip for each different token in the bag.
            # A spare says, "Use the chances from the shorter context."
            spares = len(bag)
            slips = self.sizes[recent] + spares
            for place, token in enumerate(wanted):
                share = bag.get(token, 0) + spares * chances[place]
                chances[place] = share / slips
        return chances

    def predict(self, tokens: list[str]) -> dict[str, float]:
        """Every token's probability of coming next. They add up to 1."""
        chances = self.chances(last(tokens, self.context), self.tokens)
        return dict(zip(self.tokens, chances, strict=True))

    def loss(self, texts: list[str]) -> float:
        """How surprised the model is by a token of these, on average."""
        surprises = []
        for before, token in examples(texts, self.merges, self.context):
            surprises.append(-math.log(self.chances(before, [token])[0]))
        return sum(surprises) / len(surprises)


def train(texts: list[str], merges: Merges, context: int = 2) -> Model:
    """Each time a token follows a context, put a slip in that one's bag."""
    bags: dict[Context, Bag] = {}
    counted = Counter(examples(texts, merges, context))
    for (before, token), times in counted.items():
        for start in range(context + 1):  # shorter contexts have bags too
            bag = bags.setdefault(before[start:], {})
            bag[token] = bag.get(token, 0) + times
    sizes = {before: sum(bag.values()) for before, bag in bags.items()}
    return Model(merges, context, vocabulary(texts, merges), bags, sizes)
