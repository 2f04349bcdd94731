import { useUndoable } from "@web/features/activity/view";
import { Table } from "@web/ui/charts/Table";
import { Button } from "@web/ui/controls/Button";
import { Controls, Select, TextField } from "@web/ui/controls/fields";
import type { Block } from "@web/ui/documents/sheet";
import { TestPlan } from "@web/ui/documents/TestPlan";
import { Caption, Readout } from "@web/ui/layout";
import type { Result, Trained } from "./scene";
import type { StepProps } from "./training";
import { labWords as words } from "./words";

const MOST_CASES = 30;

function NewCase({ scene, project, full }: StepProps & { full: boolean }) {
  const { work, change, fresh } = project;
  const { draft } = work;
  const write = (part: Partial<typeof draft>): void => change({ draft: { ...draft, ...part } });
  const given = new Map(Object.entries(draft.given));
  const categories = new Map(scene.categories);
  const labels = scene.labels.map(([name]) => name);
  const expected = labels.includes(draft.expected) ? draft.expected : (labels[0] ?? "");
  const checks = draft.checks.trim();
  const { unread } = scene.trained;
  const add = (): void => {
    const made = { label: work.label ?? "", checks, given: draft.given, expected };
    change({ cases: [...work.cases, made], draft: { ...draft, checks: "" } });
  };
  return (
    <div class="ac-lab-case">
      <Controls>
        {scene.features.map((name) => {
          const field = {
            label: name,
            value: given.get(name) ?? "",
            onChange: (value: string) => write({ given: { ...draft.given, [name]: value } }),
          };
          const values = categories.get(name);
          if (!values) {
            return <TextField key={name} {...field} placeholder={words.empty} maxLength={30} />;
          }
          // What was chosen is still shown if the table no longer has it.
          const options = [...new Set(["", ...values, field.value])].map(
            (value) => [value, value || words.empty] as const,
          );
          return <Select key={name} {...field} options={options} />;
        })}
      </Controls>
      <Controls>
        <TextField
          label={words.checks}
          value={draft.checks}
          onChange={(text) => write({ checks: text })}
          placeholder={words.checksHint}
          maxLength={120}
        />
        <Select
          label={words.expected}
          value={expected}
          options={labels.map((name) => [name, name])}
          onChange={(name) => write({ expected: name })}
        />
        <Button primary disabled={full || !checks || (fresh && unread.length > 0)} onClick={add}>
          {words.addCase}
        </Button>
      </Controls>
      {unread.map((each) => (
        <span key={each[0]} class="ac-bad" role="alert">
          {words.notNumber(each)}
        </span>
      ))}
      {full && <span>{words.mostCases(MOST_CASES)}</span>}
    </div>
  );
}

const CELLS: [title: string, text: (result: Result) => string][] = [
  [words.checks, ({ checks }) => checks],
  [words.heads.row, ({ given }) => words.row(given)],
  [words.expected, ({ expected }) => expected],
  [words.heads.result, words.result],
];

export function printedCases({ results, plan }: Trained): Block[] {
  if (results.length === 0) return [words.noCases];
  const head = CELLS.map(([title]) => title);
  const rows = results.map((result) => CELLS.map(([, text]) => text(result)));
  return [{ head, rows }, words.planSummary(plan)];
}

export function Plan(props: StepProps) {
  const { scene, project } = props;
  const undoable = useUndoable();
  const { work, change, fresh } = project;
  const { results } = scene.trained;
  const label = work.label ?? "";
  const cases = work.cases.filter((each) => each.label === label);
  const elsewhere = work.cases.filter((each) => each.label !== label);
  const summary = words.planSummary(scene.trained.plan);
  const remove = (result: Result): void =>
    undoable(words.removedCase(result.checks), () =>
      change({ cases: work.cases.filter((each) => each !== cases[results.indexOf(result)]) }),
    );
  const removeButton = (result: Result) => (
    <Button
      label={words.removeCase(result.checks)}
      disabled={!fresh}
      onClick={() => remove(result)}
    >
      ×
    </Button>
  );
  return (
    <TestPlan
      cases={printedCases(scene.trained)}
      answers={work.plan}
      onChange={(plan) => change({ plan })}
      waiting={!fresh}
    >
      <NewCase {...props} full={cases.length >= MOST_CASES} />
      {results.length > 0 && (
        <Table
          label={words.cases}
          rows={results}
          columns={[
            ...CELLS.map(([title, cell]) => ({ title, cell })),
            { title: words.heads.remove, cell: removeButton },
          ]}
        />
      )}
      <Readout>{summary}</Readout>
      {elsewhere.length > 0 && <Caption>{words.otherCases(elsewhere)}</Caption>}
    </TestPlan>
  );
}
