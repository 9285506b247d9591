// Reads the stubs of Docs/reference/lua, as far as internal/workbench/reference writes them.

export interface Param {
  /** With a question mark if it is optional. */
  name: string;
  type: string;
}

/** A field, a table or, if it has `params`, a function. A function is listed once for each of its forms. */
export interface Member {
  name: string;
  doc: string;
  type: string;
  params?: Param[];
}

export interface Stubs {
  /** The members of each table and class; "" holds the globals. */
  members: Map<string, Member[]>;
  aliases: Map<string, string>;
}

export function parseStubs(text: string): Stubs {
  const stubs: Stubs = { members: new Map(), aliases: new Map() };
  const add = (table: string, member: Member) => stubs.members.set(table, [...(stubs.members.get(table) ?? []), member]);
  for (const block of text.split(/\r?\n\r?\n/)) {
    const all = (pattern: RegExp) => [...block.matchAll(pattern)];
    const doc = all(/^---(?!@)(.*)/gm).map(([, line]) => line);
    const [, table = "", name, isFunction] = /^(?:function |local )?(?:([\w.]+)\.)?(\w+)(?:(\()| = \{\})/m.exec(block) ?? [];
    const owner = name ? (table ? `${table}.${name}` : name) : /^---@class (\S+)/m.exec(block)?.[1];
    for (const [, name = "", type = "", doc = ""] of all(/^---@field (\w+)\?? (.*?) # (.*)/gm)) add(owner ?? "", { name, type, doc });
    for (const [, name = "", type = ""] of all(/^---@alias (?:\(partial\) )?(\w+) (.*)/gm)) stubs.aliases.set(name, type);
    if (!name) continue;
    const params = all(/^---@param (\S+) (.*)/gm).map(([, name = "", type = ""]) => ({ name, type }));
    const returns = all(/^---@return (.*) (\S+)$/gm).map(([, type, name]) => `${name}: ${type}`);
    add(table, { name, doc: doc.join("\n"), type: returns.join(", "), params: isFunction ? params : undefined });
  }
  return stubs;
}
