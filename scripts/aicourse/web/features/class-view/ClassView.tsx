import "./class-view.css";
import "./overview.css";
import { useComputed } from "@preact/signals";
import { Button } from "@web/ui/controls/Button";
import { FilePicker } from "@web/ui/controls/FilePicker";
import { Choice, Controls, Select } from "@web/ui/controls/fields";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { pupilWords } from "../pupils/words";
import { Attention } from "./Attention";
import { ExerciseAnswers, PupilAnswers } from "./answers";
import { Classroom } from "./classroom";
import { type Exercise, exercisesOf, type Lesson, readLessons } from "./course";
import { intakeWords } from "./intake-words";
import { Mistakes } from "./Mistakes";
import type { Network } from "./network";
import { Overview } from "./Overview";
import { Project } from "./Project";
import { doneBy, type Pupil } from "./pupils";
import type { Remembered } from "./remembered";
import { Toolbar } from "./Toolbar";
import { useTools } from "./tools";
import { WhoIsWho } from "./WhoIsWho";
import { classWords as words } from "./words";

const VIEWS = ["live", "results", "mistakes", "pupil", "exercise", "project"] as const;

interface Place {
  view: (typeof VIEWS)[number];
  /** None means all of them. */
  lesson?: Lesson;
  pupil?: Pupil;
  exercise?: Exercise;
}

export function ClassView({ network, remembered }: { network?: Network; remembered: Remembered }) {
  const { python } = useTools();
  const lessons = useMemo(readLessons, []);
  const everything = exercisesOf(lessons);
  const classroom = useMemo(() => new Classroom(python, everything, remembered), []);
  const { pupils } = classroom.value;
  const isReading = useComputed(() => classroom.intake.reading.value.length > 0).value;
  const [place, setPlace] = useState<Place>({ view: network ? "live" : "results" });
  useLayoutEffect(() => network?.listen((received) => classroom.intake.receive(received)), []);
  const heading = useRef<HTMLHeadingElement>(null);

  const { lesson } = place;
  const view = pupils.length > 0 ? place.view : "live";
  const chosen = lesson ? [lesson] : lessons;
  const exercises = exercisesOf(chosen);
  const pupil = pupils.find((each) => each === place.pupil) ?? pupils[0];
  const exercise = exercises.find((each) => each === place.exercise) ?? exercises[0];

  const choose = (change: Partial<Place>): void => setPlace({ ...place, ...change });
  // The link that was followed is about to go, so the keyboard needs a new place.
  const follow = (change: Partial<Place>): void => {
    choose(change);
    heading.current?.focus({ preventScroll: true });
    heading.current?.parentElement?.scrollIntoView();
  };
  const onPupil = (picked: Pupil): void => follow({ view: "pupil", pupil: picked });
  const onExercise = (picked: Exercise): void => follow({ view: "exercise", exercise: picked });
  const scope = lesson?.title ?? words.allLessons;
  const title = {
    live: words.view.live,
    results: scope,
    mistakes: words.mistakesIn(scope),
    pupil: pupil?.label,
    exercise: exercise?.title,
    project: pupil?.label,
  }[view];

  return (
    <div class="ac-class" data-empty={(!pupil && !network) || undefined}>
      <FilePicker
        label={pupil ? intakeWords.addMore : intakeWords.addFiles}
        folder={pupilWords.chooseFolder}
        accept=".json,.zip"
        multiple
        onFiles={(files) => classroom.intake.addFiles(files)}
      />
      {(pupil || isReading) && <Toolbar {...{ classroom, lessons }} />}
      <Attention
        classroom={classroom}
        exercises={everything}
        onPupil={(picked) => follow({ view: "pupil", pupil: picked, lesson: undefined })}
      />
      {(pupil || network) && (
        <div class="ac-class-sheet" data-view={view}>
          <Controls>
            <Choice
              label={words.show}
              value={view}
              options={VIEWS.filter((each) => (each === "live" ? network : pupil)).map(
                (each) => [each, words.view[each]] as const,
              )}
              onChange={(picked) => choose({ view: picked })}
            />
            <Select<Lesson | undefined>
              label={words.lesson}
              value={lesson}
              options={[
                [undefined, words.allLessons],
                ...lessons.map((each) => [each, each.title] as const),
              ]}
              onChange={(picked) => choose({ lesson: picked })}
            />
            {pupil && (view === "pupil" || view === "project") && (
              <Select
                label={words.whichPupil}
                value={pupil}
                options={pupils.map((each) => [each, each.label] as const)}
                onChange={(picked) => choose({ pupil: picked })}
              />
            )}
            {view === "exercise" && (
              <Select
                label={words.whichExercise}
                value={exercise}
                options={exercises.map((each) => [each, each.title] as const)}
                onChange={(picked) => choose({ exercise: picked })}
              />
            )}
          </Controls>
          <h2 ref={heading} tabIndex={-1}>
            {title}
          </h2>
          {view === "live" && network && (
            <network.Live lessons={chosen} {...{ pupils, onExercise, onPupil }} />
          )}
          {view === "results" && (
            <Overview
              {...{ pupils, lessons, lesson, onExercise, onPupil }}
              onLesson={(picked) => follow({ lesson: picked })}
            />
          )}
          {view === "mistakes" && (
            <Mistakes lessons={chosen} {...{ pupils, onExercise, onPupil }} />
          )}
          {view === "pupil" && pupil && (
            <>
              <div class="ac-class-card-head">
                <span class="ac-caption">
                  {words.doneOf(doneBy(pupil, exercises), exercises.length)}
                </span>
                <Button onClick={() => classroom.intake.remove([pupil])}>{words.leaveOut}</Button>
              </div>
              <WhoIsWho
                intake={classroom.intake}
                pupil={pupil}
                onJoined={(id) => choose({ pupil: pupils.find((each) => each.id === id) })}
              />
              <PupilAnswers pupil={pupil} lessons={chosen} />
            </>
          )}
          {view === "project" && pupil && <Project key={pupil.id} pieces={pupil.pieces} />}
          {view === "exercise" && exercise && (
            <ExerciseAnswers {...{ exercise, pupils, onPupil }} />
          )}
        </div>
      )}
    </div>
  );
}
