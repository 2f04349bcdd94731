// The slow results of `ui.cache`. They are kept here too, since a cell's run clears Python's memory.

const MOST_CHARACTERS = 24_000_000;

export class Results {
  /** The code and the edits of the activity that is running. Nothing else may keep a result. */
  program?: string;
  /** The latest is last. */
  private kept: { program: string; key: string; pickled: string }[] = [];

  find(key: string): string | undefined {
    return this.kept.find((each) => each.key === key && each.program === this.program)?.pickled;
  }

  clear(): void {
    this.kept = [];
  }

  keep(key: string, pickled: string): void {
    const { program } = this;
    if (program === undefined) return;
    const others = this.kept.filter((each) => each.key !== key || each.program !== program);
    this.kept = [...others, { program, key, pickled }];
    while (this.kept.reduce((sum, each) => sum + each.pickled.length, 0) > MOST_CHARACTERS)
      this.kept.shift();
  }
}
