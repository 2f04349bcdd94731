// The messages between the page and a worker.

import type { Files, Job, Question } from "./interface";

export const START_UP_PARTS = ["decoder", "wasm", "engine", "image", "course", "words"] as const;
export type PartName =
  (typeof START_UP_PARTS)[number] | "library" | `package-${string}` | `data-${number}`;

/** What an import, or the opening of a large file, must have before the program can go on. */
export interface Need {
  /** Empty for a file. */
  module: string;
  /** Or the file's name. Empty for the standard library. */
  package: string;
  parts: PartName[];
}

export interface Answer {
  text: string;
  /** How long the pupil took, so that a repeated run measures the same. */
  waitedMs: number;
}

export interface ModelReply {
  /** The real language model's answer, or `false` if it cannot read the text. */
  json: string;
  /** How long the model took. */
  ms: number;
}

/** What a try saw and did before it gave up. Only a worker reads it. */
export interface Journal {
  startedAt: number;
  readings: Reading[];
  /** The modules that it compiled. Compiling moves later objects, and so orders a set of them. */
  compiled: string[];
  /** How many answers it used, and what it did after the last of them. */
  done: { answers: number; sleeps: number; events: number };
}

/** A time that the clock gave, so many times running, after so many sleeps and questions. */
export type Reading = [pauses: number, ms: number, times: number];

export interface Request {
  job: Job;
  files: Files;
  /** If it is not the last run's, the worker first wipes all that earlier runs left. */
  owner?: string;
  seed: number;
  /** What earlier tries asked for. The worker has been sent those parts. */
  needs: Need[];
  /** With the seed, it decides what os.urandom gives. */
  secret: string;
  /** The answers to hand, by their questions, and whether there is no model to give others. */
  model: { known: Map<string, ModelReply>; isAbsent: boolean };
  /** If the program is being run again. */
  replay?: { answers: Answer[]; journal: Journal };
}

export type ToWorker =
  | { type: "part"; name: PartName; packed: string }
  | { type: "run"; request: Request }
  | { type: "answer"; text: string }
  /** With no reply, the program ends. */
  | { type: "model"; reply?: ModelReply | "absent" };

/** How a worker reports on a run. */
export type RunMessage =
  | { type: "output"; json: string }
  /** A worker that cannot pause abandons the run, to be asked again with the answer. */
  | { type: "ask"; question: Question; paused: boolean }
  /** The same for the model. The abandoned try goes on to send the questions that may follow. */
  | { type: "model"; question: string; paused: boolean; used: number }
  /** `json` is a Need. The worker abandons the run, to be asked again with it. */
  | { type: "need"; json: string }
  /** Before the job's code begins, the worker may have a package to import. */
  | { type: "importing"; package: string }
  | { type: "begun" }
  /** Comes just before a run is abandoned. */
  | { type: "journal"; journal?: Journal }
  | { type: "finished"; json: string; reusable: boolean }
  | { type: "crashed" };

/**
 * What a run has done that no wiping can undo. After a "personal" trace, only the same owner's
 * runs may follow on that worker. After a "lasting" one, none may.
 */
export type Trace = "personal" | "lasting";

export type FromWorker =
  | RunMessage
  | { type: "trace"; trace: Trace }
  | { type: "ready" }
  | { type: "damaged"; name: PartName }
  | { type: "failed"; detail: string };
