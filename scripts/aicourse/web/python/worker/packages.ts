// Installs the parts that runs ask for, and keeps Python as it is after importing slow packages.

import type { Job } from "../interface";
import type { FromWorker, Need, PartName } from "../protocol";
import type { Disk } from "../pyodide/disk";
import type { Memory, State } from "../pyodide/memory";
import { importsOf } from "./imports";
import type { Inbox } from "./inbox";

/** Each is a copy of Python's memory. */
const MOST_STATES = 2;
const MODULE = /^\/lib\/packages\/[^/]+\/([\w/]+?)(?:\/__init__)?\.(?:pyc?|(?:[^/]+\.)?so)$/;

/** The part of site/packages/bundle.py's listing that matters here. */
interface Listed {
  name: string;
  imports: string[];
  preload: string[];
}

/** runner/packages.py has it. */
type Preload = (modules: string, importing: boolean) => "done" | "failed" | "interrupted";

export class Packages {
  private readonly installed = new Set<PartName>();
  /** The installed modules that must be imported before a run, and the package of each. */
  private readonly preloadable = new Map<string, string>();
  /** The one that was used last is first. */
  private kept: { modules: string[]; state: State }[] = [];

  constructor(
    private readonly listed: Listed[],
    private readonly inbox: Inbox,
    private readonly disk: Disk,
    private readonly memory: Memory,
    private readonly preload: Preload,
    private readonly post: (message: FromWorker) => void,
  ) {}

  /** Says whether anything was new, as the files must then be laid out again. */
  async install(needs: Need[]): Promise<boolean> {
    const before = this.installed.size;
    if (this.inbox.has("library")) {
      this.disk.addLibrary(await this.inbox.take("library"));
      this.installed.add("library");
    }
    for (const need of needs) {
      const parts = need.parts.filter((name) => name !== "library" && !this.installed.has(name));
      if (parts.length > 0) this.post({ type: "importing", package: need.package });
      for (const name of parts) {
        const content = await this.inbox.take(name);
        if (name.startsWith("data-")) this.disk.addLargeFile(name, content);
        else for (const path of this.disk.addPackage(content)) this.note(path);
        this.installed.add(name);
      }
    }
    return this.installed.size > before;
  }

  /**
   * What the job starts from: that depends on its own imports, and never on an earlier job's.
   * There is none if a package has asked for another. `tidy` lays out the job's files again.
   */
  stateFor(job: Job, needs: Need[], tidy: () => void): State | undefined {
    const modules = this.toPreload(job, needs);
    if (modules.length === 0) return this.memory.plain;
    const [nearest] = this.kept
      .filter((kept) => kept.modules.every((module) => modules.includes(module)))
      .sort((a, b) => b.modules.length - a.modules.length);
    let found = nearest;
    if (found?.modules.length !== modules.length) {
      const state = this.importOnto(nearest?.state ?? this.memory.plain, modules);
      tidy();
      if (!state) return undefined;
      found = { modules, state };
    }
    // The nearest stays too, as the next program is likelier to want it than an older one.
    const latest = new Set([found, nearest ?? found, ...this.kept]);
    this.kept = [...latest].slice(0, MOST_STATES);
    return found.state;
  }

  private toPreload(job: Job, needs: Need[]): string[] {
    if (this.preloadable.size === 0) return [];
    const named = importsOf(job, (module) => this.disk.source(module));
    const withParents = [...needs.map(({ module }) => module), ...named].flatMap((name) =>
      name.split(".").map((_, at, words) => words.slice(0, at + 1).join(".")),
    );
    return [...new Set(withParents)].filter((module) => this.preloadable.has(module)).sort();
  }

  private importOnto(start: State, modules: string[]): State | undefined {
    this.post({ type: "importing", package: this.preloadable.get(modules[0] as string) as string });
    this.disk.reset(); // the state may serve another owner, so it must rest on none of this one's files
    this.memory.enter(start);
    const result = this.preload(modules.join(" "), true);
    if (result === "interrupted") return undefined;
    if (result === "failed") {
      // The run will meet the same error, and show it at the line that imports.
      this.memory.enter(start);
      this.preload(modules.join(" "), false);
    }
    return this.memory.capture();
  }

  private note(path: string): void {
    const words = MODULE.exec(path)?.[1]?.split("/") ?? [];
    const [top = ""] = words;
    const found = this.listed.find(({ imports }) => imports.includes(top));
    if (!found?.preload.length) return;
    // A folder with no __init__.py can be imported too.
    for (const module of [top, words.join(".")]) this.preloadable.set(module, found.name);
  }
}
