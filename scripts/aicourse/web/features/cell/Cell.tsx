import { onChange } from "@web/base/signals";
import type { Chosen, Job, Setting } from "@web/python/interface";
import type { ErrorEvent, OutputEvent } from "@web/python/output";
import type { SavedCode, SavedProgram } from "@web/storage/store/format";
import type { AnySlot, Slot } from "@web/storage/work/slot";
import { Button } from "@web/ui/controls/Button";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { downloadCell } from "../downloads/project";
import { useDownload } from "../downloads/useDownload";
import { downloadWords } from "../downloads/words";
import { TeacherNotes } from "../feedback/TeacherNotes";
import { newSeed, runningWith, wouldRepeat } from "../output/choices";
import { drawings, needsDrawings } from "../output/Events";
import { Live } from "../output/Live";
import { useServices } from "../services";
import { RivalNotice } from "../versions/RivalNotice";
import { CellOutput } from "./CellOutput";
import { CodeBox } from "./CodeBox";
import { ChoiceNotices, choicesOf } from "./choices";
import { codeOf, edit, reset } from "./code";
import { Execution } from "./execution";
import { FixNotice } from "./FixNotice";
import { CodeNotices, UsedEdit } from "./notices";
import { ErrorElsewhere } from "./own-programs";
import { stepper, useStepping } from "./stepping";
import { cellWords as words } from "./words";

const PROGRAM_FILE = "program.py";

export interface CellData {
  id: string;
  title: string;
  /** The pylib module that the cell shows, if any. */
  file: string;
  code: string;
  stored: OutputEvent[];
  /** The `file` is one of the pupil's own programs, so there is no course's code to go back to. */
  isOwn?: boolean;
}

function deepestLine(places: ErrorEvent["places"], file: string): number | undefined {
  return places.filter(([name]) => name === file).at(-1)?.[1];
}

interface Props {
  data: CellData;
  /** The element that shows the cell's state to tests and styles. */
  host?: HTMLElement;
  /** Another button, which becomes the main one. */
  action?(execution: Execution, code: string): ComponentChildren;
  /** An exercise's record, whose versions go with those of its code. */
  record?: AnySlot;
  /** Where the code is kept, if not under the cell's own id. */
  draft?: Slot<SavedCode>;
  /** The course's code, as the stored page coloured it. */
  coloured?: string;
  /** In the stored page, before this script had come. */
  wasRunPressed?: boolean;
}

