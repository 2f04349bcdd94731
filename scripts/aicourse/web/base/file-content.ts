// A file's content as JSON: how a program hands one over, and how the store keeps it.

import * as v from "valibot";
import { fromBase64 } from "./bytes";

/** A file can be 20 MB, so this uses no repeated group, for which an engine might keep a stack. */
function isBase64(text: string): boolean {
  return text.length % 4 === 0 && !/[^A-Za-z0-9+/]/.test(text.replace(/==?$/, ""));
}

export const SavedFile = v.pipe(
  v.object({ content: v.string(), encoding: v.picklist(["text", "base64"]) }),
  v.check(({ content, encoding }) => encoding === "text" || isBase64(content)),
);
export type SavedFile = v.InferOutput<typeof SavedFile>;

export function bytesOf({ content, encoding }: SavedFile): Uint8Array<ArrayBuffer> {
  return encoding === "base64" ? fromBase64(content) : new TextEncoder().encode(content);
}

const blobs = new WeakMap<SavedFile, Blob>();

/** A worker can be sent one without its bytes being copied. It is made once for each file. */
export function blobOf(file: SavedFile): Blob {
  const blob =
    blobs.get(file) ?? new Blob([file.encoding === "text" ? file.content : bytesOf(file)]);
  blobs.set(file, blob);
  return blob;
}

export function sizeOf({ content, encoding }: SavedFile): number {
  if (encoding === "text") return new Blob([content]).size;
  return Math.floor((content.length * 3) / 4) - (content.slice(-2).split("=").length - 1);
}
