// The classes on this laptop, and their files.

import "../class-view/class-view.css";
import "../class-view/overview.css";
import "./mark-book.css";
import { download } from "@web/base/download";
import { compareText } from "@web/base/format";
import { courseId } from "@web/base/settings";
import { fileStem } from "@web/storage/file-names";
import { LONGEST_NAME, tidyName } from "@web/storage/hand-in";
import { attempt } from "@web/storage/store/attempt";
import { newId } from "@web/storage/store/history";
import { Button } from "@web/ui/controls/Button";
import { FilePicker } from "@web/ui/controls/FilePicker";
import { Controls, Select, TextField } from "@web/ui/controls/fields";
import { Notice } from "@web/ui/Notice";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Network } from "../class-view/network";
import type { Book } from "./book";
import { ClassBook } from "./ClassBook";
import { Cupboard } from "./cupboard";
import { type BookFile, bookFile, MOST_FILE_MB, readBook } from "./file";
import { linkWhatIsSure } from "./matching";
import { bookWords as words } from "./words";

const LAST_CLASS = `aicourse-mark-book:${courseId}`;

interface Told {
  text: string;
  isWarning?: boolean;
  /** A book from another copy of the course, which the teacher may still open. */
  foreign?: BookFile;
}

function NewClass({ onMake }: { onMake(name: string): void }) {
  const [name, setName] = useState("");
  const make = (event?: Event): void => {
    event?.preventDefault();
    if (tidyName(name)) onMake(tidyName(name));
    setName("");
  };
  return (
    <form class="ac-controls" onSubmit={make}>
      <TextField
        label={words.className}
        value={name}
        onChange={setName}
        placeholder={words.classExample}
        maxLength={LONGEST_NAME}
      />
      <Button primary disabled={!tidyName(name)} onClick={make}>
        {words.makeClass}
      </Button>
    </form>
  );
}

function Kept({ cupboard, book }: { cupboard: Cupboard; book: Book }) {
  const isFiled = cupboard.classes.value?.find(({ id }) => id === book.id)?.isFiled;
  const isWaiting = cupboard.unsaved.value.includes(book);
  const state = !isWaiting ? "saved" : cupboard.trouble.value ? "unsaved" : "saving";
  return (
    <span class="ac-caption" data-kept={state} data-filed={isFiled ? "yes" : "no"}>
      {words.kept[state]} {isFiled ? words.filed : words.notFiled}
    </span>
  );
}

