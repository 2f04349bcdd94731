// How much the pupil is using this tab, which decides how many workers it is worth.

/**
 * "typing": the pupil may be writing an endless loop. "aside": still to be seen, but long unused,
 * or beside a window that is in use. "away": hidden, or two other tabs have been used since.
 */
export type Use = "typing" | "reading" | "aside" | "away";

/** A look at another tab that is no longer than this changes nothing. */
const FLICK_MS = 4000;
const UNUSED_MS = 5 * 60_000;
const TYPING = ["beforeinput", "paste"];
const REACHING = ["focus", "pointerover", "pointerdown", "click", "keydown", "wheel"];

/** Firefox refuses one if storage is blocked. Being hidden is then the only sign. */
function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel("aicourse-tab-in-use");
  } catch {
    return undefined;
  }
}

/** Tells the listener at once, and at each change. */
export function followUse(listener: (use: Use) => void): void {
  const [otherTabs, name] = [openChannel(), Math.random()];
  const usedSince = new Set<unknown>();
  let use: Use | undefined;
  let timer: number | undefined;

  const become = (now: Use): void => {
    if (now === use) return;
    use = now;
    listener(now);
  };
  const leaveAfter = (ms: number): void => {
    clearTimeout(timer);
    timer = window.setTimeout(
      () => become(document.hidden || usedSince.size > 1 ? "away" : "aside"),
      ms,
    );
  };
  const noteUse = (event?: Event): void => {
    if (document.hidden) return;
    if (usedSince.size > 0 || (use !== "typing" && use !== "reading")) otherTabs?.postMessage(name);
    usedSince.clear();
    become(use === "typing" || TYPING.includes(event?.type ?? "") ? "typing" : "reading");
    leaveAfter(UNUSED_MS);
  };

  otherTabs?.addEventListener("message", ({ data }) => {
    usedSince.add(data);
    leaveAfter(usedSince.size > 1 ? 0 : FLICK_MS);
  });
  for (const type of [...TYPING, ...REACHING]) {
    addEventListener(type, noteUse, { capture: true, passive: true });
  }
  document.addEventListener("visibilitychange", () =>
    document.hidden ? leaveAfter(FLICK_MS) : noteUse(),
  );
  if (document.hidden) become("away");
  else noteUse();
}
