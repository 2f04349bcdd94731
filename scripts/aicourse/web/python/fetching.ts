// Waits for some of Python's parts, and tells a slow network from one that has stopped.

import type { Trouble } from "./interface";
import { type Parts, partFile } from "./parts";
import { platform } from "./platform";
import type { PartName } from "./protocol";

/** Of the wait for Python or for a package, the share that the bar gives to fetching it. */
export const FETCHING = 0.9;
const LOOK_EVERY_MS = 250;
/** What the browser had in its cache has come by now, and says nothing of the network's speed. */
const CACHE_MS = 1000;
const ESTIMATE_AFTER_MS = 4000;
const WORTH_SAYING_MS = 10_000;
const STALLED_MS = 20_000;

interface Mark {
  at: number;
  share: number;
}

/** Rejects with a Trouble. `show` gets the share that has arrived, and why the rest is late. */
export async function fetchParts(
  parts: Parts,
  names: readonly PartName[],
  show: (share: number, delay?: Trouble) => void,
): Promise<void> {
  const now = (): Mark => ({ at: performance.now(), share: parts.share(names) });
  const began = now();
  let [from, moved, isSlow, isOver] = [began, began, false, false];

  function delay(mark: Mark): Trouble | undefined {
    const late = names.find((name) => !parts.loaded.has(name));
    if (!late) return undefined;
    if (mark.at - moved.at >= STALLED_MS) return { cause: "stalled", file: partFile(late) };
    if (!platform.isServed() || mark.at - began.at < ESTIMATE_AFTER_MS) return undefined;
    if (moved.share <= from.share) return undefined;
    const msLeft = ((1 - moved.share) * (moved.at - from.at)) / (moved.share - from.share);
    isSlow ||= msLeft >= WORTH_SAYING_MS;
    return isSlow ? { cause: "slow", minutes: Math.ceil(msLeft / 60_000) } : undefined;
  }

  function look(): void {
    if (isOver) return;
    const mark = now();
    if (mark.at - began.at <= CACHE_MS) from = mark;
    if (mark.share > moved.share) moved = mark;
    show(mark.share, delay(mark));
  }

  look();
  const looking = setInterval(look, LOOK_EVERY_MS);
  try {
    await Promise.all(names.map((name) => parts.get(name).then(look)));
  } finally {
    isOver = true;
    clearInterval(looking);
  }
}
