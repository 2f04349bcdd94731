// A run's waiting for the real language model.

import type { Attempt } from "./attempt";
import type { Deadline } from "./deadline";
import type { Limits, ModelUse } from "./interface";
import { type Consultation, consult, type Try } from "./model-calls";
import { timeToLookAhead } from "./patience";
import { platform } from "./platform";
import type { Request } from "./protocol";

interface Waiter {
  deadline: Deadline;
  ended: AbortSignal;
  withoutModel: Limits["withoutModel"];
  show(use: ModelUse): void;
  /** "unavailable": the model's script is missing. */
  fail(kind: "unavailable" | "no-model"): void;
}

export class ModelWait {
  /** For the next try. */
  readonly answers: Request["model"] = {
    known: new Map(window.aicourseModel?.answers),
    isAbsent: !platform.mayHaveModel,
  };
  /** The try that is paused until the model answers. */
  paused?: Attempt;
  private consultation?: Consultation;

  constructor(private readonly run: Waiter) {}

  isNew(question: string): boolean {
    return !this.paused && !this.answers.isAbsent && !this.answers.known.has(question);
  }

  async answerPaused(question: string, attempt: Attempt): Promise<void> {
    this.paused = attempt;
    await this.ask([question]);
    if (this.run.ended.aborted) return;
    this.paused = undefined;
    attempt.send({ type: "model", reply: this.answers.known.get(question) ?? "absent" });
  }

  /** For a try that cannot pause. The job must then run again. */
  async answerBatch(first: string, used: number, attempt: Attempt, begunAt: number): Promise<void> {
    this.run.deadline.clear();
    const others = await attempt.abandon(timeToLookAhead(performance.now() - begunAt));
    await this.ask([first, ...others], { ms: performance.now() - begunAt, used });
  }

  private async ask(questions: string[], tried?: Try): Promise<void> {
    const { deadline, ended, withoutModel, show, fail } = this.run;
    deadline.clear();
    this.consultation ??= await consult({
      known: this.answers.known,
      waits: withoutModel === "wait",
      ended,
      show: (use) => {
        if (ended.aborted) return;
        deadline.followModel(use.phase === "answering");
        show(use);
      },
    });
    if (!this.consultation) {
      fail("unavailable");
    } else if (!(await this.consultation.answer(questions, tried))) {
      this.answers.isAbsent = true;
      if (withoutModel !== "carry-on") fail("no-model");
    }
    if (!ended.aborted) deadline.allowRunning();
  }
}
