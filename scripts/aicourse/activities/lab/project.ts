// The pupil's saved project, and the model's state that follows from it.

import { same } from "@web/base/json";
import { useDerivedState, useSaved, useView, type ViewProps } from "@web/features/activity/view";
import type { Answers } from "@web/ui/documents/DocumentForm";
import { useLayoutEffect } from "preact/hooks";
import * as v from "valibot";
import type { AtDepth, Case, Choices, Facts, Opening as Opened, Scene, Seal, State } from "./scene";

export const STEPS = [
  "table",
  "columns",
  "seal",
  "train",
  "depth",
  "plan",
  "test",
  "card",
] as const;
export type Step = (typeof STEPS)[number];

interface Work extends Choices {
  depth: number;
  /** The case that is being written. */
  draft: Omit<Case, "label">;
  plan: Answers;
  card: Answers;
}

const BLANK = {
  label: null,
  ticks: {},
  group: null,
  draft: { checks: "", given: {}, expected: "" },
  plan: {},
  card: {},
};

/** These are never removed, so that the card can count them. */
export interface Opening extends Opened {
  score?: [right: number, size: number];
}

export interface Saved {
  /** By the table's name, so that trying another table loses nothing. */
  projects: Record<string, Partial<Work>>;
  openings: Opening[];
}

/** The scene, as it is at one depth. */
export type Chosen = Scene & AtDepth & { depth: number };

export function atDepth(scene: Scene, depth: number): Chosen {
  return { ...scene, ...(scene.depths[depth - 1] as AtDepth), depth };
}

/** A scene in which a tree has been grown. */
export type Grown = Chosen &
  Required<
    Pick<Chosen, "labels" | "features" | "groupable" | "gaps" | "categories" | "sizes" | "trained">
  >;

export function isGrown(scene: Chosen): scene is Grown {
  return scene.trained !== undefined;
}

export function workOn(table: string, { projects }: Saved, facts: Facts): Work {
  const work = { ...facts.start, ...BLANK, ...facts.ours[table], ...projects[table] };
  const { depth = 0 } = work;
  const isOffered = Number.isInteger(depth) && depth >= 1 && depth <= facts.deepest;
  return { ...work, depth: isOffered ? depth : facts.startDepth };
}

/** The model's state for one table, when the pupil is at this step. */
export function stateFor(
  table: string,
  step: Step,
  { saved, facts, ownFiles }: { saved: Saved; facts: Facts; ownFiles: string[] },
): State {
  const work = workOn(table, saved, facts);
  const { label, ticks, readAs, insisted, inTime, version1, group, share } = work;
  return {
    table,
    own: ownFiles.includes(table) || !(table in facts.ours) ? table : null,
    ...{ label, ticks, readAs, insisted, inTime, version1, group, share },
    compare:
      facts.canCompare && work.compare === true && STEPS.indexOf(step) >= STEPS.indexOf("depth"),
    cases: work.cases.filter((each) => each.label === label),
    typed: step === "plan" ? work.draft.given : {},
    train: STEPS.indexOf(step) >= STEPS.indexOf("train"),
    openings: saved.openings.map(({ table, checksum, choices }) => ({ table, checksum, choices })),
  };
}

/** Until Python has said which of them count, those under this table's name stand in. */
export function openingsOf(table: string, saved: Saved, seal?: Seal): Opening[] {
  return saved.openings.filter((each, place) =>
    seal ? seal.seen.includes(place) : each.table === table,
  );
}

export type Project = ReturnType<typeof useProject>;

export function useProject(props: ViewProps<State, Scene, Facts>, ownFiles: string[]) {
  const { facts, shown, busy } = props;
  const [saved, save] = useSaved<Saved>({ projects: {}, openings: [] });
  const [table, setTable] = useView("chosenTable", facts.start.table);
  const [step, goTo] = useView<Step>("step", "table", v.picklist(STEPS));
  const { projects } = saved;
  const work = workOn(table, saved, facts);
  const scene = atDepth(props.scene, work.depth);
  const wanted = stateFor(table, step, { saved, facts, ownFiles });
  useDerivedState(wanted);
  const fresh = !busy && same(wanted, shown);

  const seal = shown.table === table ? scene.seal : undefined;
  const isJudged = seal !== undefined && same(shown.openings, wanted.openings);
  const openings = openingsOf(table, saved, isJudged ? seal : undefined);
  const current = saved.openings[seal?.current ?? -1];

  // The second half of opening: the score is known only once Python has answered.
  const all = fresh ? scene.test?.all : undefined;
  useLayoutEffect(() => {
    if (!all || !current || current.score) return;
    const scored: Opening = { ...current, score: [all.right, all.size] };
    save({ openings: saved.openings.map((each) => (each === current ? scored : each)) });
  }, [all]);

  return {
    table,
    step,
    work,
    scene,
    own: wanted.own !== null,
    /** Whether the scene belongs to the saved choices. */
    fresh,
    openings,
    isOpen: current !== undefined,
    /** Whether the tree in the scene is not one that the test set was opened for. */
    hasChanged: isJudged && seal.changed,
    goTo,
    pickTable: setTable,
    change(change: Partial<Work>): void {
      save({ projects: { ...projects, [table]: { ...projects[table], ...change } } });
    },
    open(): void {
      if (fresh && scene.opening) save({ openings: [...saved.openings, scene.opening] });
    },
  };
}
