// Who is who among the hand-ins. A source is one pupil on one laptop, and a pupil is one source or
// several. What the teacher has said comes first, then what the ids prove, and then the name.

import { finite, strings, whole } from "@web/base/schemas";
import type { HandIn } from "@web/storage/hand-in";
import { groups, sum } from "d3-array";
import * as v from "valibot";
import { addressesOf, areTwoPeople, isRenamed } from "./authors";

export const Heading = v.object({
  key: v.string(),
  name: v.string(),
  /** Their own id on that laptop comes first. Work with no name, or of version 1, has none. */
  ids: strings,
  renames: whole,
  laptop: v.string(),
  fileName: v.string(),
  madeAt: finite,
  /** The id of the pupil whom the teacher has said this is. */
  placed: v.optional(v.string()),
});
export type Heading = v.InferOutput<typeof Heading>;

/** Every source that has been met, in the order of meeting. */
export const Roll = v.array(Heading);
export type Roll = Heading[];

export interface Person {
  /** The key of one of their sources. It holds for as long as the roll is kept. */
  id: string;
  /** The keys of all of them, `id` first. Each may once have been a pupil's id. */
  keys: string[];
  /** Empty for work with no name. */
  name: string;
  /** Whom feedback is addressed to. */
  ids: string[];
  /** Whether some of the sources are joined only because they look alike. */
  guessed: boolean;
  sources: Heading[];
}

export function plainName({ name }: { name: string }): string {
  return name.toLowerCase();
}

/** Laptops are numbered as they were met, from 1. It is 0 for a file that names none. */
export function laptopNumber(roll: Roll, laptop: string): number {
  return [...new Set(roll.map((each) => each.laptop).filter(Boolean))].indexOf(laptop) + 1;
}

export function headingOf(handIn: HandIn, fileName: string): Heading {
  const { name, ids, renames, laptop, madeAt, pieces } = handIn;
  // A file of version 1 has no id, but two pupils never make the very same save.
  const [writer = ""] = pieces.flatMap(({ seen }) => Object.keys(seen)).sort();
  // Work with no name may be by someone else next week, so each state of it is a source of its own.
  const edits = sum(pieces.flatMap(({ seen }) => Object.values(seen)));
  const key = `${ids[0] ?? (laptop ? `${laptop}-${edits}` : writer)} ${plainName(handIn)}`;
  return { key, name, ids, renames, laptop, fileName, madeAt };
}

function placesIn(sources: Heading[]): Set<string> {
  return new Set(sources.flatMap(({ placed }) => placed ?? []));
}

/** One laptop holds two pupils of one name only if the second said that they were someone else. */
function holdsNamesakes(sources: Heading[]): boolean {
  const known = sources.filter(({ ids }) => ids.length > 0);
  return groups(known, plainName).some(([, alike]) =>
    alike.some((one) => alike.some((other) => areTwoPeople(one, other))),
  );
}

function personOf(sources: Heading[], guessed: boolean, roll: Roll): Person {
  const keys = sources.map(({ key }) => key);
  const [id = ""] = [...placesIn(sources), ...keys];
  const named = [...sources.filter(({ key }) => key === id), ...sources].filter(({ name }) => name);
  const name = (named.find((each) => !isRenamed(each, sources)) ?? named[0])?.name ?? "";
  const ids = addressesOf(sources, roll);
  return { id, keys: [...new Set([id, ...keys])], name, ids, guessed, sources };
}

export function peopleIn(roll: Roll): Person[] {
  const joinedWith = new Map(roll.map((source) => [source, [source]]));
  const guesses = new Set<Heading>();
  const joinBy = (linksOf: (source: Heading) => string[], isGuess: boolean): void => {
    const links = roll.flatMap((source) => linksOf(source).map((link) => ({ link, source })));
    for (const [, linked] of groups(links, ({ link }) => link)) {
      const sets = [...new Set(linked.map(({ source }) => joinedWith.get(source) ?? []))];
      const all = sets.flat();
      if (sets.length < 2 || placesIn(all).size > 1 || (isGuess && holdsNamesakes(all))) continue;
      for (const source of all) joinedWith.set(source, all);
      if (isGuess) for (const source of all) guesses.add(source);
    }
  };
  joinBy(({ placed }) => (placed ? [placed] : []), false);
  joinBy((source) => source.ids.map((id) => `${id} ${plainName(source)}`), false);
  joinBy(({ name, placed, laptop }) => (!name && !placed && laptop ? [laptop] : []), false);
  // A change of name, or the same name typed afresh on another laptop.
  joinBy(({ ids }) => ids.slice(0, 1), true);
  joinBy((source) => (source.name ? [plainName(source)] : []), true);
  return groups(roll, (source) => joinedWith.get(source)).map(([, sources]) =>
    personOf(
      sources,
      sources.some((source) => guesses.has(source)),
      roll,
    ),
  );
}

/** Those kept apart from another with the same name or id, until the teacher says who they are. */
export function alikeIn<P extends Person>(people: P[]): P[] {
  const links = people.flatMap((person) => {
    const signs = person.sources.flatMap((each) =>
      each.name ? [plainName(each), ...each.ids] : [],
    );
    return [...new Set(signs)].map((link) => ({ link, person }));
  });
  const alike = groups(links, ({ link }) => link)
    .map(([, linked]) => linked.map(({ person }) => person))
    .filter((some) => some.length > 1 && some.some(({ sources }) => placesIn(sources).size === 0));
  return [...new Set(alike.flat())];
}

/** The teacher says that these sources are the pupil `id`. */
export function place(roll: Roll, keys: string[], id: string): Roll {
  return roll.map((source) => (keys.includes(source.key) ? { ...source, placed: id } : source));
}

/** The teacher says that one of a pupil's sources is someone else. The first keeps the pupil's id. */
export function split(roll: Roll, { id, sources }: Person, key: string): Roll {
  const rest = sources.map((source) => source.key).filter((each) => each !== key);
  return place(place(roll, rest, id === key ? (rest[0] ?? id) : id), [key], key);
}
