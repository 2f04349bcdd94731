// All that running Python needs from a page. A build puts platform.node.ts in this file's place.

import { isServed, runScript } from "@web/base/scripts";
import { assetPath } from "@web/base/settings";
import { isCached, readByFetch, readByScript } from "./part-files";
import type { Read, Reading } from "./part-format";
import type { PartName } from "./protocol";
import { followUse } from "./tab-use";

declare const WORKER_SOURCE: string;
declare const SANDBOX_SOURCE: string;

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; worker-src blob: data:";

export const platform = {
  /** Starts a worker in a frame with no origin and no network, and returns what ends it. */
  startWorker(port: MessagePort, failures: MessagePort): () => void {
    const frame = document.createElement("iframe");
    frame.setAttribute("sandbox", "allow-scripts");
    frame.hidden = true;
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${SANDBOX_SOURCE}</script>`;
    frame.onload = () => frame.contentWindow?.postMessage(WORKER_SOURCE, "*", [port, failures]);
    // The first worker starts before the page has a body.
    document.documentElement.append(frame);
    return () => frame.remove();
  },

  pathOf: (asset: string): string => assetPath(asset),

  runScript,

  isServed,

  sizeOf: (name: PartName): number => window.aicourseSettings.sizes[name] ?? 1,

  readPart: (part: Reading): Promise<Read> => (isServed() ? readByFetch : readByScript)(part),

  /** Whether it can be read again with no server, which might take minutes or have gone. */
  isAtHand: async (file: string): Promise<boolean> => !isServed() || isCached(file),

  mayHaveModel: true,

  followUse,
};
