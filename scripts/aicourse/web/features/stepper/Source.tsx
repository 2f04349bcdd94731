import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser } from "@lezer/python";
import type { ComponentChild } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { StepKind } from "./trace";

const MARGIN_PX = 40;

function colouredLines(source: string): ComponentChild[] {
  const lines: ComponentChild[][] = [[]];
  highlightCode(
    source,
    parser.parse(source),
    classHighlighter,
    (piece, classes) => lines.at(-1)?.push(classes ? <span class={classes}>{piece}</span> : piece),
    () => lines.push([]),
  );
  const indents = source.split("\n").map((text) => text.search(/\S|$/));
  return lines.map((pieces, at) => (
    <span key={at} style={{ "--ac-hang": `min(${(indents[at] ?? 0) + 2}ch, 60%)` }}>
      {pieces}
    </span>
  ));
}

interface Props {
  name: string;
  source: string;
  line?: number;
  kind: StepKind | "waiting";
}

export function Source({ name, source, line, kind }: Props) {
  const lines = useMemo(() => colouredLines(source.trimEnd()), [source]);
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const marked = box.current?.querySelector<HTMLElement>("[aria-current]");
    if (!box.current || !marked) return;
    // The code stays still while the line is in view, so that a loop is seen to go round.
    const { scrollTop, clientHeight } = box.current;
    const top = marked.offsetTop - scrollTop;
    if (top < MARGIN_PX / 2 || top + marked.offsetHeight > clientHeight - MARGIN_PX / 2) {
      box.current.scrollTop = marked.offsetTop - MARGIN_PX * 2;
    }
  }, [source, line]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must reach what scrolls
    <section class="ac-step-source" ref={box} aria-label={name} data-kind={kind} tabIndex={0}>
      {lines.map((pieces, at) => (
        <div
          key={at}
          translate={false}
          data-line={at + 1}
          aria-current={at + 1 === line ? "step" : undefined}
        >
          {pieces}
        </div>
      ))}
    </section>
  );
}
