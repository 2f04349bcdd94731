// Finds the scene for each state: from the build if it was prepared, and otherwise from Python.

import { type ReadonlySignal, Signal } from "@preact/signals";
import { onChange } from "@web/base/signals";
import type { Job, Listener, ModelUse, Outcome, Run } from "@web/python/interface";
import type { OutputEvent } from "@web/python/output";
import { timeToFinish } from "@web/python/patience";
import { append } from "@web/python/transcript";
import { pythonWords } from "@web/python/words";
import type { OwnFile } from "@web/storage/store/files";
import type { Services } from "../services";
import { type Edits, followEdits } from "./edits";
import { withLiveFigure } from "./live-figure";
import { type Prepared, type Source, sourceOf } from "./sources";

/** Running a cell clears the worker, so a pupil who comes back later warms it again. */
const STAYS_WARM_MS = 30_000;
/** Ending a worker loses all that `ui.cache` has kept, and the newer run is likely to need it. */
const WORTH_KEEPING_MS = 20_000;
/** A pause in typing this long is taken as the end of an edit. */
const PAUSE_IN_TYPING_MS = 500;

/** What is drawn, and what it came from. */
interface Picture {
  scene: unknown;
  facts: unknown;
  shown: object;
  edited: string[];
}

interface Underway {
  run?: Run;
  /** When it began, or when its packages had loaded. */
  startedAt: number;
  /** A warm-up answers no request. */
  request?: number;
  loading?: boolean;
  edits?: Edits;
}

export interface Stage extends Picture {
  /** What the controls show. */
  state: object;
  busy: boolean;
  /** The picture is still that of other work than the pupil's saved work. */
  restoring: boolean;
  progress?: number;
  model?: ModelUse;
  /** `raised`: Python raised an error, and was not merely stopped or missing. */
  problem?: { text: string; raised: boolean; needsModel: boolean };
}

function lacksModel(scene: unknown): boolean {
  return Array.isArray(scene) && scene.some((event) => event?.kind === "no-model");
}

function textOf(name: string, files: OwnFile[]): string | null {
  const file = files.find(({ id }) => id === name);
  return file?.value.encoding === "text" ? file.value.content : null;
}

export class Scenes extends Signal<Stage> {
  readonly edits: ReadonlySignal<Edits>;
  private readonly source: Source;
  /** What Python last drew, and with which edits. */
  private latest?: { edits: Edits; picture: Picture };
  /** The facts that some edits gave. Those from the build are true only of the course's code. */
  private known?: { edits: Edits; facts: unknown };
  private job?: Underway;
  /** The edits with which a run has filled `ui.cache`, if one has. */
  private keeping?: Edits;
  private readonly opening: object;
  /** The text of the pupil's file that was last sent to Python. */
  private sent?: string | null;
  private warmedAt = Number.NEGATIVE_INFINITY;
  private requests = 0;
  private impatience?: number;
  private typing?: number;
  /** Whether the real language model has come, so that a picture made without it will not do. */
  hasModel = false;

  constructor(
    activity: string,
    private readonly prepared: Prepared,
    private readonly services: Services,
    restored: object,
  ) {
    const { facts, scenes, usesEdits } = prepared;
    const source = sourceOf(activity, prepared);
    const opening = scenes[0]?.[0] ?? {};
    const shown = source.prepared(restored) === undefined ? opening : restored;
    const scene = source.prepared(shown);
    super({ state: restored, scene, facts, shown, edited: [], busy: false, restoring: false });
    this.source = source;
    this.opening = opening;
    this.edits = followEdits(services.work, usesEdits);
    onChange(this.edits, () => {
      // From now, the picture is out of date and so is any job that is under way.
      this.requests += 1;
      this.value = { ...this.value, busy: true };
      clearTimeout(this.typing);
      this.typing = window.setTimeout(() => this.request(this.value.state), PAUSE_IN_TYPING_MS);
    });
    onChange(services.work.shelf, (files = []) => {
      const name = this.ownFileIn(this.value.state);
      const hasChanged = name && this.sent !== undefined && this.sent !== textOf(name, files);
      if (hasChanged) this.request(this.value.state);
    });
    this.request(restored, true);
  }

  /** The latest request wins. */
  request(state: object, restoring = this.value.restoring): void {
    this.requests += 1;
    clearTimeout(this.typing);
    this.typing = undefined;
    const picture = this.pictureToHand(state);
    if (picture && !(this.hasModel && lacksModel(picture.scene))) {
      this.value = { ...picture, state, busy: false, restoring: false };
    } else {
      this.value = { ...this.value, state, restoring, busy: true, problem: undefined };
      if (!this.job) {
        this.compute();
        return;
      }
    }
    const { job } = this;
    clearTimeout(this.impatience);
    if (job && this.services.python.status.value.phase === "ready") {
      this.impatience = window.setTimeout(() => this.stopIfStale(job));
    }
  }

  /** Has the worker import the model while the pupil is still reaching for a control. */
  warmUp(): void {
    const { python } = this.services;
    const recently = performance.now() - this.warmedAt < STAYS_WARM_MS;
    if (recently || this.job || this.hasEdits() || python.status.value.phase !== "ready") return;
    // The opening state would push the pupil's table, and all that rests on it, out of the caches.
    if (this.ownFileIn(this.value.state)) return;
    this.warmedAt = performance.now();
    if (!this.prepared.program) {
      python.run(this.source.job(this.opening, false), {}, { output() {} });
      return;
    }
    // This fills the program's cache. A request waits for it, or another worker would do it again.
    const job: Underway = { startedAt: performance.now() };
    this.job = job;
    this.run(job, this.source.job(this.value.shown, false), this.edits.value).then(() => {
      this.job = undefined;
      if (this.value.busy && this.typing === undefined) this.compute();
    });
  }

