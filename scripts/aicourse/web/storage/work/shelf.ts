// The pupil's files. They are too large for the journal, so each counts as saved only when the
// store says so. A page reads them once, and again when any tab changes them.

import { Signal } from "@preact/signals-core";
import type { SavedFile } from "@web/base/file-content";
import { blobOf } from "@web/base/file-content";
import type { Files } from "@web/python/interface";
import type { Store } from "../store/client";
import { type HeldFile, type Keeping, type OwnFile, ownFiles } from "../store/files";
import type { FileChange } from "../store/saving";
import type { StoreTrouble } from "../store/service";

/** Its value is undefined until something has needed the files. */
export class Shelf extends Signal<OwnFile[] | undefined> {
  private held: HeldFile[] = [];
  private reading?: Promise<OwnFile[]>;
  /** The reading that `held` comes from. */
  private finished?: Promise<OwnFile[]>;

  constructor(
    private readonly store: Store,
    private readonly isOpen: () => boolean,
    private readonly report: (trouble: StoreTrouble) => void,
  ) {
    super(undefined);
  }

  list(): Promise<OwnFile[]> {
    return this.reading ?? this.read();
  }

  async forPrograms(): Promise<Files> {
    return Object.fromEntries((await this.list()).map(({ id, value }) => [id, blobOf(value)]));
  }

  async keep(name: string, file: SavedFile, replace = false): Promise<Keeping | StoreTrouble> {
    if (!this.isOpen()) return "blocked";
    const answer = await this.store
      .call("keepFile", name, file, replace)
      .catch((trouble: StoreTrouble) => trouble);
    await this.read();
    return answer;
  }

  async change(name: string, how: FileChange): Promise<void> {
    await this.store.call("changeFile", name, how).catch(this.report);
    await this.read();
  }

  /** The names of the removed files that can still be brought back. */
  get removed(): string[] {
    const live = new Set(this.value?.map(({ id }) => id));
    return this.held.filter(({ id, dropped }) => dropped && !live.has(id)).map(({ id }) => id);
  }

  /** The files with their histories, those that were removed too. */
  async pieces(): Promise<HeldFile[]> {
    return this.isOpen() ? this.store.call("listFiles").catch(() => this.held) : [];
  }

  /** One file's history, as it was last read. */
  pieceOf(name: string): HeldFile | undefined {
    return this.held.find(({ id }) => id === name);
  }

  /** Takes in an edit to one file, without reading them all again at each key. */
  take(edited: HeldFile): void {
    if (!this.reading || this.reading !== this.finished) {
      this.changedElsewhere();
      return;
    }
    this.held = this.held.map((each) => (each.id === edited.id ? edited : each));
    const files = ownFiles(this.held);
    this.reading = this.finished = Promise.resolve(files);
    this.value = files;
  }

  changedElsewhere(): void {
    if (this.reading) this.read();
  }

  private async read(): Promise<OwnFile[]> {
    if (!this.isOpen()) return [];
    const reading: Promise<OwnFile[]> = this.store.call("listFiles").then(
      (held) => {
        const files = ownFiles(held);
        if (this.reading !== reading) return files;
        this.held = held;
        this.finished = reading;
        this.value = files;
        return files;
      },
      (trouble: StoreTrouble) => {
        this.report(trouble);
        this.reading = undefined;
        return this.value ?? [];
      },
    );
    this.reading = reading;
    return reading;
  }
}
