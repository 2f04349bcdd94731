// One job from start to outcome. It may take several tries: a worker that cannot pause, for an
// answer or for a part of Python, gives up, and the job runs again from the top.

import { FETCHING, fetchParts } from "./fetching";
import type {
  Files,
  Job,
  Limits,
  Listener,
  Loading,
  ModelUse,
  Outcome,
  Run,
  Trouble,
} from "./interface";
import { type Consultation, consult, MODEL_SCRIPT, type Try } from "./model-calls";
import type { Parts } from "./parts";
import { timeToFinish, timeToLookAhead } from "./patience";
import { platform } from "./platform";
import type { Borrower, Pool } from "./pool";
import type { Answer, Journal, Need, PartName, RunMessage, ToWorker } from "./protocol";
import { readNeed, readOutput, readQuestion, readResult } from "./untrusted";

/** A bare `except:` can swallow the signal to give up. That worker is then ended. */
const TIME_TO_GIVE_UP_MS = 300;
/** Importing a package does not count against a time limit, but has one of its own. */
const LONGEST_IMPORT_SECONDS = 120;
/** A run that uses the model has this much longer in all. Loading the model does not count. */
const MODEL_SECONDS = 60;
const SECRET = crypto.getRandomValues(new Uint32Array(8)).join();

/** The page's hold on one try. */
interface Attempt {
  send(reply: ToWorker): void;
  /** Settles once the worker is free or ended, with the questions that it sent for the model. */
  abandon(moreMs?: number): Promise<string[]>;
}

