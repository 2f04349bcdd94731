import { inContext, plural, t } from "@web/base/translation";

const SCORES = new Map([
  [1, inContext("a teacher's mark", "Right")],
  [0.5, inContext("a teacher's mark", "Half")],
  [0, inContext("a teacher's mark", "Wrong")],
]);

export const bookWords = {
  opening: t("Opening the mark book…"),
  noClasses: t("There is no class in this mark book yet. Name your first one."),
  whereIsIt: t(
    "Did you have classes here before? A browser hides them if the course's folder or address changes, and forgets them if its data is cleared. Open the course as you did before, or open each class's file above.",
  ),
  whichClass: inContext("of pupils", "Class"),
  className: t("The class's name"),
  classExample: t("Class 12 A"),
  makeClass: t("Make the class"),
  addClass: t("New class, or open a file"),
  saveFile: t("Save the class as a file"),
  saveClass: (name: string) => t("Save {name} as a file", { name }),
  openFile: t("Or open a mark book's file: drop it here, or choose it"),
  cancel: t("Cancel"),
  close: t("Close"),
  tryAgain: t("Try again"),
  kept: {
    saved: t("Saved on this laptop."),
    saving: t("Saving on this laptop…"),
    unsaved: t("Not saved on this laptop."),
  },
  filed: t("Its last file holds all of it."),
  notFiled: t("It has changes that are in no file yet."),
  trouble: {
    blocked: t(
      "This browser will not keep the mark book. You can go on marking, but save each class as a file before you close this page.",
    ),
    full: t(
      "This laptop has no room to keep your latest marks. Save each class as a file before you close this page. Then free some space.",
    ),
    newer: t(
      "A newer edition of the course has opened the mark book on this laptop. Use that edition. What you mark here is kept only if you save it as a file.",
    ),
  },
  opened: {
    new: (name: string) => t("{name} is now on this laptop.", { name }),
    joined: (name: string) =>
      t("The file has been joined to {name}. The marks of both are kept.", { name }),
    same: (name: string) => t("{name} already holds all that is in the file.", { name }),
  },
  unread: {
    tooLarge: (file: string, most: number) =>
      t("{file} is larger than a mark book can be, which is {most} MB.", { file, most }),
    damaged: (file: string) =>
      t("{file} is damaged or was cut short. Nothing has been changed. Try an earlier copy.", {
        file,
      }),
    foreign: (file: string) =>
      t("{file} is not a mark book. A pupil's hand-in goes under “This week”.", { file }),
    newer: (file: string) =>
      t("{file} is from a newer edition of the course. Open it there.", { file }),
  },
  otherCourse: (file: string) =>
    t("{file} is a mark book from another copy of the course, whose exercises may differ.", {
      file,
    }),
  openAnyway: t("Open the mark book anyway"),

  whoseRoom: t(
    "The server is collecting pupils' work. Which class is it? Turn to that class, or make it.",
  ),
  roomIsFor: (name: string) =>
    t("The server is collecting the work of {name}, and not of this class.", { name }),
  takeRoom: (name: string) => t("Take its work into {name}", { name }),
  leaveRoom: t("Stop taking work from the server"),

  show: t("Show"),
  view: {
    live: inContext("a view of the class", "Now"),
    week: t("This week"),
    mark: inContext("to judge answers", "Mark"),
    project: t("Projects"),
    test: inContext("the exam", "Test"),
    scores: inContext("of a class", "Scores"),
    mistakes: t("Mistakes"),
    pupil: t("One pupil"),
    register: inContext("of a class", "Register"),
  },
  heading: (name: string, view: string) => t("{name} · {view}", { name, view }),
  noPupils: t("There is nobody in the register yet."),

  week: (number: number) => t("Week {number}", { number }),
  aboutWeek: t("Is it a new week? Say so before you add its hand-ins, to see what is new."),
  emptyWeek: t("Nothing new has come in this week."),
  startWeek: (number: number) => t("Start week {number}", { number }),
  backToWeek: (number: number) => t("Go back to week {number}", { number }),
  added: (all: number, fresh: number) =>
    plural(
      "{count} hand-in read. With new work: {fresh}.",
      "{count} hand-ins read. With new work: {fresh}.",
      all,
      { fresh },
    ),
  inOtherClass: (name: string) =>
    t("This pupil is in {name}. Turn to that class, and add the same files there.", { name }),
  noRoom: (most: number) =>
    t(
      "A class's work can take {most} MB, and this would pass that. Ask the pupil to remove their large files.",
      { most },
    ),
  addAnyway: (files: number) =>
    plural("Add {count} to this class anyway", "Add {count} to this class anyway", files),
  handedIn: t("handed in new work"),
  notHandedIn: t("did not"),
  waiting: t("for you to mark"),
  nothingFrom: (names: string) => t("Nothing new this week from {names}.", { names }),
  sayWhoseFirst: t("Their work may be among the hand-ins above: say whose those are first."),
  toMark: t("To mark"),
  nothingToMark: t("Nothing is waiting for you."),
  testDisputed: t("Test marks that differ between two laptops"),
  whoHandedIn: t("Who has handed in"),
  roll: inContext("a pupil's number", "Roll"),
  lastHandedIn: t("Last new work"),
  thisWeek: t("This week"),
  never: t("None yet"),
  newAnswers: t("New answers"),

  doubts: (count: number) =>
    plural("Whose is this hand-in?", "Whose are these {count} hand-ins?", count),
  aboutDoubts: t(
    "Work counts for a pupil, and their feedback goes to its author, only when you have said. You are asked once for each pupil on each laptop.",
  ),
  aboutSource: (file: string, pieces: number) =>
    plural("{count} piece of work, in {file}", "{count} pieces of work, in {file}", pieces, {
      file,
    }),
  whoIs: (name: string) => t("{name} is", { name }),
  choose: t("Choose…"),
  newPupil: t("A new pupil: add them to the register"),
  notInClass: t("Not in this class"),
  confirm: t("Confirm"),
  confirmName: (name: string) => t("Confirm who {name} is", { name }),
  acceptAll: (count: number) =>
    plural("Confirm the {count} suggestion", "Confirm the {count} suggestions", count),
  enrolAll: (count: number) =>
    plural(
      "Add the {count} unknown name to the register",
      "Add the {count} unknown names to the register",
      count,
    ),
  setAllAside: (count: number) =>
    plural(
      "The {count} with an unknown name is not in this class",
      "The {count} with unknown names are not in this class",
      count,
    ),

  giveBack: t("Give feedback back"),
  noLetters: t("Your comments, and “look again”, go back to the pupils from here. Marks never do."),
  letters: (count: number, fresh: number) =>
    plural(
      "There is feedback for {count} pupil. Changed since you last gave it: {fresh}. It holds no marks.",
      "There is feedback for {count} pupils. Changed since you last gave it: {fresh}. It holds no marks.",
      count,
      { fresh },
    ),
  send: t("Send feedback"),
  saveFeedback: t("Save feedback as files"),
  gone: {
    files: (count: number) =>
      plural(
        "A zip with {count} pupil's feedback is in your Downloads folder. Copy it to the stick.",
        "A zip with {count} pupils' feedback is in your Downloads folder. Copy it to the stick.",
        count,
      ),
    network: (count: number) =>
      plural(
        "Feedback for {count} pupil is on its way. It shows when they next open the course.",
        "Feedback for {count} pupils is on its way. It shows when they next open the course.",
        count,
      ),
  },
  failed: {
    files: t("The zip could not be made. Reload this page, and try again."),
    network: t("The feedback was not sent. Check that the server is running, and send it again."),
  },
  unreached: (names: string) =>
    t(
      "Feedback cannot reach {names} until they hand in, under their own name, from this edition of the course.",
      { names },
    ),

  whose: t("Whose answers"),
  shown: {
    waiting: t("Those to mark"),
    new: t("New this week"),
    answered: t("All who answered"),
    everyone: t("The whole class"),
  },
  question: (title: string, waiting: number) =>
    waiting > 0 ? t("{title}: {waiting} to mark", { title, waiting }) : title,
  noAnswers: t("There are no such answers."),
  yourMark: t("Your mark"),
  score: (score: number) => SCORES.get(score) ?? t("Marks: {score}", { score }),
  notMarked: t("Not marked"),
  asChecked: t("As checked"),
  comment: t("Comment for the pupil"),
  generalComment: t("A comment on this pupil's work as a whole"),
  lookAgain: t("Look again"),
  keepComment: t("Keep for reuse"),
  keptComments: t("Comments that you have kept"),
  forgetComment: (comment: string) => t("Take “{comment}” off this list", { comment }),
  earlier: {
    changed: t("The work has changed since you marked it. Your earlier mark was:"),
    two: t("This was marked differently on two laptops or tabs. Keep one mark, or give a new one."),
  },
  keepMark: t("Keep this mark"),
  keepMarkAt: (number: number) => t("Keep mark {number}", { number }),
  keys: [
    ["1", t("right")],
    ["5", t("half")],
    ["0", t("wrong")],
    ["C", t("comment")],
    ["L", t("look again")],
    ["↑↓", inContext("with the arrow keys", "move")],
  ] as const,
  left: (count: number) => plural("{count} left to mark", "{count} left to mark", count),
  nextQuestion: (title: string) => t("Next to mark: {title}", { title }),
  backToTheWeek: t("Back to this week"),

  previousPupil: t("Previous pupil"),
  nextPupil: t("Next pupil"),
  onlyNew: t("Only what is new this week"),

  rubric: t("The rubric"),
  aboutRubric: t("Choose the highest level whose words are all true, or press its number."),
  missing: t("This part is missing"),
  outOf: (marks: number, most: number) => t("{marks} of {most}", { marks, most }),
  pupilToMark: (name: string) => t("{name}: to mark", { name }),
  pupilScored: (name: string, marks: number, most: number) =>
    t("{name}: {marks} of {most}", { name, marks, most }),
  withPartners: (names: string) => t("Give the same to {names}, who did it too", { names }),
  nextProject: (name: string) => t("Next project: {name}", { name }),

  aboutTest: t(
    "Type each question's marks, and press Enter for the next. Halves are allowed. Leave a row empty if the pupil was absent.",
  ),
  testBox: (name: string, number: number) => t("{name}, question {number}", { name, number }),
  questionNumber: (number: number) => t("Question {number}", { number }),
  badTestMark: (name: string, number: number, most: number) =>
    t("{name}, question {number}: give whole or half marks, up to {most}.", { name, number, most }),
  twoTestMarks: (name: string, number: number, marks: string) =>
    t("{name}, question {number}: two laptops have {marks}. Type the right mark.", {
      name,
      number,
      marks,
    }),

  aboutScores: t("Each exercise is worth one mark. Your mark counts in place of the check's."),
  notCounted: (count: number) =>
    plural(
      "✎ {count} answer is not marked yet, and is in no score.",
      "✎ {count} answers are not marked yet, and are in no score.",
      count,
    ),
  allExercises: t("Exercises"),
  unmarked: t("Not marked yet"),
  exportScores: t("Export scores"),
  exportProject: t("Export the project's marks"),
  exportTest: t("Export the test's marks"),

  paste: t("Paste or type the pupils' names, one on each line. Roll numbers can come too."),
  pasteExample: t("1. Asha Rai"),
  importList: t("Or import the register from a spreadsheet"),
  importNotes: (count: number) =>
    plural("{count} note on reading the file", "{count} notes on reading the file", count),
  preview: t("The names that were found"),
  column: (number: number, first: string) => t("Column {number}: {first}", { number, first }),
  nameColumns: t("The name is in"),
  rollColumn: t("The roll number is in"),
  noColumn: t("No column"),
  hasHeadings: t("The list starts with headings"),
  inRegister: t("In the register?"),
  isNew: t("New pupil"),
  isThere: t("Already there"),
  hasLeft: t("Taken off"),
  tooMany: (most: number) =>
    t("A class can have {most} pupils. Make a class for each section.", { most }),
  addPupils: (count: number) => plural("Add {count} pupil", "Add {count} pupils", count),
  updateRolls: t("Update the roll numbers"),
  registerSize: (count: number) =>
    plural("{count} pupil is in the register.", "{count} pupils are in the register.", count),
  emptyRegister: t("With no list to hand, you can make the register from the hand-ins."),
  goToWeek: t("Add hand-ins"),
  name: inContext("of a pupil", "Name"),
  save: inContext("a correction", "Save"),
  change: inContext("a pupil in the register", "Change"),
  correct: inContext("a name", "Correct"),
  correctName: (name: string) => t("Correct {name}", { name }),
  takeOff: t("Take off"),
  takeOffName: (name: string) => t("Take off {name}", { name }),
  bringBack: t("Put back"),
  bringBackName: (name: string) => t("Put back {name}", { name }),
  aboutTakingOff: t(
    "A pupil who is taken off the register keeps their work and marks, and can be put back.",
  ),
  setAside: (count: number) =>
    plural("{count} hand-in is not in this class", "{count} hand-ins are not in this class", count),
  askAgain: t("Ask me again"),

  upkeep: t("The whole class"),
  removeClass: t("Remove from this laptop"),
  aboutRemoving: (name: string) =>
    t(
      "This removes {name}, with its work and marks, from this laptop. Only a file can bring it back.",
      { name },
    ),
  removeIt: t("Remove the class"),
  removeUnfiled: t("Remove it, and lose those changes"),
};
