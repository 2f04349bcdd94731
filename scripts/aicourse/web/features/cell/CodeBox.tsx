// Where code is edited. The editor's script is large, so it lets Python start first.

import { Late } from "@web/base/late";
import { ownTask } from "@web/base/tasks";
import type { Python } from "@web/python/interface";
import type { AnySlot } from "@web/storage/work/slot";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useServices } from "../services";
import type { Editor, Place } from "./editor";
import { StandIn } from "./StandIn";

/** If Python's files are still coming by then, the processor has time to spare. */
const SLOW_LOADING_MS = 1500;

const script = new Late(() => import("./editor"));

function loadWhenFree({ settled, status }: Python): void {
  settled.then(() => script.load());
  setTimeout(() => status.peek().phase === "loading" && script.load(), SLOW_LOADING_MS);
}

function placeIn(field: HTMLTextAreaElement): Place {
  const ends = [field.selectionStart, field.selectionEnd];
  const [anchor = 0, head = 0] = field.selectionDirection === "backward" ? ends.reverse() : ends;
  const { scrollLeft, scrollTop } = field.parentElement ?? field;
  return { anchor, head, scrollLeft, scrollTop, hasFocus: field === document.activeElement };
}

interface Props {
  /** Where the code is kept. Another slot gets another editor. */
  slot: AnySlot;
  read(): string;
  /** What `read` now gives, as the build's own markup. */
  coloured?: string;
  label: string;
  /** A reminder of the keys. */
  keys: string;
  hidden?: boolean;
  /** The line at which a run failed. An edit clears the mark, and a new run sets it again. */
  error?: { line?: number; run: number };
  onEdit(code: string): void;
  /** Without it, the text is not a program. */
  onRun?(): void;
}

export function CodeBox({ slot, read, coloured, label, keys, hidden, error, ...acts }: Props) {
  const { python } = useServices();
  const [isStandingIn, setStandingIn] = useState(!script.ifHere);
  const isHeld = useRef(false);
  const field = useRef<HTMLTextAreaElement>(null);
  const place = useRef<Place>(undefined);
  /** What the stand-in held before the pupil typed in it. */
  const untyped = useRef<{ slot: AnySlot; code: string }>(undefined);
  const box = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(undefined);
  const code = read();

  const handOver = async (): Promise<void> => {
    await ownTask();
    if (isHeld.current || !field.current || !script.ifHere) return;
    place.current = placeIn(field.current);
    setStandingIn(false);
  };
  useLayoutEffect(() => {
    if (script.ifHere) handOver();
    else loadWhenFree(python);
  }, [script.ifHere]);
  useLayoutEffect(() => {
    if (isStandingIn || !box.current || !script.ifHere) return;
    // So that Ctrl+Z takes back what was done in the stand-in.
    const first = untyped.current?.slot === slot ? untyped.current.code : code;
    untyped.current = undefined;
    editor.current = new script.ifHere.Editor({ parent: box.current, code: first, label, ...acts });
    editor.current.show(code);
    if (place.current) editor.current.goTo(place.current);
    place.current = undefined;
    return () => editor.current?.destroy();
  }, [slot, isStandingIn]);
  useLayoutEffect(() => editor.current?.show(read()), [code]);
  useLayoutEffect(
    () => editor.current?.markLine(error?.line),
    [error?.line, error?.run, isStandingIn],
  );

  return (
    <div class="ac-editor" data-keys={keys} hidden={hidden}>
      <div ref={box} />
      {isStandingIn && (
        <StandIn
          {...{ code, coloured, label, field }}
          {...acts}
          onEdit={(typed) => {
            if (untyped.current?.slot !== slot) untyped.current = { slot, code };
            acts.onEdit(typed);
          }}
          onReach={() => script.load()}
          onHold={(held) => {
            isHeld.current = held;
            if (!held) handOver();
          }}
        />
      )}
    </div>
  );
}
