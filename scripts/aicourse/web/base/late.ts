import { signal } from "@preact/signals-core";

/** A module that is fetched when it is first wanted: `new Late(() => import("./editor"))`. */
export class Late<Module> {
  private readonly module = signal<Module | undefined>(undefined);
  private loading?: Promise<Module>;

  constructor(private readonly fetch: () => Promise<Module>) {}

  /** Undefined until it has come. A component that reads this is then drawn again. */
  get ifHere(): Module | undefined {
    return this.module.value;
  }

  /** The same, and sends for it. */
  get wanted(): Module | undefined {
    this.load();
    return this.ifHere;
  }

  load(): Promise<Module> {
    this.loading ??= this.fetch().then((module) => {
      this.module.value = module;
      return module;
    });
    return this.loading;
  }
}
