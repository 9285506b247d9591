// Suggests keys and values in TOML, YAML and JSON.
import { type Cursor, cursorAt, type Format, type Node } from "./cursor";
import { allows, type DataFile, expand, type Schema, schemasOf, summary } from "./schema";
import { filesOf, fold, type Game, idsOf, type Suggestion, type Suggestions, wordEnd } from "./suggestion";

function keys(root: Schema, schemas: Schema[], node: Node, file: DataFile, game: Game): Suggestion[] {
  const found = new Map<string, Suggestion>();
  const offer = (key: Suggestion) => {
    const name = fold(key.label);
    // Where a field has two spellings, JSON gets the one in camelCase.
    const better = !found.has(name) || (found.get(name)?.label !== key.label && key.label.includes("_") !== (file.format === "json"));
    if (better && node.children.get(name)?.value === undefined) found.set(name, key);
  };
  for (const schema of schemas) {
    for (const [label, field] of Object.entries(schema.properties ?? {})) {
      const boost = label === "type" ? 1 : label.startsWith("_") ? -1 : 0;
      if (label !== "$schema") offer({ label, info: summary(expand(root, field)), boost });
    }
    const kind = schema.properties?._defaults ? file.kind : schema["x-keys"];
    if (kind) idsOf(game, [kind]).forEach(offer);
  }
  return [...found.values()];
}

function values(schemas: Schema[], node: Node, file: DataFile, game: Game): Suggestion[] {
  const options = schemas.flatMap((schema): Suggestion[] => [
    ...(schema.enum ?? []).map((label) => ({ label })),
    ...idsOf(game, schema["x-ids"] ?? []),
    ...filesOf(game, schema["x-file"] ?? ""),
  ]);
  if (node.key === "extends" && schemas.length > 0) options.push(...idsOf(game, [file.kind]));
  return options;
}

/** The built-in types of a part, with what each does. */
const parts = (schemas: Schema[]): Suggestion[] =>
  schemas.flatMap((schema) => {
    const label = schema.if?.properties?.type?.const;
    return label ? [{ label, info: schema.then?.properties?.type?.description }] : [];
  });

function keyText(label: string, format: Format, cursor: Cursor, rest: string): string {
  const quoted = format === "json" || (format === "toml" && !/^[\w-]+$/.test(label));
  const key = cursor.quote ? label + cursor.quote : quoted ? JSON.stringify(label) : label;
  // A TOML key may go on with a dot, so its "=" is left to be typed.
  return format === "toml" || /^["']?\s*:/.test(rest) ? key : `${key}: `;
}

/** Lists what can stand at `pos` in a data file that follows the schema `root`. */
export function suggestData(root: Schema, file: DataFile, game: Game, text: string, pos: number): Suggestions | undefined {
  const cursor = cursorAt(file.format, text, pos);
  if (!cursor) return undefined;
  const { node, from, quote } = cursor;
  const to = wordEnd(text, pos, quote);
  const schemas = schemasOf(root, node);
  const isTable = schemas.some((schema) => allows(schema, "object"));
  if (cursor.role !== "value" && (cursor.role !== "either" || isTable)) {
    const options = keys(root, schemas, node, file, game);
    return {
      from,
      to,
      options: options.map((key) => ({ ...key, insert: keyText(key.label, file.format, cursor, text.slice(to, to + 9)) })),
    };
  }
  const builtIn = parts(node.key === "type" && node.parent ? schemasOf(root, node.parent) : schemas);
  const words = new Map([...values(schemas, node, file, game), ...builtIn].map((word) => [word.label, word]));
  const write = (label: string) => (quote ? label + quote : file.format === "yaml" ? label : JSON.stringify(label));
  const options: Suggestion[] = [...words.values()].map((word) => ({ ...word, insert: write(word.label) }));
  if (!quote && schemas.some((schema) => schema.type === "boolean")) options.push({ label: "true" }, { label: "false" });
  return { from, to, options };
}
