// The class's checker, with a Python whose answers say what becomes of them.

import { Checker } from "../../scripts/aicourse/web/features/class-view/checker";
import { checkCode, glanceAt } from "../../scripts/aicourse/web/features/class-view/findings";

const EXERCISE = {
  ...{ id: "one", kind: "code", title: "One", starter: "", version: "1" },
  ...{ checks: ["one()"], expected: ["1"], byHand: 1, remembers: false, wrong: [] },
};
const kept = new Map();
const memory = { recall: ({ id }) => kept.get(id), keep: ({ id }, found) => kept.set(id, found) };

function pupil([id, record]) {
  const value = { failed: [], hints: 0, sawSolution: false, ...record };
  const piece = { kind: "exercise", id: "one", versions: [{ value, edits: [] }], seen: {} };
  return { id, label: id, pieces: [piece] };
}

/** An answer is the seconds that it needs. Gives the marks, and each run with how many ran then. */
export async function check(records, assets = {}, change = {}) {
  Object.assign(window.aicourseSettings.assets, assets);
  const [runs, running] = [[], new Set()];
  const run = ({ kind, code }, _files, _listener, { seconds, owner }) => {
    if (kind !== "check") return { outcome: Promise.resolve({ kind: "done", value: [""] }) };
    const entry = { who: owner.split(" ")[1], seconds, atOnce: 0 };
    runs.push(entry);
    running.add(entry);
    for (const each of running) each.atOnce = Math.max(each.atOnce, running.size);
    const value = { results: ["1"], behaviour: "", noReturn: [], remembers: false };
    const ending = Number(code) > seconds ? { kind: "late" } : { kind: "done", value };
    const outcome = new Promise((later) => setTimeout(later, 0, ending));
    return { outcome: outcome.finally(() => running.delete(entry)) };
  };
  const checker = new Checker({ run }, [{ ...EXERCISE, ...change }], memory);
  checker.follow(Object.entries(records).map(pupil));
  await new Promise((done) => checker.subscribe(({ busy }) => busy || done()));
  return [checker.value.pupils.map(({ results }) => results.get("one").mark), runs];
}

/** What is found from a run that has been made already. With none, the job to run. */
export async function look(isGlance, exercise, answer, compiled, made) {
  let asked;
  const run = (job, _files, { output }) => {
    asked = job;
    made?.events.forEach(output);
    const kind = made?.failed ? "error" : "done";
    return { outcome: Promise.resolve({ kind, value: made?.value }) };
  };
  const wanted = { exercise, answer, seconds: 10, owner: "" };
  const { finding } = (isGlance ? glanceAt : checkCode)({ run }, wanted, compiled);
  return made ? finding : asked;
}
