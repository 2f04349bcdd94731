// Keeps workers ready and lends them out, so that one endless loop never holds up another cell.

import { signal } from "@preact/signals-core";
import { FETCHING, fetchParts } from "./fetching";
import type { Loading, Status, Trouble } from "./interface";
import { type Parts, partFile } from "./parts";
import { platform } from "./platform";
import {
  type FromWorker,
  type PartName,
  type RunMessage,
  START_UP_PARTS,
  type ToWorker,
  type Trace,
} from "./protocol";
import { Sandbox } from "./sandbox";
import type { Use } from "./tab-use";

const MOST_WORKERS = 3;
/** How many workers a tab starts without being asked, and how many idle ones it keeps. */
const WORKERS: Record<Use, { started: number; kept: number }> = {
  typing: { started: 2, kept: 2 },
  reading: { started: 1, kept: 2 },
  aside: { started: 1, kept: 1 },
  away: { started: 0, kept: 0 },
};
/** Starting a spare must not slow a run, and a worker must not end between two runs. */
const ADJUST_AFTER_MS = 1500;
/** Most jobs are over sooner than another worker could start. */
const PATIENCE_MS = 300;
const DISPLACE_AFTER_MS = 3000;
const LONGEST_START_MS = 120_000;

export interface Wishes {
  owner?: string;
  /** An activity's program. The worker that ran it last may have kept its slow results. */
  program?: string;
  /** It is the course's own code, or is being marked to a time limit. It is never displaced. */
  willEnd: boolean;
  /** The late parts that its worker must have. */
  parts: PartName[];
}

export interface Borrower {
  wishes: Wishes;
  begin(send: (message: ToWorker) => void): void;
  receive(message: RunMessage): void;
  /** The pool has taken the worker back, or has none to give. */
  refuse(reason: "displaced" | "unavailable"): void;
}

interface Slot {
  sandbox: Sandbox;
  ready: boolean;
  watchdog?: number;
  givenAt?: number;
  borrower?: Borrower;
  lentAt: number;
  /** Whose code it ran last, if that was said. */
  owner?: string;
  trace?: Trace;
}

function latePartsOf(borrower?: Borrower): PartName[] {
  return ["library", ...(borrower?.wishes.parts ?? [])];
}

export class Pool {
  readonly status = signal<Status>({ phase: "loading", progress: 0 });
  /** How long the latest worker took to start, once it had its parts. */
  startMs = 0;
  private use: Use = "away";
  private hasStarted = false;
  private unfinishedRuns = 0;
  private slots: Slot[] = [];
  private queue: Borrower[] = [];
  private readonly loading = new Map<object, Loading>();
  private readonly lastRanOn = new Map<string | undefined, Slot>();
  private growTimer?: number;
  private adjustTimer?: number;

  constructor(private readonly parts: Parts) {
    platform.followUse((use) => {
      this.use = use;
      if (use !== "away") this.wake();
      this.planAdjusting();
    });
  }

  start(): void {
    const show = (share: number, trouble?: Trouble): void => {
      if (!["loading", "starting"].includes(this.status.value.phase)) return;
      const phase = share < 1 ? "loading" : "starting";
      this.status.value = { phase, progress: share * FETCHING, trouble };
    };
    this.status.value = { phase: "loading", progress: 0 };
    fetchParts(this.parts, START_UP_PARTS, show).catch((trouble: Trouble) => this.fail(trouble));
    this.addWorker();
  }

  borrow(borrower: Borrower): void {
    if (this.status.value.phase === "failed") {
      borrower.refuse("unavailable");
      return;
    }
    this.queue.push(borrower);
    this.wake();
    this.lend();
  }

  /** Between two tries, as when it waits for an answer, a run holds no worker but needs one. */
  async stayAwakeUntil(outcome: Promise<unknown>): Promise<void> {
    this.unfinishedRuns += 1;
    await outcome;
    this.unfinishedRuns -= 1;
    this.planAdjusting();
  }

