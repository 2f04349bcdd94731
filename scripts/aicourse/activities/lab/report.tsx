// A pupil's project for the teacher: the lab's own figures and documents, with no controls.

import { type Fields, fitting } from "@web/base/json";
import type { Report, ReportProps } from "@web/features/activity/report";
import { Choice } from "@web/ui/controls/fields";
import { ModelCard } from "@web/ui/documents/ModelCard";
import { TestPlan } from "@web/ui/documents/TestPlan";
import { Caption, Panel, Readout } from "@web/ui/layout";
import { Notice } from "@web/ui/Notice";
import { sort } from "d3-array";
import { useState } from "preact/hooks";
import { Compared } from "./Compare";
import { measure } from "./card";
import { compareWords } from "./compare-words";
import { printedCases } from "./Plan";
import { ColumnList } from "./preparing";
import { problemIn } from "./problem";
import { atDepth, isGrown, openingsOf, type Saved, stateFor, workOn } from "./project";
import { TestScores } from "./Results";
import { reportWords as words } from "./report-words";
import type { Facts, Scene, State } from "./scene";
import { DepthCurves, GrownTree } from "./training";
import { labWords } from "./words";
import "./lab.css";

type Props = ReportProps<State, Scene, Facts>;

function read({ projects, openings }: Fields): Saved {
  return { projects: fitting(projects, {}), openings: fitting(openings, []) };
}

function tablesIn({ projects, openings }: Saved): string[] {
  return [...new Set([...Object.keys(projects), ...openings.map((each) => String(each?.table))])];
}

function OnTable({ table, facts, files, OwnFile, useScene, ...props }: Props & { table: string }) {
  const saved = read(props.saved);
  const work = workOn(table, saved, facts);
  const state = stateFor(table, "card", { saved, facts, ownFiles: files });
  const { scene: whole, problem } = useScene(state);
  const scene = whole && atDepth(whole, work.depth);
  const grown = scene && isGrown(scene) ? scene : undefined;
  const stop = scene && problemIn(scene, state, facts);
  const openings = openingsOf(table, saved, scene?.seal);
  const project = { openings, isOpen: grown?.test !== undefined, own: state.own !== null };
  return (
    <div class="ac-lab-report" data-report={scene || problem ? "ready" : "working"}>
      {problem && <Notice tone="warning">{problem}</Notice>}
      {stop && <Notice>{words.stopsHere(stop)}</Notice>}
      {!scene && !problem && <Readout>{labWords.growing}</Readout>}
      {scene && scene.columns.length > 0 && (
        <Panel title={words.table} name="table">
          <ColumnList scene={scene} table={table} />
          {files.includes(table) && <OwnFile name={table} />}
        </Panel>
      )}
      {grown && (
        <>
          <Panel title={words.choices} name="choices">
            <Caption>
              {labWords.columnsSummary(
                state.label ?? "",
                grown.features,
                grown.labelled ?? 0,
                grown.unlabelled ?? 0,
              )}{" "}
              {words.sizes(grown.sizes)}
            </Caption>
            <GrownTree scene={grown} />
            <DepthCurves scene={grown} deepest={facts.deepest} />
          </Panel>
          <Panel title={compareWords.title} name="compare">
            {grown.comparison ? (
              <Compared comparison={grown.comparison} />
            ) : (
              <Caption>{compareWords.notCompared}</Caption>
            )}
          </Panel>
          <Panel title={words.results} name="results">
            {grown.test ? (
              <TestScores
                test={grown.test}
                guess={grown.trained.guess}
                label={state.label}
                openings={openings}
              />
            ) : (
              <Readout>{openings.length > 0 ? words.notTestedAgain : words.sealed}</Readout>
            )}
          </Panel>
        </>
      )}
      <TestPlan
        cases={
          grown ? printedCases(grown.trained) : state.cases.map(({ checks }) => String(checks))
        }
        answers={work.plan}
      />
      <ModelCard measures={grown ? measure(grown, state, project) : {}} answers={work.card} />
    </div>
  );
}

function View(props: Props) {
  const saved = read(props.saved);
  const written = (table: string): number => {
    const { plan, card } = workOn(table, saved, props.facts);
    return Object.values({ ...plan, ...card }).join("").length;
  };
  // Pupils practise on our table first, so their own comes before it.
  const tables = sort(
    tablesIn(saved),
    (table) => Number(!props.files.includes(table) || written(table) === 0),
    (table) => -written(table),
  );
  const [picked, pick] = useState("");
  const table = tables.includes(picked) ? picked : (tables[0] ?? props.facts.start.table);
  return (
    <>
      {tables.length > 1 && (
        <Choice
          label={words.whichTable}
          value={table}
          options={tables.map((name) => [name, name])}
          onChange={pick}
        />
      )}
      <OnTable key={table} {...props} table={table} />
    </>
  );
}

export const labReport: Report<State, Scene, Facts> = {
  activity: "lab",
  ownFile: "own",
  filesIn: (saved) => tablesIn(read(saved)),
  View,
};
