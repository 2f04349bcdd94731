// The week's round: take the work in, see what waits to be marked, and give feedback back.

import { useComputed } from "@preact/signals";
import { list, plain } from "@web/base/format";
import { type Column, Table } from "@web/ui/charts/Table";
import { Button } from "@web/ui/controls/Button";
import { FilePicker } from "@web/ui/controls/FilePicker";
import { Controls } from "@web/ui/controls/fields";
import { ignoreSecondClick } from "@web/ui/controls/second-click";
import { Stat, Stats } from "@web/ui/layout";
import { sum } from "d3-array";
import { exercisesOf } from "../class-view/course";
import { intakeWords } from "../class-view/intake-words";
import type { Network } from "../class-view/network";
import { Progress } from "../class-view/Progress";
import { PupilLink } from "../class-view/text";
import { useTools } from "../class-view/tools";
import { classWords } from "../class-view/words";
import { pupilWords } from "../pupils/words";
import { Doubts } from "./Doubts";
import type { BookPupil } from "./desk";
import { UNSETTLED } from "./format";
import { GiveBack } from "./GiveBack";
import { sourcesByPupil } from "./matching";
import { type Place, useClass } from "./open-class";
import { isNewIn } from "./roster";
import { judgeExercise, judgeProject, piecesOf, testMarks } from "./scoring";
import { bookWords as words } from "./words";

function Refused() {
  const { desk } = useClass();
  const refused = desk.refused.value;
  if (refused.length === 0) return null;
  const addable = refused.filter(({ received }) => received).length;
  const clear = (): void => {
    desk.refused.value = [];
  };
  return (
    <details class="ac-class-attention" data-attention="refused" open>
      <summary>{classWords.attention.refused.title(refused.length)}</summary>
      <ul>
        {refused.map(({ fileName, reason }, index) => (
          <li key={index}>
            <b>{fileName}</b> <span>{reason}</span>
          </li>
        ))}
      </ul>
      <Controls>
        {addable > 0 && (
          <Button onClick={() => desk.addAnyway()}>{words.addAnyway(addable)}</Button>
        )}
        <Button onClick={clear}>{classWords.clearList}</Button>
      </Controls>
    </details>
  );
}

function NextWeek() {
  const { book } = useClass();
  const { week } = book;
  const isBegun = book.sources.some(({ weeks }) => Object.values(weeks).includes(week));
  const turn = (to: number): void => {
    book.decide("week", [], to);
    ignoreSecondClick();
  };
  if (!isBegun && week === 1) return null;
  return (
    <div class="ac-class-card-head">
      <span class="ac-caption">{isBegun ? words.aboutWeek : words.emptyWeek}</span>
      <Button onClick={() => turn(isBegun ? week + 1 : week - 1)}>
        {isBegun ? words.startWeek(week + 1) : words.backToWeek(week - 1)}
      </Button>
    </div>
  );
}

interface Task {
  name: string;
  title: string;
  lesson?: string;
  place: Partial<Place>;
  waiting: BookPupil[];
}

function useTasks(): Task[] {
  const { book, pupils, lessons, rubric, questions } = useClass();
  const { report } = useTools();
  const exercises = lessons.flatMap(({ title: lesson, exercises }) =>
    exercises.map((exercise) => ({
      name: exercise.id,
      title: exercise.title,
      lesson,
      place: { view: "mark", exercise } as const,
      waiting: pupils.filter((pupil) => judgeExercise(book, pupil, exercise).needsTeacher),
    })),
  );
  const projects = pupils.filter((pupil) => judgeProject(book, pupil, report, rubric).needsTeacher);
  const disputed = pupils.filter((pupil) =>
    questions.some((each) => testMarks(book, pupil, each).length > 1),
  );
  const tasks: Task[] = [
    ...exercises,
    {
      name: "project",
      title: words.view.project,
      place: { view: "project", pupil: projects[0] },
      waiting: projects,
    },
    { name: "test", title: words.testDisputed, place: { view: "test" }, waiting: disputed },
  ];
  return tasks.filter(({ waiting }) => waiting.length > 0);
}

