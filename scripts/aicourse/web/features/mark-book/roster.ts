// Each pupil in the register, with all the work that is tied to them.

import { same } from "@web/base/json";
import { max } from "d3-array";
import { addressesOf } from "../class-view/authors";
import type { Joined } from "../class-view/intake";
import { headingOf } from "../class-view/roll";
import type { Book } from "./book";
import { partName, type Source, UNSETTLED } from "./format";
import { sourcesByPupil } from "./matching";
import { type Member, membersOf } from "./members";
import { type Gathered, gather } from "./sources";

export interface Entrant extends Joined, Member, Gathered {
  held: Source[];
  /** Their hand-in is not yet tied to the register. */
  isStranger: boolean;
  /** The last week in which they handed in something new. */
  lastWeek?: number;
}

/** Work that has not changed since `before` stays the very same list, and so is not checked again. */
export function rosterOf(book: Book, before: Entrant[] = [], withStrangers = false): Entrant[] {
  const linked = sourcesByPupil(book);
  const all = book.sources.map(({ handIn }) => handIn);
  const earlier = new Map(before.map((each) => [each.id, each]));
  const members = membersOf(book).map((member) => ({
    member,
    held: linked.get(member.id) ?? [],
    isStranger: false,
  }));
  const strangers = ((withStrangers && linked.get(UNSETTLED)) || []).map((source) => {
    const { name } = source.handIn;
    const member = { id: partName(source), name, label: name, roll: "", left: false };
    return { member, held: [source], isStranger: true };
  });
  const roster = [...members, ...strangers].map(({ member, held, isStranger }) => {
    const was = earlier.get(member.id);
    const isSame =
      was?.held.length === held.length && held.every((each) => was.held.includes(each));
    const { pieces, weeks } = isSame ? was : gather(held);
    const ids = addressesOf(
      held.map(({ handIn }) => handIn),
      all,
    );
    const about = ({ name, roll, label }: Member) => [name, roll, label];
    if (isSame && same([about(was), was.ids], [about(member), ids])) return was;
    return {
      ...member,
      ...{ held, isStranger, pieces, weeks, ids },
      keys: [member.id],
      guessed: false,
      sources: held.map(({ handIn, fileName }) => headingOf(handIn, fileName)),
      lastWeek: max(Object.values(weeks)),
    };
  });
  const isUnchanged =
    roster.length === before.length && roster.every((each, at) => each === before[at]);
  return isUnchanged ? before : roster;
}

/** Whether any of these pieces, given by `kind:id`, last changed in this week. */
export function isNewIn({ weeks }: Gathered, pieces: string[], week: number): boolean {
  return pieces.some((name) => weeks[name] === week);
}
