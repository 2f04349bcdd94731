// How well the name that a pupil typed fits a name in the register.

import type { Row } from "./format";

/** "whole": the same words. "part": only some of them. "near": a slip of spelling, or the roll. */
export type Fit = "whole" | "part" | "near";

const NEAR_ENOUGH = 0.5;
const DEVANAGARI_ZERO = 0x966;
const MOST_REMEMBERED = 10_000;

/** Every typed name is compared with every name in the register, so each is taken apart once. */
function remembering<T>(work: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    if (known.size > MOST_REMEMBERED) known.clear();
    if (!known.has(text)) known.set(text, work(text));
    return known.get(text) as T;
  };
}

export function inLatinDigits(text: string): string {
  return text.replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - DEVANAGARI_ZERO));
}

/** In one order and one letter case, with numbers apart from letters and without leading zeros. */
export const wordsIn = remembering((name): readonly string[] => {
  const plain = inLatinDigits(
    name
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[\p{Cf}.'’]/gu, ""),
  );
  const words = plain.match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
  return words.map((word) => word.replace(/^0+(?=\d)/, "")).sort();
});

const pairsIn = remembering((word) => {
  const letters = [...word];
  return new Set([" ", ...letters].map((letter, at) => letter + (letters[at] ?? "")));
});

/** The share of their pairs of letters that two words have in common. */
function likeness(one: string, other: string): number {
  const [first, second] = [pairsIn(one), pairsIn(other)];
  let shared = 0;
  for (const pair of first) if (second.has(pair)) shared += 1;
  return (2 * shared) / (first.size + second.size);
}

export function fitOf(typed: string, { name, roll }: Pick<Row, "name" | "roll">): Fit | undefined {
  const [given, known, rolls] = [wordsIn(typed), wordsIn(name), wordsIn(roll)];
  const rest = given.filter((word) => known.includes(word) || !rolls.includes(word));
  const givesRoll = rest.length < given.length;
  if (rest.length > 0 && rest.every((word) => known.includes(word))) {
    return givesRoll || known.every((word) => rest.includes(word)) ? "whole" : "part";
  }
  // A shared surname is not enough: every word of one name must be like a word of the other.
  const isWithin = (some: readonly string[], others: readonly string[]): boolean =>
    some.length > 0 &&
    some.every((word) => others.some((each) => likeness(word, each) >= NEAR_ENOUGH));
  const letters = given.filter((word) => !/^\d/.test(word));
  return givesRoll || isWithin(letters, known) || isWithin(known, letters) ? "near" : undefined;
}
