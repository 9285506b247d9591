import { type Language, StreamLanguage, type StreamParser } from "@codemirror/language";
import { go } from "@codemirror/legacy-modes/mode/go";
import { json } from "@codemirror/legacy-modes/mode/javascript";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { xml } from "@codemirror/legacy-modes/mode/xml";
import { yaml } from "@codemirror/legacy-modes/mode/yaml";
import { tags } from "@lezer/highlight";

/** CodeMirror's own mode does not know the keys of inline tables, which the game's data is full of. */
const toml: StreamParser<{ quotes: string }> = {
  startState: () => ({ quotes: "" }),
  token(stream, state) {
    if (!state.quotes && stream.match(/^("""|''')/)) state.quotes = stream.current();
    if (state.quotes) {
      if (stream.skipTo(state.quotes) && stream.match(state.quotes)) state.quotes = "";
      else stream.skipToEnd();
      return "string";
    }
    if (stream.sol() && stream.match(/^\[[^#,]*\]/)) return "heading";
    if (stream.match(/^#.*/)) return "comment";
    if (stream.match(/^(?:[\w-]{1,99}|"[^"]*")(?=(?:\.(?:[\w-]{1,99}|"[^"]*")){0,9} *=)/)) return "propertyName";
    if (stream.match(/^(?:"(?:[^"\\]|\\.)*"?|'[^']*'?)/)) return "string";
    if (stream.match(/^(?:true|false)\b/)) return "bool";
    if (stream.match(/^[+-]?\d[\w.]*/)) return "number";
    if (!stream.eatWhile(/\w/)) stream.next();
    return null;
  },
  languageData: { commentTokens: { line: "#" } },
};

const markdown: StreamParser<unknown> = {
  token(stream) {
    if (stream.sol() && stream.match(/^#+ .*/)) return "heading";
    if (stream.match(/^`[^`]+`/)) return "string";
    stream.next();
    stream.eatWhile(/[^`]/);
    return null;
  },
};

const parsers: [RegExp, StreamParser<unknown>][] = [
  [/\.toml$/i, toml],
  [/\.ya?ml$/i, { ...yaml, tokenTable: { atom: tags.propertyName } }],
  [/\.(json|tmj|tsj)$/i, { ...json, tokenTable: { property: tags.propertyName } }],
  // Its own rule indents twice for a function within a call; without one, a new line follows the last.
  [/\.lua$/i, { ...lua, indent: undefined }],
  [/\.kage$/i, go],
  [/\.(xml|tmx|tsx|tx)$/i, xml],
  [/\.md$/i, markdown],
];
const languages = parsers.map(([name, parser]) => [name, StreamLanguage.define(parser)] as const);

/** The highlighting of a file; undefined for plain text. */
export function languageOf(path: string): Language | undefined {
  return languages.find(([name]) => name.test(path))?.[1];
}
