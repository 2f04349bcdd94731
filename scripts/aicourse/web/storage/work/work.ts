// The pupil's work, as every part of the page sees it. A page belongs to one pupil for its whole
// life: changing pupil reloads it.

import { signal, untracked } from "@preact/signals-core";
import { blobOf, type SavedFile } from "@web/base/file-content";
import { compareText } from "@web/base/format";
import type { Files } from "@web/python/interface";
import { Store } from "../store/client";
import type { HeldFile } from "../store/files";
import {
  type Entry,
  type Held,
  KINDS,
  type Kind,
  membersOf,
  nameOf,
  type Piece,
  type Pupil,
  type SavedCode,
  type SavedProgram,
  UNNAMED,
  type Write,
} from "../store/format";
import { type Effort, effortIn, join } from "../store/history";
import { labelOf } from "../store/people";
import type { News, Opening, StoreTrouble } from "../store/service";
import { Inbox } from "./inbox";
import * as journal from "./journal";
import { Outbox } from "./outbox";
import { Shelf } from "./shelf";
import { Slot } from "./slot";

const STORE_PATIENCE_MS = 4000;

/** Python, by its file's name. */
type Sources = Record<string, string>;

export class Work {
  readonly trouble = signal<StoreTrouble | undefined>(undefined);
  /** Who is working, and who else has work here. Undefined if the store has not answered. */
  readonly opening = signal<Opening | undefined>(undefined);
  /** The piece that the pupil last changed in this page. */
  readonly lastChanged = signal<Piece | undefined>(undefined);
  /** Settles when saved work has loaded, or when it is clear that it will not. */
  readonly ready: Promise<void>;
  readonly store = new Store((news) => this.hear(news));
  readonly shelf = new Shelf(
    this.store,
    () => this.opening.value !== undefined,
    (trouble) => this.report(trouble),
  );
  readonly feedback = new Inbox(this.store);
  /** Each program that the pupil has, or once had, by its file's name. */
  readonly programs = signal<[string, Slot<SavedProgram>][]>([]);
  private readonly editedFiles = new Map<string, Slot<SavedFile | null>>();
  private readonly opened: Promise<unknown>;
  private readonly slots = new Map<string, Slot<unknown>>();
  private readonly outbox = new Outbox(
    (write) => this.commit(write),
    (trouble) => this.report(trouble),
  );

  constructor() {
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    this.opened = this.store.call("open", arrival?.type === "back_forward").then((opening) => {
      this.opening.value = opening;
    });
    this.ready = this.patiently(this.load());
    this.shelf.subscribe(() => {
      for (const name of this.editedFiles.keys()) this.fileToEdit(name);
    });
    // Going Back can thaw a page that belongs to the last pupil.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  get pupil(): string {
    return this.opening.value?.visit.pupil ?? UNNAMED;
  }

  /** Who is working: nobody while the work has no name, and two or three if they work together. */
  get people(): Pupil[] {
    const here = this.opening.value?.pupils.filter(({ id }) => membersOf(this.pupil).includes(id));
    return here?.sort((a, b) => compareText(labelOf(a), labelOf(b))) ?? [];
  }

  get effort(): Effort {
    return effortIn([...this.slots.values()].flatMap((slot) => slot.piece ?? []));
  }

  slot<T>(kind: Kind, id: string): Slot<T> {
    const name = nameOf({ kind, id });
    let slot = this.slots.get(name);
    if (!slot) {
      slot = new Slot({ kind, id }, (piece) => this.save(piece));
      this.slots.set(name, slot);
      if (kind === "file") this.editedFiles.set(id, slot as Slot<SavedFile | null>);
      if (kind === "program")
        this.programs.value = [...this.programs.peek(), [id, slot as Slot<SavedProgram>]];
    }
    return slot as Slot<T>;
  }

  /** A small file of the shelf's, whose every key goes through the journal, as a cell's does. */
  fileToEdit(name: string): Slot<SavedFile | null> {
    const held = this.shelf.pieceOf(name);
    if (held) untracked(() => this.bringUpToDate(held));
    return this.slot("file", name);
  }

  /** The store, once it has all that was typed. For whatever reads or moves the work as a whole. */
  async settled(): Promise<Store> {
    await this.outbox.flush();
    return this.store;
  }

