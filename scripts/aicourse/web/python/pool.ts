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
} from "./protocol";
import { Sandbox } from "./sandbox";

const MOST_WORKERS = 3;
/** A spare makes Stop instant, but starting it must not slow the first run. */
const SPARE_AFTER_MS = 1500;
/** Most jobs are over sooner than another worker could start. */
const PATIENCE_MS = 300;
const DISPLACE_AFTER_MS = 3000;
const LONGEST_START_MS = 120_000;

export interface Borrower {
  owner?: string;
  /** An activity's program. The worker that ran it last may have kept its slow results. */
  program?: string;
  /** It runs none of the pupil's code, so it is no endless loop, however slow the laptop. */
  willEnd: boolean;
  /** The late parts that its worker must have. */
  parts: PartName[];
  begin(send: (message: ToWorker) => void): void;
  receive(message: RunMessage): void;
  /** The pool has taken the worker back, or has none to give. */
  refuse(reason: "displaced" | "unavailable"): void;
}

interface Slot {
  sandbox: Sandbox;
  ready: boolean;
  watchdog?: number;
  borrower?: Borrower;
  lentAt: number;
  used?: boolean;
  /** Whose code it has run, if that was said. */
  owner?: string;
}

function latePartsOf(borrower?: Borrower): PartName[] {
  return ["library", ...(borrower?.parts ?? [])];
}

export class Pool {
  readonly status = signal<Status>({ phase: "loading", progress: 0 });
  private slots: Slot[] = [];
  private queue: Borrower[] = [];
  private readonly loading = new Map<object, Loading>();
  private readonly lastRanOn = new Map<string | undefined, Slot>();
  private growTimer?: number;
  private spareTimer?: number;

  constructor(private readonly parts: Parts) {
    this.start();
    platform.onShownOrHidden(() => this.planSpare());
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
    this.lend();
  }

  /** Takes back the borrower's worker or place in the queue. A busy worker cannot be kept. */
  giveBack(borrower: Borrower, keep: boolean): void {
    this.queue = this.queue.filter((waiting) => waiting !== borrower);
    const slot = this.slots.find((candidate) => candidate.borrower === borrower);
    if (!slot) return;
    slot.borrower = undefined;
    if (!keep) this.remove(slot);
    if (this.slots.length === 0) this.addWorker();
    this.lend();
    this.planSpare();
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
        const timedOut: FromWorker = { type: "failed", detail: "timeout" };
        slot.watchdog = window.setTimeout(() => this.receive(slot, timedOut), LONGEST_START_MS);
      },
      () => {}, // start() reports the part that failed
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
    } else if (message.type === "ready") {
      slot.ready = true;
      clearTimeout(slot.watchdog);
      if (this.status.value.phase !== "ready") this.status.value = { phase: "ready", progress: 1 };
      this.lend();
      this.planSpare();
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
      const slot = this.workerFor(borrower);
      if (!slot) break;
      this.queue.shift();
      if (borrower.program) this.lastRanOn.set(borrower.program, slot);
      slot.used = true;
      slot.owner = borrower.owner;
      slot.borrower = borrower;
      slot.lentAt = performance.now();
      for (const name of latePartsOf(borrower)) {
        const part = this.parts.loaded.get(name);
        if (part) slot.sandbox.give(name, part);
      }
      borrower.begin((message) => slot.sandbox.send(message));
    }
    if (this.queue.length > 0 && this.growTimer === undefined) {
      this.growTimer = window.setTimeout(() => this.makeRoom(), PATIENCE_MS);
    }
  }

  /** Owners stay on their own workers, so that each costs only one start. */
  private workerFor({ owner, program }: Borrower): Slot | undefined {
    for (const slot of this.idle()) {
      if (slot.used && slot.owner !== owner) this.replace(slot);
    }
    const idle = this.idle();
    const usual = idle.find((slot) => slot === this.lastRanOn.get(program));
    return usual ?? idle.find((slot) => slot.owner === owner) ?? idle[0];
  }

  private makeRoom(): void {
    this.growTimer = undefined;
    if (this.queue.length > 0 && this.slots.every((slot) => slot.ready)) {
      const busyFor = (ms: number): Slot[] =>
        this.slots
          .filter(({ lentAt }) => performance.now() - lentAt >= ms)
          .sort((a, b) => a.lentAt - b.lentAt);
      if (this.slots.length >= MOST_WORKERS) {
        const oldest = busyFor(DISPLACE_AFTER_MS).find(({ borrower }) => !borrower?.willEnd);
        oldest?.borrower?.refuse("displaced");
      } else if (this.slots.length === 0 || busyFor(PATIENCE_MS).length > 0) {
        this.addWorker();
      }
    }
    this.lend();
  }

  private planSpare(): void {
    clearTimeout(this.spareTimer);
    const wanted = platform.isHidden() ? 1 : 2;
    for (const slot of this.idle().slice(wanted)) this.remove(slot);
    this.spareTimer = window.setTimeout(() => {
      if (this.status.value.phase === "ready" && this.slots.length < wanted) this.addWorker();
    }, SPARE_AFTER_MS);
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
