import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Annotation, EditorState, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { cellWords as words } from "./words";

const fromOutside = Annotation.define<true>();
const setMarkedLine = StateEffect.define<number | undefined>();
const ERROR_LINE = Decoration.line({ class: "ac-error-line" });

const markedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((candidate) => candidate.is(setMarkedLine));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (effect.value === undefined) return Decoration.none;
    const line = newDoc.line(Math.max(1, Math.min(Math.floor(effect.value), newDoc.lines)));
    return Decoration.set(ERROR_LINE.range(line.from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

interface Options {
  parent: HTMLElement;
  code: string;
  label: string;
  onEdit(code: string): void;
  /** Without it, the text is not a program. */
  onRun?(): void;
}

/** Where the pupil was in the code before the editor came. */
export interface Place {
  anchor: number;
  head: number;
  scrollLeft: number;
  scrollTop: number;
  hasFocus: boolean;
}

export class Editor {
  private readonly view: EditorView;

  constructor({ parent, code, label, onEdit, onRun }: Options) {
    const run = (): boolean => {
      onRun?.();
      return true;
    };
    const forPython = [
      keymap.of([
        ...["Ctrl-Enter", "Mod-Enter", "Shift-Enter"].map((key) => ({ key, run })),
        ...closeBracketsKeymap,
      ]),
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      syntaxHighlighting(classHighlighter),
      markedLine,
    ];
    this.view = new EditorView({
      parent,
      doc: code,
      extensions: [
        onRun ? forPython : [indentUnit.of("\t"), EditorView.lineWrapping],
        keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
        history(),
        lineNumbers(),
        highlightSpecialChars(),
        EditorState.phrases.of(words.editorPhrases),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          const typed = docChanged && !transactions.some((each) => each.annotation(fromOutside));
          if (typed) onEdit(state.doc.toString());
        }),
      ],
    });
  }

  /** Replaces the code, as one step that Ctrl+Z takes back. */
  show(code: string): void {
    const { doc } = this.view.state;
    if (doc.toString() === code) return;
    this.view.dispatch({
      changes: { from: 0, to: doc.length, insert: code },
      annotations: [fromOutside.of(true), isolateHistory.of("full")],
    });
  }

  goTo({ anchor, head, scrollLeft, scrollTop, hasFocus }: Place): void {
    if (scrollLeft || scrollTop) this.view.scrollDOM.scrollTo(scrollLeft, scrollTop);
    if (!hasFocus) return;
    this.view.dispatch({ selection: { anchor, head } });
    this.view.focus();
  }

  markLine(line: number | undefined): void {
    this.view.dispatch({ effects: setMarkedLine.of(line) });
  }

  destroy(): void {
    this.view.destroy();
  }
}
