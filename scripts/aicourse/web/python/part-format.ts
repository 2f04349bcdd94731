// site/part_format.py writes each part as aicoursePart("NAME","CONTENT"), in zstd and then base64.

import type { PartName } from "./protocol";

export interface Reading {
  name: PartName;
  file: string;
  /** "reload" if the browser's own copy is spoilt, "force-cache" if it is known to be whole. */
  cache: RequestCache;
  arrived(bytes: number): void;
}

export type Read = { packed: string } | { cause: "missing" | "damaged" | "cut" };

export function unwrap(script: string): Read {
  const [call, , , packed, end] = script.split('"');
  const isWhole = call === "aicoursePart(" && end?.startsWith(")");
  return isWhole && packed ? { packed } : { cause: "damaged" };
}
