// The name under which a finding is kept.

import { language } from "@web/base/format";
import { checksum } from "@web/base/json";
import { assetPaths } from "@web/base/settings";
import type { InPython } from "./checked";

/** Python, pylib, the data, the packages, and the script that compares. */
const WHAT_MARKS = /^(python-|course\.js)/;

const markings = new WeakMap<InPython, string>();

function markingOf(exercise: InPython): string {
  const finer = exercise.kind === "code" && [
    exercise.byHand,
    exercise.remembers,
    exercise.wrong.map(({ behaviour }) => behaviour),
  ];
  return checksum([exercise.version, finer, language, assetPaths(WHAT_MARKS).sort()]);
}

/** It changes with all that a finding rests on. No check sees a pupil's own modules or files. */
export function checkKey(exercise: InPython, answer: string): string {
  const marking = markings.get(exercise) ?? markingOf(exercise);
  markings.set(exercise, marking);
  return `${exercise.id} ${marking} ${checksum(answer)}`;
}