function Trouble({ cupboard, onSave }: { cupboard: Cupboard; onSave(book: Book): void }) {
  const trouble = cupboard.trouble.value;
  const unfiled = (): Book[] =>
    cupboard.unsaved.value.filter(
      (book) => !cupboard.classes.value?.find(({ id }) => id === book.id)?.isFiled,
    );
  useLayoutEffect(() => {
    if (!trouble) return;
    const ask = (event: Event) => unfiled().length > 0 && event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [trouble]);
  if (!trouble) return null;
  const saves = unfiled().map((book): [string, () => void] => [
    words.saveClass(book.name),
    () => onSave(book),
  ]);
  return (
    <div class="ac-book-trouble" data-trouble={trouble}>
      <Notice tone="warning" actions={[...saves, [words.tryAgain, () => cupboard.tryAgain()]]}>
        {words.trouble[trouble]}
      </Notice>
    </div>
  );
}

/** The theme would turn the page at a stray N, P or full stop. */
function keepKeys(event: KeyboardEvent): void {
  if (event.key?.length === 1) event.stopPropagation();
}

export function MarkBook({ network }: { network?: Network }) {
  const cupboard = useMemo(() => new Cupboard(courseId), []);
  const classes = cupboard.classes.value?.slice().sort((a, b) => compareText(a.name, b.name));
  const [wanted, setWanted] = useState<string | undefined>(undefined);
  const [last] = useState(() => attempt(() => localStorage.getItem(LAST_CLASS)));
  const [opened, setOpened] = useState<Book | undefined>(undefined);
  const [adding, setAdding] = useState(false);
  const [told, tell] = useState<Told | undefined>(undefined);
  const inRoom = classes?.find(({ rooms }) => network && rooms.includes(network.room));
  // Once a class is showing, nothing that another tab does turns the page from it.
  const choices = [wanted, opened?.id, inRoom?.id, last, classes?.[0]?.id];
  const id = choices.find((each) => classes?.some((spine) => spine.id === each)) ?? undefined;
  const book = opened?.id === id ? opened : undefined;
  useLayoutEffect(() => {
    let isWanted = true;
    if (id) cupboard.open(id).then((found) => isWanted && setOpened(found));
    else setOpened(undefined);
    return () => {
      isWanted = false;
    };
  }, [id, cupboard.trouble.value]);

  const turnTo = (next?: string): void => {
    attempt(() => localStorage.setItem(LAST_CLASS, next ?? ""));
    setWanted(next);
    setAdding(false);
    tell(undefined);
  };
  const make = async (name: string): Promise<void> => {
    const made = await cupboard.open(newId());
    made?.decide("name", [], name);
    if (network && classes?.length === 0) made?.decide("room", [network.room], true);
    turnTo(made?.id);
  };
  const save = (saved: Book): void => {
    download(
      `${fileStem("mark-book", saved.name)}.json`,
      bookFile(saved, courseId),
      "application/json",
    );
    cupboard.noteFiled(saved);
  };
  const join = async (file: BookFile): Promise<void> => {
    const joined = await cupboard.open(file.id);
    if (!joined) return;
    const isHere = joined.everything.length > 0;
    const changes = joined.add(file.parts);
    linkWhatIsSure(joined);
    // After the cupboard has noted those parts as changes.
    if (!isHere) queueMicrotask(() => cupboard.noteFiled(joined));
    turnTo(joined.id);
    tell({ text: words.opened[!isHere ? "new" : changes > 0 ? "joined" : "same"](joined.name) });
  };
  const openFiles = async (files: File[]): Promise<void> => {
    for (const file of files) {
      const read = await readBook(file);
      if (typeof read === "string")
        return tell({ text: words.unread[read](file.name, MOST_FILE_MB), isWarning: true });
      if (read.course !== courseId)
        return tell({ text: words.otherCourse(file.name), isWarning: true, foreign: read });
      await join(read);
    }
  };

  if (!classes) return <div class="ac-caption">{words.opening}</div>;
  const foreign = told?.foreign;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps keys from the theme
    <div class="ac-class ac-book" onKeyDown={keepKeys}>
      <Trouble cupboard={cupboard} onSave={save} />
      {id && (
        <div class="ac-book-classes">
          <Controls>
            <Select
              label={words.whichClass}
              value={id}
              options={classes.map((each) => [each.id, each.name])}
              onChange={turnTo}
            />
            <Button onClick={() => setAdding(!adding)}>
              {adding ? words.cancel : words.addClass}
            </Button>
            {book && <Button onClick={() => save(book)}>{words.saveFile}</Button>}
          </Controls>
          {book && <Kept {...{ cupboard, book }} />}
        </div>
      )}
      {(adding || !id) && (
        <div class="ac-class-sheet" data-new-class>
          {!id && <div>{words.noClasses}</div>}
          <NewClass onMake={make} />
          <FilePicker label={words.openFile} accept=".json" multiple onFiles={openFiles} />
          {!id && <div class="ac-caption">{words.whereIsIt}</div>}
        </div>
      )}
      {told && (
        <div data-told={told.isWarning ? "refused" : "opened"}>
          <Notice
            tone={told.isWarning ? "warning" : "plain"}
            actions={[
              ...(foreign ? [[words.openAnyway, () => join(foreign)] as [string, () => void]] : []),
              [words.close, () => tell(undefined)],
            ]}
          >
            {told.text}
          </Notice>
        </div>
      )}
      {book && <ClassBook key={book} {...{ book, cupboard, network }} onSave={() => save(book)} />}
    </div>
  );
}
