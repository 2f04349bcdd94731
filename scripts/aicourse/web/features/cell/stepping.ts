import { Late } from "@web/base/late";
import type { Setting } from "@web/python/interface";
import { useState } from "preact/hooks";
import { readTrace, type Trace } from "../stepper/trace";
import type { Execution, Transcript } from "./execution";

export const stepper = new Late(() => import("../stepper/Stepper"));

interface Recorded {
  trace: Trace;
  run: number;
  code: string;
  closed?: boolean;
}

/** A cell's recording. It is on show until it is closed, the code changes or another run starts. */
export function useStepping(
  execution: Execution,
  file: string,
  currentCode: () => string,
  setting: () => Setting,
) {
  const [recorded, setRecorded] = useState<Recorded | undefined>(undefined);
  const latest = recorded?.run === execution.value.run ? recorded : undefined;
  // The job succeeds in recording a program that fails.
  const failed = latest?.trace.steps.at(-1)?.[3] === "failed";
  const transcript: Transcript = failed ? { ...execution.value, state: "error" } : execution.value;

  const start = async (): Promise<void> => {
    stepper.load();
    let code = "";
    const outcome = await execution.start(() => {
      code = currentCode();
      return { kind: "trace", code, file, ...setting() };
    });
    if (!outcome) return;
    const trace = outcome.kind === "done" ? readTrace(outcome.value) : undefined;
    setRecorded(trace && { trace, run: execution.value.run, code });
  };
  return {
    transcript,
    trace: latest && !latest.closed && latest.code === currentCode() ? latest.trace : undefined,
    start,
    close: () => setRecorded(latest && { ...latest, closed: true }),
  };
}
