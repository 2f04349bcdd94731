// A run's time limit. Only the job's own code counts against it.

/** Getting ready, as by importing a package, has a limit of its own. */
const LONGEST_PREPARING_SECONDS = 120;
/** A run that uses the model has this much longer in all. Loading the model does not count. */
const MODEL_SECONDS = 60;

export class Deadline {
  private timer?: number;
  /** When the time runs out, once the model has begun to answer. */
  private lateAt?: number;

  constructor(
    private readonly seconds: number | undefined,
    private readonly onLate: () => void,
  ) {}

  allowPreparing(): void {
    this.start(this.seconds && LONGEST_PREPARING_SECONDS);
  }

  allowRunning(): void {
    this.start(this.seconds);
  }

  followModel(isAnswering: boolean): void {
    if (!isAnswering) this.lateAt = undefined;
    else if (this.seconds)
      this.lateAt ??= performance.now() + (this.seconds + MODEL_SECONDS) * 1000;
    this.start(isAnswering ? this.seconds : undefined);
  }

  clear(): void {
    clearTimeout(this.timer);
  }

  private start(seconds?: number): void {
    this.clear();
    if (!seconds) return;
    const ms = this.lateAt ? this.lateAt - performance.now() : seconds * 1000;
    this.timer = window.setTimeout(this.onLate, ms);
  }
}
