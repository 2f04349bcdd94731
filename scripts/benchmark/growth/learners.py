"""What learns from tables and points, and what judges it."""

import random
from functools import partial

import boosting
import chi_squared
import encoder
import id3
import kmeans
import label_noise
import late_buses
import learning_curves
import metrics
import network
import plans
import points
import q_learning
import river
import rule_pruning
import stumps
import thresholds
from benchmark.growth import Job, Work
from tables import Row

FEATURES = list("abcd")


def noisy(size: int, labels: int = 2) -> list[Row]:
    """Four numbers a row. One label in three is drawn at random."""
    dice = random.Random(0)
    rows: list[Row] = [{name: dice.random() for name in FEATURES} for _ in range(size)]
    for row in rows:
        share = dice.random() if dice.random() < 1 / 3 else (row["a"] + row["b"]) / 2
        row["label"] = str(int(share * labels))
    return rows


def places(size: int, features: int = 2) -> list[points.Point]:
    dice = random.Random(0)
    return [[dice.random() for _ in range(features)] for _ in range(size)]


def trips(size: int) -> tuple[id3.Node, list[Row]]:
    rows = late_buses.make_trips(size, 0.2, 0)
    return id3.learn(rows, late_buses.FEATURES, "arrival"), rows


def pruning(tree: id3.Node, rows: list[Row], label: str) -> Work:
    def work() -> object:
        rule_pruning.idleness_of.cache_clear()
        return rule_pruning.prune_rules(tree, rows, label)

    return work


def noisy_pruning(size: int) -> Work:
    rows = noisy(size)
    return pruning(id3.learn(rows, FEATURES, "label"), rows, "label")


def boost(rows: int = 100, labels: int = 2, rounds: int = 3) -> Work:
    return partial(boosting.boost, noisy(rows, labels), FEATURES, rounds, "label")


def stump(features: int) -> Work:
    rows: list[Row] = [{str(n): x for n, x in enumerate(each)} for each in places(100, features)]
    names = list(rows[0])
    labelled = [row | {"label": str(at % 2)} for at, row in enumerate(rows)]
    return partial(stumps.best_stump, labelled, [0.01] * 100, names, "label")


def round_of_kmeans(size: int = 200, k: int = 4, features: int = 2) -> Work:
    found = places(size, features)
    return lambda: kmeans.move(found, kmeans.join(found, found[:k]), found[:k])


def training(size: int = 200, labels: int = 2, features: int = 10, **options: int) -> Work:
    given = places(size, features), [at % labels for at in range(size)]
    return partial(network.train, *given, options.get("hidden", 8), rounds=options.get("rounds", 1))


def scored(size: int) -> tuple[list[bool], list[float]]:
    rows = noisy(size)
    return [row["label"] == "1" for row in rows], [row["a"] for row in rows]


def by_group(size: int) -> Work:
    truths, scores = scored(size)
    groups = [str(at // 5) for at in range(size)]
    return partial(metrics.by_group, truths, [score > 0.5 for score in scores], groups)


def encoding(size: int) -> Work:
    rows = noisy(size, size)
    return lambda: encoder.encode(rows, encoder.make_recipe(rows, [*FEATURES, "label"]))


def curves(size: int) -> Work:
    given = late_buses.make_trips(size, 0.2, 0), late_buses.FEATURES, "arrival"
    return partial(learning_curves.learning_curves, *given, [size // 2], [1, 0.05], 1)


def testing(size: int) -> Work:
    cases = [(str(at), "x" * (at % 3), 1) for at in range(size)]
    return lambda: plans.regressions(plans.run_plan(cases, len), plans.run_plan(cases, bool))


def walking(count: int) -> Work:
    world = river.make_world()

    def work() -> object:
        random.seed(0)
        table = q_learning.new_table(world)
        return [q_learning.trip(world, table) for _ in range(count)]

    return work


def winding_route(rows: int) -> Work:
    world = river.make_world(rows, 30)
    table = q_learning.new_table(world)
    for (row, column), values in table.items():
        way, end = ("right", 29) if (rows - row) % 2 == 0 else ("left", 0)
        values["up" if column == end else way] = 1
    return partial(q_learning.best_route, world, table)


JOBS = [
    Job("prune_rules: noisy trips", 100, lambda n: pruning(*trips(n), "arrival")),
    Job("prune_rules: noisy numbers", 100, noisy_pruning, "the rules grow in number and in length"),
    Job("chi_squared.prune: trips", 100, lambda n: partial(chi_squared.prune, trips(n)[0])),
    Job("chi_squared.p_value: branches", 100, lambda n: partial(chi_squared.p_value, places(n))),
    Job(
        "chi_squared.shuffled: rows",
        500,
        lambda n: partial(chi_squared.shuffled, [[n, n], [n, n]], random.Random(0)),
    ),
    Job("learning_curves: trips", 100, curves),
    Job("spoil: rows", 500, lambda n: partial(label_noise.spoil, noisy(n), 0.2, 0, "label")),
    Job("boost: rows", 100, boost),
    Job("boost: labels", 3, lambda n: boost(labels=n)),
    Job("boost: rounds", 3, lambda n: boost(rounds=n)),
    Job("best_stump: features", 4, stump),
    Job("k-means, a round: points", 300, round_of_kmeans),
    Job("k-means, a round: clusters", 5, lambda n: round_of_kmeans(k=n)),
    Job("k-means, a round: features", 5, lambda n: round_of_kmeans(features=n)),
    Job(
        "kmeans.cluster: points",
        100,
        lambda n: partial(kmeans.cluster, places(n), 4, 0),
        "more points take more rounds to settle",
    ),
    Job("kmeans.best_seed: tries", 3, lambda n: partial(kmeans.best_seed, places(50), 4, n)),
    Job("points.scale: points", 500, lambda n: partial(points.scale, places(n))),
    Job("encoder: rows and values", 200, encoding),
    Job("network.train: examples", 1000, training),
    Job("network.train: labels", 100, lambda n: training(1000, labels=n)),
    Job("network.train: features", 50, lambda n: training(features=n)),
    Job("network.train: hidden neurons", 30, lambda n: training(hidden=n)),
    Job("network.train: rounds", 1, lambda n: training(rounds=n)),
    Job("thresholds.sweep: scores", 1000, lambda n: partial(thresholds.sweep, *scored(n))),
    Job("metrics.by_group: rows and groups", 500, by_group),
    Job("plans: cases", 500, testing),
    Job("q_learning: trips", 30, walking),
    Job("q_learning.best_route: squares", 10, winding_route),
]
