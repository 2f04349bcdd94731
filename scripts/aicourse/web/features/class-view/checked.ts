// What checking found for an answer, in a form that can be kept. It holds no markup, since a mark
// book's file can be edited.

import { finite, whole } from "@web/base/schemas";
import * as v from "valibot";
import type { CodeExercise, TypedExercise } from "../exercise/types";
import type { Finding } from "./findings";

export const Checked = v.object({
  passed: v.boolean(),
  unclear: v.optional(v.boolean()),
  close: v.optional(v.boolean()),
  note: v.optional(v.string()),
  fault: v.optional(v.string()),
  /** Which of the author's wrong answers it is. */
  wrong: v.optional(whole),
  /** The seconds that it had, if they ran out. */
  ranOut: v.optional(finite),
});
export type Checked = v.InferOutput<typeof Checked>;

/** By `checkKey`. Each pupil has their own, since their code can spoil the worker that it runs in. */
export type Found = Record<string, Checked>;

export type InPython = CodeExercise | TypedExercise;

function feedbackOf(exercise: InPython): string[] {
  if (exercise.kind === "code") return exercise.wrong.map(({ feedbackHtml }) => feedbackHtml);
  return exercise.kind === "predict" ? exercise.feedbackHtml : [];
}

export function asChecked(exercise: InPython, finding: Finding): Checked {
  const { passed, unclear, close, note, fault, ranOut, feedbackHtml } = finding;
  const wrong = feedbackHtml ? feedbackOf(exercise).indexOf(feedbackHtml) : undefined;
  return { passed, unclear, close, note, fault, ranOut, wrong };
}

export function asFinding(exercise: InPython, answer: string, checked: Checked): Finding {
  const { passed, unclear, close, note, fault, ranOut, wrong = -1 } = checked;
  const feedbackHtml = feedbackOf(exercise)[wrong];
  return { answer, passed, unclear, close, note, fault, ranOut, feedbackHtml };
}
