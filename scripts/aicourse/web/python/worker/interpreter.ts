import type { PyodideAPI } from "pyodide";
import type { PyCallable } from "pyodide/ffi";
import type { Files, Question } from "../interface";
import type { FromWorker, ModelReply, Need, Request, RunMessage } from "../protocol";
import { Disk } from "../pyodide/disk";
import { startPyodide } from "../pyodide/load";
import { Memory } from "../pyodide/memory";
import { give, watching } from "../pyodide/traces";
import { Compiled } from "./compiled";
import { type Course, readCourse } from "./course";
import type { Inbox } from "./inbox";
import { ModelQuestions } from "./model-questions";
import { Packages } from "./packages";
import { Replay } from "./replay";
import { Results } from "./results";

const MB = 2 ** 20;
const CAN_PAUSE = "Suspending" in WebAssembly;
/** These are not counted, as a try that finds a result in a cache sends fewer than the last. */
const PASSING = /^\{"kind":"(progress|live|keeping)"/;

export class Interpreter {
  private readonly disk: Disk;
  private readonly memory: Memory;
  private readonly packages: Packages;
  private readonly handle: PyCallable;
  private readonly compileFile: PyCallable;
  private readonly compiled = new Compiled();
  /** Whose code ran last. Null: no one's yet. */
  private owner: Request["owner"] | null = null;
  /** A model keeps its imports if it follows one with the same edits. Null: other code ran last. */
  private lastEdits: string | null = null;
  private readonly results = new Results();
  private replay = new Replay();
  private questions?: ModelQuestions;
  private resume?: (answer: string) => void;

  static async start(inbox: Inbox, post: (message: FromWorker) => void): Promise<Interpreter> {
    const pyodide = await startPyodide(inbox);
    const course = readCourse(await inbox.take("course"), await inbox.take("words"));
    return new Interpreter(pyodide, course, inbox, post);
  }

  private constructor(
    private readonly pyodide: PyodideAPI,
    course: Course,
    inbox: Inbox,
    private readonly post: (message: FromWorker) => void,
  ) {
    const need = (json: string) => this.giveUp({ type: "need", json });
    this.disk = new Disk(pyodide, course, course.writtenMB * MB, ({ name, part }) => {
      need(JSON.stringify({ module: "", package: name, parts: [part] } satisfies Need));
    });
    const runner = pyodide.pyimport("aicourse.runner.browser");
    const calls = {
      emit: (json: string) => {
        const isWanted = PASSING.test(json) ? this.replay.hasCaughtUp() : this.replay.isNewEvent();
        if (isWanted) post({ type: "output", json });
      },
      find: (key: string) => this.results.find(key),
      keep: (key: string, pickled: string) =>
        this.questions?.isMisled || this.results.keep(key, pickled),
      sleep: (seconds: number) => this.replay.sleep(seconds),
      ask: (prompt: string, mask: string | undefined, mayPause: boolean) =>
        this.ask({ prompt, mask }, mayPause),
      ask_model: (question: string, mayPause: boolean, restsOnGuess: boolean) =>
        this.questions?.ask(question, CAN_PAUSE && mayPause, restsOnGuess),
      recall: (path: string, source: string) =>
        this.replay.mustCompile(path) ? undefined : this.compiled.recall(path, source),
      remember: (path: string, source: string, code: string) => {
        this.replay.noteCompiled(path);
        this.compiled.remember(path, source, code);
      },
      need,
    };
    for (const call of Object.values(calls)) give(call);
    this.handle = runner.install.callKwargs(calls);
    this.compileFile = runner.compile_file;
    const preload = runner.install_packages(need);
    // WebKit can end a worker only while it runs JavaScript. This makes Python's loops call some.
    pyodide.setInterruptBuffer(new Int32Array(1));
    this.memory = new Memory(pyodide, course.memoryMB * MB);
    const listed = JSON.parse(
      new TextDecoder().decode(course.package.get("aicourse/packages.json")),
    );
    this.packages = new Packages(listed, inbox, this.disk, this.memory, preload, post);
  }

  async run({
    job,
    files,
    owner,
    seed,
    secret,
    replay,
    needs,
    model,
  }: Request): Promise<RunMessage> {
    try {
      if (this.owner !== null && this.owner !== owner) this.wipe();
      this.owner = owner;
      this.replay = new Replay(replay);
      if (await this.packages.install(needs)) this.lastEdits = null;
      const all = { ...files, ...job.programs };
      const edits = job.kind === "scene" || job.kind === "answers" ? JSON.stringify(all) : null;
      const afresh = edits === null || edits !== this.lastEdits;
      if (afresh) this.disk.reset(files);
      this.lastEdits = edits;
      this.results.program = job.kind === "scene" && "code" in job ? edits + job.code : undefined;
      const state = this.packages.stateFor(job, needs, () => this.disk.reset(files));
      if (!state) return { type: "finished", json: "", reusable: true };
      this.memory.enter(state, afresh);
      this.post({ type: "begun" });

      const hidden = job.kind === "program" ? this.hiddenAmong(files) : [];
      const request = JSON.stringify({ job, seed, secret, hidden, files: Object.keys(files) });
      this.questions = new ModelQuestions(model, this.replay, this.pyodide, this.post);
      const json = await this.replay.during(() => this.runWatched(request));
      this.questions.finish();
      if (this.questions.isMisled) this.lastEdits = null;
      return { type: "finished", json, reusable: this.memory.isWorthKeeping() };
    } catch (error) {
      console.error(error);
      return { type: "crashed" };
    }
  }

  answer(text: string): void {
    this.replay.noteAnswer();
    this.resume?.(text);
  }

  hearModel(reply?: ModelReply | "absent"): void {
    this.questions?.reply(reply);
  }

  private async runWatched(request: string): Promise<string> {
    this.compiled.isInJob = true;
    const json = await watching(
      () => (CAN_PAUSE ? this.handle.callPromising(request) : this.handle(request)),
      (trace) => this.post({ type: "trace", trace }),
    );
    this.compiled.isInJob = false;
    return json;
  }

  /** Leaves the worker as good as new. The pool replaces one where a run has left a trace. */
  private wipe(): void {
    this.lastEdits = null;
    this.results.clear();
    this.memory.wipe();
    this.disk.reset();
    // The next owner is likely to import the same. This Python has run no one's code.
    const paths = this.compiled.forgetJobs().filter((path) => this.disk.isSource(path));
    if (paths.length > 0) this.memory.enter(this.memory.plain);
    for (const path of paths) this.compileFile(path);
  }

  /** A name can become the course's after the pupil has used it, or arrive in a hand-in file. */
  private hiddenAmong(files: Files): string[] {
    return Object.entries(files)
      .filter(([name, content]) => typeof content !== "string" && !this.disk.accepts(name, content))
      .map(([name]) => name);
  }

  /** The run will start again from the top, once the page has what `reason` asks for. */
  private giveUp(reason: RunMessage): void {
    if (this.replay.isClosed) return; // a program can swallow the signal to give up
    this.post({ type: "journal", journal: this.replay.close() });
    this.post(reason);
  }

  private ask(question: Question, mayPause: boolean): string | Promise<string> | undefined {
    const earlier = this.replay.earlierAnswer();
    if (earlier !== undefined) return earlier;
    if (!CAN_PAUSE || !mayPause || this.replay.isClosed) {
      this.giveUp({ type: "ask", question, paused: false });
      return undefined;
    }
    this.post({ type: "ask", question, paused: true });
    return new Promise((resolve) => {
      this.resume = resolve;
    });
  }
}
