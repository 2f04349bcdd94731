// Checks each pupil's answers, and each answer only once.
//
// All code first gets a glance. What is too slow for that is set aside, and has its full time once
// everyone else has been checked.

import { batch, Signal, signal } from "@preact/signals";
import type { Python } from "@web/python/interface";
import { range } from "d3-array";
import { isTyped } from "../exercise/typed";
import type { CodeExercise } from "../exercise/types";
import type { Exercise } from "./course";
import {
  type CodeCheck,
  checkCode,
  checkTyped,
  compileChecks,
  glanceAt,
  type Wanted,
} from "./findings";
import type { Joined } from "./intake";
import { Ledger, type Memory } from "./ledger";
import type { Pupil } from "./pupils";
import { answersIn, attemptAt } from "./results";
import { classWords as words } from "./words";

/** Each needs a core, or time would run out unfairly. The pool's third worker is for projects. */
const AT_ONCE = Math.min(navigator.hardwareConcurrency, 2);
/** Drawing takes longer for a larger class, and must leave the processor to the checks. */
const REDRAW_MS = { least: 200, eachPupil: 25 };

export interface Checking<Who> {
  pupils: (Who & Pupil)[];
  busy: boolean;
}

/** One pupil's work on one exercise. */
interface Task<Who> {
  pupil: Who & Pupil;
  exercise: Exercise & CodeExercise;
}

interface Running<Who> {
  task?: Task<Who>;
  stop(): void;
}

function keyOf({ pupil, exercise }: Task<unknown>): string {
  return `${exercise.id} ${pupil.id}`;
}

async function inLanes(lanes: number, next: () => Promise<void> | undefined): Promise<void> {
  const lane = async (): Promise<void> => {
    for (let turn = next(); turn; turn = next()) await turn;
  };
  await Promise.all(range(lanes).map(lane));
}

export class Checker<Who extends Joined = Joined> extends Signal<Checking<Who>> {
  /** What is being done, in words. */
  readonly doing = signal("");
  /** Whether an answer went unchecked for want of the real language model. */
  readonly needsModel = signal(false);
  private readonly ledger: Ledger<Who>;
  private readonly codeExercises: (Exercise & CodeExercise)[];
  private compiled?: Promise<Map<string, string | undefined>>;
  private checking = false;
  /** Those who are to be checked, until the teacher stops it. */
  private due = new Set<Pupil>();
  /** Those of them whose work has not had its glance. */
  private queue: (Who & Pupil)[] = [];
  /** By `keyOf`, until they have a result. Such code gets no second glance. */
  private readonly slow = new Set<string>();
  private readonly setAside = new Map<string, Task<Who>>();
  private readonly running = new Set<Running<Who>>();
  private redraw?: number;

  constructor(
    private readonly python: Python,
    private readonly exercises: Exercise[],
    memory: Memory<Who>,
  ) {
    super({ pupils: [], busy: false });
    this.ledger = new Ledger(exercises, memory);
    this.codeExercises = exercises.filter((exercise) => exercise.kind === "code");
  }

  get unchecked(): (Who & Pupil)[] {
    return this.value.pupils.filter(({ results }) => results.size < this.exercises.length);
  }

  /** The class as it now is. A pupil whose `pieces` are the same list keeps their results. */
  follow(everyone: Who[]): void {
    const known = new Map(this.peek().pupils.map((pupil) => [pupil.id, pupil]));
    const pupils = everyone.map((now) => {
      const was = known.get(now.id);
      if (was?.pieces === now.pieces) return Object.assign(was, now);
      const pupil = Object.assign(was ?? {}, now, { results: new Map() });
      this.ledger.open(pupil);
      return pupil;
    });
    for (const { task, stop } of this.running)
      if (task && !pupils.some((each) => each === task.pupil)) stop();
    this.value = { pupils, busy: this.checking };
    this.check();
  }

  stop(): void {
    this.compiled = undefined;
    this.due.clear();
    this.queue = [];
    this.setAside.clear();
    for (const { stop } of this.running) stop();
  }

  /** Forgets all that was found, as after the laptop was too slow for some code. */
  checkAgain(): void {
    batch(() => {
      for (const pupil of this.value.pupils) this.ledger.forget(pupil);
    });
    this.check();
  }

  async check(): Promise<void> {
    this.queue = this.unchecked;
    this.due = new Set(this.queue);
    this.setAside.clear();
    if (this.checking) return this.publish();
    this.checking = true;
    this.needsModel.value = false;
    while (this.queue.length + this.setAside.size > 0) {
      this.publish();
      if (this.queue.length > 0) await this.glanceAtAll(this.queue.splice(0));
      else await this.checkSetAside();
    }
    this.checking = false;
    this.publish();
  }

