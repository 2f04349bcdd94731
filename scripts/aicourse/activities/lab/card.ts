// The measured parts of the model card.

import type { Measures } from "@web/ui/documents/ModelCard";
import { labCardWords as words } from "./card-words";
import { compareWords } from "./compare-words";
import type { Grown, Project } from "./project";
import type { Comparison, State, Tally } from "./scene";
import { labWords } from "./words";

const MOST_MISTAKES = 6;

function compared(comparison: Comparison) {
  const { methods, gaps, held_out } = comparison;
  const rows = methods.map((each) => [
    compareWords.names[each.method],
    compareWords.setting(each),
    labWords.score(each.right, held_out),
  ]);
  return [
    `${compareWords.onCard} ${compareWords.rows(comparison)}`,
    { head: compareWords.head, rows },
    ...gaps.map(compareWords.gap),
  ];
}

export function measure(
  scene: Grown,
  shown: State,
  project: Pick<Project, "isOpen" | "openings" | "own">,
): Measures {
  const { columns, features, labels, gaps, sizes, trained, unlabelled = 0 } = scene;
  const { leak } = trained;
  const label = shown.label ?? "";
  const test = project.isOpen ? scene.test : undefined;
  const others = columns.filter(({ name }) => name !== label && !features.includes(name));
  const overruled = columns.filter(({ name }) => scene.overruled?.includes(name));

  const line = ({ name, size, right, baseline }: Tally) => [
    name,
    labWords.score(right, size),
    labWords.score(baseline, size),
  ];
  const tables = (test?.by ?? []).map(({ column, groups }) => ({
    head: [column, words.tree, words.baseline],
    rows: groups.map(line),
  }));
  const mistakes = test?.mistakes ?? [];
  const failed = trained.results.filter(({ passed }) => passed === false);
  const notTested = project.openings.length > 0 ? words.notTestedAgain : words.sealed;

  return {
    model: [
      words.model(label, features, scene.depth, trained),
      words.depths(trained, sizes),
      ...(leak ? [words.suspect(leak.feature, leak.cleared)] : []),
      ...(scene.comparison ? compared(scene.comparison) : []),
    ],
    data: [
      words.data(shown.table, labels, sizes),
      !project.own && words.ours[shown.table],
      unlabelled > 0 && words.unlabelled(unlabelled),
      gaps.length > 0 && words.gaps(gaps),
      overruled.length > 0 && words.overruled(overruled),
      others.length > 0 && words.notUsed(others.map((c) => [c.name, c.usable ? null : c.kind])),
    ].filter((block) => typeof block === "string"),
    results: test
      ? [
          labWords.testSummary(test.all, trained.guess),
          ...tables,
          labWords.history(project.openings),
        ]
      : [notTested],
    failures: [
      ...(test ? [words.mistakes(mistakes.length)] : [notTested]),
      ...mistakes.slice(0, MOST_MISTAKES).map(words.mistake),
      ...(mistakes.length > MOST_MISTAKES ? [words.rarer(mistakes.length - MOST_MISTAKES)] : []),
      ...failed.map(words.failedCase),
    ],
  };
}
