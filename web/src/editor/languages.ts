import { type Language, StreamLanguage, type StreamParser } from "@codemirror/language";
import { go } from "@codemirror/legacy-modes/mode/go";
import { json } from "@codemirror/legacy-modes/mode/javascript";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { xml } from "@codemirror/legacy-modes/mode/xml";
import { yaml } from "@codemirror/legacy-modes/mode/yaml";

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
  [/\.ya?ml$/i, yaml],
  [/\.(json|tmj|tsj)$/i, json],
  [/\.lua$/i, lua],
  [/\.kage$/i, go],
  [/\.(xml|tmx|tsx|tx)$/i, xml],
  [/\.md$/i, markdown],
];
const languages = parsers.map(([name, parser]) => [name, StreamLanguage.define(parser)] as const);

/** The highlighting of a file; undefined for plain text. */
export function languageOf(path: string): Language | undefined {
  return languages.find(([name]) => name.test(path))?.[1];
}