  /** A lane stays with one pupil, as a worker may have to be replaced before it has another. */
  private async glanceAtAll(pupils: (Who & Pupil)[]): Promise<void> {
    const turns = [
      () => this.checkTyped(pupils),
      ...pupils.map((pupil) => async () => {
        for (const exercise of this.codeExercises) await this.glance({ pupil, exercise });
      }),
    ];
    await inLanes(AT_ONCE, () => turns.shift()?.());
  }

  /** Code must not run out of time for sharing the processor, unless it failed for its pupil too. */
  private async checkSetAside(): Promise<void> {
    const next = (mayBegin: (task: Task<Who>) => boolean) => () => {
      const task = this.queue.length === 0 && [...this.setAside.values()].find(mayBegin);
      return task ? this.checkInFull(task) : undefined;
    };
    await inLanes(
      AT_ONCE,
      next((task) => this.failedForPupil(task)),
    );
    await inLanes(
      1,
      next((task) => !this.failedForPupil(task)),
    );
  }

  private failedForPupil({ pupil, exercise }: Task<Who>): boolean {
    const { answer } = this.ledger.settle(pupil, exercise) ?? {};
    const { record } = attemptAt(exercise, pupil.pieces);
    return answer !== record?.passedWith && !!record?.failed.some((each) => each === answer);
  }

  /** One job marks the predictions and writing of them all. */
  private async checkTyped(pupils: (Who & Pupil)[]): Promise<void> {
    const asked = pupils.flatMap((pupil) =>
      this.exercises
        .filter(isTyped)
        .filter(({ id }) => !pupil.results.has(id))
        .map((exercise) => {
          const answers = answersIn(exercise, attemptAt(exercise, pupil.pieces));
          return { pupil, exercise, answers };
        }),
    );
    if (asked.length === 0) return;
    const { findings, stop } = checkTyped(this.python, asked);
    const found = await this.stoppable(findings, { stop });
    for (const [at, { pupil, exercise }] of asked.entries()) {
      for (const finding of found?.[at] ?? []) this.ledger.note(pupil, exercise, finding);
      this.ledger.settle(pupil, exercise);
    }
    this.publish();
  }

  private async glance(task: Task<Who>): Promise<void> {
    for (let wanted = this.wantedFor(task); wanted; wanted = this.wantedFor(task)) {
      if (this.slow.has(keyOf(task))) {
        this.setAside.set(keyOf(task), task);
        return;
      }
      const compiled = (await this.compiledChecks()).get(task.exercise.id);
      if (!this.due.has(task.pupil)) return;
      if (!(await this.learnFrom(glanceAt(this.python, wanted, compiled), task))) return;
    }
  }

  private async checkInFull(task: Task<Who>): Promise<void> {
    this.setAside.delete(keyOf(task));
    const wanted = this.wantedFor(task);
    if (!wanted || !(await this.learnFrom(checkCode(this.python, wanted), task))) return;
    if (this.wantedFor(task)) this.setAside.set(keyOf(task), task);
    this.publishSoon();
  }

  private wantedFor(task: Task<Who>): Wanted | undefined {
    const { pupil, exercise } = task;
    const next = this.ledger.settle(pupil, exercise);
    if (!next) this.slow.delete(keyOf(task));
    return next && this.due.has(pupil)
      ? { ...next, exercise, owner: `hand-in ${pupil.id}` }
      : undefined;
  }

  /** Says whether there was anything to learn. */
  private async learnFrom(
    { finding, outcome, stop }: CodeCheck,
    task: Task<Who>,
  ): Promise<boolean> {
    const { pupil, exercise } = task;
    this.publishSoon();
    const found = await this.stoppable(finding, { task, stop });
    if ((await outcome).kind === "no-model") this.needsModel.value = true;
    if (found === "unsure") this.slow.add(keyOf(task));
    else if (found) this.ledger.note(pupil, exercise, found);
    this.publishSoon();
    return found !== undefined;
  }

  private compiledChecks(): Promise<Map<string, string | undefined>> {
    if (!this.compiled) {
      const { compiled, stop } = compileChecks(this.python, this.codeExercises);
      this.compiled = this.stoppable(compiled, { stop });
    }
    return this.compiled;
  }

  private async stoppable<T>(result: Promise<T>, run: Running<Who>): Promise<T> {
    this.running.add(run);
    return result.finally(() => this.running.delete(run));
  }

  private publishSoon(): void {
    const ms = Math.max(REDRAW_MS.least, REDRAW_MS.eachPupil * this.peek().pupils.length);
    this.redraw ??= window.setTimeout(() => this.publish(), ms);
  }

  private publish(): void {
    clearTimeout(this.redraw);
    this.redraw = undefined;
    const { task } = [...this.running].find(({ task }) => task) ?? {};
    this.doing.value = task ? words.checking(task.pupil.label, task.exercise.title) : "";
    this.ledger.save(this.peek().pupils);
    this.value = { ...this.peek(), busy: this.checking };
  }
}