  /** Takes back the borrower's worker or place in the queue. A busy worker cannot be kept. */
  giveBack(borrower: Borrower, keep: boolean): void {
    this.queue = this.queue.filter((waiting) => waiting !== borrower);
    const slot = this.slots.find((candidate) => candidate.borrower === borrower);
    if (!slot) return;
    slot.borrower = undefined;
    if (!keep || slot.trace === "lasting") this.remove(slot);
    this.wake();
    this.lend();
  }

  /** What holds up a late part, or stopped it. */
  report(trouble?: Trouble): void {
    if (this.status.value.phase === "ready") this.status.value = { ...this.status.value, trouble };
  }

  showLoading(run: object, loading?: Loading): void {
    if (loading) this.loading.set(run, loading);
    else this.loading.delete(run);
    this.status.value = { ...this.status.value, loading: [...this.loading.values()][0] };
  }

  private wake(): void {
    if (!this.hasStarted) this.start();
    else if (this.slots.length === 0 && this.status.value.phase === "ready") this.addWorker();
    this.hasStarted = true;
  }

  private addWorker(): void {
    const sandbox = new Sandbox((message) => this.receive(slot, message));
    const slot: Slot = { sandbox, ready: false, lentAt: 0 };
    this.slots.push(slot);
    const given = START_UP_PARTS.map(async (name) =>
      sandbox.give(name, await this.parts.get(name)),
    );
    Promise.all(given).then(
      () => {
        if (!this.slots.includes(slot)) return;
        slot.givenAt = performance.now();
        const timedOut: FromWorker = { type: "failed", detail: "timeout" };
        slot.watchdog = window.setTimeout(() => this.receive(slot, timedOut), LONGEST_START_MS);
      },
      (trouble: Trouble) => this.fail(trouble),
    );
  }

  private receive(slot: Slot, message: FromWorker): void {
    if (slot.owner !== undefined && (message.type === "damaged" || message.type === "failed")) {
      // The owner's code could have sent this, so it must cost no one else their Python.
      if (message.type === "damaged") {
        for (const name of latePartsOf(slot.borrower)) this.parts.discard(name);
      }
      slot.borrower?.refuse("unavailable");
      if (this.slots.includes(slot)) this.replace(slot);
    } else if (message.type === "trace") {
      // It came before the program could tamper with the worker, so nothing later may undo it.
      if (slot.trace !== "lasting")
        slot.trace = message.trace === "personal" ? "personal" : "lasting";
    } else if (message.type === "ready") {
      if (!slot.ready) this.startMs = performance.now() - (slot.givenAt ?? 0);
      slot.ready = true;
      clearTimeout(slot.watchdog);
      if (this.status.value.phase !== "ready") this.status.value = { phase: "ready", progress: 1 };
      this.lend();
    } else if (message.type === "damaged") {
      this.parts.discard(message.name);
      this.fail({ cause: "damaged", file: partFile(message.name) });
    } else if (message.type !== "failed") {
      slot.borrower?.receive(message);
    } else if (slot.borrower) {
      slot.borrower.receive({ type: "crashed" });
    } else {
      this.remove(slot);
      // A laptop may have room for one worker and not for a spare.
      if (this.slots.length === 0) this.fail({ cause: "engine", detail: message.detail });
    }
  }

  private lend(): void {
    for (const borrower of [...this.queue]) {
      const { owner, program } = borrower.wishes;
      const slot = this.workerFor(borrower.wishes);
      if (!slot) break;
      this.queue.shift();
      if (program) this.lastRanOn.set(program, slot);
      slot.owner = owner;
      slot.borrower = borrower;
      slot.lentAt = performance.now();
      for (const name of latePartsOf(borrower)) {
        const part = this.parts.loaded.get(name);
        if (part) slot.sandbox.give(name, part);
      }
      borrower.begin((message) => slot.sandbox.send(message));
    }
    // A class's jobs are short, but there are thousands.
    const isMarking = this.queue.some(({ wishes }) => wishes.owner !== undefined);
    const mayGrow = this.slots.length < MOST_WORKERS && this.slots.every((slot) => slot.ready);
    if (isMarking && mayGrow) this.addWorker();
    if (this.queue.length > 0 && this.growTimer === undefined) {
      this.growTimer = window.setTimeout(() => this.makeRoom(), PATIENCE_MS);
    }
    this.planAdjusting();
  }

