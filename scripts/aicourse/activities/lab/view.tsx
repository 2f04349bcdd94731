import { plain } from "@web/base/format";
import { useFileNames } from "@web/features/activity/own-files";
import type { ViewProps } from "@web/features/activity/view";
import { Button } from "@web/ui/controls/Button";
import { ModelCard } from "@web/ui/documents/ModelCard";
import { Caption, Readout } from "@web/ui/layout";
import { Notice } from "@web/ui/Notice";
import { useRef } from "preact/hooks";
import { ChooseColumns } from "./ChooseColumns";
import { Compare } from "./Compare";
import { measure } from "./card";
import { Listing } from "./Listing";
import { Plan } from "./Plan";
import { ColumnList, PickTable, Seal } from "./preparing";
import { problemIn } from "./problem";
import { isGrown, type Project, STEPS, type Step, useProject } from "./project";
import { Results } from "./Results";
import type { Facts, Scene, State } from "./scene";
import { ChooseDepth, Train } from "./training";
import { labWords as words } from "./words";
import "./lab.css";

/** Starting again cannot make a test set unseen. */
export const LASTING = ["openings"];

type Props = ViewProps<State, Scene, Facts>;

function Body({ project, ...props }: Props & { project: Project }) {
  const { facts, shown } = props;
  const { scene, step, work, change } = project;
  const problem = problemIn(scene, shown, facts);
  const backTo = (earlier: Step): [string, () => void][] =>
    step === earlier ? [] : [[words.backTo(words.steps[earlier]), () => project.goTo(earlier)]];

  if (shown.table !== project.table) return <Readout>{words.reading(project.table)}</Readout>;
  if (scene.columns.length === 0) return <Notice actions={backTo("table")}>{problem}</Notice>;
  if (step === "table") return <ColumnList scene={scene} table={shown.table} />;
  if (step === "columns") return <ChooseColumns {...{ scene, project, problem }} />;
  if (!scene.sizes) return <Notice actions={backTo("columns")}>{problem}</Notice>;
  if (step === "seal")
    return <Seal sizes={scene.sizes} few={scene.fewTestRows === true} project={project} />;
  if (!isGrown(scene)) return <Readout>{words.growing}</Readout>;

  const parts = { scene, project, deepest: facts.deepest };
  if (step === "train") return <Train {...parts} />;
  if (step === "depth") {
    return (
      <>
        <ChooseDepth {...parts} />
        {facts.canCompare && <Compare {...parts} />}
      </>
    );
  }
  if (step === "plan") return <Plan {...parts} />;
  if (step === "test") return <Results {...parts} />;
  return (
    <>
      <ModelCard
        measures={measure(scene, shown, project)}
        answers={work.card}
        onChange={(card) => change({ card })}
        waiting={!project.fresh}
      />
      <Readout>{words.handIn}</Readout>
    </>
  );
}

export default function Lab(props: Props) {
  const ownFiles = useFileNames().filter((name) => name.endsWith(".csv"));
  const project = useProject(props, ownFiles);
  const { step, table, openings, hasChanged, fresh } = project;
  const place = STEPS.indexOf(step);
  const next = STEPS[place + 1];
  const tables = [...new Set([...Object.keys(props.facts.ours), ...ownFiles, table])];
  const code = props.shown.table === table ? project.scene.code : [];
  const stepper = useRef<HTMLOListElement>(null);
  const goOn = (to: Step): void => {
    project.goTo(to);
    stepper.current?.querySelectorAll("button")[STEPS.indexOf(to)]?.focus();
  };

  return (
    <>
      <ol class="ac-lab-steps" ref={stepper} aria-label={words.stepsLabel}>
        {STEPS.map((each, index) => (
          <li key={each}>
            <button
              type="button"
              aria-current={each === step ? "step" : undefined}
              onClick={() => project.goTo(each)}
            >
              <b>{plain(index + 1)}</b> {words.steps[each]}
            </button>
          </li>
        ))}
      </ol>
      <div class="ac-lab-task">
        <b>{words.tasks[step]}</b>
        <span class={openings.length > 0 ? "ac-lab-seal ac-lab-broken" : "ac-lab-seal"} data-seal>
          {words.sealState(openings.length)}
        </span>
      </div>
      {hasChanged && (
        <Notice>
          <span data-changed>{words.changedSince}</span>
        </Notice>
      )}
      {step === "table" && <PickTable tables={tables} ownFiles={ownFiles} project={project} />}
      {!fresh && !props.busy && <Caption>{words.outOfDate}</Caption>}
      <Body {...props} project={project} />
      {next && (
        <div class="ac-lab-next">
          <Button onClick={() => goOn(next)}>{words.next(words.steps[next])}</Button>
        </div>
      )}
      {place < code.length && <Listing parts={code.slice(0, place + 1)} />}
    </>
  );
}
