import { type Fields, same } from "@web/base/json";
import { onChange } from "@web/base/signals";
import { pythonWords } from "@web/python/words";
import { Notice } from "@web/ui/Notice";
import type { FunctionComponent } from "preact";
import { useErrorBoundary, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { TeacherNotes } from "../feedback/TeacherNotes";
import { ModelPlace } from "../model/ModelPlace";
import { progressOf } from "../model/progress";
import { Choices } from "../output/choices";
import { type Services, useServices } from "../services";
import { RivalNotice } from "../versions/RivalNotice";
import { EditNotices } from "./EditNotices";
import { Foot } from "./Foot";
import { FoldedCode, programView } from "./ProgramView";
import { openSaved } from "./saved";
import { Scenes } from "./scenes";
import type { Prepared } from "./sources";
import { ModelState } from "./state";
import { type Frame, FrameContext, type ViewProps } from "./view";
import { Working } from "./Working";
import { activityWords as words } from "./words";

type View = FunctionComponent<ViewProps<object, unknown, unknown>>;

function open(name: string, prepared: Prepared, services: Services) {
  const start = prepared.program ? {} : (prepared.scenes[0]?.[0] as Fields);
  const saved = openSaved(services.work, name, start);
  const model = prepared.program ? new Choices(saved) : new ModelState(start, prepared.work, saved);
  const scenes = new Scenes(name, prepared, services, model.value);
  onChange<object>(model, (state) => scenes.request(state, !saved.usedHere));
  return { saved, model, scenes };
}

interface Props {
  host: HTMLElement;
  prepared: Prepared;
  loadView(name: string): Promise<{ default: View; LASTING?: string[] }>;
}

export function Activity({ host, prepared, loadView }: Props) {
  const services = useServices();
  const name = host.dataset.activity ?? "";
  const frame = useMemo(() => open(name, prepared, services), [name, prepared, services]);
  const { saved, model, scenes } = frame;
  const { busy, restoring, progress, problem, model: asking, ...picture } = scenes.value;
  const { state, scene, shown } = picture;
  const edits = Object.keys(scenes.edits.value);
  const pieces = saved.value;
  const { phase, loading } = services.python.status.value;
  const working = asking ? pythonWords.model(asking) : words.working;
  const doing = loading ? pythonWords.loading(loading) : working;
  const [View, setView] = useState<View | undefined>(undefined);
  const drawing = useRef<HTMLDivElement>(null);
  // A failure to draw belongs to one scene and one saved state, and says nothing of the next.
  const attempt = useMemo(() => ({ scene, pieces }), [scene, pieces]);
  const [failed, setFailed] = useState<object | undefined>(undefined);
  const [error, redraw] = useErrorBoundary((thrown) => {
    console.error(thrown);
    setFailed(attempt);
  });

  useLayoutEffect(() => {
    if (model instanceof Choices) {
      setView(() => programView(model, scenes));
      return;
    }
    loadView(name).then((module) => {
      saved.lasting = module.LASTING ?? [];
      setView(() => module.default);
    });
  }, [name]);
  useLayoutEffect(() => {
    for (const type of ["pointermove", "focusin"])
      host.addEventListener(type, () => scenes.warmUp());
  }, [scenes]);
  useLayoutEffect(() => {
    if (View) host.dataset.state = busy ? "working" : "ready";
  }, [View, busy]);
  // What could not be drawn may be mended by the next scene, or by starting again.
  useLayoutEffect(() => {
    if (error) redraw();
  }, [attempt]);
  // A view draws nothing when an edited module gives it nothing to draw.
  useLayoutEffect(() => {
    if (picture.edited.length > 0 && drawing.current?.childElementCount === 0) setFailed(attempt);
  });
  const undrawable = !busy && failed === attempt;
  // A saved view that does not suit the saved work must not keep the pupil from that work.
  const unsuited =
    edits.length === 0 && (undrawable || (restoring && problem?.raised && !problem.needsModel));
  useLayoutEffect(() => {
    if (unsuited) saved.forgetView();
  }, [unsuited]);

  const set = (change: object): void => model.change(change as Fields);
  const inEdit = problem?.raised && edits.length > 0;
  const waiting = restoring && busy;
  const tryAgain: [string, () => void] = [words.tryAgain, () => scenes.request(state)];
  const goBack: [string, () => void] = [
    words.goBack,
    () => saved.undoable(words.wentBack, () => set(shown)),
  ];
  return (
    <FrameContext.Provider value={model instanceof ModelState ? (frame as Frame) : null}>
      <TeacherNotes kind="activity" id={name} />
      <RivalNotice slot={saved.slots.work} />
      <EditNotices
        files={edits}
        drawn={problem ? [] : picture.edited}
        traceback={inEdit ? problem.text : undefined}
        undrawable={undrawable}
      />
      {undrawable && edits.length === 0 && <Notice tone="warning">{words.broken}</Notice>}
      {View && !error && (
        <div class="ac-activity-view" inert={waiting} ref={drawing}>
          <View {...picture} busy={busy || problem !== undefined} set={set} />
        </div>
      )}
      {busy && (
        <Working
          said={phase === "ready" ? doing : waiting ? words.restoring : words.waiting}
          progress={loading?.progress ?? progressOf(asking, progress)}
          onStop={() => scenes.stop()}
        />
      )}
      {problem && !inEdit && (
        <Notice tone="warning" actions={same(state, shown) ? [tryAgain] : [tryAgain, goBack]}>
          {words.failed} <span class="ac-problem">{problem.text}</span>
        </Notice>
      )}
      {problem?.needsModel && <ModelPlace form="offer" onToHand={() => scenes.redoWithModel()} />}
      {scenes.hasModel && <ModelPlace form="note" />}
      {prepared.program && <FoldedCode code={prepared.program.code} />}
      {View && <Foot saved={saved} />}
    </FrameContext.Provider>
  );
}
