// Has the Python importer read a table. docs/maintain/tables.md describes it.

import { strings, whole } from "@web/base/schemas";
import type { Python } from "@web/python/interface";
import { pythonWords } from "@web/python/words";
import { MB } from "@web/storage/store/files";
import * as v from "valibot";
import { tableWords as words } from "./table-words";

export const MOST_TABLE_MB = 5;
export const TABLE_ENDINGS = ".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods,.zip";
const LONGEST_IMPORT_SECONDS = 180;

const Span = v.tuple([whole, whole]);
const Menu = v.object({
  sheets: strings,
  sheet: v.nullable(v.string()),
  headers: v.array(v.object({ rows: Span, text: v.string() })),
  header: v.nullable(Span),
});
const kept = v.boolean();
const CleanTable = v.object({
  name: v.string(),
  csv: v.string(),
  rowCount: whole,
  columns: v.array(
    v.object({ place: whole, name: v.string(), kept, hidden: v.boolean(), numeric: v.boolean() }),
  ),
  shownRows: v.array(v.object({ number: whole, kept, cells: strings })),
  skipsAfter: v.nullable(whole),
  asides: v.array(v.object({ kind: v.string(), finding: v.string(), rows: v.array(whole), kept })),
  changes: strings,
  doubts: strings,
  /** Those two, and what became of the asides. */
  notes: strings,
  menu: Menu,
  courseFiles: strings,
});
const Refused = v.object({ refusal: v.string(), menu: v.optional(Menu) });
const Answer = v.union([CleanTable, Refused]);
export type Menu = v.InferOutput<typeof Menu>;
export type CleanTable = v.InferOutput<typeof CleanTable>;

/** What the pupil has decided in the importer's place. */
export interface Choices {
  sheet?: string;
  /** The first and last rows that name the columns. */
  header?: [number, number];
  /** Whether to keep a column, by its place, or a row, by its number. */
  columns?: Record<number, boolean>;
  rows?: Record<number, boolean>;
}

/** The clean table, or the reason in words why there is none. */
export async function importTable(
  file: File,
  python: Python,
  signal: AbortSignal,
  choices: Choices = {},
): Promise<v.InferOutput<typeof Answer>> {
  if (file.size > MOST_TABLE_MB * MB)
    return { refusal: words.tooLarge(file.name, file.size, MOST_TABLE_MB) };
  const content = await file.arrayBuffer().catch(() => undefined);
  if (!content) return { refusal: words.unreadable(file.name) };
  const run = python.run(
    { kind: "table", name: file.name, content: "table.bytes", choices },
    { "table.bytes": new Blob([content]) },
    { output: (event) => event.kind === "error" && console.error(event.text) },
    { seconds: LONGEST_IMPORT_SECONDS },
  );
  const stop = (): void => run.stop();
  if (signal.aborted) stop();
  signal.addEventListener("abort", stop);
  const outcome = await run.outcome;
  signal.removeEventListener("abort", stop);

  if (outcome.kind === "done" && v.is(Answer, outcome.value)) return outcome.value;
  const failed = "imported" in outcome || outcome.kind === "crashed";
  return { refusal: failed ? words.importFailed(file.name) : pythonWords.outcome[outcome.kind] };
}
