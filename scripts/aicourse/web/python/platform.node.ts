// Stands in for platform.ts when a build runs the page's Python under Node.

import { type Transferable, Worker } from "node:worker_threads";
import { unwrap } from "./part-format";
import type { platform as page } from "./platform";

declare const WORKER_SOURCE: string;
declare const THREAD_SOURCE: string;

/** Gives an asset's text, or null if there is no such asset. */
let read: (asset: string) => Promise<string | null>;

export function readAssetsWith(reader: typeof read): void {
  read = reader;
}

export const platform: typeof page = {
  startWorker(port, failures) {
    const worker = new Worker(THREAD_SOURCE, {
      eval: true,
      resourceLimits: { stackSizeMb: 1 }, // as in a browser
      stdout: true, // the build reads the process's own
      workerData: { source: WORKER_SOURCE, port },
      transferList: [port as unknown as Transferable],
    });
    worker.on("error", (error) => failures.postMessage(String(error)));
    return () => worker.terminate();
  },

  pathOf: (asset) => asset,

  runScript: async () => false,

  isServed: () => false,

  sizeOf: () => 1,

  async readPart({ file }) {
    const script = await read(file);
    return script === null ? { cause: "missing" } : unwrap(script);
  },

  isAtHand: async () => true,

  mayHaveModel: false,

  // Nobody presses Stop, so no spare worker is needed.
  followUse: (listener) => listener("aside"),
};