export function Cell({ host, data, action, record, draft, coloured, wasRunPressed }: Props) {
  const services = useServices();
  const { id, title, file, code: original, isOwn } = data;
  const kind = isOwn ? "program" : file ? "module" : "cell";
  const slot = draft ?? services.work.slot<SavedCode>(kind, file || id);
  const write = (typed: string): void => {
    if (isOwn) services.work.slot<SavedProgram>(kind, file).save({ code: typed });
    else edit(slot, typed, original);
  };
  const download = useDownload();
  const execution = useMemo(() => new Execution(services, data.stored), [services, data]);
  const choices = useMemo(() => choicesOf(services.work, id), [services, id]);
  // The stored output was made with seed 0. Run and Step each draw another.
  const seed = useRef(0);
  const newSetting = () => {
    seed.current = newSeed();
    return runningWith({ ...choices.value, pressed: undefined }, seed.current);
  };
  const stepping = useStepping(execution, file, () => codeOf(slot, original), newSetting);
  const { transcript, trace } = stepping;
  const places = services.errorPlaces.value;
  const code = codeOf(slot, original);
  const name = title || file || words.untitled;
  const busy = transcript.state === "running" || transcript.state === "waiting";

  const bar = useRef<HTMLDivElement>(null);
  const program = (given: Setting): Job => ({
    kind: "program",
    code: codeOf(slot, original),
    file,
    ...given,
  });
  const run = () => execution.start(() => program(newSetting()));
  const focusRun = () => bar.current?.querySelector("button")?.focus({ preventScroll: true });

  useLayoutEffect(() => () => execution.stop(), [slot]);
  useLayoutEffect(() => {
    let before: Chosen = { work: {}, view: {} };
    const follow = (chosen: Chosen): void => {
      const { events, state } = execution.value;
      const { pressed } = chosen;
      const settled =
        state !== "running" && state !== "stopped" && wouldRepeat(events, before, chosen);
      before = chosen;
      if (settled || !events.some((event) => "key" in event)) return;
      // Code that the pupil wrote runs only when they ask.
      if (!choices.saved.usedHere && codeOf(slot, original) !== original) return;
      const job = () => program(runningWith({ ...choices.value, pressed }, seed.current));
      execution.again({ job, control: choices.inUse });
    };
    follow(choices.value); // the stored output does not know what was saved
    return onChange(choices, follow);
  }, [choices]);
  useLayoutEffect(() => {
    if (wasRunPressed) run();
  }, []);

  const ownError = transcript.events.find((event) => event.kind === "error");
  const ownPlaces = transcript.state === "idle" ? [] : (ownError?.places ?? []);
  const errorLine = file ? deepestLine(places, file) : deepestLine(ownPlaces, PROGRAM_FILE);
  const Stepper = trace && stepper.wanted?.Stepper;
  // A run is not over until what it shows can be drawn.
  const isUndrawn =
    (trace && !Stepper) || (!drawings.ifHere && transcript.events.some(needsDrawings));
  const state = isUndrawn ? "running" : transcript.state;
  useLayoutEffect(() => {
    if (host) host.dataset.state = state;
  }, [state]);

  return (
    <>
      <div class="ac-cell-bar" ref={bar}>
        <span class="ac-cell-title">
          {name}
          {!isOwn && code !== original && <span class="ac-badge">{words.edited}</span>}
        </span>
        <Button primary={!action} icon="play" title={words.runKeys} onClick={run}>
          {words.run}
        </Button>
        <Button icon="over" title={words.stepHint} onClick={stepping.start}>
          {words.step}
        </Button>
        <Button
          icon="stop"
          disabled={!busy}
          onClick={() => {
            execution.stop();
            focusRun();
          }}
        >
          {words.stop}
        </Button>
        {!isOwn && (
          <Button
            icon="reset"
            onClick={() => {
              reset(slot);
              choices.inUse = undefined;
              choices.saved.startAgain(words.wasResetStep);
            }}
          >
            {words.reset}
          </Button>
        )}
        <span class="ac-cell-download">
          <Button
            icon="download"
            label={downloadWords.cell}
            title={downloadWords.cellHint}
            onClick={() =>
              download.start(() => downloadCell(services, data, () => codeOf(slot, original)))
            }
          />
        </span>
        {action?.(execution, code)}
      </div>
      <TeacherNotes kind={kind} id={file || id} />
      {download.notice}
      {isOwn ? <RivalNotice slot={slot} /> : <CodeNotices {...{ slot, record, original }} />}
      <ChoiceNotices choices={choices} />
      <CodeBox
        slot={slot}
        read={() => codeOf(slot, original)}
        coloured={code === original ? coloured : undefined}
        label={words.editor(name)}
        keys={words.keys}
        hidden={Boolean(Stepper)}
        error={{ line: errorLine, run: transcript.run }}
        onEdit={write}
        onRun={run}
      />
      <FixNotice transcript={transcript} code={code} onEdit={write} />
      {trace && Stepper ? (
        <Stepper
          trace={trace}
          events={transcript.history ?? []}
          onClose={() => {
            stepping.close();
            focusRun();
          }}
        />
      ) : (
        <Live
          choices={choices}
          events={transcript.events}
          busy={transcript.state === "running"}
          failed={transcript.state === "stopped"}
          edited={transcript.usedEdits}
        >
          <CellOutput
            transcript={transcript}
            edited={code !== original}
            file={file}
            onAnswered={focusRun}
          />
        </Live>
      )}
      <ErrorElsewhere places={ownPlaces} file={file} />
      {transcript.usedEdits.map((module) => (
        <UsedEdit key={module} file={module} />
      ))}
    </>
  );
}
