// The game, in a frame of its own: Ebitengine takes over a whole document, and hears only the keys that are pressed in it.
// cmd/web has the other side of these types.

import { el } from "./dom";
import type { Program } from "./download";
import { t } from "./texts";

export interface State {
  language: string;
  screen: string;
  load: number;
  edited: string;
  mods: { id: string; name: string; active: boolean }[];
  awaited: number;
  unlike: string;
  run: {
    seed: string;
    tick: number;
    x: number;
    y: number;
    enemies: number;
    stepMilliseconds: number;
    counts: boolean;
    hash: string;
    differs: string;
  } | null;
}

export interface StoredFile {
  path: string;
  size: number;
  gone?: boolean;
}

export interface TreeFile {
  path: string;
  inGame: boolean;
  inMod: boolean;
}

export interface Problem {
  file: string;
  line: number;
  column: number;
  severity: "error" | "warning" | "note";
  message: string;
}

export interface Contents {
  name: string;
  author: string;
  description: string;
  reason: string;
  changes: { op: "add" | "change" | "remove" | "file"; path: string; value: string }[] | null;
  seed: string | null;
}

/** The methods of browser.Host. Each throws what that returns as an error. */
export interface Game {
  state(): State;
  value(path: string): string;
  addSounds(pack: Bytes): void;
  suspend(): void;
  close(): void;
  followFullscreen(on: boolean): void;
  besideEditor(shown: boolean): void;

  changes(): StoredFile[];
  stored(): StoredFile[];
  readStored(path: string): Bytes;
  deleteStored(path: string): void;
  exportProfile(slot: number): Bytes;
  importProfile(slot: number, name: string, content: Bytes): void;
  install(name: string, content: Bytes, replace: boolean): { id: string; name: string; taken?: string[]; off: boolean; differs: string };

  editMod(id: string): void;
  files(): TreeFile[];
  read(path: string): Bytes;
  write(path: string, content: Bytes): void;
  revert(path: string): void;
  search(words: string, most: number): { path: string; line: number; column: number; text: string }[];
  problems(): Problem[];
  ids(kind: string): string[];
  zip(): Bytes;

  share(withSeed: boolean): string;
  contents(): Contents;
  practice(invincible: boolean): void;
  useMod(id: string): void;
}

/** How to start. `refused` lists the shaders that the driver has refused, as an ending gave them. */
export interface Start {
  link?: string;
  /** Set with a link. It lets the visitor's edits outlast a restart, though nothing is stored. */
  visit?: { files: Map<string, Bytes>; edited: boolean };
  replay?: Bytes;
  noMods?: boolean;
  refused?: unknown[] | null;
}

/** Why the game has stopped. With no message, the player has left it. */
export interface Ending {
  message: string;
  refused?: unknown[] | null;
}

/** None of these is called from within the game, so each may call it. */
export interface Listener {
  opened(game: Game): void;
  drawn(): void;
  changed(): void;
  openWorkshop(): void;
  ended(ending: Ending): void;
  died(error: unknown): void;
}

type Result = { value?: unknown; error?: string };
type Exports = Record<string, (...args: unknown[]) => Result>;

interface Support {
  Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };
}

type FrameWindow = Window & typeof globalThis & Support;

/** The game returns its errors. What is thrown has torn through the program, which cannot go on. */
function throwing(exports: Exports, died: (error: unknown) => void): Game {
  const wrapped = Object.entries(exports).map(([name, call]) => [
    name,
    (...args: unknown[]) => {
      let result: Result;
      try {
        result = call(...args);
      } catch (error) {
        died(error);
        throw error;
      }
      if (result.error !== undefined) throw new Error(result.error);
      return result.value;
    },
  ]);
  return Object.fromEntries(wrapped);
}

/** Mends what Ebitengine takes for granted of a browser. */
function adapt(view: FrameWindow): void {
  view.HTMLElement.prototype.requestFullscreen ??= async () => {}; // an iPhone has none
  // It would swallow every key, also those that reload, zoom or lead out of the game.
  const isBrowsers = ({ key, ctrlKey, metaKey }: KeyboardEvent) => /^F[56]$/.test(key) || ((ctrlKey || metaKey) && /^[rl0+=-]$/i.test(key));
  view.addEventListener("keydown", (event) => isBrowsers(event) && event.stopPropagation(), { capture: true });
  if (!view.AudioContext) return;
  view.AudioContext = class extends view.AudioContext {
    constructor(options?: AudioContextOptions) {
      super(options);
      view.document.addEventListener("visibilitychange", () => (view.document.hidden ? this.suspend() : this.resume()));
    }
  };
}

export class Frame {
  readonly element = el("iframe", {
    title: "Duskward",
    allow: "autoplay; fullscreen; gamepad",
    srcdoc: `<!doctype html><script src="${SITE.support}"></script><body style="overflow: hidden; touch-action: none">`,
  });

  /** Set once the workshop has changed a file of this start. */
  edited = false;

  get view(): FrameWindow {
    return this.element.contentWindow as FrameWindow;
  }

  get canvas(): HTMLCanvasElement | null {
    return this.element.contentDocument?.querySelector("canvas") ?? null;
  }

  /** Runs the game. It rejects, or resolves, only if the program itself dies. */
  async run(parent: HTMLElement, program: Program, stored: Map<string, Bytes>, start: Start, listener: Listener): Promise<void> {
    await new Promise((loaded) => {
      this.element.onload = loaded;
      parent.prepend(this.element);
    });
    const later =
      <Args extends unknown[]>(call: (...args: Args) => void) =>
      (...args: Args) =>
        queueMicrotask(() => this.element.isConnected && call(...args));
    const shared = {
      base: program.base,
      stored: [...stored],
      link: start.link ?? "",
      replay: start.replay ?? new Uint8Array(),
      noMods: start.noMods ?? false,
      refused: start.refused ?? [],
      modName: t.unnamedMod,
      language: navigator.language.split("-")[0],
      opened: later((exports: Exports) => listener.opened(throwing(exports, listener.died))),
      drawn: later(listener.drawn),
      changed: later(listener.changed),
      openWorkshop: later(listener.openWorkshop),
      ended: later(listener.ended),
    };
    adapt(Object.assign(this.view, { duskward: shared }));
    this.view.focus(); // or a run that starts at once would pause
    const go = new this.view.Go();
    await go.run(await this.view.WebAssembly.instantiate(program.module, go.importObject));
  }

  focus(): void {
    this.canvas?.focus({ preventScroll: true });
  }

  /** Presses a key in the game, by its `KeyboardEvent.code`, for long enough that a tick sees it. */
  async press(code: string): Promise<void> {
    for (const type of ["keydown", "keyup"]) {
      this.canvas?.dispatchEvent(new this.view.KeyboardEvent(type, { code, key: code }));
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    }
  }
}
