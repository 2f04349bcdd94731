import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser } from "@lezer/python";
import type { ComponentChild, ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Button } from "./controls/Button";
import { listingWords as words } from "./words";

function coloured(code: string): ComponentChild[] {
  const pieces: ComponentChild[] = [];
  highlightCode(
    code,
    parser.parse(code),
    classHighlighter,
    (text, classes) => pieces.push(<span class={classes}>{text}</span>),
    () => pieces.push("\n"),
  );
  return pieces;
}

interface Props {
  label: string;
  code: string;
  /** What stands beside the Copy button. */
  children: ComponentChildren;
}

/** Python to read and to copy. */
export function CodeListing({ label, code, children }: Props) {
  const [copied, setCopied] = useState("");
  const box = useRef<HTMLElement>(null);
  // navigator.clipboard is missing on plain HTTP, which is how a classroom network serves.
  const copy = (): void => {
    if (box.current) getSelection()?.selectAllChildren(box.current);
    if (document.execCommand("copy")) setCopied(code);
  };
  return (
    <div class="ac-listing">
      <div>
        {children}
        <Button onClick={copy}>{copied === code ? words.copied : words.copy}</Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must reach what scrolls */}
      <section ref={box} aria-label={label} tabIndex={0} translate={false} data-program>
        {useMemo(() => coloured(code), [code])}
      </section>
    </div>
  );
}
