// The page's one model: where its file is, and whether it is loaded.

import { Signal } from "@preact/signals-core";
import type { ModelReply } from "../protocol";
import { Engine } from "./engine";
import type { ModelTrouble } from "./messages";

/** Every run is sent the remembered answers, so they must stay light. */
const MOST_REMEMBERED_CHARACTERS = 300_000;
/** A tab that is left in the background gives its memory back. */
const REST_AFTER_MS = 5 * 60_000;

export type Kept = "yes" | "full" | "blocked";

/** Where the browser keeps things from one page to the next. */
export interface Keeper {
  find(): Promise<Blob | undefined>;
  keep(file: Blob): Promise<Kept>;
  forget(): Promise<void>;
  /** Stays true if the tab dies while the model is loading. */
  isLoading: boolean;
}

export interface ModelState {
  /** "resting": there is a file, which will be loaded when a program needs it. */
  phase: "looking" | "absent" | "resting" | "loading" | "ready";
  /** Of loading, from 0 to 1. */
  progress?: number;
  /** Until the pupil has done something about it, programs find no model. */
  trouble?: ModelTrouble;
  kept?: Kept | "keeping";
}

export function isToHand({ phase, trouble }: ModelState): boolean {
  return !trouble && (phase === "resting" || phase === "ready");
}

export class Model extends Signal<ModelState> {
  /** By their questions. The oldest is first. */
  readonly answers = new Map<string, ModelReply>();
  private characters = 0;
  /** Until the browser has its own copy. */
  private picked?: Blob;
  private engine?: Engine;
  private resting?: number;

  constructor(private readonly keeper: Keeper) {
    // Otherwise an activity that needs the model would end the tab again at each reload.
    super({ phase: "looking", trouble: keeper.isLoading ? { cause: "memory" } : undefined });
    keeper.isLoading = false;
    this.look();
    document.addEventListener("visibilitychange", () => this.followTab());
    addEventListener("pagehide", () => this.rest());
  }

  pick(file: Blob): void {
    this.picked = file;
    this.load(file);
  }

  /** Loads the file, if there is one. */
  async wake(): Promise<void> {
    const file = await this.look();
    if (file && this.value.phase === "resting" && !this.value.trouble) this.load(file);
  }

  tryAgain(): void {
    this.change({ trouble: undefined });
    this.wake();
  }

  async remove(): Promise<void> {
    this.unload();
    this.picked = undefined;
    this.answers.clear();
    this.characters = 0;
    this.value = { phase: "looking" };
    await this.keeper.forget();
    await this.look();
  }

  /** There is no reply if the run has ended, or the model has gone. */
  async ask(question: string, ended: AbortSignal, onProgress: (progress: number) => void) {
    const reply =
      this.answers.get(question) ?? (await this.engine?.ask(question, ended, onProgress));
    if (reply && !this.answers.has(question)) this.remember(question, reply);
    return reply;
  }

  private remember(question: string, reply: ModelReply): void {
    this.answers.set(question, reply);
    this.characters += question.length + reply.json.length;
    for (const [oldest, { json }] of this.answers) {
      if (this.characters <= MOST_REMEMBERED_CHARACTERS) break;
      this.answers.delete(oldest);
      this.characters -= oldest.length + json.length;
    }
  }

  /** Another tab may have added the file, or removed it. */
  private async look(): Promise<Blob | undefined> {
    const found = await this.keeper.find();
    const file = this.picked ?? found;
    if (!this.picked) this.change({ kept: found && "yes" });
    if (this.engine) return file;
    const hasArrived = file && this.peek().phase === "absent";
    this.change({ phase: file ? "resting" : "absent", ...(hasArrived && { trouble: undefined }) });
    return file;
  }

  private async load(file: Blob): Promise<void> {
    this.unload();
    const engine = new Engine((trouble) => this.fail(trouble, file));
    this.engine = engine;
    this.keeper.isLoading = true;
    this.change({ phase: "loading", progress: 0, trouble: undefined });
    if (!(await engine.open(file, (progress) => this.change({ progress })))) return;
    this.keeper.isLoading = false;
    this.change({ phase: "ready", kept: file === this.picked ? "keeping" : "yes" });
    if (file !== this.picked) return;
    const kept = await this.keeper.keep(file);
    if (file !== this.picked) return;
    if (kept === "yes") this.picked = undefined; // it may be on a stick that will be pulled out
    this.change({ kept });
  }

  private fail(trouble: ModelTrouble, file: Blob): void {
    this.unload();
    if (trouble.cause === "memory" || trouble.cause === "engine") {
      this.change({ phase: "resting", trouble });
      return;
    }
    if (file !== this.picked) this.keeper.forget();
    this.picked = undefined;
    this.value = { phase: "absent", trouble };
  }

  private followTab(): void {
    clearTimeout(this.resting);
    if (!document.hidden) {
      this.look();
      return;
    }
    const restIfIdle = (): void => (this.engine?.isBusy ? this.followTab() : this.rest());
    this.resting = window.setTimeout(restIfIdle, REST_AFTER_MS);
  }

  private rest(): void {
    if (!this.engine) return;
    this.unload();
    this.change({ phase: "resting" });
  }

  private unload(): void {
    this.engine?.end();
    this.engine = undefined;
    this.keeper.isLoading = false;
  }

  private change(change: Partial<ModelState>): void {
    this.value = { ...this.peek(), ...change };
  }
}
