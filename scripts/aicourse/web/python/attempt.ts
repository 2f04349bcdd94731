// One try at a job: the page's hold on a worker, from asking for it to giving it back.

import type { Borrower, Pool, Wishes } from "./pool";
import type { Request, RunMessage, ToWorker } from "./protocol";

interface Handlers extends Pick<Borrower, "refuse"> {
  /** There is a worker. */
  begin(): Request;
  receive(message: RunMessage, attempt: Attempt): void;
}

export class Attempt implements Borrower {
  send: (message: ToWorker) => void = () => {};
  private release?: (keepWorker: boolean) => void;
  private readonly questions: string[] = [];

  constructor(
    private readonly pool: Pool,
    readonly wishes: Wishes,
    private readonly run: Handlers,
  ) {}

  begin(send: Attempt["send"]): void {
    this.send = send;
    send({ type: "run", request: this.run.begin() });
  }

  receive(message: RunMessage): void {
    if (!this.release) this.run.receive(message, this);
    else if (message.type === "model") this.questions.push(String(message.question));
    else if (message.type === "finished") this.release(message.reusable);
  }

  refuse(reason: Parameters<Borrower["refuse"]>[0]): void {
    if (this.release) this.release(false);
    else this.run.refuse(reason);
  }

  /** Settles once the worker is free or ended, with the questions that it sent for the model. */
  abandon(moreMs = 0): Promise<string[]> {
    return new Promise((resolve) => {
      this.release = (keepWorker) => {
        this.pool.giveBack(this, keepWorker);
        resolve(this.questions);
      };
      // A bare `except:` can swallow the signal to give up. The worker is then ended, but only
      // after as long as this laptop would take to start another.
      setTimeout(this.release, this.pool.startMs + moreMs, false);
    });
  }
}
