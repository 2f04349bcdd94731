import "./workshop.css";
import { Button } from "@web/ui/controls/Button";
import { FilePicker } from "@web/ui/controls/FilePicker";
import { ignoreSecondClick } from "@web/ui/controls/second-click";
import { Notice } from "@web/ui/Notice";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { downloadFile } from "../files/download";
import { useFiles } from "../files/names";
import { fileWords } from "../files/words";
import { useServices } from "../services";
import { workWords } from "../versions/words";
import { Desk, type Item, type Named } from "./desk";
import { NameForm } from "./NameForm";
import { type Message, openFiles, replaceWithCopy } from "./opening";
import { Program } from "./Program";
import { TextFile } from "./TextFile";
import { useChosen } from "./useChosen";
import { workshopWords as words } from "./words";

const CHOSEN_CODE = "[data-chosen] .ac-editor :is([role=textbox], textarea)";

/** A name is being asked for: for a new file, or for one that is being renamed. */
interface Naming {
  isProgram: boolean;
  renaming?: string;
}

export function Workshop() {
  const { work, python } = useServices();
  const desk = useMemo(() => new Desk(work, python), [work, python]);
  const root = useRef<HTMLDivElement>(null);
  const [recent, choose] = useChosen(root);
  const [naming, setNaming] = useState<Naming | undefined>(undefined);
  const [messages, setMessages] = useState<Message[]>([]);
  const [opening, setOpening] = useState(false);
  // What gets the keyboard next. A new object each time, so that it is always acted on.
  const [focus, setFocus] = useState<{ on: string } | undefined>(undefined);
  useFiles();
  useLayoutEffect(() => {
    const next = () => focus && root.current?.querySelector<HTMLElement>(focus.on)?.focus();
    const timer = setTimeout(next); // a new editor is mounted after this
    return () => clearTimeout(timer);
  }, [focus]);

  const { items, removed } = desk;
  const visited = recent.flatMap((name) => items.find((item) => item.name === name) ?? []);
  const chosen = visited[0] ?? items[0];
  const mounted = items.filter((item) => item === chosen || visited.includes(item));
  const say = (text: string, failed = false) => setMessages(text ? [{ text, failed }] : []);
  const ask = (next: Naming | undefined): void => {
    say("");
    setNaming(next);
  };
  const cancel = (): void => {
    setFocus({ on: naming?.renaming ? CHOSEN_CODE : "button" });
    ask(undefined);
  };
  const showNew = ({ name, remark }: Named): void => {
    choose(name);
    setNaming(undefined);
    say(remark);
    setFocus({ on: CHOSEN_CODE });
  };

  const named = async (judged: Named): Promise<string> => {
    const { name } = judged;
    const from = naming?.renaming;
    const refusal = await (from ? desk.rename(from, name) : desk.save(name, ""));
    if (!refusal) showNew(judged);
    return refusal;
  };
  const duplicate = async ({ name, isProgram }: Item): Promise<void> => {
    ignoreSecondClick();
    const judged = await desk.judge(name, isProgram);
    if (typeof judged === "string") return say(judged, true);
    const refusal = await desk.save(judged.name, (await desk.latest(name))?.text ?? "");
    return refusal ? say(refusal, true) : showNew(judged);
  };
  const remove = async ({ name }: Item): Promise<void> => {
    ignoreSecondClick();
    ask(undefined);
    await desk.change(name, "remove");
    setFocus({ on: `[data-removed="${CSS.escape(name)}"] .ac-button` });
  };
  const restore = async (name: string): Promise<void> => {
    await desk.change(name, "undoDrop");
    showNew({ name, refusal: "", remark: "" });
  };
  const downloadAlone = async ({ name }: Item): Promise<void> =>
    downloadFile(name, { content: (await desk.latest(name))?.text ?? "", encoding: "text" });
  const open = async (files: File[]): Promise<void> => {
    setNaming(undefined);
    setOpening(true);
    const { names, messages } = await openFiles(desk, files);
    setOpening(false);
    setMessages(messages);
    if (names[0]) choose(names[0]);
  };
  const replace = async (message: Message, copy: Required<Message>["copy"]): Promise<void> => {
    const refusal = await replaceWithCopy(desk, copy);
    const others = messages.filter((each) => each !== message);
    setMessages(refusal ? [...others, { text: refusal, failed: true }] : others);
    if (!refusal) choose(copy.of);
  };

  const form = naming && (
    <NameForm
      key={`${naming.isProgram} ${naming.renaming}`}
      label={naming.renaming ? words.newName(naming.renaming) : words.nameOf(naming.isProgram)}
      start={naming.renaming ?? ""}
      button={naming.renaming ? words.rename : words.create}
      judge={(wanted) => desk.judge(wanted, naming.isProgram, naming.renaming)}
      onNamed={named}
      onCancel={cancel}
    />
  );
  return (
    <div class="ac-workshop" ref={root} data-workshop={opening ? "opening" : "ready"}>
      <div class="ac-workshop-tools">
        <Button icon="plus" onClick={() => ask({ isProgram: true })}>
          {words.newProgram}
        </Button>
        <Button icon="plus" onClick={() => ask({ isProgram: false })}>
          {words.newText}
        </Button>
        <FilePicker label={words.open} multiple onFiles={open} />
      </div>
      {!naming?.renaming && form}
      {opening && (
        <Notice>
          {words.opening} <progress aria-hidden="true" />
        </Notice>
      )}
      {messages.map((message, at) => {
        const { text, failed, copy } = message;
        return (
          <div key={at} data-message={failed ? "failed" : "said"}>
            <Notice
              tone={failed ? "warning" : "plain"}
              actions={copy ? [[words.replaceMine(copy.of), () => replace(message, copy)]] : []}
            >
              {text}
            </Notice>
          </div>
        );
      })}
      {items.length === 0 && <div class="ac-workshop-empty">{words.none}</div>}
      <fieldset class="ac-workshop-files" aria-label={words.list} hidden={items.length === 0}>
        {items.map((item) => (
          <button
            key={item.name}
            type="button"
            data-item={item.name}
            aria-pressed={item === chosen}
            translate={false}
            onClick={() => {
              choose(item.name);
              setNaming(undefined);
            }}
          >
            {item.name}
          </button>
        ))}
      </fieldset>
      {mounted.map((item) => (
        <div key={item.name} hidden={item !== chosen} data-chosen={item === chosen || undefined}>
          {item.isProgram ? <Program name={item.name} /> : <TextFile item={item} />}
        </div>
      ))}
      {chosen && (
        <div class="ac-workshop-tools">
          <Button onClick={() => ask({ isProgram: chosen.isProgram, renaming: chosen.name })}>
            {words.rename}
          </Button>
          <Button onClick={() => duplicate(chosen)}>{words.duplicate}</Button>
          <Button onClick={() => downloadAlone(chosen)}>{words.downloadAlone}</Button>
          <Button label={fileWords.removeNamed(chosen.name)} onClick={() => remove(chosen)}>
            {fileWords.remove}
          </Button>
        </div>
      )}
      {naming?.renaming && form}
      {removed.map((name) => (
        <div key={name} data-removed={name}>
          <Notice
            actions={[
              [workWords.undo, () => restore(name)],
              [workWords.forGood, () => desk.change(name, "forgetDropped")],
            ]}
          >
            {fileWords.removed(name)}
          </Notice>
        </div>
      ))}
    </div>
  );
}
