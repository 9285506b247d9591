// Reads the JSON Schemas of Docs/reference/schemas, as far as internal/workbench/reference writes them.
import type { Format, Node } from "./cursor";
import { fold } from "./suggestion";

export interface Schema {
  $ref?: string;
  allOf?: Schema[];
  if?: Schema;
  then?: Schema;
  else?: Schema;
  type?: string | string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
  items?: Schema;
  const?: string;
  enum?: string[];
  description?: string;
  default?: unknown;
  minimum?: number;
  maximum?: number;
  /** The kinds of entry whose id it is, and whose ids its keys are. */
  "x-ids"?: string[];
  "x-keys"?: string;
  /** The kind of file whose path it is. */
  "x-file"?: string;
  /** The field that a lone value stands for. */
  "x-short"?: string;
}

export interface DataFile {
  format: Format;
  /** The name of its schema, and the kind of entry that it defines. */
  schema: string;
  kind: string;
}

/** Tells what a path of a mod holds; undefined if it is no data file. */
export function dataFile(path: string): DataFile | undefined {
  const [, stem = "", ending] = /^(?:(?:content|assets|modes\/[^/]+)\/)*(.*)\.(toml|ya?ml|json)$/.exec(path.toLowerCase()) ?? [];
  const format = ending === "toml" || ending === "json" ? ending : "yaml";
  const [top = "", name] = stem.split("/");
  if (stem === "mod" || (name && top === "dialogue")) return { format, schema: top, kind: top };
  if (name && top === "data") return { format, schema: name, kind: name };
  if (name && ["entities", "items", "recipes", "loot"].includes(top)) {
    return { format, schema: `blueprint_${top}`, kind: top === "entities" ? "enemies" : top };
  }
  return undefined;
}

export const allows = (schema: Schema, type: string) => [schema.type].flat().includes(type);

/** Lists a schema and all that it takes in, the most specific first. `node` decides the conditions and the short forms. */
export function expand(root: Schema, schema: Schema | undefined | false, node?: Node): Schema[] {
  if (!schema) return [];
  const inner = [...(schema.allOf ?? [])] as (Schema | undefined)[];
  if (schema.$ref) {
    const steps = schema.$ref.split("/").slice(1);
    inner.push(steps.reduce((at, step) => (at as Record<string, Schema>)[step] ?? {}, root));
  }
  if (schema.if) {
    const part = schema.if.properties?.type?.const;
    const holds = part ? fold(part) === fold(node?.children.get("type")?.value ?? "") : node?.isList;
    inner.push(holds ? schema.then : schema.else);
  }
  if (schema["x-short"] && (node?.isList || node?.value !== undefined)) inner.push(schema.properties?.[schema["x-short"]]);
  return [schema, ...inner.flatMap((each) => expand(root, each, node))];
}

function member(schemas: Schema[], key: string | number): (Schema | undefined | false)[] {
  if (typeof key === "number") return schemas.map((schema) => schema.items);
  const named = schemas.flatMap((schema) => Object.entries(schema.properties ?? {}).find(([name]) => fold(name) === key)?.[1] ?? []);
  return named.length > 0 ? named.slice(0, 1) : schemas.map((schema) => schema.additionalProperties || schema.items);
}

/** Lists the schemas that a node of a file follows. */
export function schemasOf(root: Schema, node: Node): Schema[] {
  const steps: Node[] = [];
  for (let step = node; step.parent; step = step.parent) steps.push(step);
  const descend = (schemas: Schema[], step: Node) => member(schemas, step.key).flatMap((schema) => expand(root, schema, step));
  return steps.reduceRight(descend, expand(root, root));
}

/** The bound of a number that has no range of its own. */
const unbounded = 1e9;

/** A field's description, then its default and its range. */
export function summary(schemas: Schema[]): string {
  const { description, default: value, minimum = -unbounded, maximum = unbounded }: Schema = Object.assign({}, ...schemas.toReversed());
  const range = [minimum > -unbounded && `from ${minimum}`, maximum < unbounded && `to ${maximum}`].filter(Boolean).join(" ");
  const lines = [description, value !== undefined && `Default: ${JSON.stringify(value)}`, range && `Range: ${range}`];
  return lines.filter(Boolean).join("\n");
}