  /** Everything that the pupil has, with whatever could not be saved. */
  async pieces(kinds: readonly Kind[] = KINDS): Promise<Piece[]> {
    if (this.opening.value) await this.patiently(this.refresh(kinds));
    const pieces = [...this.slots.values()].flatMap((slot) => slot.piece ?? []);
    const files = kinds.includes("file") ? await this.shelf.pieces() : [];
    const asTyped = files.map((file) => {
      const edited = this.editedFiles.get(file.id)?.piece;
      return edited ? join(edited, file) : file;
    });
    return [...pieces.filter(({ kind }) => kind !== "file" && kinds.includes(kind)), ...asTyped];
  }

  /** The pupil's files, edited modules and programs, as they are on any page and in any tab. */
  async forRun(): Promise<{ files: Files; edits: Sources; programs: Sources }> {
    const [pieces, shelved] = await Promise.all([
      this.pieces(["module", "program"]),
      this.shelf.forPrograms(),
    ]);
    const sourcesOf = (wanted: Kind): Sources =>
      Object.fromEntries(
        pieces.flatMap(({ kind, id }) => {
          const code = this.slot<SavedCode | SavedProgram>(kind, id).value.current?.code;
          return kind === wanted && typeof code === "string" ? [[id, code]] : [];
        }),
      );
    const typed = [...this.editedFiles].flatMap(([name, { value }]) =>
      value.current ? [[name, blobOf(value.current)]] : [],
    );
    const edits = sourcesOf("module");
    const files = { ...shelved, ...Object.fromEntries(typed), ...edits };
    return { files, edits, programs: sourcesOf("program") };
  }

  private report(trouble: StoreTrouble | undefined): void {
    this.trouble.value = trouble;
  }

  private async load(): Promise<void> {
    const unconfirmed = journal.unconfirmed();
    await this.opened.catch(() => {});
    for (const [note, writes] of unconfirmed) {
      for (const { piece, pupil } of writes) this.receive({ ...piece, pupil });
      this.outbox.post(note, writes);
    }
    await this.opened;
    await this.outbox.flush();
    await Promise.all([this.refresh(KINDS), this.feedback.read()]);
  }

  private async refresh(kinds: readonly Kind[]): Promise<void> {
    const inSlots = kinds.filter((kind) => kind !== "file");
    for (const entry of await this.store.call("list", inSlots)) this.receive(entry);
    if (this.trouble.value && this.outbox.writes.length === 0) this.trouble.value = undefined;
  }

  /** Waits for the store, but not for ever, and shows its trouble if it has any. */
  private patiently(request: Promise<void>): Promise<void> {
    return new Promise((resolve) => {
      const giveUp = (trouble: StoreTrouble): void => {
        this.trouble.value = trouble;
        resolve();
      };
      const timer = setTimeout(giveUp, STORE_PATIENCE_MS, "blocked");
      request.then(resolve, giveUp).finally(() => clearTimeout(timer));
    });
  }

  private save(piece: Held): void {
    const write = (): Write => ({
      pupil: this.pupil,
      visit: this.opening.value?.visit.id ?? "",
      piece,
    });
    const post = (): void => this.outbox.post(journal.note(write()), [write()]);
    if (this.opening.value) {
      post();
    } else {
      // The store has yet to say who is working.
      journal.note(write());
      this.opened.then(post, post);
    }
    // Once its slot shows it too.
    queueMicrotask(() => {
      this.lastChanged.value = piece;
    });
  }

  private async commit(write: Write): Promise<void> {
    this.receive(await this.store.call("write", write), write);
  }

  private receive(entry: Entry, confirmed?: Write): void {
    if (entry.pupil !== this.pupil) return;
    this.bringUpToDate(entry, confirmed);
    if (entry.kind === "file") this.shelf.take(entry as HeldFile);
  }

  private bringUpToDate(entry: Held, confirmed?: Write): void {
    const unsaved = this.outbox.writes.some(
      (write) =>
        write !== confirmed && write.piece.kind === entry.kind && write.piece.id === entry.id,
    );
    this.slot(entry.kind, entry.id).receive(entry, unsaved);
  }

  private hear(news: News): void {
    if (!this.opening.value) return;
    if ("saved" in news) this.receive(news.saved);
    else if ("feedback" in news) this.feedback.read();
    else if ("replaced" in news && news.replaced === this.pupil) location.reload();
    else if ("filesOf" in news && news.filesOf === this.pupil) this.shelf.changedElsewhere();
  }
}
