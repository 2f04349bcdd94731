"""The expert system, from 10 rules to its limit of 100."""

from collections.abc import Callable
from functools import partial

from benchmark.growth import Job, Work
from expert import backwards, forwards
from expert_questions import plan
from expert_reader import read_rules
from expert_talk import how
from expert_weights import weigh

EACH_AGAINST_THE_REST = "each question is weighed against all that are left"


def chain(size: int) -> str:
    return "ASK f0\n" + "".join(f"IF f{n} THEN f{n + 1}\n" for n in range(size))


def upside_down(size: int) -> str:
    return "\n".join(reversed(chain(size).splitlines()))


def asking_chain(size: int) -> str:
    return "ASK f0\n" + "".join(f"ASK q{n}\nIF f{n} AND q{n} THEN f{n + 1}\n" for n in range(size))


def branching(size: int) -> str:
    return "ASK f0\n" + "".join(
        f"ASK q{n}\nIF f{n} AND q{n} THEN f{2 * n + 1}\nIF f{n} AND NOT q{n} THEN f{2 * n + 2}\n"
        for n in range(size // 2)
    )


def diamonds(size: int) -> str:
    return "ASK f0\n" + "".join(
        f"IF f{n} THEN a{n}\nIF f{n} THEN b{n}\nIF a{n} AND b{n} THEN f{n + 1}\n"
        for n in range(size // 3)
    )


def planning(rules: Callable[[int], str]) -> Callable[[int], Work]:
    return lambda size: partial(plan, read_rules(rules(size)))


def chaining(rules: Callable[[int], str]) -> Callable[[int], Work]:
    return lambda size: partial(forwards, read_rules(rules(size)), {"f0": True})


def explaining(size: int) -> Work:
    return partial(how, read_rules(diamonds(size)), {"f0": True}, f"f{size // 3}")


def weighing(size: int) -> Work:
    base = read_rules(branching(size))
    return partial(weigh, base, dict.fromkeys(base.questions, 0.5))


JOBS = [
    Job("read_rules: a chain", 10, lambda n: partial(read_rules, upside_down(n))),
    Job("plan: a chain", 10, planning(chain)),
    Job("plan: a chain, written last rule first", 10, planning(upside_down)),
    Job("plan: diamonds", 10, planning(diamonds)),
    Job("plan: branching rules", 10, planning(branching), EACH_AGAINST_THE_REST),
    Job("plan: a chain with a question a rule", 10, planning(asking_chain), EACH_AGAINST_THE_REST),
    Job("weigh: branching rules", 10, weighing, "it makes the plan"),
    Job("forwards: a chain", 10, chaining(chain)),
    Job(
        "forwards: a chain, written last rule first",
        10,
        chaining(upside_down),
        "it reads the rules in their order, again and again, as the lesson teaches",
    ),
    Job("backwards: a chain", 10, lambda n: partial(backwards, read_rules(chain(n)), {}, f"f{n}")),
    Job("how: diamonds", 10, explaining),
]
