// Gives each of a build's Pythons a thread, so that each has a page's globals to itself and all
// share one compiled wasm. `Threads` of site/node.py is at the other end of input and output.

import { createInterface } from "node:readline";
import { parentPort, Worker } from "node:worker_threads";
import { runJobs } from "./jobs";

const threads = new Map<string, Worker>();

function startThread(number: string): Worker {
  const send = (message: string): boolean => process.stdout.write(`${number} ${message}\n`);
  const thread = new Worker(new URL(import.meta.url), { stdout: true });
  thread.on("message", send);
  thread.on("error", (error) => console.error(error));
  thread.on("exit", () => send(""));
  threads.set(number, thread);
  return thread;
}

async function passOnMessages(): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    const number = line.slice(0, line.indexOf(" "));
    const message = line.slice(number.length + 1);
    if (message) {
      (threads.get(number) ?? startThread(number)).postMessage(message);
    } else {
      threads.get(number)?.terminate();
      threads.delete(number);
    }
  }
  process.exit();
}

if (parentPort) runJobs(parentPort);
else await passOnMessages();
