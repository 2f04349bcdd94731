// One pupil's result for one exercise. A file only says what to mark, never what the mark is.

import {
  type Key,
  type Kind,
  nameOf,
  type Piece,
  type SavedCode,
  type SavedExercise,
} from "@web/storage/store/format";
import { readings } from "@web/storage/store/readings";
import { group } from "d3-array";
import { CHECK_SECONDS } from "../exercise/code";
import { sameBarSpacing } from "../exercise/record";
import type { Exercise } from "./course";
import type { Finding } from "./findings";

/** Earlier tries only feed the list of mistakes, so code among them is given less time. */
const EARLIER_SECONDS = 2;
const MOST_EARLIER_CODE = 3;
const MOST_EARLIER_ANSWERS = 10;

export const MARKS = [
  "right",
  "helped",
  "written",
  "wrong",
  "claimed",
  "waiting",
  "blank",
] as const;
export type Mark = (typeof MARKS)[number];

export interface Result {
  mark: Mark;
  /** The answer that the mark rests on. */
  finding?: Finding;
  /** The answer that the file says passed, if it does not. */
  falseClaim?: Finding;
  /** The answer as the pupil left it, if that is not the one marked. */
  latest?: string;
  /** What else the file holds, if the pupil has versions that they never chose between. */
  others: Finding[];
  mistakes: Finding[];
  record?: SavedExercise;
}

/** What a hand-in holds for an exercise. `answers` are in the order in which they are marked. */
export interface Attempt {
  record?: SavedExercise;
  answers: string[];
  latest?: string;
  /** The answers in its other versions. */
  rivals: string[];
}

export type Marker = (answer: string, seconds: number) => Finding | undefined;

export function isDone(mark: Mark): boolean {
  return mark === "right" || mark === "helped" || mark === "written";
}

const indexes = new WeakMap<Piece[], Map<string, Piece[]>>();

function piecesAt(pieces: Piece[], key: Key): Piece[] {
  const index = indexes.get(pieces) ?? group(pieces, nameOf);
  indexes.set(pieces, index);
  return index.get(nameOf(key)) ?? [];
}

export function attemptAt(exercise: Exercise, pieces: Piece[]): Attempt {
  const saved = <T>(kind: Kind, id: string): T[] =>
    piecesAt(pieces, { kind, id }).flatMap((piece) =>
      readings(piece).map(({ value }) => value as T),
    );
  const records = saved<SavedExercise>("exercise", exercise.id);
  const [record] = records;
  const typed =
    exercise.kind === "code"
      ? saved<SavedCode>("cell", `exercise:${exercise.id}`).map(({ code }) =>
          code && !sameBarSpacing(code, exercise.starter) ? code : "",
        )
      : records.map(({ answer }) => answer);
  const passes = records.flatMap(({ passedWith }) => passedWith ?? []);
  const notEmpty = (answer: string): boolean => answer.trim() !== "";
  const given = [record?.answer ?? "", typed[0] ?? ""].filter(notEmpty);
  // With several versions, each is marked: none of them is "the latest".
  const rivals = [...(typed.length > 1 ? typed : []), ...passes.slice(1)].filter(notEmpty);
  return {
    record,
    answers: [...new Set([...passes.slice(0, 1), ...given])],
    latest: given.at(-1),
    rivals: [...new Set(rivals)],
  };
}

/** The answers that the pupil stands by, without their earlier tries. */
export function givenIn({ answers, rivals }: Attempt): string[] {
  return [...new Set([...answers, ...rivals])];
}

/** Every answer that `resultOf` may ask its marker about. */
export function answersIn(exercise: Exercise, { record, answers, rivals }: Attempt): string[] {
  return [...answers, ...rivals, ...earlierTries(exercise, record)];
}

function earlierTries({ kind }: Exercise, record?: SavedExercise): string[] {
  return record?.failed.slice(kind === "code" ? -MOST_EARLIER_CODE : -MOST_EARLIER_ANSWERS) ?? [];
}

/** There is no result until the marker knows every answer that it is asked about. */
export function resultOf(
  exercise: Exercise,
  { record, answers, latest, rivals }: Attempt,
  marker: Marker,
): Result | undefined {
  const found: Finding[] = [];
  for (const answer of answers) {
    const finding = marker(answer, CHECK_SECONDS);
    if (!finding) return undefined;
    found.push(finding);
    if (finding.passed) break;
  }
  const versions = found.slice(-1);
  for (const answer of rivals) {
    const finding = found.find((each) => each.answer === answer) ?? marker(answer, CHECK_SECONDS);
    if (!finding) return undefined;
    if (!versions.includes(finding)) versions.push(finding);
  }
  const finding = versions.find(({ passed }) => passed) ?? versions[0];
  // An answer that is close may well have passed, in an edition whose marking was looser.
  const falseClaim = found.find(
    ({ answer, passed, close, unclear }) =>
      answer === record?.passedWith && !passed && !close && !unclear,
  );

  let mark: Mark = falseClaim ? "claimed" : finding ? "wrong" : "blank";
  if (finding?.passed) mark = record?.sawSolution ? "helped" : "right";
  if (finding?.passed && exercise.kind === "explain") mark = "written";

  // Code that was never checked may be half typed, which is not a mistake.
  const mistakes = found.filter(
    ({ answer }) => exercise.kind !== "code" || answer === record?.answer,
  );
  for (const answer of earlierTries(exercise, record)) {
    const earlier = found.find((each) => each.answer === answer) ?? marker(answer, EARLIER_SECONDS);
    if (!earlier) return undefined;
    mistakes.push(earlier);
  }
  return {
    mark,
    finding,
    falseClaim,
    latest: versions.some(({ answer }) => answer === latest) ? undefined : latest,
    others: versions.filter((each) => each !== finding && each !== falseClaim),
    mistakes:
      exercise.kind === "explain"
        ? []
        : mistakes.filter(({ passed, unclear }) => !passed && !unclear),
    record,
  };
}
