// The files as a tree, or what a search has found in their names and text.

import { button, el, fill } from "../dom";
import type { Game, TreeFile } from "../game";
import { t } from "../texts";

const MOST_FOUND = 60;
const SEARCH_DELAY_MS = 200;

export interface Place {
  path: string;
  line?: number;
  column?: number;
  length?: number;
}

export class Tree {
  readonly #search = el("input", { type: "search", placeholder: t.search, ariaLabel: t.search, spellcheck: false, autocapitalize: "off" });
  readonly #list = el("div", { className: "list" });
  readonly element = el("nav", { className: "tree", ariaLabel: t.files }, this.#search, this.#list);
  readonly #unfolded = new Set<string>();
  readonly #game: Game;
  readonly #open: (place: Place) => void;
  #files: TreeFile[] = [];
  #current = "";
  #faulty = new Set<string>();

  constructor(game: Game, open: (place: Place) => void) {
    this.#game = game;
    this.#open = open;
    let timer = 0;
    this.#search.oninput = () => {
      clearTimeout(timer);
      timer = setTimeout(() => this.#draw(), SEARCH_DELAY_MS);
    };
  }

  show(files: TreeFile[], current: string, faulty: Set<string>): void {
    const moved = current !== this.#current;
    for (const slash of moved ? current.matchAll(/\//g) : []) this.#unfolded.add(current.slice(0, slash.index + 1));
    [this.#files, this.#current, this.#faulty] = [files, current, faulty];
    if (this.#search.value.trim() === "") this.#draw();
  }

  #draw(): void {
    const words = this.#search.value.trim();
    const own = this.#files.filter((file) => file.inMod);
    const rows = words
      ? this.#found(words)
      : [
          el("h3", {}, t.yourMod),
          ...own.map((file) => this.#row(file, file.path)),
          el("h3", {}, t.allFiles),
          ...this.#folder("", this.#files),
        ];
    fill(this.#list, ...rows);
  }

  #row({ path, inMod }: TreeFile, label: string): HTMLElement {
    const row = button(label, () => this.#open({ path }), `file${inMod ? " changed" : ""}${this.#faulty.has(path) ? " faulty" : ""}`);
    return Object.assign(row, { title: path, ariaCurrent: path === this.#current ? "true" : null });
  }

  /** A folder gets its rows only while it is unfolded. */
  #folder(prefix: string, files: TreeFile[]): HTMLElement[] {
    const below = new Map<string, TreeFile[]>();
    const rows: HTMLElement[] = [];
    for (const file of files) {
      const [name = "", ...rest] = file.path.slice(prefix.length).split("/");
      if (rest.length === 0) rows.push(this.#row(file, name));
      else
        below
          .set(name, below.get(name) ?? [])
          .get(name)
          ?.push(file);
    }
    const folders = [...below].map(([name, inside]) => {
      const path = `${prefix}${name}/`;
      const summary = el("summary", {}, name);
      const folder = el("details", { open: this.#unfolded.has(path) }, summary);
      const populate = () => folder.open && folder.childElementCount === 1 && folder.append(...this.#folder(path, inside));
      folder.ontoggle = () => {
        this.#unfolded[folder.open ? "add" : "delete"](path);
        populate();
      };
      populate();
      return folder;
    });
    return prefix === "" ? folders : [...rows, ...folders]; // what lies at the top is the mod's, and is listed above
  }

  #found(words: string): HTMLElement[] {
    const named = this.#files.filter(({ path }) => path.toLowerCase().includes(words.toLowerCase())).slice(0, MOST_FOUND);
    const lines = this.#game.search(words, MOST_FOUND).map(({ path, line, column, text }) => {
      const row = button("", () => this.#open({ path, line, column, length: words.length }), "file match");
      fill(row, el("small", {}, `${path}:${line}`), text.trim());
      return row;
    });
    if (named.length + lines.length === 0) return [el("p", { className: "dim" }, t.nothingFound)];
    return [...named.map((file) => this.#row(file, file.path)), ...lines];
  }
}
