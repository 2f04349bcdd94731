"""Hand-ins from pupils who have answered every exercise, each with code of their own."""

import ast
import json
import random
from typing import Any

from playwright.sync_api import FilePayload

Data = dict[str, Any]

ENDLESS_PUPILS = {7, 31}
SHARE_LEFT_WRONG = 0.1
SHARE_OF_TRIES_THAT_BREAK = 0.2
# The counter moves the wrong way.
ENDLESS = "turn = 0\nwhile turn < 3:\n    turn -= 1"
SENTENCE = "the tree learns from each row so a fair test needs new rows that it has never seen"
NAMES = "Asha Bikash Chandra Dawa Gita Hari Indra Kamal Laxmi Maya Nabin Pema Ram Sita Tara"
SURNAMES = "Rai Thapa Sherpa Gurung Karki Tamang Magar Yadav Shah Limbu Basnet Joshi Lama KC"
WORDS = SENTENCE.split()


class OwnWay(ast.NodeTransformer):
    """Rewrites some statements, so that a program does the same by other steps."""

    def __init__(self, chance: random.Random) -> None:
        self.chance = chance

    def visit_Return(self, node: ast.Return) -> ast.AST | list[ast.stmt]:
        if node.value is None or self.chance.random() < 0.5:
            return node
        name = f"my_{self.chance.choice(WORDS)}"
        return ast.parse(f"{name} = {ast.unparse(node.value)}\nreturn {name}").body

    def visit_If(self, node: ast.If) -> ast.AST:
        self.generic_visit(node)
        if self.chance.random() < 0.5:
            return node
        return ast.If(ast.UnaryOp(ast.Not(), node.test), node.orelse or [ast.Pass()], node.body)


def own_version(code: str, exercise: Data, chance: random.Random, first: str = "") -> str:
    """`first` goes at the start of the last function. A pupil's own trial goes at the end."""
    tree = OwnWay(chance).visit(ast.parse(code))
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    functions[-1].body[:0] = ast.parse(first).body
    trial = f"print({chance.randrange(10**9)}, {chance.choice(exercise['checks'])})"
    return f"{ast.unparse(tree)}\n\n{trial}\n"


def code_record(exercise: Data, chance: random.Random, is_endless: bool) -> Data:
    """One wrong try, and then an answer that is nearly always right."""
    slip = "total = totl" if chance.random() < SHARE_OF_TRIES_THAT_BREAK else ""
    wrong = own_version(exercise["starter"], exercise, chance, slip)
    if is_endless or chance.random() < SHARE_LEFT_WRONG:
        last = own_version(exercise["starter"], exercise, chance, ENDLESS * is_endless)
        return {"answer": last, "failed": [wrong, last]}
    right = own_version(exercise["solution"], exercise, chance)
    return {"answer": right, "passedWith": right, "failed": [wrong]}


def other_record(exercise: Data, chance: random.Random, words: int) -> Data:
    if exercise["kind"] == "choose":
        answer = next(option["id"] for option in exercise["options"] if option["right"])
    else:
        answer = exercise.get("answer") or " ".join(WORDS + chance.choices(WORDS, k=words))
    failed = [str(chance.randrange(1000, 2000))] * (exercise["kind"] == "predict")
    return {"answer": answer, "passedWith": answer, "failed": failed}


def name_of(pupil: int) -> str:
    family, child = divmod(pupil, len(NAMES.split()))
    return f"{NAMES.split()[child]} {SURNAMES.split()[family]}"


def hand_in(pupil: int, course: str, exercises: list[Data], words: int = 30) -> FilePayload:
    chance = random.Random(pupil)
    endless = chance.choice([each for each in exercises if each["kind"] == "code"])
    values = {}
    for exercise in exercises:
        if exercise["kind"] == "code":
            record = code_record(exercise, chance, pupil in ENDLESS_PUPILS and exercise is endless)
            editor = {"code": record["answer"], "original": exercise["starter"]}
            values["cell", f"exercise:{exercise['id']}"] = editor
        else:
            record = other_record(exercise, chance, words)
        values["exercise", exercise["id"]] = {**record, "hints": 0, "sawSolution": False}
    own = f"{pupil}-1"
    pieces = [
        {"kind": kind, "id": name, "seen": {own: 1}}
        | {"versions": [{"value": value, "edits": [[own, 1]]}]}
        for (kind, name), value in values.items()
    ]
    head = {"format": "aicourse-hand-in", "version": 3, "course": course, "madeAt": 0}
    author = {"name": name_of(pupil), "ids": [own], "renames": 0, "laptop": own}
    content = json.dumps({**head, **author, "pieces": pieces}).encode()
    return {"name": f"hand-in-{pupil}.json", "mimeType": "application/json", "buffer": content}
