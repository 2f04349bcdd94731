// A page's cells, activities, exercises and widgets. Each kind's script comes only if it is there.

import type { Prepared } from "@web/features/activity/sources";
import { Cell, type CellData } from "@web/features/cell/Cell";
import { drawings, needsDrawings } from "@web/features/output/Events";
import type { OpeningData } from "@web/features/revision/Opening";
import type { ComponentChild } from "preact";

export type Mount = (component: ComponentChild, host: Element | null) => void;

// The class view has a root of its own.
const WIDGETS = '[data-widget]:not([data-widget="class-view"])';
export const PARTS = `[data-cell], [data-activity], [data-exercise], [data-opening], ${WIDGETS}`;

function embeddedData<T>(host: Element): T {
  return JSON.parse(host.querySelector(":scope > script")?.textContent ?? "null");
}

function loadView(name: string) {
  // esbuild bundles every file that this pattern can match.
  return import(`../../../activities/${name.replaceAll("-", "_")}/view.tsx`);
}

/** Takes over from the stored cell, with whatever the pupil has done to its Run. */
function mountCell(host: HTMLElement, data: CellData, mount: Mount): void {
  const run = () => host.querySelector<HTMLElement>(".ac-cell-bar .ac-primary");
  if (run()?.matches(":active")) {
    // To replace it now would lose the click.
    setTimeout(() => mountCell(host, data, mount), 50);
    return;
  }
  const hadFocus = run() === document.activeElement;
  const stored = {
    coloured: host.querySelector(".ac-plain-code pre")?.innerHTML,
    wasRunPressed: run()?.hasAttribute("aria-busy"),
  };
  mount(<Cell {...{ host, data }} {...stored} />, host);
  if (hadFocus) run()?.focus({ preventScroll: true });
}

/** A part keeps its stored form until it has all that it needs to draw. */
export async function prepare(host: HTMLElement, mount: Mount): Promise<() => void> {
  const { cell, activity, exercise, opening, widget } = host.dataset;
  if (cell) {
    const data = embeddedData<CellData>(host);
    if (data.stored.some(needsDrawings)) await drawings.load();
    return () => mountCell(host, data, mount);
  }
  if (activity) {
    const prepared = embeddedData<Prepared>(host);
    const [{ Activity }] = await Promise.all([
      import("@web/features/activity/Activity"),
      prepared.program ? drawings.load() : loadView(activity),
    ]);
    const body = host.querySelector(".ac-activity-body");
    return () => mount(<Activity {...{ host, prepared, loadView }} />, body);
  }
  if (exercise) {
    const { Exercise } = await import("@web/features/exercise/Exercise");
    const body = host.querySelector(".ac-exercise-body");
    return () => mount(<Exercise host={host} exercise={embeddedData(host)} />, body);
  }
  if (opening !== undefined) {
    const { Opening } = await import("@web/features/revision/Opening");
    return () => mount(<Opening {...embeddedData<OpeningData>(host)} />, host);
  }
  const { default: Widget } = await import(`../widgets/${widget}.tsx`);
  return () => mount(<Widget host={host} />, host);
}
