// Shows code until its editor comes. A see-through text box lies over it, so no key is lost.

import type { Ref } from "preact";
import { useRef, useState } from "preact/hooks";
import { indent, newPythonLine } from "./stand-in-keys";

interface Props {
  code: string;
  /** The same code as the build's own markup, if the build has seen it. */
  coloured?: string;
  label: string;
  field: Ref<HTMLTextAreaElement>;
  onEdit(code: string): void;
  onRun?(): void;
  /** The pupil points at it, or has put the keyboard in it. */
  onReach(): void;
  /** A drag or an input method's word has begun, or ended. To replace the box would break it. */
  onHold(isHeld: boolean): void;
}

export function StandIn({ code, coloured, label, field, onEdit, onRun, onReach, onHold }: Props) {
  // Until then it is only text to read, and the page's one text box for this code is the editor.
  const [isEntered, setEntered] = useState(false);
  const lastKey = useRef("");

  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void => {
    const { key, ctrlKey, metaKey, shiftKey, currentTarget } = event;
    if (event.isComposing || key === "Shift") return;
    const unit = onRun ? "    " : "\t";
    if (onRun && key === "Enter" && (ctrlKey || metaKey || shiftKey)) {
      event.preventDefault();
      onRun();
    } else if (onRun && key === "Enter") {
      event.preventDefault();
      newPythonLine(currentTarget, unit);
    } else if (key === "Tab" && lastKey.current !== "Escape") {
      event.preventDefault();
      indent(currentTarget, unit, shiftKey);
    }
    lastKey.current = key;
  };
  const holdWhilePressed = (): void => {
    onHold(true);
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(type, () => onHold(false), { once: true });
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only passes the keyboard on
    <div
      class="ac-stand-in highlight"
      data-wraps={onRun ? undefined : ""}
      translate={false}
      tabIndex={isEntered ? -1 : 0}
      onFocus={({ currentTarget }) => currentTarget.querySelector("textarea")?.focus()}
      onPointerMove={onReach}
    >
      {coloured ? <pre dangerouslySetInnerHTML={{ __html: coloured }} /> : <pre>{`${code}\n`}</pre>}
      <textarea
        ref={field}
        value={code}
        aria-label={label}
        aria-hidden={!isEntered}
        tabIndex={isEntered ? 0 : -1}
        spellcheck={false}
        autocapitalize="off"
        autocorrect="off"
        onFocus={() => {
          setEntered(true);
          onReach();
        }}
        onInput={({ currentTarget }) => onEdit(currentTarget.value)}
        onKeyDown={onKeyDown}
        onPointerDown={holdWhilePressed}
        onCompositionStart={() => onHold(true)}
        onCompositionEnd={() => onHold(false)}
      />
    </div>
  );
}
