// All that cells and activities know about Python.

import type { ReadonlySignal } from "@preact/signals-core";
import type { Fields } from "@web/base/json";
import type { OutputEvent } from "./output";

/** What the pupil has done with a program's controls, by each one's key. */
export interface Chosen {
  work: Fields;
  view: Fields;
  /** The button whose press starts this run. */
  pressed?: string;
}

/** A program that runs again keeps its seed, so that only what the pupil changed is different. */
export interface Setting {
  chosen: Chosen;
  seed: number;
}

/** The pupil's own .py files, by name. The runner puts them beside the job. */
interface WithPrograms {
  programs?: Record<string, string>;
}

/** runner/workshop/projects.py describes these. */
export type ProjectPart =
  | { prose: string; exercise?: string; options?: { id: string; text: string }[]; answer?: string }
  | { id: string; title: string; file: string; code?: string; isExercise?: boolean };

export interface ProjectJob {
  kind: "project";
  form: "cell" | "lesson" | "notebook";
  name: string;
  title: string;
  parts: ProjectPart[];
}

export type Job = Task & WithPrograms;

type Task =
  | ({ kind: "program" | "trace"; code: string; file: string } & Partial<Setting>)
  | ({ kind: "scene"; code: string } & Setting)
  | ProjectJob
  /** `taken` are the names of the pupil's files. */
  | { kind: "name"; wanted: string; isProgram: boolean; taken: string[] }
  | { kind: "open"; name: string; content: string; taken: string[] }
  /** `compiled` is what "compile-checks" gave, and stands for `checks`. See runner/checks.py. */
  | {
      kind: "check";
      code: string;
      checks: string[];
      byHand: number;
      brief?: true;
      compiled?: string;
    }
  | { kind: "compile-checks"; exercises: string[][] }
  /** Each check is what is typed in one run of the program. */
  | { kind: "cases"; code: string; checks: string[] }
  | { kind: "answers"; exercises: { rule: unknown; answers: string[] }[] }
  /** `content` names one of the run's files. */
  | { kind: "table"; name: string; content: string; choices: object }
  /** `withFacts` gives `{ facts, scene, usesEdits }` in place of the scene. A null state is the first. */
  | { kind: "scene"; activity: string; state: unknown; withFacts?: boolean };

/** A package that a run is waiting for. */
export interface Loading {
  /** Empty for the rest of the standard library. */
  package: string;
  /** From 0 to 1. */
  progress: number;
}

/** What a run is doing with the real language model. `progress` is from 0 to 1. */
export type ModelUse =
  /** It waits for the pupil to pick the file. */
  | { phase: "wanted" }
  | { phase: "loading"; progress: number }
  | { phase: "answering"; answered: number; progress: number };

export interface Question {
  prompt: string;
  /** For a password: what shows in place of each letter, which may be nothing. */
  mask?: string;
}

export interface Listener {
  output(event: OutputEvent): void;
  /** The program waits until `reply` is called. */
  ask?(question: Question, reply: (answer: string) => void): void;
  /** Nothing, once it has loaded. */
  loading?(loading?: Loading): void;
  model?(use: ModelUse): void;
}

export type Outcome =
  | { kind: "done" | "error"; value: unknown; imported: string[] }
  | { kind: "stopped" | "late" | "displaced" | "crashed" | "unavailable" | "no-model" };

export interface Run {
  outcome: Promise<Outcome>;
  stop(): void;
  /** Stops for a newer run, but first finishes loading a package, which that one needs too. */
  giveWay(): void;
}

export type Trouble =
  | { cause: "missing" | "damaged" | "cut" | "stalled"; file: string }
  /** `minutes` are left, rounded up. */
  | { cause: "slow"; minutes: number }
  | { cause: "engine"; detail: string };

export interface Status {
  phase: "loading" | "starting" | "ready" | "failed";
  /** From 0 to 1. */
  progress: number;
  trouble?: Trouble;
  loading?: Loading;
}

/** By name, for one run: the text of edited modules, and files that are read only if opened. */
export type Files = Record<string, string | Blob>;

export interface Limits {
  /** Ends the run as "late". Time spent getting a worker ready does not count. */
  seconds?: number;
  /** Whose code it is. No run can leave anything for another owner's, or learn anything of it. */
  owner?: string;
  /** What a program does if it needs the model, and there is none. Unless said, the run ends. */
  withoutModel?: "wait" | "carry-on";
}

export interface Python {
  /** When the page's other work would no longer hold up the first output. */
  settled: Promise<void>;
  status: ReadonlySignal<Status>;
  run(job: Job, files: Files, listener: Listener, limits?: Limits): Run;
  /** Tries again after a failure to start. */
  retry(): void;
}

declare global {
  interface Window {
    aicoursePython?: Python;
  }
}
