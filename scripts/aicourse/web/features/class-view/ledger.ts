// What has been found for each pupil's answers, and the results that follow from it.

import { batch } from "@preact/signals";
import { markChoice } from "../exercise/choice";
import { checkKey } from "./check-key";
import { asChecked, asFinding, type Found } from "./checked";
import type { Exercise } from "./course";
import type { Finding } from "./findings";
import type { Pupil } from "./pupils";
import { answersIn, attemptAt, resultOf } from "./results";

/** Where findings outlive the page. */
export interface Memory<Who> {
  recall(pupil: Who): Found;
  keep(pupil: Who, found: Found): void;
}

export class Ledger<Who> {
  private readonly found = new Map<string, Found>();
  private readonly unsaved = new Set<Who & Pupil>();

  constructor(
    private readonly exercises: Exercise[],
    private readonly memory: Memory<Who>,
  ) {}

  /** Gives the pupil each result that needs no more checking. */
  open(pupil: Who & Pupil): void {
    this.found.set(pupil.id, { ...this.memory.recall(pupil), ...this.found.get(pupil.id) });
    pupil.results = new Map();
    for (const exercise of this.exercises) this.settle(pupil, exercise);
  }

  forget(pupil: Who & Pupil): void {
    this.found.delete(pupil.id);
    this.memory.keep(pupil, {});
    this.open(pupil);
  }

  /** Gives a result where all its answers have been checked, and else the next answer to check. */
  settle(pupil: Pupil, exercise: Exercise): { answer: string; seconds: number } | undefined {
    if (pupil.results.has(exercise.id)) return undefined;
    let wanted: { answer: string; seconds: number } | undefined;
    const result = resultOf(exercise, attemptAt(exercise, pupil.pieces), (answer, seconds) => {
      if (exercise.kind === "choose") return { answer, ...markChoice(exercise, answer) };
      const checked = this.found.get(pupil.id)?.[checkKey(exercise, answer)];
      if (checked && (checked.ranOut ?? seconds) >= seconds)
        return asFinding(exercise, answer, checked);
      wanted = { answer, seconds };
      return undefined;
    });
    if (result) pupil.results.set(exercise.id, result);
    return wanted;
  }

  note(pupil: Who & Pupil, exercise: Exercise, finding: Finding): void {
    const found = this.found.get(pupil.id);
    if (found && exercise.kind !== "choose")
      found[checkKey(exercise, finding.answer)] = asChecked(exercise, finding);
    this.unsaved.add(pupil);
  }

  /** Hands the memory what is new for these pupils. */
  save(pupils: (Who & Pupil)[]): void {
    const changed = pupils.filter((pupil) => this.unsaved.has(pupil));
    this.unsaved.clear();
    batch(() => {
      for (const pupil of changed) this.memory.keep(pupil, this.worthKeeping(pupil));
    });
  }

  /** Only for answers that the pupil still has. */
  private worthKeeping({ id, pieces }: Pupil): Found {
    const found = this.found.get(id) ?? {};
    const kept = this.exercises.flatMap((exercise) => {
      if (exercise.kind === "choose") return [];
      const attempt = attemptAt(exercise, pieces);
      return answersIn(exercise, attempt).flatMap((answer) => {
        const key = checkKey(exercise, answer);
        const checked = found[key];
        // Code that passed for the pupil may have run out of time only because this laptop was busy.
        const isDoubtful = checked?.ranOut !== undefined && answer === attempt.record?.passedWith;
        return checked && !isDoubtful ? [[key, checked] as const] : [];
      });
    });
    return Object.fromEntries(kept);
  }
}
