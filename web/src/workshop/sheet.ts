// The open file: its editor or preview, and what can be done with it.

import { ask, attempt, button, chooseFile, el, fill, messageOf, offerDownload } from "../dom";
import { download } from "../download";
import { Editor } from "../editor/editor";
import type { Game, Problem, TreeFile } from "../game";
import { t } from "../texts";
import { contentOf } from "../uploads";
import { isPicture, isSound, preview } from "./preview";

/** The game is told of typing after a pause this long, since each load holds up the page for a moment. */
const PAUSE_MS = 400;

let reference: Promise<Record<string, string>> | undefined;

async function readReference(name: string): Promise<string | undefined> {
  reference ??= download(SITE.reference).then((response) => response.json());
  try {
    return (await reference)[name];
  } catch {
    reference = undefined; // the next completion tries again
    return undefined;
  }
}

function textOf(content: Bytes): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(content);
  } catch {
    return undefined;
  }
}

export class Sheet {
  readonly #head = el("header");
  readonly #code = el("div", { className: "code" });
  readonly #preview = el("div", { className: "preview" });
  readonly element = el("section", { className: "sheet" }, this.#head, this.#code, this.#preview);
  readonly editor: Editor;
  path = "";
  readonly #game: Game;
  readonly #edited: () => void;
  #typed: { path: string; text: string } | undefined;
  #timer = 0;

  /** `edited` is called after a file has been changed. */
  constructor(game: Game, edited: () => void) {
    this.#game = game;
    this.#edited = edited;
    this.editor = new Editor({
      parent: this.#code,
      onChange: (path, text) => {
        this.#typed = { path, text };
        clearTimeout(this.#timer);
        this.#timer = setTimeout(() => this.flush(), PAUSE_MS);
      },
      phrases: () => t.editorPhrases,
      reference: readReference,
      paths: () => game.files().map(({ path }) => path),
      ids: (kind) => game.ids(kind),
    });
  }

  /** Hands the game what has been typed. */
  flush(): void {
    const typed = this.#typed;
    this.#typed = undefined;
    if (typed) void attempt(() => this.write(typed.path, new TextEncoder().encode(typed.text)));
  }

  write(path: string, content: Bytes): void {
    this.#game.write(path, content);
    this.#edited();
  }

  open(path: string): void {
    this.flush();
    this.path = path;
    let text: string | undefined;
    try {
      const content = this.#game.read(path);
      text = isPicture(path) || isSound(path) ? undefined : textOf(content);
      fill(this.#preview, ...(text === undefined ? preview(path, content) : []));
    } catch (error) {
      fill(this.#preview, el("p", {}, messageOf(error)));
    }
    this.#code.hidden = text === undefined;
    this.#preview.hidden = text !== undefined;
    if (text !== undefined) this.editor.open(path, text);
  }

  /** Has the keys go to the open text, but not on a phone, whose keyboard would cover the game. */
  focus(): void {
    if (!matchMedia("(pointer: coarse)").matches) this.editor.focus();
  }

  /** Shows what F2 or an installed mod has made of the file, unless it is being typed in. */
  reread(): void {
    if (!this.#typed && !this.#code.hidden && !this.#code.contains(document.activeElement)) this.open(this.path);
  }

  async replaceWith(file: File): Promise<void> {
    const { path } = this;
    this.write(path, await contentOf(file));
    this.open(path);
  }

  show(file: TreeFile | undefined, problems: Problem[]): void {
    const { path } = this;
    if (!this.#typed) this.editor.mark(problems); // else their lines may have moved
    const upload = () => chooseFile(path.slice(path.lastIndexOf(".")), (chosen) => this.replaceWith(chosen));
    const revert = async () => {
      const [label, question] = file?.inGame ? [t.revert, t.revertFile(path)] : [t.delete, t.deleteForGood(path)];
      if ((await ask(label, [el("p", {}, question)], [t.cancel, label])) !== label) return;
      this.#typed = undefined;
      this.#game.revert(path);
      this.open(file?.inGame ? path : "mod.toml");
      this.#edited();
    };
    fill(
      this.#head,
      el("h2", { title: path }, path),
      this.#code.hidden && button(t.upload, upload, "small main"),
      this.#code.hidden && button(t.download, () => offerDownload(path.slice(path.lastIndexOf("/") + 1), this.#game.read(path)), "small"),
      file?.inMod === true && path !== "mod.toml" && button(file.inGame ? t.revert : t.delete, revert, "small"),
    );
  }
}
