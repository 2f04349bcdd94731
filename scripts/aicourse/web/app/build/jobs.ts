// Runs a build's jobs under Node, by the page's own pool and worker. site/pyodide.py is at the
// other end, and each message is JSON.

import type { MessagePort } from "node:worker_threads";
import type { Job, Outcome } from "@web/python/interface";
import type { OutputEvent } from "@web/python/output";
import { Parts } from "@web/python/parts";
import { readAssetsWith } from "@web/python/platform.node";
import { Pool } from "@web/python/pool";
import { JobRun } from "@web/python/run";
import { answerEvent, append, END_OF_INPUT } from "@web/python/transcript";

interface Request {
  job: Job;
  answers: string[];
  seconds: number;
}

async function run({ job, answers, seconds }: Request, pool: Pool, parts: Parts): Promise<object> {
  const events: OutputEvent[] = [];
  let unanswered = false;
  const running = new JobRun(
    pool,
    parts,
    { job, files: {} },
    {
      output: (event) => event.kind === "progress" || append(events, event),
      ask: (question, reply) => {
        // The input ends after the last sample answer. A program that asks again would never stop.
        if (unanswered) {
          running.stop();
          return;
        }
        unanswered = answers.length === 0;
        const text = answers.shift() ?? END_OF_INPUT;
        events.push(answerEvent(question, text));
        reply(text);
      },
    },
    { seconds },
  );
  const outcome: Outcome = await running.outcome;
  return { ...outcome, events, unanswered, trouble: pool.status.value.trouble };
}

export function runJobs(build: MessagePort): void {
  const send = (message: object): void => build.postMessage(JSON.stringify(message));
  // The build answers in the order in which it was asked.
  const awaited: ((script: string | null) => void)[] = [];
  readAssetsWith((asset) => {
    send({ asset });
    return new Promise((resolve) => awaited.push(resolve));
  });
  const parts = new Parts();
  const pool = new Pool(parts);
  build.on("message", (json: string) => {
    const message: Request | { script: string | null } = JSON.parse(json);
    if ("script" in message) awaited.shift()?.(message.script);
    else run(message, pool, parts).then(send);
  });
}
