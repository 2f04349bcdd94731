// Modules that Python has compiled. They are kept here, since its own memory is put back each run.

const MOST_MODULES = 300;
const LONGEST_SOURCE = 200_000;

type ByPath = Map<string, { source: string; code: string }>;

export class Compiled {
  /** While a job's code runs. It can pass off anything as a module. */
  isInJob = false;
  private readonly byJobs: ByPath = new Map();
  private readonly trusted: ByPath = new Map();

  recall(path: string, source: string): string | undefined {
    const kept = [this.trusted.get(path), this.isInJob ? this.byJobs.get(path) : undefined];
    return kept.find((each) => each?.source === source)?.code;
  }

  remember(path: string, source: string, code: string): void {
    if (this.byJobs.size >= MOST_MODULES) this.byJobs.clear();
    const byPath = this.isInJob ? this.byJobs : this.trusted;
    if (source.length <= LONGEST_SOURCE) byPath.set(path, { source, code });
  }

  /** Forgets what jobs compiled. Returns the paths of which no trusted copy is kept. */
  forgetJobs(): string[] {
    const paths = [...this.byJobs.keys()].map(String);
    this.byJobs.clear();
    return paths.filter((path) => !this.trusted.has(path));
  }
}