function HandedIn({ tasks }: { tasks: Task[] }) {
  const { book, pupils, lessons, follow } = useClass();
  const { week } = book;
  const exercises = exercisesOf(lessons);
  const counted = (title: string, count: (pupil: BookPupil) => number): Column<BookPupil> => ({
    title,
    cell: (pupil) => plain(count(pupil)),
    sortBy: count,
    numeric: true,
  });
  const last = ({ lastWeek }: BookPupil) => (
    <span class={lastWeek === week ? "ac-good" : "ac-bad"}>
      {lastWeek === week ? words.thisWeek : lastWeek ? words.week(lastWeek) : words.never}
    </span>
  );
  const columns: Column<BookPupil>[] = [
    {
      title: classWords.pupil,
      cell: (pupil) => <PupilLink pupil={pupil} onPick={() => follow({ view: "pupil", pupil })} />,
      sortBy: (pupil) => pupils.indexOf(pupil),
    },
    { title: words.roll, cell: ({ roll }) => <span translate={false}>{roll}</span> },
    { title: words.lastHandedIn, cell: last, sortBy: ({ lastWeek = 0 }) => lastWeek },
    counted(
      words.newAnswers,
      (pupil) => exercises.filter((each) => isNewIn(pupil, piecesOf(each), week)).length,
    ),
    counted(words.toMark, (pupil) => tasks.filter(({ waiting }) => waiting.includes(pupil)).length),
  ];
  return (
    <div class="ac-book-list" data-handed-in>
      <Table label={words.whoHandedIn} rows={pupils} columns={columns} />
    </div>
  );
}

export function Week({ network }: { network?: Network }) {
  const { book, desk, pupils, follow } = useClass();
  const tasks = useTasks();
  const missing = pupils.filter(({ lastWeek }) => lastWeek !== book.week);
  const isUnsettled = sourcesByPupil(book).has(UNSETTLED);
  const added = desk.added.value;
  // So that the class is not drawn again for each file.
  const isReading = useComputed(() => desk.reading.value.length > 0).value;
  return (
    <>
      <NextWeek />
      <div class="ac-panel" data-intake>
        <FilePicker
          label={intakeWords.addFiles}
          folder={pupilWords.chooseFolder}
          accept=".json,.zip"
          multiple
          onFiles={(files) => desk.addFiles(files)}
        />
        {added && (
          <div role="status" data-added>
            {words.added(...added)}
          </div>
        )}
      </div>
      <Refused />
      <Doubts />
      {(book.sources.length > 0 || isReading) && (
        <Progress checker={desk.checker} reading={desk.reading} />
      )}
      {pupils.length > 0 && (
        <>
          <Stats>
            <Stat name="in" label={words.handedIn} tone="good">
              {plain(pupils.length - missing.length)}
            </Stat>
            <Stat
              name="missing"
              label={words.notHandedIn}
              tone={missing.length > 0 ? "bad" : undefined}
            >
              {plain(missing.length)}
            </Stat>
            <Stat name="waiting" label={words.waiting}>
              {plain(sum(tasks, ({ waiting }) => waiting.length))}
            </Stat>
          </Stats>
          {missing.length > 0 && missing.length < pupils.length && (
            <div data-missing>
              {words.nothingFrom(list(missing.map(({ label }) => label)))}{" "}
              {isUnsettled && <b data-unsettled>{words.sayWhoseFirst}</b>}
            </div>
          )}
          <h3>{words.toMark}</h3>
          {tasks.length === 0 && <div class="ac-caption">{words.nothingToMark}</div>}
          <ul class="ac-book-tasks">
            {tasks.map(({ name, title, lesson, place, waiting }) => (
              <li key={name} data-task={name}>
                <b>{plain(waiting.length)}</b>
                <button type="button" class="ac-class-link" onClick={() => follow(place)}>
                  {title}
                </button>
                <span class="ac-caption">{lesson}</span>
              </li>
            ))}
          </ul>
          <GiveBack network={network} />
          <h3>{words.whoHandedIn}</h3>
          <HandedIn tasks={tasks} />
        </>
      )}
    </>
  );
}
