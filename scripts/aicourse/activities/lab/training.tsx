// Growing the tree and choosing its depth. Nothing here has seen the test set.

import { percent } from "@web/base/format";
import { Cloud, Label, Line, NEUTRAL, Ring } from "@web/ui/charts/marks";
import { Plot } from "@web/ui/charts/Plot";
import { TreeDiagram, type TreeNode } from "@web/ui/charts/TreeDiagram";
import { Button } from "@web/ui/controls/Button";
import { Controls, Slider, Toggle } from "@web/ui/controls/fields";
import { Caption, Readout } from "@web/ui/layout";
import type { Grown, Project } from "./project";
import type { Node } from "./scene";
import { labWords as words } from "./words";

export interface StepProps {
  scene: Grown;
  project: Project;
  deepest: number;
}

/** A text longer than this many characters makes every box wider. */
const LONG = 26;
/** With more boxes than this they are narrower, so that the tree still fits a laptop. */
const CROWDED = 12;
const CURVES = [
  { set: "learning", column: 1, series: NEUTRAL },
  { set: "held_out", column: 2, series: 3 },
] as const;

function DepthSlider({ project, deepest }: StepProps) {
  return (
    <Controls>
      <Slider
        label={words.depth}
        min={1}
        max={deepest}
        value={project.work.depth}
        onChange={(depth) => project.change({ depth })}
      />
    </Controls>
  );
}

function diagramOf(node: Node, labels: string[]): TreeNode {
  const detail = (counted: string): string => (node.size > 0 ? counted : words.onlyVotes);
  const shared = { branch: node.branch, detail: detail(words.of(node.right, node.size)) };
  switch (node.kind) {
    case "leaf":
      return { ...shared, title: node.text, series: labels.indexOf(node.text) };
    case "goesOn":
      return { ...shared, title: words.question(node.text), faint: true };
    case "others":
      return { ...shared, branch: words.others, title: words.rare(node.branches), faint: true };
    case "vote":
      return { ...shared, branch: words.empty, title: words.vote };
    case "question": {
      const children = node.children.map((child) => diagramOf(child, labels));
      return {
        ...shared,
        title: words.question(node.text),
        detail: detail(words.rows(node.size)),
        children,
      };
    }
  }
}

function allOf(node: Node): Node[] {
  return [node, ...(node.kind === "question" ? node.children.flatMap(allOf) : [])];
}

function boxWidth(nodes: Node[]): number {
  const texts = nodes.flatMap((node) => [node.branch ?? "", "text" in node ? node.text : ""]);
  if (texts.some((text) => text.length > LONG)) return 170;
  return nodes.length > CROWDED ? 92 : 112;
}

function Suspect({ name, project }: { name: string; project: Project }) {
  const { ticks, inTime } = project.work;
  const others = inTime.filter((each) => each !== name);
  return (
    <Controls>
      <Button
        onClick={() => project.change({ ticks: { ...ticks, [name]: false }, inTime: others })}
      >
        {words.isLeak}
      </Button>
      <Toggle
        label={words.inTime}
        value={inTime.includes(name)}
        onChange={(known) => project.change({ inTime: known ? [...others, name] : others })}
      />
    </Controls>
  );
}

export function GrownTree({ scene }: { scene: Grown }) {
  const { trained, labels, sizes } = scene;
  const { tree, leak } = trained;
  const nodes = allOf(tree);
  const has = (kind: Node["kind"]): boolean => nodes.some((node) => node.kind === kind);
  const names = labels.map(([name]) => name);
  const guessed = trained.scores[0]?.[1] ?? 0;
  return (
    <>
      <div class="ac-lab-tree">
        <TreeDiagram
          root={diagramOf(tree, names)}
          label={words.tree}
          nodeWidth={boxWidth(nodes)}
          tooWide="indent"
        />
      </div>
      <Caption>
        {words.boxes} {has("vote") && words.votes}{" "}
        {(has("goesOn") || has("others")) && words.topOnly(trained.questions)}
      </Caption>
      <Readout>
        {words.trainSummary(tree.right, sizes.learning, trained.guess, guessed)}{" "}
        {leak && !leak.cleared && words.tooGood(leak.feature)}
      </Readout>
    </>
  );
}

export function Train(props: StepProps) {
  const { scene, project } = props;
  const { leak } = scene.trained;
  return (
    <>
      <DepthSlider {...props} />
      <GrownTree scene={scene} />
      {leak && <Suspect name={leak.feature} project={project} />}
    </>
  );
}

type CurvesProps = Omit<StepProps, "project"> & { onPointer?(at: { x: number }): void };

export function DepthCurves({ scene, deepest, onPointer }: CurvesProps) {
  const { sizes, trained, depth } = scene;
  const [baseline, ...scores] = trained.scores;
  const guessed = (baseline?.[2] ?? 0) / sizes.held_out;
  const heldOut = (at: number): number => trained.scores[at]?.[2] ?? 0;
  const shares = CURVES.map(({ set, column }) => scores.map((row) => row[column] / sizes[set]));
  const lowest = Math.max(0, Math.min(guessed, ...shares.flat()) - 0.08);
  return (
    <>
      <Plot
        label={words.curves}
        x={{ title: words.depthAxis, domain: [0.6, deepest + 0.2], ticks: scores.map(([d]) => d) }}
        y={{ title: words.rightAxis, domain: [lowest, 1], format: (share) => percent(share) }}
        height={270}
        rightMargin={66}
        onPointer={onPointer}
      >
        {({ x, y, left, right }) => {
          const [seenEnd = 0, unseenEnd = 0] = shares.map((each) => y(each.at(-1) ?? 0));
          const ends = [Math.min(seenEnd, unseenEnd - 16), unseenEnd];
          const level = [left, right].map((at): [number, number] => [at, y(guessed)]);
          const chosen = heldOut(depth) / sizes.held_out;
          return (
            <>
              <Line points={level} series={NEUTRAL} dashed />
              <Label x={right} y={y(guessed) + 12} anchor="end">
                {words.baselineOf(percent(guessed))}
              </Label>
              {CURVES.map(({ set, series }, index) => {
                const points = (shares[index] ?? []).map((share, at): [number, number] => [
                  x(at + 1),
                  y(share),
                ]);
                return (
                  <g key={set}>
                    <Line points={points} series={series} />
                    <Cloud points={points} series={series} />
                    <Label x={x(deepest) + 15} y={ends[index] ?? 0} anchor="start">
                      {words.curveNames[set]}
                    </Label>
                  </g>
                );
              })}
              <Ring x={x(depth)} y={y(chosen)} kind="picked" />
              <Label x={x(depth)} y={y(chosen) + 24}>
                {percent(chosen)}
              </Label>
            </>
          );
        }}
      </Plot>
      <Readout>
        {words.depthSummary(depth, heldOut(depth), sizes.held_out)}{" "}
        {words.bestDepth(trained.best, trained.bestGains, depth)}{" "}
        {!trained.beatsBaseline && words.noneBeatsBaseline}
      </Readout>
    </>
  );
}

export function ChooseDepth(props: StepProps) {
  const { project, deepest } = props;
  const pick = (x: number): void => {
    const nearest = Math.min(deepest, Math.max(1, Math.round(x)));
    if (nearest !== project.work.depth) project.change({ depth: nearest });
  };
  return (
    <>
      <DepthSlider {...props} />
      <DepthCurves {...props} onPointer={({ x }) => pick(x)} />
    </>
  );
}
