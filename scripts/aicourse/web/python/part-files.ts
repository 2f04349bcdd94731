// A part's file is a script that hands over its content, because file:// allows nothing else.
// From a server it is fetched as text, so that its bytes can be counted and a failure explained.

import { runScript } from "@web/base/scripts";
import { siteUrl } from "@web/base/settings";
import { type Read, type Reading, unwrap } from "./part-format";
import type { PartName } from "./protocol";

const handedOver = new Map<PartName, string>();

export async function readByScript({ name, file }: Reading): Promise<Read> {
  window.aicoursePart = (given, packed) => handedOver.set(given, packed);
  // WebKit caches even a local script, and would give every page a damaged one that is now mended.
  const found = await runScript(`${file}?${Math.random()}`);
  const packed = handedOver.get(name);
  handedOver.delete(name);
  return packed ? { packed } : { cause: found ? "damaged" : "missing" };
}

export async function readByFetch({ file, cache, arrived }: Reading): Promise<Read> {
  const [pieces, decoder] = [[] as string[], new TextDecoder()];
  try {
    const response = await fetch(siteUrl(file), { cache });
    if (!response.ok || !response.body) return { cause: response.status < 500 ? "missing" : "cut" };
    let owed = Number(response.headers.get("Content-Length"));
    const reader = response.body.getReader();
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      pieces.push(decoder.decode(piece.value));
      arrived(piece.value.length);
      owed -= piece.value.length;
    }
    const read = unwrap(pieces.join(""));
    // From a simple server, Firefox takes a broken connection for the end of the file.
    return "cause" in read && owed > 0 ? { cause: "cut" } : read;
  } catch {
    return { cause: "cut" };
  }
}

export async function isCached(file: string): Promise<boolean> {
  try {
    const response = await fetch(siteUrl(file), { cache: "only-if-cached", mode: "same-origin" });
    await response.body?.cancel();
    return response.ok;
  } catch {
    return false;
  }
}

declare global {
  interface Window {
    aicoursePart: (name: PartName, packed: string) => void;
  }
}
