"""Train a neural network with one hidden layer, by gradient descent.

>>> switches = [[0, 0], [0, 1], [1, 0], [1, 1]]
>>> model = train(switches, ["off", "on", "on", "off"])
>>> answer(model, [1, 0]), answer(model, [1, 1])
('on', 'off')
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from arrays import Array, as_array, as_labels, check_count

BATCH = 32  # how many examples each step looks at
STEPS = 50  # how many steps make one round

# A layer is (weights, biases). Each neuron has a column of weights.
Layer = tuple[Array, Array]


class Model(NamedTuple):
    labels: list[Any]  # one for each output neuron
    layers: list[Layer]
    middle: Array  # the average example
    spread: float  # how far from it a typical example lies
    losses: list[float]  # the average loss in each round


def forwards(layers: list[Layer], inputs: Array) -> list[Array]:
    """What goes into each layer. Last come the labels' probabilities."""
    signals = [inputs]
    for weights, biases in layers[:-1]:
        totals = signals[-1] @ weights + biases  # @ multiplies and adds
        signals.append(np.maximum(totals, 0))  # a negative total becomes 0
    weights, biases = layers[-1]
    totals = signals[-1] @ weights + biases
    # Make the totals positive, then share 100% among them.
    sizes = np.exp(totals - totals.max(axis=1, keepdims=True))
    return signals + [sizes / sizes.sum(axis=1, keepdims=True)]


def loss(given: Array, wanted: Array) -> float:
    """Near 0 if the right labels were given probabilities near 1."""
    for_right_label = (given * wanted).sum(axis=1)
    logs = np.log(for_right_label + 1e-12)  # 0 has no log
    return -float(logs.sum()) / len(logs)


def backwards(
    layers: list[Layer], signals: list[Array], wanted: Array
) -> list[Layer]:
    """The slope of the loss for every weight and bias: the gradient."""
    errors = (signals[-1] - wanted) / len(wanted)
    slopes: list[Layer] = []
    for place in reversed(range(len(layers))):
        inputs = signals[place]
        slopes.insert(0, (inputs.T @ errors, errors.sum(axis=0)))
        if place > 0:  # pass the blame back, to the neurons that were not 0
            weights, _biases = layers[place]
            errors = (errors @ weights.T) * (inputs > 0)
    return slopes


def train(
    examples: Any,
    labels: Any,
    hidden: int = 32,
    seed: int = 0,
    *,
    rate: float = 2,
    rounds: int = 30,
    watch: Callable[[list[float]], None] | None = None,
) -> Model:
    """Learn from examples. After each round, `watch` is shown the losses."""
    inputs = as_array(examples)
    labels = as_labels(labels, inputs)
    check_count("hidden", hidden, 0)
    names = list(dict.fromkeys(labels))
    # What we want is 1 for an example's own label, and 0 for the others.
    column = {name: place for place, name in enumerate(names)}
    wanted = np.zeros((len(labels), len(names)))
    wanted[range(len(labels)), [column[label] for label in labels]] = 1
    # Centre and scale the examples, so that one rate suits any table.
    middle = inputs.mean(axis=0)
    spread = float(np.sqrt(inputs.var(axis=0).sum()))
    spread = spread if np.ptp(inputs, axis=0).any() else 1
    inputs = (inputs - middle) / spread

    # Start from small random weights.
    chance = np.random.default_rng(seed)
    sizes = [size for size in (len(middle), hidden, len(names)) if size > 0]
    layers = []
    for before, after in zip(sizes, sizes[1:], strict=False):
        weights = chance.normal(0, 0.1, (before, after))
        layers.append((weights, np.zeros(after)))

    losses: list[float] = []
    for done in range(rounds):
        step = rate * (1 - done / rounds)  # shorter steps near the end
        total = 0.0
        for batch in chance.integers(len(inputs), size=(STEPS, BATCH)):
            signals = forwards(layers, inputs.take(batch, axis=0))
            right = wanted.take(batch, axis=0)
            total += loss(signals[-1], right)
            slopes = backwards(layers, signals, right)
            for layer, slope in zip(layers, slopes, strict=True):
                for numbers, uphill in zip(layer, slope, strict=True):
                    numbers -= step * uphill  # a step downhill
        if not np.isfinite(total):
            raise ValueError("The weights blew up. Try a smaller rate.")
        losses.append(total / STEPS)
        if watch:
            watch(losses)
    return Model(names, layers, middle, spread, losses)


def outputs(model: Model, examples: Any) -> Array:
    """A row for each example, with a probability for each label."""
    inputs = as_array(examples, len(model.middle))
    return forwards(model.layers, (inputs - model.middle) / model.spread)[-1]


def probabilities(model: Model, example: Any) -> dict[Any, float]:
    """Each label's probability, for one example. They add up to 1."""
    row = outputs(model, [example])[0].tolist()
    return dict(zip(model.labels, row, strict=True))


def answers(model: Model, examples: Any) -> list[Any]:
    """The likeliest label for each of many examples."""
    best = outputs(model, examples).argmax(axis=1)
    return [model.labels[place] for place in best]


def answer(model: Model, example: Any) -> Any:
    """The likeliest label for one example."""
    return answers(model, [example])[0]
