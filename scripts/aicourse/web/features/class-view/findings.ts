// What marking one answer finds.

import { strings } from "@web/base/schemas";
import type { Job, Outcome, Python, Run } from "@web/python/interface";
import { groups } from "d3-array";
import * as v from "valibot";
import { CHECK_SECONDS, checkJob, markCode } from "../exercise/code";
import { markTyped, type Typed } from "../exercise/typed";
import type { CodeExercise, Verdict } from "../exercise/types";
import { classWords as words } from "./words";

const LONGEST_FAULT = 400;
/** Most answers need a hundredth of this. */
const GLANCE_SECONDS = 1;
/** Its jobs run none of a pupil's code, and get a worker that none has touched. */
const TEACHER = { owner: "teacher" };
/** What runner/programs.py gives in place of results. */
const BrokeOff = v.object({ brokeOff: v.literal(true) });

export interface Finding extends Verdict {
  answer: string;
  /** For code that fails: how, as plain text. */
  fault?: string;
  /** The seconds that code had, if they ran out. */
  ranOut?: number;
}

/** An answer that several pupils gave is marked once, as no typed answer can affect another. */
export function checkTyped(
  python: Python,
  asked: Typed[],
): Pick<Run, "stop"> & { findings: Promise<Finding[][] | undefined> } {
  const typed = groups(asked, ({ exercise }) => exercise).map(([exercise, some]) => ({
    exercise,
    answers: [...new Set(some.flatMap(({ answers }) => answers))],
  }));
  const { verdicts, stop } = markTyped(python, typed, TEACHER);
  const findings = verdicts.then((all) => {
    if (!all) return undefined;
    const known = new Map(
      typed.map(({ exercise, answers }, at) => [
        exercise,
        new Map(answers.map((answer, place) => [answer, all[at]?.[place]])),
      ]),
    );
    return asked.map(({ exercise, answers }) =>
      answers.flatMap((answer) => {
        const verdict = known.get(exercise)?.get(answer);
        return verdict ? { ...verdict, answer } : [];
      }),
    );
  });
  return { findings, stop };
}

/** For `glanceAt`, by exercise id. Empty if the job did not finish. */
export function compileChecks(
  python: Python,
  exercises: CodeExercise[],
): Pick<Run, "stop"> & { compiled: Promise<Map<string, string | undefined>> } {
  const some = exercises.filter(({ prints }) => !prints);
  const job: Job = { kind: "compile-checks", exercises: some.map(({ checks }) => checks) };
  const run = python.run(job, {}, { output: () => {} }, TEACHER);
  const compiled = run.outcome.then((outcome) => {
    const all = outcome.kind === "done" && v.is(strings, outcome.value) ? outcome.value : [];
    return new Map(some.slice(0, all.length).map(({ id }, at) => [id, all[at]]));
  });
  return { compiled, stop: () => run.stop() };
}

/** One answer to check, with the seconds that it is allowed. */
export interface Wanted {
  exercise: CodeExercise;
  answer: string;
  seconds: number;
  owner: string;
}

interface Seen {
  outcome: Outcome;
  /** The last line of the last error. */
  error: string;
  progress?: number;
}

export interface CodeCheck extends Pick<Run, "stop" | "outcome"> {
  /** There is none if the check was stopped, or Python or the model could not be had. */
  finding: Promise<Finding | "unsure" | undefined>;
}

/** By the very job that the pupil's own page runs. */
export function checkCode(python: Python, wanted: Wanted): CodeCheck {
  const job = checkJob(wanted.exercise, wanted.answer);
  return watch(python, job, wanted, (seen) => findingIn(seen, wanted));
}

/** Finds what `checkCode` would, sooner. Code that is slow, or breaks off, is left to that. */
export function glanceAt(python: Python, wanted: Wanted, compiled?: string): CodeCheck {
  const whole = checkJob(wanted.exercise, wanted.answer);
  const checks = compiled ? { checks: [], compiled } : {};
  const job: Job = whole.kind === "check" ? { ...whole, ...checks, brief: true } : whole;
  return watch(python, job, { ...wanted, seconds: GLANCE_SECONDS }, (seen) => {
    const { outcome, progress } = seen;
    const hasResults = outcome.kind === "done" && outcome.value !== null;
    const brokeOff =
      "value" in outcome && (hasResults ? v.is(BrokeOff, outcome.value) : progress !== undefined);
    const isUnsure = brokeOff || outcome.kind === "late" || outcome.kind === "crashed";
    return isUnsure ? "unsure" : findingIn(seen, wanted);
  });
}

function watch(
  python: Python,
  job: Job,
  { seconds, owner }: Wanted,
  judge: (seen: Seen) => Awaited<CodeCheck["finding"]>,
): CodeCheck {
  let error = "";
  let progress: number | undefined;
  const run = python.run(
    job,
    {},
    {
      output: (event) => {
        if (event.kind === "error") error = event.text.trim().split("\n").at(-1) ?? "";
        if (event.kind === "progress") progress = event.done / event.total;
      },
    },
    { seconds, owner },
  );
  const finding = run.outcome.then((outcome) => judge({ outcome, error, progress }));
  return { finding, outcome: run.outcome, stop: () => run.stop() };
}

function findingIn(
  { outcome, error, progress }: Seen,
  { exercise, answer, seconds }: Wanted,
): Finding | undefined {
  // An earlier try must not hold up the mark. It is checked again if it becomes the answer.
  if (outcome.kind === "no-model" && seconds < CHECK_SECONDS)
    return { answer, passed: false, unclear: true, ranOut: seconds };
  if (["stopped", "displaced", "unavailable", "no-model"].includes(outcome.kind)) return undefined;
  const { failures, stuckOn, ...verdict } = markCode(exercise, outcome, progress);
  if (verdict.passed) return { answer, passed: true };
  const [smallest] = failures ?? [];
  let fault = words.fault.broken;
  if (smallest?.printed) {
    const { check, printed } = smallest;
    const typed = check && words.fault.typed(check.replaceAll("\n", " ⏎ "));
    fault = `${typed} ${printed.difference}`.trim();
  } else if (smallest) {
    const { check, gave, expected } = smallest;
    fault = words.fault.gave(check, gave.slice(0, LONGEST_FAULT), expected);
  } else if (outcome.kind === "late") fault = words.fault.endless;
  else if (error) fault = words.fault.error(error.slice(0, LONGEST_FAULT));
  return {
    answer,
    ...verdict,
    ranOut: outcome.kind === "late" ? seconds : undefined,
    fault: stuckOn ? `${fault} ${words.fault.stuckOn(stuckOn)}` : fault,
  };
}
