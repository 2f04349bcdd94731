// One job from start to outcome. It may take several tries: a worker that cannot pause, for an
// answer or for a part of Python, gives up, and the job runs again from the top.

import { Attempt } from "./attempt";
import { Deadline } from "./deadline";
import { FETCHING, fetchParts } from "./fetching";
import type { Files, Job, Limits, Listener, Loading, Outcome, Run, Trouble } from "./interface";
import { MODEL_SCRIPT } from "./model-calls";
import { ModelWait } from "./model-wait";
import type { Parts } from "./parts";
import { timeToFinish } from "./patience";
import { platform } from "./platform";
import type { Pool } from "./pool";
import type { Answer, Journal, Need, PartName, Request, RunMessage } from "./protocol";
import { readNeed, readOutput, readQuestion, readResult } from "./untrusted";

const SECRET = crypto.getRandomValues(new Uint32Array(8)).join();

export class JobRun implements Run {
  readonly outcome: Promise<Outcome>;
  private settle: (outcome: Outcome) => void = () => {};
  private readonly seed = Math.floor(Math.random() * 2 ** 32);
  private readonly answers: Answer[] = [];
  private journal?: Journal;
  private current?: Attempt;
  private readonly ending = new AbortController();
  private readonly needs: Need[] = [];
  private begun = false;
  private loading?: Loading;
  private givingWay = false;
  private begunAt = 0;
  private readonly deadline: Deadline;
  private readonly model: ModelWait;

  constructor(
    private readonly pool: Pool,
    private readonly parts: Parts,
    private readonly work: { job: Job; files: Files },
    private readonly listener: Listener,
    private readonly limits: Limits,
  ) {
    this.outcome = new Promise((resolve) => {
      this.settle = resolve;
    });
    this.deadline = new Deadline(limits.seconds, () => this.end({ kind: "late" }));
    this.model = new ModelWait({
      deadline: this.deadline,
      ended: this.ending.signal,
      withoutModel: limits.withoutModel,
      show: (use) => listener.model?.(use),
      fail: (kind) => {
        if (kind === "unavailable")
          pool.report({ cause: "missing", file: platform.pathOf(MODEL_SCRIPT) });
        this.end({ kind });
      },
    });
    pool.stayAwakeUntil(this.outcome);
    this.attempt();
  }

  stop(): void {
    this.end({ kind: "stopped" });
  }

  giveWay(): void {
    this.givingWay = true;
    if (!this.loading) this.stop();
  }

  private get ended(): boolean {
    return this.ending.signal.aborted;
  }

  private end(outcome: Outcome, keepWorker = false): void {
    if (this.ended) return;
    this.showLoading(undefined);
    this.ending.abort();
    this.deadline.clear();
    const { paused } = this.model;
    if (paused && outcome.kind !== "displaced") {
      // A worker that is only waiting need not be ended.
      paused.send({ type: "model" });
      paused.abandon();
    } else if (this.current) this.pool.giveBack(this.current, keepWorker);
    this.settle(outcome);
  }

  private attempt(): void {
    if (this.ended) return;
    const { job, files } = this.work;
    const { owner, seconds } = this.limits;
    const isCourses = job.kind === "scene" && Object.keys(files).length === 0;
    const wishes = {
      owner,
      program: job.kind === "scene" && "code" in job ? job.code : undefined,
      willEnd: isCourses || (owner !== undefined && seconds !== undefined),
      parts: this.lateParts(),
    };
    this.current = new Attempt(this.pool, wishes, {
      begin: () => this.begin(),
      receive: (message, attempt) => this.receive(message, attempt),
      refuse: (kind) => this.end({ kind }),
    });
    this.pool.borrow(this.current);
  }

  private begin(): Request {
    const { answers, journal, seed, needs, model, limits } = this;
    this.begun = false;
    this.deadline.allowPreparing();
    const chance = { seed, secret: SECRET };
    const replay = journal && { answers, journal };
    return { ...this.work, ...chance, owner: limits.owner, replay, needs, model: model.answers };
  }

  private abandon(attempt: Attempt): void {
    this.deadline.clear();
    attempt.abandon();
  }

  private receive(message: RunMessage, attempt: Attempt): void {
    if (message.type === "output") {
      const event = readOutput(message.json);
      if (event) this.listener.output(event);
    } else if (message.type === "journal") {
      this.journal = message.journal;
    } else if (message.type === "ask" && this.listener.ask) {
      if (!message.paused) this.abandon(attempt);
      const askedAt = performance.now();
      this.listener.ask(readQuestion(message.question), (text) => {
        this.answers.push({ text, waitedMs: performance.now() - askedAt });
        if (message.paused) attempt.send({ type: "answer", text });
        else this.attempt();
      });
    } else if (message.type === "model" && this.model.isNew(String(message.question))) {
      const [question, used] = [String(message.question), Number(message.used)];
      if (message.paused) this.model.answerPaused(question, attempt);
      else this.model.answerBatch(question, used, attempt, this.begunAt).then(() => this.attempt());
    } else if (message.type === "importing" && !this.begun) {
      this.showLoading({ package: String(message.package), progress: FETCHING });
    } else if (message.type === "begun" && !this.begun) {
      this.begun = true;
      this.begunAt = performance.now();
      this.showLoading(undefined);
      this.deadline.allowRunning();
      if (this.givingWay) setTimeout(() => this.giveWay(), timeToFinish(performance.now()));
    } else if (message.type === "need" && this.addNeed(message.json)) {
      this.abandon(attempt);
      this.retryWithParts();
    } else if (message.type === "finished") {
      this.end(readResult(message.json), message.reusable);
    } else {
      // Also a question that no one can answer, or a second call for the same thing: a program
      // could use either to escape its time limit.
      this.end({ kind: "crashed" });
    }
  }

  private lateParts(): PartName[] {
    return [...new Set(this.needs.flatMap(({ parts }) => parts))];
  }

  private addNeed(json: string): boolean {
    const [need, before] = [readNeed(json), this.lateParts().length];
    if (need) this.needs.push(need);
    return this.lateParts().length > before;
  }

  private async retryWithParts(): Promise<void> {
    const missing = this.lateParts().filter((name) => !this.parts.loaded.has(name));
    const { package: name } = this.needs.at(-1) as Need;
    const show = (share: number, delay?: Trouble): void => {
      this.showLoading({ package: name, progress: share * FETCHING });
      this.pool.report(this.ended ? undefined : delay);
    };
    try {
      if (missing.length > 0) await fetchParts(this.parts, missing, show);
    } catch (trouble) {
      this.pool.report(trouble as Trouble);
      this.end({ kind: "unavailable" });
      return;
    }
    this.attempt();
  }

  private showLoading(loading: Loading | undefined): void {
    if (this.ended || loading === this.loading) return;
    this.loading = loading;
    this.pool.showLoading(this, loading);
    this.listener.loading?.(loading);
  }
}
