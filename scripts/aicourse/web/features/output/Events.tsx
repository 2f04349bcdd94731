import { Late } from "@web/base/late";
import type { OutputEvent } from "@web/python/output";
import { isFromUi } from "@web/python/ui-events";
import { Controls } from "@web/ui/controls/fields";
import { Columns, Panel, Stats } from "@web/ui/layout";
import { Component, type ComponentChildren } from "preact";
import { ModelPlace } from "../model/ModelPlace";
import { arrange, type Part } from "./arrange";
import { useWiring } from "./Live";
import { Printed } from "./Printed";

const PLAIN: OutputEvent["kind"][] = ["text", "answer", "notice", "error", "no-model"];

export const drawings = new Late(() => import("./Drawn"));

export function needsDrawings({ kind }: OutputEvent): boolean {
  return !PLAIN.includes(kind);
}

function LateDrawn({ event }: { event: OutputEvent }) {
  const Drawn = drawings.wanted?.Drawn;
  return Drawn ? <Drawn event={event} /> : null;
}

/** A second line is code for the pupil to write. */
function Advice({ advice }: { advice: string }) {
  const [words, code] = advice.split("\n");
  return (
    <div class="ac-advice">
      {words} {code && <samp>{code}</samp>}
    </div>
  );
}

function ModelOffer() {
  return <ModelPlace form="offer" onToHand={useWiring()?.onModel} />;
}

/** Draws one event. Events never change, so a long run redraws only its newest. */
class Event extends Component<{ event: OutputEvent }> {
  override shouldComponentUpdate({ event }: { event: OutputEvent }): boolean {
    return event !== this.props.event;
  }

  override render({ event }: { event: OutputEvent }) {
    switch (event.kind) {
      case "text":
        return <Printed text={event.text} />;
      case "answer":
        return <span class="ac-answer">{event.echo}</span>;
      case "notice":
        return <div class="ac-output-notice">{event.text}</div>;
      case "error":
        return (
          <div class="ac-error">
            <div translate={false}>{event.text}</div>
            {event.advice && <Advice advice={event.advice} />}
          </div>
        );
      case "no-model":
        return <ModelOffer />;
      default:
        return <LateDrawn event={event} />;
    }
  }
}

function ControlRow({ children }: { children: ComponentChildren }) {
  const row = <Controls>{children}</Controls>;
  return useWiring() ? row : <fieldset disabled>{row}</fieldset>;
}

function drawPart(part: Part) {
  if ("event" in part) return <Event key={part.key} event={part.event} />;
  const { key, group } = part;
  const inside = part.parts.map(drawPart);
  if (group === "controls") return <ControlRow key={key}>{inside}</ControlRow>;
  if (group === "figures") return <Stats key={key}>{inside}</Stats>;
  if (group === "printed") {
    return (
      <div key={key} class="ac-printed">
        {inside}
      </div>
    );
  }
  if (group.layout === "live") {
    return (
      <div key={key} class="ac-panel" data-live-figure>
        {inside}
      </div>
    );
  }
  if (group.layout === "columns") return <Columns key={key}>{inside}</Columns>;
  return (
    <Panel key={key} title={group.title} name={group.name} shaded={group.layout === "shaded"}>
      {inside}
    </Panel>
  );
}

/** Output that uses pylib/ui.py is laid out as an activity is. Any other flows as in a terminal. */
export function Events({ events, laidOut }: { events: OutputEvent[]; laidOut?: boolean }) {
  if (laidOut || events.some(isFromUi)) {
    return <div class="ac-laid-out">{arrange(events).map(drawPart)}</div>;
  }
  return (
    <>
      {events.map((event, index) => (
        <Event key={index} event={event} />
      ))}
    </>
  );
}
