// Finds where a cursor is in the tree of a data file, in one pass and however broken the text is.
import { fold } from "./suggestion";

export type Format = "toml" | "yaml" | "json";

/** A table, a list or a value. An element of a list has a number for its key. */
export class Node {
  readonly children = new Map<string | number, Node>();
  value?: string;
  isList = false;

  constructor(
    readonly key: string | number = "",
    readonly parent?: Node,
  ) {}

  child(name: string | number): Node {
    const key = typeof name === "string" ? fold(name) : name;
    const child = this.children.get(key) ?? new Node(key, this);
    this.children.set(key, child);
    return child;
  }

  append(): Node {
    this.isList = true;
    return this.child(this.children.size);
  }
}

export interface Cursor {
  /** A "key" or a "header" names a member of `node`, and a "value" is that of `node`. A lone word in YAML can become "either". */
  role: "key" | "header" | "value" | "either";
  node: Node;
  /** Where the word starts, after its quote if it has one. */
  from: number;
  quote: string;
}

const strings = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*){0,999}"?|'[^'\n]*'?`;
const lexer = (ignored: string, words: string) => new RegExp(String.raw`([ \t]+|${ignored})|(${words})|[^]`, "y");
const plainScalar = (stop: string) => String.raw`(?:[^\s:${stop}]|:(?=[^\s${stop}])| +(?=[^\s#:${stop}])){1,999}`;
const flowSigns = "[\\]{},";
const yamlIgnored = String.raw`#.*|[&!]\S*`;
const lexers = {
  toml: lexer("#.*", String.raw`"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|${strings}|[^\s[\]{},=.#"']+`),
  json: lexer(String.raw`//.*|/\*[^]*?(?:\*/|$)`, String.raw`${strings}|[^\s[\]{},:"']+`),
  yaml: lexer(yamlIgnored, `${strings}|${plainScalar(flowSigns)}`),
  yamlBlock: lexer(yamlIgnored, String.raw`${strings}|(?![[{]|-\s)${plainScalar("")}`),
};
const tomlStatement = /\[.*\][ \t]*(?:#.*)?$|[\w."*:-]+ *=/my;
const colon = / *:/y;

class Scanner {
  found?: Cursor;
  readonly #root = new Node();
  /** The tables and lists whose bracket is open. */
  #brackets: Node[] = [];
  /** YAML's keys and dashes that later lines can be indented under. */
  readonly #blocks: { column: number; node: Node }[] = [];
  /** The table of TOML's last header. */
  #section = this.#root;
  /** The key so far, what it is followed by, and the brackets of the header that it is in. */
  #key?: Node;
  #assigned = false;
  #header = "";
  #start = 0;
  #end = 0;
  #lineStart = 0;

  constructor(
    readonly format: Format,
    readonly text: string,
    readonly pos: number,
  ) {
    while (this.#end < text.length) {
      const inBlock = format === "yaml" && this.#brackets.length === 0;
      const [token = " ", ignored, word] = this.#match(lexers[inBlock ? "yamlBlock" : format], this.#end) ?? [];
      this.#start = this.#end;
      this.#end += token.length;
      if (ignored) continue;
      if (token === "\n") this.#lineStart = this.#end;
      else if (this.#start === this.#lineStart && format === "toml") this.#recover();
      if (inBlock && !this.#assigned && (word || token === "-")) this.#block(token, word);
      else if (inBlock && word && /^[|>]/.test(word)) this.#skipBlockText();
      else if (word) this.#word(word);
      else this.#punctuation(token);
    }
  }

  #match(pattern: RegExp, at: number) {
    pattern.lastIndex = at;
    return pattern.exec(this.text);
  }

  /** Notes the cursor if it is in this word, and returns the word without quotes. */
  #read(word: string, role: Cursor["role"], node: Node): string {
    const quote = /^["']/.test(word) ? word.charAt(0) : "";
    const afterString = /["']/.test(this.text.charAt(this.#start - 1));
    if (this.#start <= this.pos && this.pos < this.#end && !afterString)
      this.found = { role, node, from: this.#start + quote.length, quote };
    return quote ? word.slice(1, word.endsWith(quote) ? -1 : undefined) : word;
  }

  /** A header or a key at the start of a line ends whatever was left open. */
  #recover() {
    const open = this.#brackets.at(-1);
    if (open && (!open.isList || this.#match(tomlStatement, this.#start))) this.#brackets = [];
  }

  #block(token: string, word?: string) {
    const column = this.#start - this.#lineStart;
    // A list's dashes may stand right under its key.
    const holds = (b: { column: number; node: Node }) =>
      b.column < column || (b.column === column && !word && typeof b.node.key === "string");
    this.#blocks.length = this.#blocks.findLastIndex(holds) + 1;
    const parent = this.#blocks.at(-1)?.node ?? this.#root;
    if (word && !this.#match(colon, this.#end)) {
      this.#read(token, "either", parent);
      return;
    }
    this.#key = word ? parent.child(this.#read(word, "key", parent)) : parent.append();
    this.#blocks.push({ column, node: this.#key });
  }

  #skipBlockText() {
    const column = this.#blocks.at(-1)?.column ?? 0;
    for (;;) {
      const [line, indent = "", rest] = this.#match(/\n( *)([^\n]*)/y, this.#end) ?? [];
      if (!line || (rest && indent.length <= column)) return;
      this.#end += line.length;
    }
  }

  #word(word: string) {
    const open = this.#brackets.at(-1);
    const valued = open?.isList ? open.append() : this.#assigned ? this.#key : undefined;
    if (valued) {
      // What follows a value, such as the rest of "1.5", is no value of its own.
      if (valued.value === undefined) valued.value = this.#read(word, "value", valued);
      return;
    }
    let table = this.#key ?? open ?? (this.#header ? this.#root : this.#section);
    if (this.#header && table.isList) table = table.child(table.children.size - 1);
    this.#key = table.child(this.#read(word, this.#header ? "header" : "key", table));
  }

  #punctuation(token: string) {
    const open = this.#brackets.at(-1);
    if (token === "=" || token === ":") {
      this.#assigned = true;
    } else if (token === "[" && this.format === "toml" && !open && !this.#assigned) {
      this.#header += token;
    } else if (token === "]" && this.#header) {
      this.#section = (this.#header === "[[" ? this.#key?.append() : this.#key) ?? this.#root;
      this.#next();
    } else if (token === "[" || token === "{") {
      const node = open?.isList ? open.append() : (this.#key ?? this.#root);
      node.isList = token === "[";
      this.#brackets.push(node);
      this.#next();
    } else if (token === "]" || token === "}") {
      if (token === "]" && !open?.isList) this.#brackets.pop(); // a "}" is missing
      this.#brackets.pop();
      this.#next();
    } else if (token === "," || token === "\n") {
      this.#next();
    }
  }

  #next() {
    this.#key = undefined;
    this.#assigned = false;
    this.#header = "";
  }
}

/** Tells what a letter typed at `pos` would be part of; undefined in a comment, a block of text or after a value. */
export function cursorAt(format: Format, text: string, pos: number): Cursor | undefined {
  return new Scanner(format, `${text.slice(0, pos)}\0${text.slice(pos)}`, pos).found;
}
