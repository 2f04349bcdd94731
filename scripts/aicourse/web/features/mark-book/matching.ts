// Ties hand-ins to the register. Only what is sure is tied unasked, since feedback follows the tie.

import { PROJECT } from "@web/storage/feedback";
import { shareAnId } from "@web/storage/store/people";
import { group, sort } from "d3-array";
import { areTwoPeople } from "../class-view/authors";
import type { Book } from "./book";
import { partName, type Source, UNSETTLED } from "./format";
import { moveMarks } from "./marks";
import { type Member, membersOf } from "./members";
import { fitOf } from "./names";

export interface Doubt {
  source: Source;
  /** The likeliest first. */
  candidates: Member[];
  /** The one pupil whose name fits, if nothing speaks against them. */
  suggested?: Member;
  isSure: boolean;
}

/** A pupil's id, null if it is not this class's work, or UNSETTLED. Two laptops may disagree. */
export function linkOf(book: Book, { key }: Source): string | null {
  const [link = UNSETTLED, ...others] = book.values("link", key);
  return others.length > 0 ? UNSETTLED : link;
}

export function sourcesByPupil(book: Book): Map<string | null, Source[]> {
  return group(book.sources, (source) => linkOf(book, source));
}

export function doubtsIn(book: Book): Doubt[] {
  const members = membersOf(book);
  const linked = sourcesByPupil(book);
  const heldBy = ({ id }: Member): Source[] => linked.get(id) ?? [];
  const found = (linked.get(UNSETTLED) ?? []).map((source) => {
    const { name, ids } = source.handIn;
    const fits = new Map(members.map((member) => [member, fitOf(name, member)]));
    const withFit = (...some: string[]) =>
      members.filter((each) => some.includes(fits.get(each) ?? ""));
    const kin = (member: Member) =>
      heldBy(member).filter((each) => shareAnId(each.handIn.ids, ids));
    const byId = members.filter((member) => kin(member).length > 0);
    const named = withFit("whole", "part");
    const keepsName = (member: Member) =>
      named.includes(member) || kin(member).some(({ key }) => key[1] === source.key[1]);
    const [only, second] = byId.length > 0 ? byId : named;
    const isKnown = byId.length === 1 && byId.every(keepsName);
    return {
      source,
      candidates: [...new Set([...byId, ...withFit("whole"), ...named, ...withFit("near")])],
      only: second || (byId.length > 0 && !isKnown) ? undefined : only,
      isKnown,
      isWhole: only !== undefined && fits.get(only) === "whole",
    };
  });
  const claims = group(found, ({ only }) => only);
  const doubts = found.map(({ source, candidates, only, isKnown, isWhole }) => {
    const claimants = (only && claims.get(only)?.map((each) => each.source)) ?? [];
    const rivals = [...claimants, ...(only ? heldBy(only) : [])].filter((each) => each !== source);
    const wasAsked = book.values("link", source.key).length > 0;
    const isBarred =
      wasAsked || (!isKnown && rivals.some((each) => areTwoPeople(each.handIn, source.handIn)));
    const isSure = !isBarred && (isKnown || (isWhole && rivals.length === 0));
    return { source, candidates, suggested: isBarred ? undefined : only, isSure };
  });
  return sort(doubts, ({ source }) => source.key[1]);
}

export function link(book: Book, source: Source, pupil: string | null): void {
  book.decide("link", source.key, pupil);
  if (pupil) moveMarks(book, partName(source), pupil);
}

/** Marks that were given for this work alone wait with it, and go to whoever it proves to be by. */
export function unlink(book: Book, source: Source, projectActivity: string): void {
  const pupil = linkOf(book, source);
  link(book, source, UNSETTLED);
  if (!pupil) return;
  const rest = sourcesByPupil(book).get(pupil) ?? [];
  moveMarks(book, pupil, partName(source), (place) => {
    const pieces = place === PROJECT ? [`activity:${projectActivity}`] : [place, `cell:${place}`];
    const holdsIt = ({ weeks }: Source) => pieces.some((name) => name in weeks);
    return holdsIt(source) && !rest.some(holdsIt);
  });
}

/** One tie can make another sure, through an id that two hand-ins share. */
export function linkWhatIsSure(book: Book): void {
  const sure = doubtsIn(book).filter(({ isSure }) => isSure);
  for (const { source, suggested } of sure) link(book, source, suggested?.id ?? UNSETTLED);
  if (sure.length > 0) linkWhatIsSure(book);
}

/** The ids by which another class's mark book can tell that a hand-in belongs to this one. */
export function idsIn(book: Book): string[] {
  const members = new Set(membersOf(book).map(({ id }) => id));
  const ours = book.sources.filter((source) => members.has(linkOf(book, source) ?? UNSETTLED));
  return ours.flatMap(({ handIn }) => handIn.ids.slice(0, 1));
}
