// Suggests the API's members and arguments in Lua.
import type { Member, Param, Stubs } from "./stubs";
import { filesOf, type Game, idsOf, type Suggestion, type Suggestions, wordEnd } from "./suggestion";

/** The stubs for a path of a mod. */
export function stubsFor(path: string): string[] {
  const top = /^(?:(?:content|assets|modes\/[^/]+)\/)*([^/]*)/.exec(path.toLowerCase())?.[1];
  return top === "data" ? ["lua/data.lua"] : top === "tests" ? ["lua/game.lua", "lua/test.lua"] : ["lua/game.lua"];
}

/** The kind of entry whose id a parameter or a field of this name takes, where that is not the name with an "s". */
const kinds = new Map(
  Object.entries({ status: "statuses", ability: "abilities", sound: "audio", weather: "weather", dialogue: "dialogue" }),
);
const named = /^(weapon|upgrade|item|recipe|relic|fork|stat|effect|companion|style)$/;

const tokens =
  /--\[(=*)\[[\s\S]*?(?:\]\1\]|$)|\[(=*)\[[\s\S]*?(?:\]\2\]|$)|--.*|"[^"\\\n]*(?:\\.[^"\\\n]*){0,999}"?|'[^'\n]*'?|[\w\0]+(?:\.[\w\0]+){0,99}|\S/g;

interface Call {
  callee: string;
  argument: number;
}

/** Finds the token that a letter typed at `pos` would be part of, the one before it, and the call that it is an argument of. */
function scan(text: string, pos: number) {
  const open: (Call | undefined)[] = [];
  let before = "";
  for (const { 0: token, index } of `${text.slice(0, pos)}\0`.matchAll(tokens)) {
    const call = open.at(-1);
    if (index + token.length > pos) return { token: token.slice(0, -1), before, call };
    if (token === "(") open.push({ callee: before, argument: 0 });
    else if (token === "{" || token === "[") open.push(undefined);
    else if (token === ")" || token === "}" || token === "]") open.pop();
    else if (token === "," && call) call.argument++;
    if (!token.startsWith("--")) before = token;
  }
  return undefined;
}

function split(chain: string): [table: string, name: string] {
  const dot = chain.lastIndexOf(".");
  return [chain.slice(0, Math.max(dot, 0)), chain.slice(dot + 1)];
}

function explain(table: string, { name, params, type, doc }: Member): string {
  const path = table ? `${table}.${name}` : name;
  const signature = params ? `${path}(${params.map((p) => `${p.name}: ${p.type}`).join(", ")})${type && ` → ${type}`}` : type;
  return [signature, doc].filter(Boolean).join("\n\n");
}

function members(stubs: Stubs, table: string): Suggestion[] {
  const all = stubs.members.get(table) ?? [];
  return [...new Set(all.map((member) => member.name))].map((label) => {
    const [member, ...others] = all.filter((each) => each.name === label) as [Member, ...Member[]];
    const detail = member.params && `(${member.params.map((p) => p.name).join(", ")})`;
    const firsts = [member, ...others].map((form) => form.params?.[0]?.type).join(", ");
    return { label, detail, info: others.length > 0 ? `${table}.${label}${detail}\n\n${firsts}` : explain(table, member) };
  });
}

function words(stubs: Stubs, game: Game, { name, type }: Param): Suggestion[] {
  const literals = [...(stubs.aliases.get(type) ?? type).matchAll(/"([^"]*)"/g)].map(([, label = ""]) => ({ label }));
  if (type !== "string") return literals;
  const noun = name.replace("?", "");
  const kind = kinds.get(noun) ?? (named.test(noun) && `${noun}s`);
  if (noun === "type") return idsOf(game, ["enemies", "npcs"]);
  return kind ? idsOf(game, [kind]) : filesOf(game, noun);
}

/** Lists what can stand at `pos` in a script. */
export function suggestLua(stubs: Stubs, game: Game, text: string, pos: number): Suggestions | undefined {
  const { token = "--", before = "", call } = scan(text, pos) ?? {};
  const quote = /^["']/.exec(token)?.[0] ?? "";
  const to = wordEnd(text, pos, quote);
  if (!quote) {
    if (!/^[\w.]*$/.test(token) || (/^[.:]$/.test(before) && !token.includes("."))) return undefined;
    const [table, typed] = split(token);
    // A global is not offered, since Enter after a word such as "do" would take it.
    return table ? { from: pos - typed.length, to, options: members(stubs, table) } : undefined;
  }
  if (!call || !/^[(,]$/.test(before)) return undefined;
  const [table, name] = split(call.callee);
  const options = (stubs.members.get(table) ?? []).flatMap((form) => {
    const param = form.name === name ? form.params?.[call.argument] : undefined;
    if (!param) return [];
    return words(stubs, game, param).map((word) => ({ ...word, info: explain(table, form), insert: word.label + quote }));
  });
  return { from: pos - token.length + 1, to, options };
}
