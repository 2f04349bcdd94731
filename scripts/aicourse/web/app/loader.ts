// Fetches the scripts that were cut from course.js, which begins with this. They are in AMD form.
// An `import()` never fails: it waits, while the page says what is missing and tries again.

import { runScript } from "@web/base/scripts";
import { ownTask } from "@web/base/tasks";

const FOLDER = "assets/course";
const MAIN = "course";
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
/** A request that a network has swallowed never fails. */
const PATIENCE_MS = 45_000;

type Factory = (...needs: unknown[]) => void;
type Definition = [needs: string[], factory: Factory];

declare global {
  var aicourseScripts: {
    define(id: string, needs: string[] | Factory, factory?: Factory): void;
    /** Told the paths of the files that have not come, whenever those change. */
    onMissing?(files: string[]): void;
    retry(): void;
  };
}

const definitions = new Map<string, Definition>();
const modules = new Map<string, Promise<object>>();
const missing = new Set<string>();
const retries = new EventTarget();

function report(file: string, isMissing: boolean): void {
  if (isMissing) missing.add(file);
  else if (!missing.delete(file)) return;
  aicourseScripts.onMissing?.([...missing]);
}

async function definitionOf(id: string): Promise<Definition> {
  const file = `${FOLDER}/${id}.js`;
  for (let pause = FIRST_RETRY_MS; ; pause = Math.min(2 * pause, LONGEST_RETRY_MS)) {
    await new Promise((ended) => {
      runScript(file).then(ended);
      setTimeout(ended, PATIENCE_MS);
    });
    const definition = definitions.get(id);
    report(file, !definition);
    if (definition) return definition;
    await new Promise((again) => {
      retries.addEventListener("retry", again, { once: true });
      setTimeout(again, pause);
    });
  }
}

function require([id = ""]: string[], resolve: (module: object) => void): void {
  load(id).then(resolve);
}

function run([needs, factory]: Definition, imported: Record<string, object> = {}): object {
  const exports = {};
  const given: Record<string, unknown> = { ...imported, require, exports };
  factory(...needs.map((need) => given[need]));
  return exports;
}

async function fetchAndRun(id: string): Promise<object> {
  const definition = await definitionOf(id);
  const scripts = definition[0].filter((need) => need.startsWith("./"));
  const imported = await Promise.all(scripts.map(async (need) => [need, await load(need)]));
  await ownTask();
  return run(definition, Object.fromEntries(imported));
}

function load(path: string): Promise<object> {
  const id = path.replace("./", "");
  const module = modules.get(id) ?? fetchAndRun(id);
  modules.set(id, module);
  return module;
}

globalThis.aicourseScripts = {
  define(id, needs, factory) {
    const definition = (factory ? [needs, factory] : [[], needs]) as Definition;
    if (id !== MAIN) definitions.set(id, definition);
    else modules.set(id, Promise.resolve(run(definition)));
  },
  retry: () => retries.dispatchEvent(new Event("retry")),
};
