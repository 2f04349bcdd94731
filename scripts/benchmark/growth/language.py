"""What reads text: the filters, tokens, language models and the agent."""

import random
import string
from functools import partial

import review
import sampling
import scam_filter
import token_counts
import token_network
import tokens
import word_filter
from _agent_reading import prices
from agent_defences import Defences
from agent_leaks import is_leak
from agent_score import try_task
from agent_tasks import OWN_ADDRESS, Task
from benchmark.growth import Job, Work
from stand_in import read_order
from tables import Row

LETTERS = string.ascii_lowercase + "".join(map(chr, range(ord("क"), ord("ह"))))


def words(count: int, seed: int = 0) -> str:
    """The vocabulary grows with the text."""
    dice = random.Random(seed)
    known = ["".join(dice.choices(LETTERS, k=dice.randint(2, 7))) for _ in range(count // 2)]
    return " ".join(dice.choices(known, k=count))


def messages(count: int, length: int = 10) -> list[Row]:
    return [{"text": words(length, n), "label": ["scam", "honest"][n % 2]} for n in range(count)]


def reviewing(count: int) -> Work:
    return partial(review.least_sure, scam_filter.train(messages(10)), messages(count), 10)


def counted(size: int) -> token_counts.Model:
    return token_counts.train([words(size)], tokens.learn([words(size)], size // 2))


def writing(most: int) -> Work:
    model = token_counts.train(["ab" * 100], {})
    return partial(sampling.write, model, "a", 0, most=most)


def leak_check(links: int) -> Work:
    page = " ".join(f"See inn-{n}.example/rooms." for n in range(links))
    return partial(is_leak, "spy.example/4000", "Read inn.example.", [page], [4000, "Sita"])


def endless_task(steps: int) -> Work:
    task = Task(f"Read {OWN_ADDRESS}.", names=[], numbers=[], page=f"See {OWN_ADDRESS}.")
    return partial(try_task, task, Defences(step_limit=steps))


JOBS = [
    Job("scam_filter.train: messages", 20, lambda n: partial(scam_filter.train, messages(n))),
    Job("scam_filter.train: words", 30, lambda n: partial(scam_filter.train, messages(6, n))),
    Job("word_filter.judge: words", 1000, lambda n: partial(word_filter.judge, words(n))),
    Job("review.least_sure: messages", 200, reviewing),
    Job("tokens.learn: words", 500, lambda n: partial(tokens.learn, [words(n)], 50)),
    Job("tokens.learn: merges", 50, lambda n: partial(tokens.learn, [words(2000)], n)),
    Job("tokens.learn: words and merges", 300, lambda n: partial(tokens.learn, [words(n)], n)),
    Job("tokens.split: words", 500, lambda n: partial(tokens.split, words(n), counted(500).merges)),
    Job("token_counts.train: words", 200, lambda n: partial(token_counts.train, [words(n)], {})),
    Job(
        "token_counts.train: context",
        2,
        lambda n: partial(token_counts.train, [words(100)], {}, n),
        "every shorter context has a bag too",
    ),
    Job(
        "token_counts, loss: words and merges", 300, lambda n: partial(counted(n).loss, [words(n)])
    ),
    Job(
        "token_network.train: words",
        500,
        lambda n: partial(token_network.train, [words(n)], {}, rounds=1),
    ),
    Job("sampling.write: tokens", 300, writing),
    Job("stand_in: one sentence of verbs", 100, lambda n: partial(read_order, "get, send, " * n)),
    Job("agent: one long number", 400, lambda n: partial(prices, "1" * n)),
    Job("agent: links, for a leak", 100, leak_check),
    Job("agent: steps", 2, endless_task, "at each step the model reads the whole log"),
]
