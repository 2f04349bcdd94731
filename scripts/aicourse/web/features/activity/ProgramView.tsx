// The one view of every activity that is a program.

import { Late } from "@web/base/late";
import type { OutputEvent } from "@web/python/output";
import { useState } from "preact/hooks";
import type { Choices } from "../output/choices";
import { Events } from "../output/Events";
import { Live } from "../output/Live";
import type { Scenes } from "./scenes";
import { activityWords as words } from "./words";

const listing = new Late(() => import("@web/ui/CodeListing"));

export function programView(choices: Choices, scenes: Scenes) {
  return function ProgramView() {
    const { scene, busy, problem, edited } = scenes.value;
    const events = scene as OutputEvent[];
    if (events.length === 0) return null; // the frame says why
    return (
      <Live
        {...{ choices, events, busy, edited }}
        failed={problem !== undefined}
        onModel={() => scenes.redoWithModel()}
      >
        <div data-output>
          <Events events={events} laidOut />
        </div>
      </Live>
    );
  };
}

/** The code is coloured only once it is opened. */
export function FoldedCode({ code }: { code: string }) {
  const [open, setOpen] = useState(false);
  const CodeListing = open && listing.wanted?.CodeListing;
  return (
    <details class="ac-activity-code" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{words.seeCode}</summary>
      {CodeListing && (
        <CodeListing label={words.code} code={code}>
          <span class="ac-caption">{words.aboutCode}</span>
        </CodeListing>
      )}
    </details>
  );
}