  redoWithModel(): void {
    this.hasModel = true;
    this.request(this.value.state);
  }

  stop(): void {
    this.requests += 1;
    clearTimeout(this.typing);
    this.giveUp(pythonWords.outcome.stopped);
    this.job?.run?.stop();
  }

  private stopIfStale(job: Underway): void {
    // A job that had not yet read the state is already doing this request.
    if (job !== this.job || job.request === this.requests) return;
    if (job.request === undefined && !this.value.busy) return;
    const now = performance.now();
    const hasResults = job.edits === this.keeping && job.edits === this.edits.value;
    const keeping = hasResults ? job.startedAt + WORTH_KEEPING_MS - now : 0;
    const left = Math.max(keeping, timeToFinish(job.loading ? now : job.startedAt));
    if (left > 0) this.impatience = window.setTimeout(() => this.stopIfStale(job), left);
    else job.run?.giveWay();
  }

  private run(job: Underway, asked: Job, edits: Edits): Promise<[Outcome, OutputEvent[]]> {
    const events: OutputEvent[] = [];
    job.edits = edits;
    const listener: Listener = {
      output: (event) => {
        if (event.kind !== "progress") append(events, event);
        if (event.kind === "keeping") this.keeping = edits;
        if (event.kind === "live" && this.value.busy && this.prepared.program) {
          const scene = withLiveFigure(this.value.scene as OutputEvent[], events);
          this.value = { ...this.value, scene };
        }
        if (event.kind === "progress" && job.request === this.requests) {
          this.value = { ...this.value, progress: event.done / event.total || 0 };
        }
      },
      loading: (loading) => {
        job.loading = loading !== undefined;
        job.startedAt = performance.now();
      },
      ask: () => job.run?.stop(),
      model: (model) => {
        if (this.value.busy) this.value = { ...this.value, model };
      },
    };
    job.run = this.services.python.run(asked, edits, listener, { withoutModel: "carry-on" });
    return job.run.outcome.then((outcome) => [outcome, events]);
  }

  private pictureToHand(state: object): Picture | undefined {
    const { picture, edits } = this.latest ?? {};
    if (picture && edits === this.edits.value) {
      if (this.source.alsoSuits(picture.scene, picture.shown, state)) return picture;
    }
    const scene = this.hasEdits() ? undefined : this.source.prepared(state);
    if (scene !== undefined) return { scene, facts: this.prepared.facts, shown: state, edited: [] };
  }

  private hasEdits(): boolean {
    return Object.keys(this.edits.value).length > 0;
  }

  private ownFileIn(state: object): string | undefined {
    return Object.entries(state).find(([key]) => key === this.prepared.ownFile)?.[1] ?? undefined;
  }

  /**
   * Puts the text of the pupil's file in place of its name. Sent as one of the run's files, it
   * would count as the pupil's code, and the worker would forget all that the model had cached.
   */
  private async withOwnFile(state: object): Promise<object> {
    const name = this.ownFileIn(state);
    if (!name) return state;
    this.sent = textOf(name, await this.services.work.shelf.list());
    return { ...state, [String(this.prepared.ownFile)]: { text: this.sent } };
  }

  private async compute(): Promise<void> {
    const job: Underway = { startedAt: performance.now() };
    this.job = job;
    await Promise.resolve(); // so that several changes from one event make one job

    const [request, { state }, edits] = [this.requests, this.value, this.edits.value];
    job.request = request;
    const known = this.hasEdits() ? this.known : { edits, facts: this.prepared.facts };
    const withFacts = known?.edits !== edits;
    // An edited module may import one of the pupil's own.
    const { programs } = this.hasEdits() ? await this.services.work.forRun() : {};
    const asked = { ...this.source.job(await this.withOwnFile(state), withFacts), programs };
    const [outcome, events] = await this.run(job, asked, edits);
    this.job = undefined;
    if (!this.value.busy) return;

    const superseded = request !== this.requests;
    if (outcome.kind === "done") {
      const { scene, facts = known?.facts } = this.source.read(outcome.value, events, withFacts);
      this.known = { edits, facts };
      // Drawn even if superseded, so that the picture keeps up with a slider.
      const picture = { scene, facts, shown: state, edited: Object.keys(edits) };
      this.latest = { edits, picture };
      const restoring = superseded && this.value.restoring;
      this.value = { ...picture, state: this.value.state, busy: superseded, restoring };
    } else if (!superseded) {
      const needsModel = lacksModel(events) && !lacksModel(this.value.scene);
      const error = events.filter((event) => event.kind === "error").at(-1);
      if ("imported" in outcome)
        this.giveUp(error ? `${error.text}\n${error.advice}`.trim() : "", true, needsModel);
      else this.giveUp(pythonWords.outcome[outcome.kind]);
    }
    if (superseded && this.typing === undefined) await this.compute();
  }

  /** The state stays as the pupil made it, because it may hold their writing. */
  private giveUp(text: string, raised = false, needsModel = false): void {
    const problem = { text, raised, needsModel };
    this.value = { ...this.value, busy: false, progress: undefined, model: undefined, problem };
  }
}