export class JobRun implements Run {
  readonly outcome: Promise<Outcome>;
  private settle: (outcome: Outcome) => void = () => {};
  private readonly seed = Math.floor(Math.random() * 2 ** 32);
  private readonly answers: Answer[] = [];
  private journal?: Journal;
  private current?: Borrower;
  private readonly ending = new AbortController();
  private readonly needs: Need[] = [];
  private begun = false;
  private loading?: Loading;
  private givingWay = false;
  private deadline?: number;
  private begunAt = 0;
  private readonly model = {
    known: new Map(window.aicourseModel?.answers),
    isAbsent: !platform.mayHaveModel,
  };
  private consultation?: Consultation;
  /** The try that is paused until the model answers. */
  private asking?: Attempt;
  /** When the time runs out, once the model has begun to answer. */
  private lateAt?: number;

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
    clearTimeout(this.deadline);
    if (this.asking && outcome.kind !== "displaced") {
      // A worker that is only waiting need not be ended.
      this.asking.send({ type: "model" });
      this.asking.abandon();
    } else if (this.current) this.pool.giveBack(this.current, keepWorker);
    this.settle(outcome);
  }

  private attempt(): void {
    if (this.ended) return;
    let send: Attempt["send"];
    let release: ((keepWorker: boolean) => void) | undefined;
    const questions: string[] = [];
    const abandon: Attempt["abandon"] = (moreMs = 0) =>
      new Promise((resolve) => {
        clearTimeout(this.deadline);
        release = (keepWorker) => {
          this.pool.giveBack(borrower, keepWorker);
          resolve(questions);
        };
        setTimeout(release, TIME_TO_GIVE_UP_MS + moreMs, false);
      });
    const { job, files } = this.work;
    const borrower: Borrower = {
      owner: this.limits.owner,
      program: job.kind === "scene" && "code" in job ? job.code : undefined,
      willEnd: job.kind === "scene" && Object.keys(files).length === 0,
      parts: this.lateParts(),
      begin: (sendToWorker) => {
        send = sendToWorker;
        const { answers, journal, seed, needs, model } = this;
        const replay = journal && { answers, journal };
        this.begun = false;
        this.allow(this.limits.seconds);
        const request = { ...this.work, seed, secret: SECRET, replay, needs, model };
        send({ type: "run", request });
      },
      receive: (message) => {
        if (!release) this.receive(message, { send, abandon });
        else if (message.type === "model") questions.push(String(message.question));
        else if (message.type === "finished") release(message.reusable);
      },
      refuse: (reason) => {
        if (!release) this.end({ kind: reason });
      },
    };
    this.current = borrower;
    this.pool.borrow(borrower);
  }

  private receive(message: RunMessage, attempt: Attempt): void {
    const { send, abandon } = attempt;
    if (message.type === "output") {
      const event = readOutput(message.json);
      if (event) this.listener.output(event);
    } else if (message.type === "journal") {
      this.journal = message.journal;
    } else if (message.type === "ask" && this.listener.ask) {
      if (!message.paused) abandon();
      const askedAt = performance.now();
      this.listener.ask(readQuestion(message.question), (text) => {
        this.answers.push({ text, waitedMs: performance.now() - askedAt });
        if (message.paused) send({ type: "answer", text });
        else this.attempt();
      });
    } else if (message.type === "model" && this.isNewForModel(message.question)) {
      const question = String(message.question);
      if (message.paused) this.answerPaused(question, attempt);
      else this.answerBatch(question, Number(message.used), attempt);
    } else if (message.type === "importing" && !this.begun) {
      this.showLoading({ package: String(message.package), progress: FETCHING });
      this.allow(this.limits.seconds && LONGEST_IMPORT_SECONDS);
    } else if (message.type === "begun" && !this.begun) {
      this.begun = true;
      this.begunAt = performance.now();
      this.showLoading(undefined);
      this.allow(this.limits.seconds);
      if (this.givingWay) setTimeout(() => this.giveWay(), timeToFinish(performance.now()));
    } else if (message.type === "need" && this.addNeed(message.json)) {
      abandon();
      this.retryWithParts();
    } else if (message.type === "finished") {
      this.end(readResult(message.json), message.reusable);
    } else {
      // Also a question that no one can answer, or a second call for the same thing: a program
      // could use either to escape its time limit.
      this.end({ kind: "crashed" });
    }
  }

  private allow(seconds?: number): void {
    clearTimeout(this.deadline);
    if (!seconds) return;
    const ms = this.lateAt ? this.lateAt - performance.now() : seconds * 1000;
    this.deadline = window.setTimeout(() => this.end({ kind: "late" }), ms);
  }

  private isNewForModel(question: string): boolean {
    return !this.asking && !this.model.isAbsent && !this.model.known.has(String(question));
  }

  private async answerPaused(question: string, attempt: Attempt): Promise<void> {
    this.asking = attempt;
    await this.askModel([question]);
    if (this.ended) return;
    this.asking = undefined;
    attempt.send({ type: "model", reply: this.model.known.get(question) ?? "absent" });
  }

  private async answerBatch(first: string, used: number, { abandon }: Attempt): Promise<void> {
    const others = await abandon(timeToLookAhead(performance.now() - this.begunAt));
    await this.askModel([first, ...others], { ms: performance.now() - this.begunAt, used });
    this.attempt();
  }

  private async askModel(questions: string[], tried?: Try): Promise<void> {
    const { seconds, withoutModel } = this.limits;
    clearTimeout(this.deadline);
    this.consultation ??= await consult({
      known: this.model.known,
      waits: withoutModel === "wait",
      ended: this.ending.signal,
      show: (use) => this.showModel(use),
    });
    if (!this.consultation) {
      this.pool.report({ cause: "missing", file: platform.pathOf(MODEL_SCRIPT) });
      this.end({ kind: "unavailable" });
    } else if (!(await this.consultation.answer(questions, tried))) {
      this.model.isAbsent = true;
      if (withoutModel !== "carry-on") this.end({ kind: "no-model" });
    }
    if (!this.ended) this.allow(seconds);
  }

  private showModel(use: ModelUse): void {
    if (this.ended) return;
    const { seconds } = this.limits;
    const isAnswering = use.phase === "answering";
    if (!isAnswering) this.lateAt = undefined;
    else if (seconds) this.lateAt ??= performance.now() + (seconds + MODEL_SECONDS) * 1000;
    this.allow(isAnswering ? seconds : undefined);
    this.listener.model?.(use);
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
