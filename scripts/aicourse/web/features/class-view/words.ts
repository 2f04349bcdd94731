import { list, percent } from "@web/base/format";
import { inContext, plural, t } from "@web/base/translation";
import type { SavedExercise } from "@web/storage/store/format";

export const classWords = {
  reading: (file: string) => t("Reading {file}", { file }),
  checking: (name: string, exercise: string) => t("{name}: {exercise}", { name, exercise }),
  progress: {
    checking: (done: number, all: number) =>
      plural(
        "Checking code: {done} of {count} hand-in done",
        "Checking code: {done} of {count} hand-ins done",
        all,
        { done },
      ),
    stopped: (done: number, all: number) =>
      plural(
        "Not finished: {done} of {count} hand-in checked",
        "Not finished: {done} of {count} hand-ins checked",
        all,
        { done },
      ),
    checked: (all: number) => plural("{count} hand-in checked", "{count} hand-ins checked", all),
  },
  progressLabel: t("Hand-ins checked"),
  stop: t("Stop"),
  carryOn: t("Carry on"),
  checkAgain: t("Check all the work again"),
  exportMarks: t("Export marks"),
  exportAnswers: t("Export answers"),
  print: inContext("on paper", "Print"),

  attention: {
    refused: {
      title: (files: number) => plural("{count} file not added", "{count} files not added", files),
      about: "",
    },
    guessed: {
      title: (pupils: number) =>
        plural(
          "{count} pupil's work is joined from several files: is that right?",
          "{count} pupils' work is joined from several files: is that right?",
          pupils,
        ),
      about: t(
        "The same name was typed on several laptops, or a pupil changed their name. If two pupils share a name, split their files.",
      ),
    },
    namesakes: {
      title: (pupils: number) =>
        plural(
          "{count} pupil is kept apart from another who may be the same",
          "{count} pupils are kept apart from another who may be the same",
          pupils,
        ),
      about: t(
        "Two pupils have this name, or one began from another's hand-in file. Join only those who are one pupil.",
      ),
    },
    unnamed: {
      title: (laptops: number) =>
        plural(
          "{count} laptop has work with no name",
          "{count} laptops have work with no name",
          laptops,
        ),
      about: t("It may be by several pupils. If you know whose it is, join it to their work."),
    },
    claims: {
      title: (files: number) =>
        plural(
          "{count} hand-in claims a pass that fails here",
          "{count} hand-ins claim a pass that fails here",
          files,
        ),
      about: t(
        "The file may have been edited. The exercise may also have changed, or this laptop may be too slow for the code. Read the answer, and ask the pupil.",
      ),
    },
  },
  clearList: t("Clear this list"),
  addForeign: (files: number) =>
    plural("Add the file from another copy", "Add the {count} files from another copy", files),
  leaveOut: t("Leave out"),
  leaveOutName: (name: string) => t("Leave out {name}", { name }),
  doneOf: (done: number, all: number) => t("{done} of {all} done.", { done, all }),

  show: t("Show"),
  view: {
    live: inContext("a view of the class", "Now"),
    results: t("Results"),
    mistakes: t("Mistakes"),
    pupil: t("One pupil"),
    exercise: t("One exercise"),
    project: t("Projects"),
  },
  lesson: t("Lesson"),
  allLessons: t("All lessons"),
  whichPupil: t("Which pupil"),
  whichExercise: t("Which exercise"),

  mark: {
    right: inContext("an exercise's result", "Right"),
    helped: inContext("an exercise's result", "Right, and saw the solution"),
    written: inContext("an exercise's result", "Written"),
    wrong: inContext("an exercise's result", "Not yet"),
    claimed: inContext("an exercise's result", "Claimed, but fails"),
    waiting: inContext("an exercise's result", "Not checked"),
    blank: inContext("an exercise's result", "Not started"),
  },
  markCount: (mark: string, count: number) => t("{mark}: {count}", { mark, count }),
  kind: {
    code: inContext("kind of exercise", "code"),
    predict: inContext("kind of exercise", "predict"),
    choose: inContext("kind of exercise", "choose"),
    explain: inContext("kind of exercise", "explain"),
  },
  pupil: t("Pupil"),
  file: t("File"),
  done: inContext("how many exercises", "Done"),
  outOf: (all: number) =>
    inContext("under a heading: the most that can be done", "of {all}", { all }),
  shareDone: (done: number, all: number) =>
    t("{share} done", { share: percent(Math.floor((100 * done) / all) / 100) }),
  tableLabel: t("Each pupil's results"),
  aboutOverview: t(
    "How many exercises each pupil has done in each lesson. Done is right or written.",
  ),
  aboutLesson: t("Written means only that there is enough to read. Judging it is left to you."),

  mistakesIn: (scope: string) => t("Commonest mistakes · {scope}", { scope }),
  aboutMistakes: t(
    "Earlier tries count too, so a mistake is here even if the pupil then mended it.",
  ),
  noMistakes: t("No mistakes have been found."),
  ofPupils: (all: number) => plural("of {count} pupil", "of {count} pupils", all),
  stuck: (pupils: number) =>
    pupils === 0
      ? t("all now right")
      : plural("{count} not right yet", "{count} not right yet", pupils),
  who: t("Who"),
  whoAndExample: t("Who, and an example"),
  showMore: t("Show more"),
  feedback: t("The course's feedback"),
  fault: {
    gave: (check: string, gave: string, wanted: string) =>
      t("{check} gave {gave}, but should give {wanted}", { check, gave, wanted }),
    typed: (input: string) => t("The input was {input}.", { input }),
    error: (error: string) => t("The code stops with {error}", { error }),
    endless: t("The code did not finish in time."),
    stuckOn: (check: string) => t("It was working on {check}", { check }),
    broken: t("The code ended before it could be checked."),
  },

  effort: ({ failed, hints, sawSolution }: SavedExercise) =>
    [
      failed.length > 0 && plural("{count} wrong try", "{count} wrong tries", failed.length),
      hints > 0 && plural("{count} hint", "{count} hints", hints),
      sawSolution && t("saw the solution"),
    ]
      .filter(Boolean)
      .join(" · "),
  falseClaim: t("The file says that this answer passed. It does not pass here."),
  alsoHolds: t("The file also holds:"),
  changedSince: t("The pupil's latest version:"),
  otherVersion: t(
    "Another version, from another laptop or tab. The pupil has not chosen between them:",
  ),
  version: (title: string, place: number, all: number) =>
    all > 1 ? t("{title} (version {place} of {all})", { title, place, all }) : title,
  notStarted: (names: string[]) => t("Not started: {names}", { names: names.join("; ") }),
  work: {
    activity: t("Saved in activities"),
    program: t("The pupil's own programs"),
    module: t("Edited modules"),
    cell: t("Edited cells"),
    file: t("The pupil's own files"),
  },
  lookInside: (name: string) => t("Look inside: {name}", { name }),
  downloadFile: (name: string) => t("Download {name}", { name }),
  project: {
    title: t("Project"),
    none: t("This pupil has not begun a project."),
    waiting: t("Waiting for Python, which works out the project's figures again."),
    failed: (cause: string) =>
      t("The figures could not be worked out, so only the writing is shown. {cause}", { cause }),
    undrawable: t("This project cannot be drawn. Here is all that was saved of it."),
    versions: t("The pupil has not chosen between these versions"),
    withEdits: (modules: string[]) =>
      t("With the pupil's changes to {modules}, as they saw it", { modules: list(modules) }),
  },
  aboutEdits: t("New and changed lines have a bar beside them."),
  cutShort: t("[The rest is too long to show.]"),
  drawing: t("A drawing by the pupil"),
  yes: t("Yes"),
  no: t("No"),

  exerciseColumn: (lesson: string, title: string) =>
    t("{title} (lesson {lesson})", { title, lesson }),
  scoreColumn: (title: string, most: number) => t("{title} (of {most})", { title, most }),
  total: t("Total"),
  answerColumns: [
    t("Pupil"),
    t("Exercise"),
    t("Result"),
    t("Answer marked"),
    t("Latest version"),
    t("Wrong tries"),
    t("Hints"),
    t("Other versions"),
    t("Done together by"),
  ],
};