  /** An owner stays on one worker, if it can, since a change of owner means wiping. */
  private workerFor({ owner, program }: Wishes): Slot | undefined {
    const idle = this.idle();
    const fitting = idle.filter((slot) => !slot.trace || slot.owner === owner);
    const unfit = fitting.length === 0 ? idle.at(-1) : undefined;
    if (unfit && this.slots.every((slot) => slot.ready)) this.replace(unfit);
    const usual = fitting.find((slot) => slot === this.lastRanOn.get(program));
    return usual ?? fitting.find((slot) => slot.owner === owner) ?? fitting[0];
  }

  private makeRoom(): void {
    this.growTimer = undefined;
    if (this.queue.length > 0 && this.slots.every((slot) => slot.ready)) {
      const busyFor = (ms: number): Slot[] =>
        this.slots
          .filter(({ lentAt }) => performance.now() - lentAt >= ms)
          .sort((a, b) => a.lentAt - b.lentAt);
      if (this.slots.length >= MOST_WORKERS) {
        const oldest = busyFor(DISPLACE_AFTER_MS).find(({ borrower }) => !borrower?.wishes.willEnd);
        oldest?.borrower?.refuse("displaced");
      } else if (this.slots.length === 0 || busyFor(PATIENCE_MS).length > 0) {
        this.addWorker();
      }
    }
    this.lend();
  }

  private planAdjusting(): void {
    clearTimeout(this.adjustTimer);
    this.adjustTimer = window.setTimeout(() => this.adjust(), ADJUST_AFTER_MS);
  }

  /** A spare makes Stop instant, but takes as much memory as two or three pages. */
  private adjust(): void {
    if (this.status.value.phase !== "ready") return;
    const mayBeStopped = this.slots.some(({ borrower }) => borrower?.wishes.willEnd === false);
    const { started, kept } = WORKERS[mayBeStopped && this.use === "reading" ? "typing" : this.use];
    const starting = this.queue.length === 0 ? this.slots.filter((slot) => !slot.ready) : [];
    const isAwaited = this.unfinishedRuns > this.slots.filter((slot) => slot.borrower).length;
    const unwanted = [...this.idle(), ...starting].slice(kept || Number(isAwaited));
    for (const slot of unwanted) this.remove(slot);
    if (this.slots.length < started) this.addWorker();
    const needsParts = (): boolean => this.slots.length > 0 || this.unfinishedRuns > 0;
    if (!needsParts()) this.parts.putAway(needsParts);
  }

  /** The one that was used last comes first, as it may have imported a package already. */
  private idle(): Slot[] {
    const idle = this.slots.filter((slot) => slot.ready && !slot.borrower);
    return idle.sort((a, b) => b.lentAt - a.lentAt);
  }

  private remove(slot: Slot): void {
    clearTimeout(slot.watchdog);
    slot.sandbox.end();
    this.slots = this.slots.filter((other) => other !== slot);
    for (const [program, usual] of this.lastRanOn)
      if (usual === slot) this.lastRanOn.delete(program);
  }

  private replace(slot: Slot): void {
    this.remove(slot);
    this.addWorker();
  }

  private fail(trouble: Trouble): void {
    if (this.status.value.phase === "failed") return;
    this.status.value = { phase: "failed", progress: 0, trouble };
    const borrowers = [...this.queue, ...this.slots.flatMap((slot) => slot.borrower ?? [])];
    for (const slot of this.slots) this.remove(slot);
    for (const borrower of borrowers) borrower.refuse("unavailable");
  }
}
