import { type Range, RangeSet, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutterLineClass, WidgetType } from "@codemirror/view";

/** A message about a place. Lines and columns count from 1; line 0 is the whole file, and column 0 the whole line. */
export interface Mark {
  line: number;
  column: number;
  severity: "error" | "warning" | "note";
  message: string;
}

const clamp = (n: number, low: number, high: number) => Math.min(Math.max(Math.trunc(n) || 0, low), high);

/** The offsets of `length` characters at a line and column, kept within the text whatever the numbers are. */
export function place(doc: Text, line: number, column: number, length = 0): { from: number; to: number } {
  const { from: start, to: end, text } = doc.line(clamp(line, 1, doc.lines));
  let from = start;
  // The game counts an emoji as one column.
  for (let n = 1; n < column && from < end; n++) from += (text.codePointAt(from - start) ?? 0) > 0xffff ? 2 : 1;
  return { from, to: from + clamp(length, 0, doc.length - from) };
}

class Message extends WidgetType {
  constructor(readonly mark: Mark) {
    super();
  }

  override eq({ mark }: Message) {
    return mark.message === this.mark.message && mark.severity === this.mark.severity;
  }

  toDOM() {
    const { severity, message } = this.mark;
    return Object.assign(document.createElement("div"), { className: `cm-mark-message cm-mark-${severity}`, textContent: message });
  }
}

class Gutter extends GutterMarker {
  constructor(override elementClass: string) {
    super();
  }
}

function draw(doc: Text, marks: Mark[]) {
  const text: Range<Decoration>[] = [];
  const gutter: Range<GutterMarker>[] = [];
  for (const mark of marks) {
    const widget = new Message(mark);
    if (!(mark.line >= 1)) {
      text.push(Decoration.widget({ widget, block: true, side: -1 }).range(0));
      continue;
    }
    const line = doc.line(clamp(mark.line, 1, doc.lines));
    const { from } = place(doc, mark.line, mark.column);
    const word = (mark.column >= 1 ? /"[^"]*"|[^\s,\]})]+/ : /\S.*/).exec(doc.sliceString(from, Math.min(line.to, from + 200)));
    if (word) {
      const start = from + word.index;
      text.push(Decoration.mark({ class: `cm-mark-place cm-mark-${mark.severity}` }).range(start, start + word[0].length));
    }
    // It hangs from the next line. With a block after a line's end, CodeMirror loses the line break when one types there.
    const last = line.to === doc.length;
    text.push(Decoration.widget({ widget, block: true, side: last ? 1 : -1 }).range(last ? line.to : line.to + 1));
    gutter.push(new Gutter(`cm-mark-gutter cm-mark-${mark.severity}`).range(line.from));
  }
  return { text: Decoration.set(text, true), gutter: RangeSet.of(gutter, true) };
}

export const setMarks = StateEffect.define<Mark[]>();

/** Shows the marks of the last `setMarks`, which move with the text. */
export const marks = StateField.define<ReturnType<typeof draw>>({
  create: (state) => draw(state.doc, []),
  update(drawn, change) {
    for (const effect of change.effects) if (effect.is(setMarks)) return draw(change.newDoc, effect.value);
    return { text: drawn.text.map(change.changes), gutter: drawn.gutter.map(change.changes) };
  },
  provide: (field) => [EditorView.decorations.from(field, (d) => d.text), gutterLineClass.from(field, (d) => d.gutter)],
});
