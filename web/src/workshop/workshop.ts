// The workshop beside the game: the files, the open one, the mistakes, and the first edits.

import { ask, attempt, button, byId, chooseFile, el, fill, notify, offerDownload } from "../dom";
import type { Frame, Game, Problem, State } from "../game";
import { t } from "../texts";
import { contentOf } from "../uploads";
import { type FirstEdit, firstEdits } from "./first_edits";
import { isPicture, isSound } from "./preview";
import { Sheet } from "./sheet";
import { type Place, Tree } from "./tree";

const MOST_PROBLEMS = 50;

/** A small screen shows one of these at a time. */
type Pane = "guide" | "tree" | "sheet";

export class Workshop {
  readonly #game: Game;
  readonly #frame: Frame;
  readonly #visiting: boolean;
  readonly #tree: Tree;
  readonly #sheet: Sheet;
  readonly #tools = el("header", { className: "tools" });
  readonly #tabs = el("nav", { className: "tabs" });
  readonly #guide = el("section", { className: "guide" });
  readonly #problems = el("ul", { className: "problems" });
  readonly #parts: HTMLElement[];
  /** What was last drawn: of the mods, and of the files. */
  #drawn = { mods: "", files: "", load: 0 };

  constructor(game: Game, frame: Frame, visiting: boolean) {
    [this.#game, this.#frame, this.#visiting] = [game, frame, visiting];
    this.#tree = new Tree(game, (place) => this.#open(place));
    this.#sheet = new Sheet(game, () => this.#edited());
    this.#sheet.element.append(this.#problems);
    this.#parts = [this.#tools, this.#tabs, this.#guide, this.#tree.element, this.#sheet.element];
    document.onkeydown = (event) => this.#passKey(event);
    byId("stage").after(...this.#parts);
    game.besideEditor(true);
    const changed = game.files().find(({ path, inMod }) => inMod && path !== "mod.toml");
    this.#sheet.open(changed?.path ?? "Data/enemies.toml");
    this.#showPane(visiting ? "sheet" : "guide");
    if (changed) this.#askToPersist();
  }

  flush(): void {
    this.#sheet.flush();
  }

  close(): void {
    this.flush();
    if (this.#frame.edited) this.#askToPersist();
    for (const part of this.#parts) part.remove();
    document.onkeydown = null;
    delete document.body.dataset.pane;
    if (this.#frame.element.isConnected) this.#game.besideEditor(false);
  }

  /** Reports whether a dropped file is for the mod, rather than one to install. */
  takes(file: File): boolean {
    return /\.(png|wav|ogg|mp3|flac|toml|ya?ml|lua|kage|tm[xj]|ts[xj]|ttf|otf)$/i.test(file.name);
  }

  /** A picture or sound replaces the open one of its kind. Anything else asks for its place. */
  async upload(file: File): Promise<void> {
    const ending = (name: string) => name.slice(name.lastIndexOf(".")).toLowerCase();
    const replaces = (isPicture(file.name) || isSound(file.name)) && ending(file.name) === ending(this.#sheet.path);
    await (replaces ? this.#sheet.replaceWith(file) : this.#add(file));
  }

  follow(state: State): void {
    const problems = this.#game.problems();
    const mods = JSON.stringify([state.edited, state.mods, state.language]);
    const files = JSON.stringify([mods, state.load, this.#sheet.path, problems]);
    if (mods !== this.#drawn.mods) this.#drawTools(state);
    if (state.load !== this.#drawn.load) this.#sheet.reread();
    if (files !== this.#drawn.files) this.#drawFiles(problems);
    this.#drawn = { mods, files, load: state.load };
  }

  #redraw(): void {
    this.#drawn.files = "";
    this.follow(this.#game.state());
  }

  #edited(): void {
    this.#frame.edited = true;
    this.#redraw();
  }

  /** Else a browser may clear the mod away when its disk runs short. Firefox asks the user, over the game: so never during an edit. */
  #askToPersist(): void {
    if (!this.#visiting) void navigator.storage?.persist?.();
  }

  #showPane(pane: Pane): void {
    document.body.dataset.pane = pane;
    const tab = (to: Pane, label: string) =>
      Object.assign(
        button(label, () => this.#showPane(to)),
        { ariaPressed: String(to === pane) },
      );
    fill(this.#tabs, tab("guide", t.tryThis), tab("tree", t.files), tab("sheet", t.editor));
  }

  #open({ path, line, column, length }: Place): void {
    this.#sheet.open(path);
    this.#showPane("sheet");
    this.#redraw();
    if (line) this.#sheet.editor.reveal(line, column, length);
  }

  /** F1 to F4 are the game's, wherever the focus is. Ctrl+S, pressed from habit, would have the browser save the page. */
  #passKey(event: KeyboardEvent): void {
    if ((event.ctrlKey || event.metaKey) && !event.altKey && event.key === "s") event.preventDefault();
    if (!/^F[1-4]$/.test(event.code)) return;
    event.preventDefault();
    this.flush();
    if (!event.repeat) void this.#frame.press(event.code);
  }

  async #add(file?: File): Promise<void> {
    const name = file?.name ?? "";
    const folder = isPicture(name) ? "Sprites" : isSound(name) ? "Audio" : /\.lua$|^$/i.test(name) ? "Scripts" : "Data";
    const field = el("input", {
      type: "text",
      value: `${folder}/${name || "main.lua"}`,
      ariaLabel: t.path,
      spellcheck: false,
      autocapitalize: "off",
    });
    if ((await ask(file ? t.addFile : t.newFile, [el("p", {}, t.whichPath), field], [t.add, t.cancel])) !== t.add) return;
    const typed = field.value.trim().replaceAll("\\", "/");
    const there = this.#game.files().find(({ path }) => path.toLowerCase() === typed.toLowerCase());
    const path = there?.path ?? typed;
    if (file && there?.inMod && (await ask(t.replaceTitle, [el("p", {}, t.replaceFile(path))], [t.cancel, t.replace])) !== t.replace)
      return;
    if (file || !there) this.#sheet.write(path, file ? await contentOf(file) : new Uint8Array());
    this.#open({ path });
    this.#sheet.focus();
  }

  #make({ path, find, to, onTitle }: FirstEdit): void {
    const [game, sheet] = [this.#game, this.#sheet];
    if (!find && to && !game.files().some((file) => file.path === path)) sheet.write(path, new TextEncoder().encode(to));
    this.#open({ path });
    const text = sheet.editor.text;
    const [from, end] = find?.exec(text)?.indices?.[1] ?? [];
    if (from !== undefined && end !== undefined) sheet.editor.replace(from, end, to ?? text.slice(from, end));
    else if (find) notify(t.lineGone);
    sheet.flush();
    sheet.focus();
    const { run } = game.state();
    if (onTitle) this.#leaveNight(() => game.close());
    else if (!run || run.counts) this.#leaveNight(() => game.practice(true));
  }

  #leaveNight(leave: () => void): void {
    if (this.#game.state().run?.counts && !this.#visiting) notify(t.nightSaved);
    leave();
  }

  #drawTools({ edited, mods, language }: State): void {
    const game = this.#game;
    const isNew = !mods.some(({ id }) => id === edited);
    const choice = el(
      "select",
      { ariaLabel: t.editedMod, disabled: this.#visiting },
      ...mods.map(({ id, name, active }) =>
        el("option", { value: id, selected: id === edited }, active ? `${name} (${id})` : t.isOff(name)),
      ),
      el("option", { value: "", selected: isNew }, t.newMod),
    );
    choice.onchange = () =>
      attempt(() => {
        this.flush();
        game.editMod(choice.value);
        this.#open({ path: "mod.toml" });
      });
    const save = () => {
      this.flush();
      if (isNew) notify(t.nothingToShare);
      else offerDownload(`${edited}.zip`, game.zip());
    };
    fill(
      this.#tools,
      choice,
      button(t.newFile, () => this.#add(), "small"),
      button(t.addFile, () => chooseFile("", (file) => this.#add(file)), "small"),
      button(t.downloadZip, save, "small"),
    );
    const practise = () => {
      this.#leaveNight(() => game.practice(true));
      this.#frame.focus();
    };
    const cards = firstEdits(edited, language).map((edit) => {
      const card = button("", () => this.#make(edit), `card ${edit.name}`);
      fill(card, el("b", {}, t.firstEdits[edit.name]), el("small", {}, edit.path));
      return card;
    });
    fill(
      this.#guide,
      el("header", {}, el("h2", {}, t.tryThis), button(t.practise, practise, "small")),
      el("div", { className: "cards" }, ...cards),
      el("p", { className: "dim" }, t.guideHint),
    );
  }

  #drawFiles(problems: Problem[]): void {
    const [files, open] = [this.#game.files(), this.#sheet.path];
    const known = new Map(files.map((file) => [file.path, file]));
    this.#tree.show(files, open, new Set(problems.filter(({ severity }) => severity === "error").map(({ file }) => file)));
    this.#sheet.show(
      known.get(open),
      problems.filter(({ file }) => file === open),
    );
    const rows = problems.slice(0, MOST_PROBLEMS).map(({ file, line, column, severity, message }) => {
      const row = button("", () => known.has(file) && this.#open({ path: file, line, column }), `file ${severity}`);
      fill(row, el("small", {}, line > 0 ? `${file}:${line}` : file), message);
      return el("li", {}, row);
    });
    fill(this.#problems, ...rows, problems.length > MOST_PROBLEMS && el("li", {}, t.more(problems.length - MOST_PROBLEMS)));
  }
}
