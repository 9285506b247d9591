// Joins the suggestions to CodeMirror: as completions, and as help for the word under the pointer.
import { acceptCompletion, autocompletion, type Completion, type CompletionSource, pickedCompletion } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip, keymap } from "@codemirror/view";
import { suggestData } from "./data";
import { stubsFor, suggestLua } from "./lua";
import { dataFile } from "./schema";
import { parseStubs } from "./stubs";
import { fold, type Game, type Suggestion, type Suggestions } from "./suggestion";

export interface Sources extends Game {
  /** The text of a file of Docs/reference, such as "schemas/enemies.json" or "lua/game.lua"; undefined if there is none. */
  reference(name: string): Promise<string | undefined>;
}

export type Suggest = (text: string, pos: number) => Suggestions | undefined;

/** Reads the reference for a path of a mod; undefined if there is none. */
export async function suggester(path: string, sources: Sources): Promise<Suggest | undefined> {
  if (/\.lua$/i.test(path)) {
    const texts = await Promise.all(stubsFor(path).map((name) => sources.reference(name)));
    const stubs = parseStubs(texts.join("\n\n"));
    return (text, pos) => suggestLua(stubs, sources, text, pos);
  }
  const file = dataFile(path);
  const schema = file && (await sources.reference(`schemas/${file.schema}.json`));
  if (!file || !schema) return undefined;
  const root = JSON.parse(schema);
  return (text, pos) => suggestData(root, file, sources, text, pos);
}

/** The suggestion that is already written at `pos`. */
export function written({ from, to, options }: Suggestions, text: string): Suggestion | undefined {
  const word = fold(text.slice(from, to));
  return options.find((option) => fold(option.label) === word);
}

function completion({ insert, ...option }: Suggestion, to: number): Completion {
  const text = insert ?? option.label;
  const apply = (view: EditorView, picked: Completion, from: number) => {
    const quote = view.state.sliceDoc(from - 1, from);
    const closed = /["']/.test(quote) && view.state.sliceDoc(to, to + 1) === quote;
    view.dispatch({
      changes: { from, to: closed ? to + 1 : to, insert: text },
      selection: { anchor: from + text.length },
      annotations: pickedCompletion.of(picked),
      userEvent: "input.complete",
      scrollIntoView: true,
    });
  };
  return { ...option, apply };
}

/** Completion and hover help for a file. The reference is read when it is first needed, and again if that failed. */
export function help(path: string, sources: Sources): Extension {
  let loaded: Suggest | undefined;
  const suggest = async (text: string, pos: number) => {
    loaded ??= await suggester(path, sources).catch(() => undefined);
    return loaded?.(text, pos);
  };
  const complete: CompletionSource = async (context) => {
    const { pos, explicit } = context;
    if (!explicit && !context.matchBefore(/([^\s,{}[\]]|[=:] )$/)) return null;
    context.addEventListener("abort", () => {}, { onDocChange: true }); // its offsets hold for this text alone
    const text = context.state.doc.toString();
    const found = await suggest(text, pos);
    // After a whole word, Enter has to start a line.
    if (!found || (!explicit && found.options.some((option) => option.label === text.slice(found.from, pos)))) return null;
    return { from: found.from, options: found.options.map((option) => completion(option, found.to)) };
  };
  const hover = hoverTooltip(
    async (view, pos) => {
      const text = view.state.doc.toString();
      const found = await suggest(text, pos);
      const textContent = found && written(found, text)?.info;
      if (!found || !textContent) return null;
      const dom = Object.assign(document.createElement("div"), { className: "cm-help", textContent });
      return { pos: found.from, end: found.to, above: true, create: () => ({ dom }) };
    },
    { hideOnChange: true },
  );
  const completions = autocompletion({ override: [complete], icons: false, activateOnTypingDelay: 20 });
  return [completions, hover, keymap.of([{ key: "Tab", run: acceptCompletion }])];
}
