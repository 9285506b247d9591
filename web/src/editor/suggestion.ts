/** What the page knows of the game. */
export interface Game {
  /** Paths of all the game's and the mod's files, for completing "Sprites/..." and "Audio/...". */
  paths(): string[];
  /** The full ids of a kind of definition, such as "enemies" -> ["base:slime", ...]. */
  ids(kind: string): string[];
}

/** A word that can stand at the cursor. All of it is plain text. */
export interface Suggestion {
  label: string;
  /** What is written, if not the label. */
  insert?: string;
  detail?: string;
  info?: string;
  /** Above 0 it is listed earlier, and below 0 later. */
  boost?: number;
}

export interface Suggestions {
  /** The word at the cursor, without its quotes. */
  from: number;
  to: number;
  options: Suggestion[];
}

/** What a name is matched by: the game overlooks letter case, inner underscores and the base game's namespace. */
export const fold = (name: string) =>
  name
    .toLowerCase()
    .replace(/^base:/, "")
    .replace(/(?!^)_/g, "");

/** The ids of some kinds, as short as they can be written. */
export const idsOf = (game: Game, kinds: string[]): Suggestion[] =>
  kinds.flatMap((kind) => game.ids(kind).map((id) => ({ label: id.replace(/^base:/, ""), detail: kind })));

const endings: Record<string, RegExp> = {
  picture: /\.png$/i,
  sound: /\.(wav|ogg|mp3|flac)$/i,
  shader: /\.kage$/i,
  font: /\.[ot]tf$/i,
  map: /\.tm[xj]$/i,
};

/** The paths of a kind of file, such as "picture". */
export const filesOf = (game: Game, kind: string): Suggestion[] =>
  game.paths().flatMap((label) => (endings[kind]?.test(label) ? [{ label }] : []));

/** Where the word at `pos` ends. A string that is not closed soon is taken to end at `pos`. */
export function wordEnd(text: string, pos: number, quote: string): number {
  const rest = quote ? /^[^\s"',\]})]*(?=["'])/ : /^[\w-]*/;
  return pos + (rest.exec(text.slice(pos, pos + 200))?.[0].length ?? 0);
}
