import { list, percent, plainPercent } from "@web/base/format";
import { deferred, inContext, plural, t } from "@web/base/translation";
import type { Opening } from "./project";
import type { Case, Facts, PlanTotals, Result, Tally, Unread } from "./scene";

type About = Facts & { table: string; label: string; different: number; detail: string };

const inRows = (rows: number) => plural("{count} row", "{count} rows", rows);

const score = (right: number, size: number) =>
  t("{right} of {size} ({share})", { right, size, share: percent(right / size) });

function row(given: Result["given"]): string {
  const all = Object.entries(given);
  const filled = all.filter(([, value]) => value !== "").map((pair) => pair.join(" = "));
  if (filled.length === 0) return t("every cell empty");
  const cells = filled.join("; ");
  return filled.length < all.length ? t("{cells}; the rest empty", { cells }) : cells;
}

/** “A”, “B” and “C”. */
const quoted = (names: string[]) => list(names.map((name) => t("“{name}”", { name })));

const tooManyLabels = ({ different, mostLabels }: About): string[] =>
  different > mostLabels ? [t("The lab cannot take more than {mostLabels}.", { mostLabels })] : [];

export const labWords = {
  of: (part: number, whole: number) => t("{part} of {whole}", { part, whole }),
  quoted,
  score,
  row,
  rows: inRows,
  stepsLabel: t("The steps of your project"),
  steps: {
    table: inContext("a step of the project", "Table"),
    columns: inContext("a step of the project", "Columns"),
    seal: inContext("a step of the project", "Seal"),
    train: inContext("a step of the project", "Train"),
    depth: inContext("a step of the project", "Depth"),
    plan: inContext("a step of the project", "Plan"),
    test: inContext("a step of the project", "Test"),
    card: inContext("a step of the project", "Card"),
  },
  tasks: {
    table: t("Choose a table, or add your own."),
    columns: t("What should the tree predict, and from what?"),
    seal: t("Put some rows aside before anything learns."),
    train: t("Grow a tree, and read its questions."),
    depth: t("Choose a depth by the held-out rows, and compare other methods."),
    plan: t("Write your cases, and say what must pass."),
    test: t("Measure the tree on the test rows, for every group."),
    card: t("Tell other people what they need to know."),
  },
  next: (name: string) => t("Next: {name}", { name }),
  backTo: (name: string) => t("Go back to {name}", { name }),
  reading: (table: string) => t("Reading {table}…", { table }),
  growing: t("Growing the tree. With a very large table, this can take a minute or two."),
  outOfDate: t("These figures do not yet match your latest choices."),
  handIn: t("Finished? Press the name button at the top of the page, and hand in your work."),

  problems: {
    missing: ({ table }: About) =>
      t("{table} is not in My files. Add it, or choose another table.", { table }),
    unreadable: ({ detail }: About) => [t("This table cannot be read."), detail].join(" "),
    noLabel: () => t("Choose a label: the column that the tree should predict."),
    lostLabel: ({ label }: About) =>
      t(
        "Your label was “{label}”, but this table no longer has that column. Choose another. Your other choices and your writing are kept.",
        { label },
      ),
    numericLabel: (about: About) =>
      [
        plural(
          "“{label}” holds {count} number, but this tree predicts a category, and works best with 2 to {few}.",
          "“{label}” holds {count} different numbers, but this tree predicts a category, and works best with 2 to {few}.",
          about.different,
          { label: about.label, few: about.fewLabels },
        ),
        ...tooManyLabels(about),
        t(
          "In your spreadsheet, add a column that sorts the numbers into bands, such as “low” and “high”. Use that as the label, and untick “{label}”.",
          { label: about.label },
        ),
      ].join(" "),
    manyLabels: (about: About) =>
      [
        plural(
          "“{label}” has {count} value, but a label works best with 2 to {few}.",
          "“{label}” has {count} different values, but a label works best with 2 to {few}.",
          about.different,
          { label: about.label, few: about.fewLabels },
        ),
        ...tooManyLabels(about),
        t("Choose another column, or join similar values in your spreadsheet."),
      ].join(" "),
    oneLabel: ({ label }: About) =>
      t(
        "Every row has the same “{label}”, so there is nothing to predict. Choose another column.",
        { label },
      ),
    fewRows: ({ label, fewest }: About) =>
      plural(
        "Fewer than {count} row has a value for “{label}”. That is too few to learn from and to test. Choose another column, or gather more rows.",
        "Fewer than {count} rows have a value for “{label}”. That is too few to learn from and to test. Choose another column, or gather more rows.",
        fewest,
        { label },
      ),
    manyCategories: ({ detail, mostBranches }: About) =>
      plural(
        "“{column}” has more than {count} category, which is too many for one question. Untick it, or read it as numbers.",
        "“{column}” has more than {count} categories, which is too many for one question. Untick it, or read it as numbers.",
        mostBranches,
        { column: detail },
      ),
    noFeatures: () => t("The tree needs at least one feature. Tick a column."),
  },

  table: t("Table"),
  yours: (table: string) => t("{table} (yours)", { table }),
  ours: {
    "journeys.csv": t("journeys.csv (ours, made up)"),
    "districts.csv": t("districts.csv (ours, real)"),
  } as Partial<Record<string, string>>,
  columnList: t("The table's columns"),
  heads: {
    column: inContext("a column of the lab's table", "Column"),
    holds: inContext("a column of the lab's table", "Holds"),
    values: inContext("a column of the lab's table", "Values"),
    spread: inContext("a column of the lab's table", "Spread"),
    empty: inContext("a column of the lab's table", "Empty"),
    row: inContext("a column of the lab's table", "Row"),
    result: inContext("a column of the lab's table", "Result"),
    remove: inContext("a column of the lab's table", "Remove"),
  },
  tableSummary: (table: string, rows: number, columns: number, empty: number) =>
    t("{table} has {rows}, {columns} and {emptyCells}.", {
      table,
      rows: inRows(rows),
      columns: plural("{count} column", "{count} columns", columns),
      emptyCells: plural("{count} empty cell", "{count} empty cells", empty),
    }),

  label: t("Label"),
  choose: t("Choose…"),
  features: t("Features"),
  insist: t("Use it as the label anyway"),
  columnsSummary: (label: string, features: string[], rows: number, unlabelled: number) =>
    [
      t("The tree will predict “{label}” from {features}.", { label, features: quoted(features) }),
      plural("{count} row has a label.", "{count} rows have a label.", rows),
      ...(unlabelled > 0
        ? [
            plural(
              "The lab leaves out the {count} with none.",
              "The lab leaves out the {count} with none.",
              unlabelled,
            ),
          ]
        : []),
    ].join(" "),

  share: t("Share of the rows to seal"),
  sets: {
    learning: {
      after: (rows: number) => plural("learning row", "learning rows", rows),
      about: t("The tree grows from these."),
    },
    held_out: {
      after: (rows: number) => plural("held-out row", "held-out rows", rows),
      about: t("These choose the depth, and compare methods."),
    },
    test: {
      after: (rows: number) => plural("test row", "test rows", rows),
      about: t("Not used until step 7."),
    },
  },
  dot: (rows: number) =>
    plural(
      "Each dot is one row. The rows were shuffled first.",
      "Each dot is about {count} rows. The rows were shuffled first.",
      rows,
    ),
  sealSummary: (size: number) =>
    plural(
      "The test set has {count} row. It is worth {share} of the score.",
      "The test set has {count} rows. Each is worth {share} of the score.",
      size,
      { share: plainPercent(Number((1 / size).toPrecision(2))) },
    ),
  luckMatters: t("With so few rows, luck will matter a lot."),
  sealState: (openings: number) =>
    openings === 0
      ? t("Test set sealed")
      : plural("Test set opened", "Test set opened {count} times", openings),
  changedSince: t(
    "You have changed your choices or your table since you saw the test score. The test set cannot be sealed again. You may test again, but the new score may be too hopeful, and your card will say so.",
  ),

  depth: t("Depth"),
  tree: t("The top of your tree"),
  /** Keeps the sign on the same line as its cut. */
  question: (text: string) => text.replace(/ < (?=\S+$)/, " <\u00a0"),
  others: t("(others)"),
  rare: (answers: number) => plural("{count} rarer answer", "{count} rarer answers", answers),
  vote: t("a vote"),
  // All that reaches such a box is a share of rows with an empty cell, which are counted higher up.
  onlyVotes: t("only votes"),
  boxes: t("Each box at the end of a branch shows how many of its rows the tree gets right."),
  votes: t(
    "A row with an empty cell cannot answer the question, so the other branches vote on it.",
  ),
  topOnly: (questions: number) =>
    plural(
      "The tree has {count} question. It goes on below the dashed boxes.",
      "The tree has {count} questions. It goes on below the dashed boxes.",
      questions,
    ),
  trainSummary: (right: number, size: number, guess: string, guessed: number) =>
    t(
      "On its own learning rows, the tree gets {score} right. The baseline, which always says “{guess}”, gets {guessed}.",
      { score: score(right, size), guess, guessed },
    ),
  tooGood: (feature: string) =>
    t(
      "One question gets almost everything right. Would you really know “{feature}” before you know the label? If not, it is a leak.",
      { feature },
    ),
  isLeak: t("It is a leak: untick it"),
  inTime: t("I would know it in time"),

  curves: t("The share of learning rows and of held-out rows that are right, at each depth"),
  depthAxis: t("Depth (questions)"),
  rightAxis: t("Rows right"),
  curveNames: {
    learning: inContext("a set of rows", "learning"),
    held_out: inContext("a set of rows", "held out"),
  },
  baselineOf: (result: string) => t("baseline {result}", { result }),
  depthSummary: (depth: number, right: number, size: number) =>
    plural(
      "Depth {depth} gets {right} of {count} held-out row right.",
      "Depth {depth} gets {right} of {count} held-out rows right.",
      size,
      { depth, right },
    ),
  bestDepth: (best: number, more: number, depth: number) => {
    if (best === depth) return t("No depth does better, and no simpler tree does as well.");
    if (more === 0) return t("Depth {best} does as well, and is simpler.", { best });
    return plural("Depth {best} gets {count} more.", "Depth {best} gets {count} more.", more, {
      best,
    });
  },
  noneBeatsBaseline: t(
    "No depth beats the baseline. These features may say little about the label.",
  ),

  cases: t("Your cases"),
  checks: t("What it checks"),
  checksHint: t("Fill this in to add the case"),
  expected: t("Right answer"),
  empty: t("(empty)"),
  addCase: t("Add the case"),
  removeCase: (checks: string) => t("Remove: {checks}", { checks }),
  removedCase: (checks: string) => deferred("You removed the case “{checks}”.", { checks }),
  notNumber: ([name, reason]: Unread) =>
    [t("The lab cannot read your value for “{name}”.", { name }), reason].join(" "),
  otherCases: (cases: Case[]) =>
    plural(
      "You also have {count} case for another label. To see a case again, choose its label in step 2: {labels}.",
      "You also have {count} cases for another label. To see a case again, choose its label in step 2: {labels}.",
      cases.length,
      { labels: quoted([...new Set(cases.map(({ label }) => label))]) },
    ),
  mostCases: (most: number) =>
    plural(
      "A plan can hold {count} case. Remove one to add another.",
      "A plan can hold {count} cases. Remove one to add another.",
      most,
    ),
  result: ({ passed, got = "", unread, lostAnswer, expected }: Result) => {
    if (lostAnswer)
      return t("Not run: your table no longer has the label “{expected}”", { expected });
    if (unread) {
      const columns = quoted(unread.map(([name]) => name));
      return t("Not run: no number could be read for {columns}", { columns });
    }
    return passed ? t("✓ pass") : t("✗ FAIL: {got}", { got });
  },
  noCases: t("No cases yet."),
  planSummary: ({ passed, run, notRun }: PlanTotals) => {
    if (run + notRun === 0) {
      return t(
        "Make up a row whose right answer you are sure of, and say what it checks. Try a normal case, an edge case and one with an empty cell.",
      );
    }
    if (notRun === 0) return t("{passed} of {run} passed.", { passed, run });
    return plural(
      "{passed} of {run} passed. {count} case could not be run.",
      "{passed} of {run} passed. {count} cases could not be run.",
      notRun,
      { passed, run },
    );
  },

  group: t("Measure by group"),
  noGroup: t("Only by label"),
  open: t("Open the test set"),
  openAgain: t("Test again"),
  waitingRows: (size: number) => plural("{count} test row", "{count} test rows", size),
  beforeOpening: t(
    "Opening the test set cannot be undone. Are your features and your depth final? Predict the score, and the group that will do worst.",
  ),
  beforeOpeningAgain: t(
    "You have seen a score on this table before. This tree has not been tested.",
  ),
  planFirst: t("Your plan has no cases yet. Write it first."),
  by: (column: string, label: string | null) =>
    column === label ? t("By the true {column}", { column }) : t("By {column}", { column }),
  fewRows: t("few rows"),
  treeScore: (right: number, size: number) => t("tree {score}", { score: score(right, size) }),
  testSummary: ({ right, size, baseline }: Tally, guess: string) =>
    t(
      "On the test rows, the tree gets {score} right. The baseline, which always says “{guess}”, gets {baseline}.",
      { score: score(right, size), guess, baseline: score(baseline, size) },
    ),
  behind: (names: string[]) =>
    names.length > 0
      ? t("The tree does worse than the baseline for: {groups}.", { groups: list(names) })
      : "",
  history: (openings: Opening[]) => {
    const first = openings.length > 1 && openings[0]?.score;
    return [
      plural(
        "The test set was opened once, for this tree only.",
        "The test set was opened {count} times, with changes in between, so these scores may be too hopeful.",
        openings.length,
      ),
      ...(first ? [t("The first score was {score}.", { score: score(...first) })] : []),
    ].join(" ");
  },

  python: t("The Python for this step"),
  whole: t("With the earlier steps"),
};
