import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type StateEffect } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { help, type Sources } from "./help";
import { languageOf } from "./languages";
import { type Mark, marks, place, setMarks } from "./marks";
import { theme } from "./theme";

export type { Mark };

export interface EditorOptions extends Sources {
  parent: HTMLElement;
  /** CodeMirror's own words, such as those of the search panel, by their English. */
  phrases(): Record<string, string>;
  /** Called after each change by the user or by `replace`, not after `open`. */
  onChange(path: string, text: string): void;
}

/** CodeMirror lets Tab leave only after an Escape that did nothing else, such as dropping the selection. */
function letTabLeave(view: EditorView): boolean {
  view.setTabFocusMode(2000);
  return false;
}

/** F3 is the game's loop. Enter and Ctrl+G find the next match. */
const searchKeys = searchKeymap.filter(({ key }) => key !== "F3");

const common = [
  lineNumbers(),
  history(),
  bracketMatching(),
  highlightActiveLine(),
  highlightSpecialChars(),
  search({ top: true }),
  EditorView.lineWrapping,
  keymap.of([{ key: "Escape", run: letTabLeave }, ...defaultKeymap, ...historyKeymap, ...searchKeys, indentWithTab]),
  marks,
  theme,
];

/** A file as CodeMirror holds it: without a byte order mark, and with one character for each line break. */
const plain = (text: string) => text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");

export class Editor {
  readonly #options: EditorOptions;
  readonly #view: EditorView;
  readonly #closed = new Map<string, { state: EditorState; scroll: StateEffect<unknown> }>();
  #path = "";
  #text = "";

  constructor(options: EditorOptions) {
    this.#options = options;
    this.#view = new EditorView({ parent: options.parent, extensions: [theme, EditorView.editable.of(false)] });
  }

  /** The open file, with the line breaks and byte order mark that it came with. */
  get text(): string {
    return this.#text;
  }

  /** Shows a file, by its path in a mod. Undo history and scroll are kept for each path while its text is unchanged. */
  open(path: string, text: string): void {
    const view = this.#view;
    if (path === this.#path && text === this.#text) return;
    this.#closed.set(this.#path, { state: view.state, scroll: view.scrollSnapshot() });
    this.#path = path;
    this.#text = text;
    const doc = plain(text);
    const last = this.#closed.get(path);
    if (last?.state.doc.toString() === doc) {
      view.setState(last.state);
      view.dispatch({ effects: last.scroll });
      return;
    }
    view.setState(this.#create(doc));
    let anchor = 0;
    if (last) {
      const { head } = last.state.selection.main;
      const line = last.state.doc.lineAt(head);
      anchor = place(view.state.doc, line.number, head - line.from + 1).from;
    }
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
  }

  focus(): void {
    this.#view.focus();
  }

  /** Replaces the marks of the open file. */
  mark(marks: Mark[]): void {
    this.#view.dispatch({ effects: setMarks.of(marks) });
  }

  /** Scrolls to a place, selects it and takes the focus. */
  reveal(line: number, column = 1, length = 0): void {
    const { from, to } = place(this.#view.state.doc, line, column, length);
    this.#view.dispatch({ selection: { anchor: from, head: to }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
    this.#view.focus();
  }

  /** Replaces `this.text.slice(from, to)` as if typed, then selects the new text and scrolls to it. */
  replace(from: number, to: number, text: string): void {
    const offset = (n: number) => plain(this.#text.slice(0, Math.max(n, 0))).length;
    const anchor = offset(from);
    const insert = plain(text);
    this.#view.dispatch({
      changes: { from: anchor, to: Math.max(anchor, offset(to)), insert },
      selection: { anchor, head: anchor + insert.length },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
      annotations: isolateHistory.of("full"),
    });
  }

  #create(doc: string): EditorState {
    const path = this.#path;
    const report = EditorView.updateListener.of(({ docChanged, state }) => {
      if (!docChanged) return;
      const bom = this.#text.startsWith("\uFEFF") ? "\uFEFF" : "";
      this.#text = bom + state.doc.sliceString(0, state.doc.length, this.#text.includes("\r\n") ? "\r\n" : "\n");
      this.#options.onChange(path, this.#text);
    });
    const label = EditorView.contentAttributes.of({ "aria-label": path });
    const phrases = EditorState.phrases.of(this.#options.phrases());
    return EditorState.create({ doc, extensions: [help(path, this.#options), common, languageOf(path) ?? [], label, phrases, report] });
  }
}
