// Whatever a program shows that is not plain text. Many runs need none of it, so it comes late.

import type { OutputEvent } from "@web/python/output";
import { Caption, Readout, Stat } from "@web/ui/layout";
import { Control, ProgramButton } from "./Control";
import { Document } from "./Document";
import { ResultTable, Words } from "./results";
import "./output.css";
import { WrittenFile } from "../files/WrittenFile";
import { Figure } from "./figures/Figure";
import { Player } from "./Player";

const PARAGRAPHS = { say: "div", result: Readout, caption: Caption } as const;

export function Drawn({ event }: { event: OutputEvent }) {
  switch (event.kind) {
    case "file":
      return <WrittenFile event={event} />;
    case "frames":
      return <Player picture={event} />;
    case "plot":
    case "scatter":
    case "line":
    case "bar":
    case "piles":
    case "pictures":
    case "pieces":
    case "image":
    case "map":
    case "tree":
      return <Figure figure={event} />;
    case "control":
      return <Control event={event} />;
    case "button":
      return <ProgramButton event={event} />;
    case "table":
      return <ResultTable event={event} />;
    case "document":
      return <Document event={event} />;
    case "figure":
      return (
        <Stat name={event.name} label={event.label} tone={event.tone || undefined}>
          {event.value}
        </Stat>
      );
    case "say":
    case "result":
    case "caption": {
      const Paragraph = PARAGRAPHS[event.kind];
      return (
        <Paragraph>
          <Words pieces={event.pieces} />
        </Paragraph>
      );
    }
    default:
      return null;
  }
}
