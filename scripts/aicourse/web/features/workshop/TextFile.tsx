import { Notice } from "@web/ui/Notice";
import { useMemo } from "preact/hooks";
import { CodeBox } from "../cell/CodeBox";
import { useServices } from "../services";
import { RivalNotice } from "../versions/RivalNotice";
import { bytesIn, type Item } from "./desk";
import { LARGEST_EDITED_KB } from "./limits";
import { workshopWords as words } from "./words";

function TextEditor({ name }: { name: string }) {
  const { work } = useServices();
  const slot = useMemo(() => work.fileToEdit(name), [work, name]);
  return (
    <>
      <RivalNotice slot={slot} />
      <CodeBox
        slot={slot}
        read={() => slot.value.current?.content ?? ""}
        label={words.textEditor(name)}
        keys={words.textKeys}
        onEdit={(content) => slot.save({ content, encoding: "text" })}
      />
    </>
  );
}

export function TextFile({ item: { name, text } }: { item: Item }) {
  // Decided once, so that the editor does not vanish as the pupil types.
  const isLarge = useMemo(() => bytesIn(text) > LARGEST_EDITED_KB * 1000, []);
  return (
    <section class="ac-cell" data-text-file={name}>
      <div class="ac-cell-bar">
        <span class="ac-cell-title">{name}</span>
      </div>
      {isLarge ? <Notice>{words.tooLargeToEdit}</Notice> : <TextEditor name={name} />}
    </section>
  );
}
