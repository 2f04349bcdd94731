// The class view's findings, for when the same answers come again. It keeps no name and no answer.

import { checksum } from "@web/base/json";
import { courseId } from "@web/base/settings";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import * as v from "valibot";
import { Checked, type Found } from "./checked";
import type { Memory } from "./ledger";
import type { Person } from "./roll";

/** With more, it begins afresh. */
const MOST_PUPILS = 1000;
const LONGEST_WAIT_MS = 2000;

const Kept = v.object({ pupil: v.string(), found: v.record(v.string(), Checked) });

interface Schema extends DBSchema {
  found: { key: string; value: v.InferOutput<typeof Kept> };
}

/** A store that is blocked or full costs only time, so no error is shown. */
export class Remembered implements Memory<Person> {
  private readonly found = new Map<string, Found>();
  private database?: IDBPDatabase<Schema>;
  readonly loaded = Promise.race([
    this.load().catch(() => {}),
    new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS)),
  ]);

  recall({ id }: Person): Found {
    return this.found.get(checksum(id)) ?? {};
  }

  keep({ id }: Person, found: Found): void {
    const pupil = checksum(id);
    this.found.set(pupil, found);
    this.database?.put("found", { pupil, found }).catch(() => {});
  }

  private async load(): Promise<void> {
    const database = await openDB<Schema>(`aicourse-class-view:${courseId}`, 1, {
      upgrade: (made) => made.createObjectStore("found", { keyPath: "pupil" }),
      blocking: (_, __, event) => (event.target as IDBDatabase).close(),
    });
    if ((await database.count("found")) > MOST_PUPILS) await database.clear("found");
    for (const kept of await database.getAll("found"))
      if (v.is(Kept, kept)) this.found.set(kept.pupil, kept.found);
    this.database = database;
  }
}
