// Loads Python's files, each once, and knows how much of each has arrived.

import type { Trouble } from "./interface";
import { platform } from "./platform";
import type { PartName } from "./protocol";

export function partFile(name: PartName): string {
  return platform.pathOf(`python-${name}.js`);
}

export class Parts {
  /** Still packed. Workers unpack them, to keep the page responsive. */
  readonly loaded = new Map<PartName, string>();
  private readonly loading = new Map<PartName, Promise<string>>();
  private readonly bytes = new Map<PartName, number>();
  private readonly caches = new Map<PartName, RequestCache>();

  /** Rejects with a Trouble. */
  get(name: PartName): Promise<string> {
    const part = this.loading.get(name) ?? this.load(name);
    this.loading.set(name, part);
    return part;
  }

  /** Frees the memory of those that are at hand, unless they have come to be needed meanwhile. */
  async putAway(isNeeded: () => boolean): Promise<void> {
    for (const name of [...this.loaded.keys()]) {
      const isAtHand = await platform.isAtHand(partFile(name));
      if (isAtHand && this.loaded.has(name) && !isNeeded()) this.forget(name, "force-cache");
    }
  }

  /** Forgets a damaged part, and distrusts the browser's own copy of it. */
  discard(name: PartName): void {
    this.forget(name, "reload");
  }

  /** How much of these has arrived, by bytes, from 0 to 1. */
  share(names: readonly PartName[]): number {
    let [arrived, all] = [0, 0];
    for (const name of names) {
      const size = platform.sizeOf(name);
      arrived += this.loaded.has(name) ? size : Math.min(size, this.bytes.get(name) ?? 0);
      all += size;
    }
    return all ? arrived / all : 1;
  }

  private forget(name: PartName, nextTime: RequestCache): void {
    this.loaded.delete(name);
    this.loading.delete(name);
    this.bytes.delete(name);
    this.caches.set(name, nextTime);
  }

  private async load(name: PartName): Promise<string> {
    const file = partFile(name);
    const arrived = (more: number) => this.bytes.set(name, (this.bytes.get(name) ?? 0) + more);
    const cache = this.caches.get(name) ?? "default";
    const read = await platform.readPart({ name, file, cache, arrived });
    if ("cause" in read) {
      this.discard(name);
      throw { cause: read.cause, file } satisfies Trouble;
    }
    this.loaded.set(name, read.packed);
    return read.packed;
  }
}
