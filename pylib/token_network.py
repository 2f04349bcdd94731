"""Predict the next token with a small neural network, and embeddings.

>>> model = train(["ab", "ab", "ab", "ac"], merges={}, rounds=4)
>>> round(model.predict(["a"])["c"], 1)
0.2
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from arrays import Array
from contexts import UNKNOWN, Example, examples, last, vocabulary
from texts import check_whole
from tokens import Merges

BATCH = 32  # how many examples each step looks at
STEPS = 80  # how many steps make one round
BOOST = 8  # a token is in few batches, so its embedding takes longer steps

Weights = dict[str, Array]


class Model(NamedTuple):
    merges: Merges
    context: int
    tokens: dict[str, int]  # each token's row in the table of embeddings
    weights: Weights
    losses: list[float]  # the average loss in each round

    def rows(self, tokens: list[str]) -> Array:
        """A number for each token."""
        unknown = self.tokens[UNKNOWN]
        return np.array([self.tokens.get(token, unknown) for token in tokens])

    def numbered(self, found: list[Example]) -> tuple[Array, Array]:
        """The examples' contexts, and what came next, as numbers."""
        contexts = self.rows([token for before, _ in found for token in before])
        following = self.rows([token for _, token in found])
        return contexts.reshape(len(found), self.context), following

    def predict(self, tokens: list[str]) -> dict[str, float]:
        """Every token's probability of coming next. They add up to 1."""
        before = self.rows(list(last(tokens, self.context)))
        given = forwards(self.weights, np.array([before]))[-1]
        return dict(zip(self.tokens, given[0].tolist(), strict=True))

    def loss(self, texts: list[str]) -> float:
        """How surprised the model is by a token of these, on average."""
        found = examples(texts, self.merges, self.context)
        contexts, following = self.numbered(found)
        total = 0.0
        for start in range(0, len(contexts), 500):  # a part at a time
            part = slice(start, start + 500)
            given = forwards(self.weights, contexts[part])[-1]
            total += surprise(given, following[part]) * len(given)
        return total / len(contexts)


def forwards(weights: Weights, contexts: Array) -> list[Array]:
    """The inputs, the hidden neurons, and each token's probability."""
    # Look up each token's embedding, and lay them side by side.
    inputs = weights["embeddings"][contexts].reshape(len(contexts), -1)
    hidden = np.maximum(inputs @ weights["in"] + weights["in bias"], 0)
    totals = hidden @ weights["out"] + weights["out bias"]
    sizes = np.exp(totals - totals.max(axis=1, keepdims=True))
    return [inputs, hidden, sizes / sizes.sum(axis=1, keepdims=True)]


def surprise(given: Array, following: Array) -> float:
    """The loss. Near 0 if the tokens that came had probabilities near 1."""
    for_right_token = given[np.arange(len(given)), following]
    return float(-np.log(for_right_token + 1e-12).mean())  # 0 has no log


def backwards(
    weights: Weights, contexts: Array, signals: list[Array], following: Array
) -> Weights:
    """The slope of the loss for every weight: the gradient."""
    inputs, hidden, given = signals
    errors = given / len(given)
    errors[np.arange(len(given)), following] -= 1 / len(given)
    blame = (errors @ weights["out"].T) * (hidden > 0)
    # The blame goes one step further back, to the embeddings that were used.
    further = (blame @ weights["in"].T).reshape(*contexts.shape, -1)
    embeddings = np.zeros_like(weights["embeddings"])
    np.add.at(embeddings, contexts, further)
    return {
        "embeddings": embeddings,
        "in": inputs.T @ blame,
        "in bias": blame.sum(axis=0),
        "out": hidden.T @ errors,
        "out bias": errors.sum(axis=0),
    }


def step_downhill(weights: Weights, slopes: Weights, step: float) -> None:
    """Move every weight against its slope, but never leap off a cliff."""
    steepness = np.sqrt(sum((slope**2).sum() for slope in slopes.values()))
    step /= max(1, steepness)
    for name, slope in slopes.items():
        weights[name] -= step * (BOOST if name == "embeddings" else 1) * slope


def train(
    texts: list[str],
    merges: Merges,
    context: int = 3,
    *,
    size: int = 16,  # how many numbers make one embedding
    hidden: int = 32,
    rounds: int = 25,
    rate: float = 1,
    seed: int = 0,
    watch: Callable[[list[float]], None] | None = None,
) -> Model:
    """Learn from texts. After each round, `watch` is shown the losses."""
    check_whole("context", context, 1)
    check_whole("size", size, 1)
    check_whole("hidden", hidden, 1)
    check_whole("rounds", rounds, 0)
    if not 0 < rate <= 20:
        raise ValueError("Give a rate above 0 and up to 20, such as 1.")
    found = examples(texts, merges, context)
    tokens = {token: row for row, token in enumerate(vocabulary(texts, merges))}
    chance = np.random.default_rng(seed)
    weights = {
        "embeddings": chance.normal(0, 0.1, (len(tokens), size)),
        "in": chance.normal(0, 0.15, (context * size, hidden)),
        "in bias": np.zeros(hidden),
        "out": chance.normal(0, 0.1, (hidden, len(tokens))),
        "out bias": np.zeros(len(tokens)),
    }
    model = Model(merges, context, tokens, weights, [])
    contexts, following = model.numbered(found)

    for done in range(rounds):
        step = rate * (1 - done / rounds)  # shorter steps near the end
        total = 0.0
        for batch in chance.integers(len(contexts), size=(STEPS, BATCH)):
            signals = forwards(weights, contexts[batch])
            total += surprise(signals[-1], following[batch])
            slopes = backwards(
                weights, contexts[batch], signals, following[batch]
            )
            step_downhill(weights, slopes, step)
        model.losses.append(total / STEPS)
        if watch:
            watch(model.losses)
    return model


def nearest(model: Model, token: str, count: int = 4) -> list[str]:
    """The tokens whose embeddings point most nearly the same way."""
    if token not in model.tokens:
        raise ValueError(
            f"{token!r} is not one token. Try a commoner word, with a space "
            "before it."
        )
    embeddings = model.weights["embeddings"]
    arrows = embeddings / np.linalg.norm(embeddings, axis=1, keepdims=True)
    likeness = arrows @ arrows[model.tokens[token]]
    others = [other for other in model.tokens if other != token]
    others.sort(key=lambda other: -likeness[model.tokens[other]])
    return others[:count]
