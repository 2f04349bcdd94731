// The pupil's programs and text files as one list. They share a folder, and so share names.

import { sizeOf } from "@web/base/file-content";
import type { Python } from "@web/python/interface";
import { MB } from "@web/storage/store/files";
import type { SavedProgram } from "@web/storage/store/format";
import type { Work } from "@web/storage/work/work";
import * as v from "valibot";
import { askPython } from "../ask-python";
import { programCell } from "../cell/own-programs";
import { MOST_TABLE_MB } from "../files/importer";
import { tableWords } from "../files/table-words";
import { fileWords } from "../files/words";
import { LARGEST_EDITED_KB, MOST_PROGRAMS, MOST_PROGRAMS_MB } from "./limits";
import { workshopWords as words } from "./words";

const UPLOAD = "upload.bytes";

/** What runner/file_names.py says of a name. */
const Named = v.object({ name: v.string(), refusal: v.string(), remark: v.string() });
export type Named = v.InferOutput<typeof Named>;
const Opened = v.object({ ...Named.entries, wanted: v.string(), text: v.string() });
export type Opened = v.InferOutput<typeof Opened>;

export interface Item {
  name: string;
  isProgram: boolean;
  text: string;
  hasRivals: boolean;
}

export function isProgramName(name: string): boolean {
  return name.endsWith(".py");
}

export function bytesIn(text: string): number {
  return sizeOf({ content: text, encoding: "text" });
}

/** A method that can be refused gives the reason in words, and otherwise "". */
export class Desk {
  constructor(
    private readonly work: Work,
    private readonly python: Python,
  ) {}

  /** Programs first. */
  get items(): Item[] {
    const programs = this.work.programs.value.flatMap(([name, { value }]) => {
      const hasRivals = value.rivals.length > 0;
      return value.current ? [{ name, isProgram: true, text: value.current.code, hasRivals }] : [];
    });
    const texts = (this.work.shelf.value ?? [])
      .filter(({ id, value }) => value.encoding === "text" && !isProgramName(id))
      .map(({ id, value, rivals }) => ({
        name: id,
        isProgram: false,
        text: value.content,
        hasRivals: rivals.length > 0,
      }));
    return [...programs.sort((a, b) => (a.name < b.name ? -1 : 1)), ...texts];
  }

  /** The names of those that can still be brought back. */
  get removed(): string[] {
    const programs = this.work.programs.value.filter(
      ([, { value }]) => !value.current && value.dropped.length > 0,
    );
    const files = this.work.shelf.removed.filter((name) => !isProgramName(name));
    return [...programs.map(([name]) => name), ...files];
  }

  /** With all that has been typed, here or in another tab. */
  async latest(name: string): Promise<Item | undefined> {
    await this.work.settled();
    await this.work.forRun();
    return this.items.find((item) => item.name === name);
  }

  /** `renaming` may keep its name, or change only its capitals. */
  async judge(wanted: string, isProgram: boolean, renaming = ""): Promise<Named | string> {
    const taken = (await this.taken()).filter((name) => name !== renaming);
    return askPython(this.python, { kind: "name", wanted, isProgram, taken }, {}, Named);
  }

  async read(file: File): Promise<Opened | string> {
    const { name, size } = file;
    if (size > MOST_TABLE_MB * MB) return words.tooLargeToOpen(name, MOST_TABLE_MB);
    const content = await file.arrayBuffer().catch(() => undefined);
    if (!content) return tableWords.unreadable(name);
    const job = { kind: "open", name, content: UPLOAD, taken: await this.taken() } as const;
    return askPython(this.python, job, { [UPLOAD]: new Blob([content]) }, Opened);
  }

  /** What it replaces can be brought back. */
  async save(name: string, text: string, replace = false): Promise<string> {
    if (!isProgramName(name)) {
      const kept = await this.work.shelf.keep(name, { content: text, encoding: "text" }, replace);
      if (kept === "kept") return "";
      return kept === "taken" ? fileWords.taken(name) : fileWords.why[kept];
    }
    const others = this.items.filter((item) => item.isProgram && item.name !== name);
    const total = others.reduce((sum, item) => sum + bytesIn(item.text), bytesIn(text));
    if (bytesIn(text) > LARGEST_EDITED_KB * 1000) return words.programTooLarge(name);
    if (others.length >= MOST_PROGRAMS || total > MOST_PROGRAMS_MB * MB) return words.noRoom;
    const slot = this.program(name);
    if (slot.value.current && !replace) return fileWords.taken(name);
    slot.remove();
    slot.save({ code: text });
    return "";
  }

  async rename(from: string, to: string): Promise<string> {
    const item = await this.latest(from);
    if (!item || from === to) return "";
    if (item.hasRivals) return words.chooseFirst(from);
    // The new one is saved first, so that a power cut leaves both rather than neither.
    if (item.isProgram) this.moveProgram(item, to);
    const refusal = item.isProgram ? "" : await this.save(to, item.text);
    if (refusal) return refusal;
    await this.change(from, "remove");
    await this.change(from, "forgetDropped");
    return "";
  }

  async change(name: string, how: "remove" | "undoDrop" | "forgetDropped"): Promise<void> {
    if (isProgramName(name)) return this.program(name)[how]();
    await this.work.settled();
    await this.work.shelf.change(name, how);
  }

  /** What the pupil typed into its controls goes with it. */
  private moveProgram({ name, text }: Item, to: string): void {
    this.program(to).remove();
    this.program(to).save({ code: text });
    for (const kind of ["activity", "view"] as const) {
      const controls = this.work.slot<object>(kind, `cell:${programCell(name)}`);
      if (!controls.value.current) continue;
      this.work.slot(kind, `cell:${programCell(to)}`).save(controls.value.current);
      controls.save({});
    }
  }

  private program(name: string) {
    return this.work.slot<SavedProgram>("program", name);
  }

  private async taken(): Promise<string[]> {
    const { programs } = await this.work.forRun();
    return [...Object.keys(programs), ...(this.work.shelf.value ?? []).map(({ id }) => id)];
  }
}
