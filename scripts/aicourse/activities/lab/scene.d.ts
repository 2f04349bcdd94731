// Written by scripts/scene_types.py. Edit scene.py instead.

export type Reading = "number" | "category";
export type Kind = Reading | "serial" | "id" | "phone" | "names" | "mixed" | "empty" | "constant";
export interface Case {
  label: string;
  checks: string;
  given: Record<string, string>;
  expected: string;
}
export interface Suggested {
  label: string | null;
  ticks: Record<string, boolean>;
  group: string | null;
}
export interface Choices extends Suggested {
  readAs: Record<string, Reading>;
  insisted: string[];
  inTime: string[];
  version1: boolean;
  share: number;
  compare: boolean;
  cases: Case[];
}
export interface Recipe {
  label: string;
  share: number;
  depth: number;
  features?: Record<string, Reading>;
  leftOut?: string[];
}
export interface Opening {
  table: string;
  checksum: number;
  choices: Recipe;
}
export interface State extends Choices {
  table: string;
  own: string | null;
  typed: Record<string, string>;
  train: boolean;
  openings: Opening[];
}
export interface Facts {
  start: State;
  startDepth: number;
  ours: Record<string, Suggested>;
  deepest: number;
  fewLabels: number;
  mostLabels: number;
  mostBranches: number;
  fewest: number;
  canCompare: boolean;
}
export interface ColumnPicture {
  name: string;
  kind: Kind;
  usable: boolean;
  empty: number;
  different: number;
  hasNumbers: boolean;
  words: number;
  firstWord: string;
  bars: number[];
  values: string[];
}
export interface Column extends ColumnPicture {
  ticked: boolean;
  reading: Reading;
  inherited: boolean;
}
export interface Box {
  size: number;
  right: number;
  branch?: string;
}
export interface Question extends Box {
  kind: "question";
  text: string;
  children: Node[];
}
export interface End extends Box {
  kind: "leaf" | "goesOn";
  text: string;
}
export interface Others extends Box {
  kind: "others";
  branches: number;
}
export interface Vote extends Box {
  kind: "vote";
}
export type Node = Question | End | Others | Vote;
export type Score = [number, number, number];
export type Unread = [string, string];
export interface Result {
  checks: string;
  given: Record<string, string | number>;
  expected: string;
  got?: string;
  passed?: boolean;
  unread?: Unread[];
  lostAnswer?: boolean;
}
export interface PlanTotals {
  passed: number;
  run: number;
  notRun: number;
}
export interface Leak {
  feature: string;
  cleared: boolean;
}
export interface Trained {
  tree: Node;
  questions: number;
  asked: string[];
  leak: Leak | null;
  guess: string;
  scores: Score[];
  best: number;
  bestGains: number;
  beatsBaseline: boolean;
  unread: Unread[];
  results: Result[];
  plan: PlanTotals;
}
export type Method = "tree" | "neighbours" | "network";
export interface Contender {
  method: Method;
  scores: [number, number][];
  setting: number;
  right: number;
}
export interface Gap {
  method: Method;
  wins: number;
  losses: number;
  verdict: "better" | "worse" | "unclear";
}
export interface Comparison {
  learning: number;
  held_out: number;
  sampled: boolean;
  inputs: number;
  crowded: string[];
  baseline: number;
  methods: Contender[];
  gaps: Gap[];
}
export interface Tally {
  name: string;
  size: number;
  right: number;
  baseline: number;
  few: boolean;
}
export interface Grouping {
  column: string;
  groups: Tally[];
}
export interface Test {
  all: Tally;
  by: Grouping[];
  behind: string[];
  mistakes: [string, string, number][];
}
export interface Sizes {
  learning: number;
  held_out: number;
  test: number;
}
export interface Seal {
  seen: number[];
  current: number | null;
  changed: boolean;
}
export type Problem = "missing" | "unreadable" | "noLabel" | "lostLabel" | "numericLabel" | "manyLabels" | "oneLabel" | "fewRows" | "manyCategories" | "noFeatures";
export interface AtDepth {
  code: string[];
  seal: Seal;
  opening?: Opening;
  trained?: Trained;
  test?: Test;
}
export interface Scene {
  columns: Column[];
  depths: AtDepth[];
  problem?: Problem;
  detail?: string;
  canInsist?: boolean;
  size?: number;
  empty?: number;
  labels?: [string, number][];
  labelled?: number;
  unlabelled?: number;
  features?: string[];
  overruled?: string[];
  groupable?: string[];
  sizes?: Sizes;
  fewTestRows?: boolean;
  gaps?: [string, number][];
  categories?: [string, string[]][];
  comparison?: Comparison;
}
