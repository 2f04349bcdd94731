// What two hand-ins' ids prove about their authors. The class view and the mark book both go by it.

import type { HandIn } from "@web/storage/hand-in";
import { shareAnId } from "@web/storage/store/people";

type Signed = Pick<HandIn, "ids" | "renames" | "laptop">;

/** One laptop gives each pupil one id, so these are two people, whatever their names. */
export function areTwoPeople(one: Signed, other: Signed): boolean {
  return one.laptop !== "" && one.laptop === other.laptop && !shareAnId(one.ids, other.ids);
}

/** Whether one of the others has since put another name on this one's id. */
export function isRenamed(one: Signed, others: Signed[]): boolean {
  const [id] = one.ids;
  return others.some(
    (other) => other !== one && id && other.ids[0] === id && other.renames >= one.renames,
  );
}

/** The ids that a pupil's feedback goes to. It must not reach someone who has taken one over. */
export function addressesOf(own: Signed[], everyone: Signed[]): string[] {
  const others = everyone.filter((each) => !own.includes(each));
  return [...new Set(own.flatMap((each) => (isRenamed(each, others) ? [] : each.ids.slice(0, 1))))];
}
