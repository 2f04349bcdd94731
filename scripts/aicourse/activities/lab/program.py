"""The Python for each step. Joined in order, the parts are one program with the lab's figures."""

import json

from plans import Case

DEEPEST = 8
DEPTHS = range(1, DEEPEST + 1)  # those that a pupil can choose
# What the comparison tries. More neighbours make a smoother border, and so a simpler model.
NEIGHBOURS = [15, 9, 5, 3, 1]
HIDDEN = [0, 4, 32]
HELD_OUT_SHARE = 0.25
# Fixed, so that nobody can shuffle until the test set is kind.
SEED = 1
LONGEST_LINE = 76


def literal(value: object) -> str:
    """For text, numbers, lists and dictionaries, JSON is also Python."""
    return json.dumps(value, ensure_ascii=False)


def table(name: str) -> str:
    return f"""\
from columns import describe, examples
from tables import read_table

table = read_table({literal(name)})
for column in describe(table):
    print(f"{{column.name}}: {{column.kind}}, {{column.empty}} empty")
"""


def listing(name: str, brackets: str, items: list[str]) -> str:
    """On one line if it fits, and otherwise an item to a line."""
    opening, closing = f"{name} = {brackets[0]}", brackets[1]
    line = opening + ", ".join(items) + closing
    if len(line) <= LONGEST_LINE:
        return line
    return "\n".join([opening, *(f"    {item}," for item in items), closing])


def columns(label: str, features: list[str], kinds: dict[str, str]) -> str:
    lines = [f"label = {literal(label)}", listing("features", "[]", list(map(literal, features)))]
    if kinds:
        pairs = [f"{literal(name)}: {literal(kind)}" for name, kind in kinds.items()]
        lines += ["# These overrule the guesses.", listing("kinds", "{}", pairs)]
    lines.append(f"rows = examples(table, label{', kinds' if kinds else ''})")
    return (
        "\n".join(lines)
        + """
print(len(rows), "rows have a label")
for name in features:
    empty = [row for row in rows if row[name] == ""]
    print(f"{name}: {len(empty)} of them empty")
"""
    )


def seal(share: float) -> str:
    return f"""\
from holdout import seal

training, test = seal(rows, share={share}, seed={SEED})
learning, held_out = seal(training, share={HELD_OUT_SHARE}, seed={SEED})
print(len(learning), "learning,", len(held_out), "held out,", len(test), "test")
"""


def train(depth: int, levels: int) -> str:
    return f"""\
from id3 import answer, learn
from id3_scores import count_right, cut_back, groups, mistakes, show_scores

tree = learn(learning, features, label, depth={depth}, ratio=True)
show_scores(tree, learning, label, levels={levels})
print(count_right(tree, learning, label), "learning rows right")
"""


def depths() -> str:
    return f"""\
deep = learn(learning, features, label, depth={DEEPEST}, ratio=True)
for depth in range({DEEPEST + 1}):  # depth 0 is the baseline
    shorter = cut_back(deep, depth)
    seen = count_right(shorter, learning, label)
    unseen = count_right(shorter, held_out, label)
    print(f"depth {{depth}}: {{seen}} learning, {{unseen}} held out")
"""


def comparison(sample: tuple[int, int] | None) -> str:
    rows = "some, new = learning, held_out"
    if sample:
        rows = "# The rows were shuffled, so the first ones are a fair sample.\n"
        rows += f"some, new = learning[:{sample[0]}], held_out[:{sample[1]}]"
    return f"""\
import neighbours
import network
from encoder import encode, make_recipe

{rows}
recipe = make_recipe(some, features)  # from the learning rows alone
inputs, new_inputs = encode(some, recipe), encode(new, recipe)
labels = [row[label] for row in some]

def compare(name, answers):
    right = [row for row, given in zip(new, answers) if given == row[label]]
    print(f"{{name}}: {{len(right)}} of {{len(new)}}")

grown = learn(some, features, label, depth={DEEPEST}, ratio=True)
for depth in range({DEEPEST + 1}):
    shorter = cut_back(grown, depth)
    compare(f"tree {{depth}}", [answer(shorter, row) for row in new])
for k in {NEIGHBOURS}:
    model = neighbours.train(inputs, labels, k)
    compare(f"neighbours {{k}}", neighbours.answers(model, new_inputs))
for hidden in {HIDDEN}:
    model = network.train(inputs, labels, hidden)
    compare(f"network {{hidden}}", network.answers(model, new_inputs))
"""


def plan(cases: list[Case]) -> str:
    lines = "".join(
        f"    (\n        {literal(checks)},\n        {literal(row)},\n"
        f"        {literal(expected)},\n    ),\n"
        for checks, row, expected in cases
    )
    return f"""\
from plans import report, run_plan

cases = [  # each is (what it checks, the row, the right answer)
{lines}]
report(run_plan(cases, lambda row: answer(tree, row)))
"""


def test(group: str | None) -> str:
    by = "label" if group is None else f"{literal(group)}, label"
    return f"""\
baseline = cut_back(tree, 0)

def measure(name, part):
    right = count_right(tree, part, label)
    guessed = count_right(baseline, part, label)
    print(f"{{name}}: {{right}} of {{len(part)}}, baseline {{guessed}}")

measure("all", test)
for column in [{by}]:
    for name, part in groups(test, column).items():
        measure(f"{{column}} {{name}}", part)
"""


def card() -> str:
    return """\
for (truth, given), count in mistakes(tree, test, label):
    print(f"{truth} was called {given}: {count}")
"""
