// What is done to a whole class, and seldom.

import { LONGEST_NAME } from "@web/storage/hand-in";
import { Button } from "@web/ui/controls/Button";
import { Controls, TextField } from "@web/ui/controls/fields";
import { Notice } from "@web/ui/Notice";
import { useState } from "preact/hooks";
import { classWords } from "../class-view/words";
import type { Cupboard } from "./cupboard";
import { useClass } from "./open-class";
import { bookWords as words } from "./words";

export function Upkeep({ cupboard, onSave }: { cupboard: Cupboard; onSave(): void }) {
  const { book, desk, follow } = useClass();
  const [asking, setAsking] = useState(false);
  const [name, setName] = useState<string | undefined>(undefined);
  const isFiled = cupboard.classes.value?.find(({ id }) => id === book.id)?.isFiled;
  const remove = (): void => {
    desk.checker.stop();
    cupboard.remove(book);
  };
  const rename = (text: string): void => {
    setName(text);
    if (text.trim()) book.decide("name", [], text.trim());
  };
  const leaveRooms = (): void => {
    for (const room of book.rooms) book.decide("room", [room], false);
  };
  const checkAgain = (): void => {
    desk.checker.checkAgain();
    follow({ view: "week" });
  };
  return (
    <div class="ac-panel" data-upkeep>
      <h3>{words.upkeep}</h3>
      <Controls>
        <TextField
          label={words.className}
          value={name ?? book.name}
          onChange={rename}
          maxLength={LONGEST_NAME}
        />
        <Button onClick={checkAgain}>{classWords.checkAgain}</Button>
        {book.rooms.length > 0 && <Button onClick={leaveRooms}>{words.leaveRoom}</Button>}
        <Button onClick={() => setAsking(true)}>{words.removeClass}</Button>
      </Controls>
      {asking && (
        <Notice
          tone="warning"
          actions={[
            [words.saveFile, onSave],
            [isFiled ? words.removeIt : words.removeUnfiled, remove],
            [words.cancel, () => setAsking(false)],
          ]}
        >
          {words.aboutRemoving(book.name)} {isFiled ? words.filed : words.notFiled}
        </Notice>
      )}
    </div>
  );
}
