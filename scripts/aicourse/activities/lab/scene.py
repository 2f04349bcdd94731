from typing import Literal, NotRequired, TypedDict

Reading = Literal["number", "category"]
# The lab's guess.
Kind = Reading | Literal["serial", "id", "phone", "names", "mixed", "empty", "constant"]


class Case(TypedDict):
    label: str  # the column that `expected` belongs to
    checks: str
    given: dict[str, str]
    expected: str


class Suggested(TypedDict):
    label: str | None
    # This, `readAs` and `insisted` hold only what has been said. Other columns follow the guess.
    ticks: dict[str, bool]
    group: str | None


class Choices(Suggested):
    readAs: dict[str, Reading]
    insisted: list[str]  # wanted as a label although they have many values
    inTime: list[str]  # they look like leaks, but the pupil says that they are known in time
    version1: bool  # the project was begun in format version 1, whose guesses it keeps
    share: float
    compare: bool  # the tree with other methods, which needs NumPy
    cases: list[Case]


class Recipe(TypedDict):
    """The choices that shape a tree and its test set."""

    label: str
    share: float
    depth: int
    features: NotRequired[dict[str, Reading]]
    leftOut: NotRequired[list[str]]  # format version 1 has this in place of `features`


class Opening(TypedDict):
    """One look at a test set."""

    table: str
    checksum: int
    choices: Recipe


class State(Choices):
    table: str
    own: str | None
    typed: dict[str, str]  # the values of the case that is being written
    train: bool
    openings: list[Opening]


class Facts(TypedDict):
    start: State
    startDepth: int
    ours: dict[str, Suggested]
    deepest: int
    fewLabels: int
    mostLabels: int
    mostBranches: int
    fewest: int
    canCompare: bool  # a teacher's copy may lack the modules


class ColumnPicture(TypedDict):
    name: str
    kind: Kind
    usable: bool  # the guess is that it makes a good feature
    empty: int
    different: int
    hasNumbers: bool
    words: int  # how many cells hold something other than a number
    firstWord: str
    bars: list[int]
    values: list[str]  # the lowest and highest number, or a few examples


class Column(ColumnPicture):
    ticked: bool
    reading: Reading
    inherited: bool  # its tick is version 1's guess, which is not today's


class Box(TypedDict):
    size: int
    right: int
    branch: NotRequired[str]


class Question(Box):
    kind: Literal["question"]
    text: str
    children: list["Node"]


class End(Box):
    kind: Literal["leaf", "goesOn"]
    text: str


class Others(Box):
    kind: Literal["others"]
    branches: int


class Vote(Box):
    kind: Literal["vote"]


Node = Question | End | Others | Vote
# The depth, the learning rows right and the held-out rows right.
Score = tuple[int, int, int]
# A feature, and why its value is not a number.
Unread = tuple[str, str]


class Result(TypedDict):
    checks: str
    given: dict[str, str | float]
    expected: str
    got: NotRequired[str]
    passed: NotRequired[bool]
    # With either of these, the case is not run.
    unread: NotRequired[list[Unread]]
    lostAnswer: NotRequired[bool]  # the table no longer has `expected` among its labels


class PlanTotals(TypedDict):
    passed: int
    run: int
    notRun: int


class Leak(TypedDict):
    """The lab can only suspect a leak. The pupil decides."""

    feature: str
    cleared: bool


class Trained(TypedDict):
    tree: Node
    questions: int
    asked: list[str]
    leak: Leak | None
    guess: str  # what the baseline always answers
    scores: list[Score]  # from depth 0, which is the baseline
    best: int
    bestGains: int  # how many more held-out rows the best depth gets right than this one
    beatsBaseline: bool  # at any depth
    unread: list[Unread]  # in the case that is being written
    results: list[Result]
    plan: PlanTotals


Method = Literal["tree", "neighbours", "network"]


class Contender(TypedDict):
    method: Method
    # Each setting that was tried, and how many held-out rows it got right.
    scores: list[tuple[int, int]]
    # The best of them:
    setting: int
    right: int


class Gap(TypedDict):
    """A method against the tree, each at its best setting."""

    method: Method
    wins: int  # the rows that only this method gets right
    losses: int
    verdict: Literal["better", "worse", "unclear"]


class Comparison(TypedDict):
    learning: int
    held_out: int
    sampled: bool
    inputs: int  # how many numbers a row becomes
    crowded: list[str]  # the features whose rarer categories become the same numbers
    baseline: int
    methods: list[Contender]
    gaps: list[Gap]


class Tally(TypedDict):
    name: str
    size: int
    right: int
    baseline: int
    few: bool  # too few rows to be good evidence


class Grouping(TypedDict):
    column: str
    groups: list[Tally]


class Test(TypedDict):
    all: Tally
    by: list[Grouping]
    behind: list[str]  # the groups for which the tree does worse than the baseline
    mistakes: list[tuple[str, str, int]]  # the truth, the tree's answer, and how often


class Sizes(TypedDict):
    learning: int
    held_out: int
    test: int


class Seal(TypedDict):
    """Which of the state's openings count here, by their places."""

    seen: list[int]  # those that showed this table's rows
    current: int | None  # the one that was for this very tree
    changed: bool  # the rows have been seen, but not for this tree


Problem = Literal[
    "missing",
    "unreadable",
    "noLabel",
    "lostLabel",
    "numericLabel",
    "manyLabels",
    "oneLabel",
    "fewRows",
    "manyCategories",
    "noFeatures",
]


class AtDepth(TypedDict):
    """All that depends on the tree's depth."""

    code: list[str]  # the Python for each step that has been reached
    seal: Seal
    opening: NotRequired[Opening]  # what to record if the test set is opened now
    trained: NotRequired[Trained]
    test: NotRequired[Test]


class Scene(TypedDict):
    """It holds as much as the choices allow, and `problem` says what stopped it."""

    columns: list[Column]
    depths: list[AtDepth]  # from 1 to the deepest, so that a change of depth needs no Python
    problem: NotRequired[Problem]
    detail: NotRequired[str]
    canInsist: NotRequired[bool]
    # Once the table has been read:
    size: NotRequired[int]
    empty: NotRequired[int]
    # Once there is a label:
    labels: NotRequired[list[tuple[str, int]]]
    labelled: NotRequired[int]
    unlabelled: NotRequired[int]
    features: NotRequired[list[str]]
    overruled: NotRequired[list[str]]  # the features that are used against the guess
    # Once there are features:
    groupable: NotRequired[list[str]]
    sizes: NotRequired[Sizes]
    fewTestRows: NotRequired[bool]
    # Once a tree has been grown:
    gaps: NotRequired[list[tuple[str, int]]]  # empty cells, among the rows that have a label
    categories: NotRequired[list[tuple[str, list[str]]]]
    comparison: NotRequired[Comparison]
