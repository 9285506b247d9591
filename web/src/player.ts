// Starts, stops and restarts the game, and keeps what it saves.

import { raiseCurtain, showLoading, showMessage } from "./curtain";
import { button, byId, messageOf } from "./dom";
import { downloadProgram, downloadSounds, type Program } from "./download";
import { type Ending, Frame, type Game, type Start } from "./game";
import { apply, type Change, Folder, peek } from "./storage";
import { askOthersToLeave, whenAskedToLeave } from "./tabs";
import { t } from "./texts";

/** Keeps a mod with hundreds of shaders that the driver refuses from starting the game as often. */
const MOST_RESTARTS = 8;
/** A picture that is lost again this soon is no mishap, but perhaps a shader that hangs the driver. */
const LOST_AGAIN_MS = 60_000;

export interface PlayerListener {
  /** The game has drawn its first frame. */
  started(game: Game, frame: Frame, how: Start): void;
  /** The game is about to be saved, perhaps for the last time. */
  saving(): void;
  stopped(): void;
  troubleChanged(): void;
  openWorkshop(): void;
}

export class Player {
  game: Game | undefined;
  frame: Frame | undefined;
  how: Start = {};
  /** Set from this tab's taking the folder until another does. A link's game never sees it. */
  folder: Folder | undefined;
  #lostAt = Number.NEGATIVE_INFINITY;
  #program: Program | undefined;
  /** Counts the starts, so that one which has been overtaken gives up. */
  starts = 0;
  readonly #listener: PlayerListener;

  constructor(listener: PlayerListener) {
    this.#listener = listener;
    whenAskedToLeave(
      () => this.folder !== undefined,
      () => this.#leave(),
    );
    document.addEventListener("visibilitychange", () => document.hidden && this.save());
    // By "pagehide", Firefox may be ending the process, and have cut the game off in the middle of a frame. A phone sends nothing earlier.
    for (const type of ["beforeunload", "pagehide"]) addEventListener(type, () => this.save());
  }

  /** Pauses the game and saves it. */
  async save(): Promise<void> {
    this.#listener.saving();
    this.game?.suspend();
    await this.#store();
  }

  async start(how: Start): Promise<void> {
    const mine = ++this.starts;
    const progress = showLoading();
    await this.#stop();
    try {
      const [program, stored] = await Promise.all([this.#program ?? downloadProgram(progress), this.#files(how)]);
      this.#program = program;
      progress(1);
      if (mine === this.starts) this.#run(program, stored, how);
    } catch (error) {
      showMessage(
        t.notLoaded,
        messageOf(error),
        button(t.tryAgain, () => this.start(how), "main"),
      );
    }
  }

  async #files(how: Start): Promise<Map<string, Bytes>> {
    if (how.link) {
      const settings = await peek("settings.json");
      how.visit ??= { files: new Map(settings ? [["settings.json", settings]] : []), edited: false };
      return how.visit.files;
    }
    if (this.folder) return this.folder.files;
    // A tab that was opened behind the one in play must not stop that.
    while (document.hidden) await new Promise((shown) => document.addEventListener("visibilitychange", shown, { once: true }));
    const unsaved = await askOthersToLeave();
    const folder: Folder = new Folder(() =>
      folder.trouble === "taken" && folder === this.folder ? this.#leave() : this.#listener.troubleChanged(),
    );
    await folder.take();
    await folder.save(unsaved);
    this.folder = folder;
    this.#listener.troubleChanged();
    return folder.files;
  }

  #run(program: Program, stored: Map<string, Bytes>, how: Start): void {
    const frame = new Frame();
    const current = () => frame === this.frame;
    const died = (error?: unknown) => {
      if (!current()) return;
      this.game = undefined;
      void this.#ended({ message: error ? `${t.died} ${error}` : t.died });
    };
    this.frame = frame;
    frame.edited = how.visit?.edited ?? false;
    this.how = how;
    const running = frame.run(byId("stage"), program, stored, how, {
      opened: (game) => {
        this.game = game;
        frame.view.addEventListener("error", (event) => died(event.error));
        frame.view.addEventListener("fullscreenchange", () => this.game?.followFullscreen(document.fullscreenElement !== null));
        // Ebitengine would load the frame again, and find nothing in it. A phone takes the context from a tab that is hidden.
        const lost = (event: Event) => {
          event.stopPropagation();
          const again = performance.now() - this.#lostAt < LOST_AGAIN_MS;
          this.#lostAt = performance.now();
          void (again ? this.#ended({ message: t.pictureLost }) : this.start(how));
        };
        frame.view.addEventListener("webglcontextlost", lost, { capture: true });
        void this.#store();
      },
      drawn: () => {
        if (!this.game) return;
        raiseCurtain();
        frame.focus();
        this.#listener.started(this.game, frame, how);
        void downloadSounds((pack) => this.game?.addSounds(pack), current);
      },
      changed: () => void this.#store(),
      openWorkshop: this.#listener.openWorkshop,
      ended: (ending) => void this.#ended(ending),
      died,
    });
    running.then(() => died(), died);
  }

  async #store(): Promise<void> {
    const { game, folder } = this;
    const { visit } = this.how;
    if (!game || !(visit || folder)) return;
    const changes = game.changes().map(({ path, gone }): Change => [path, gone ? undefined : new Uint8Array(game.readStored(path))]);
    if (visit) apply(changes, visit.files);
    else if (changes.length > 0 || folder?.trouble) await folder?.save(changes);
  }

  async #stop(): Promise<void> {
    this.#listener.saving();
    this.game?.close();
    const stored = this.#store();
    if (this.how.visit && this.frame) this.how.visit.edited = this.frame.edited;
    this.frame?.element.remove();
    this.game = this.frame = undefined;
    this.#listener.stopped();
    await stored;
  }

  async #ended({ message, refused }: Ending): Promise<void> {
    const { how } = this;
    const opened = this.game !== undefined;
    if (refused && refused.length <= MOST_RESTARTS) return this.start({ ...how, refused });
    await this.#stop();
    const own = button(how.link || how.replay ? t.playWithout : t.startAgain, () => this.start({}), "main");
    if (message === "") showMessage(t.closed, "", own);
    else if (how.visit?.edited)
      showMessage(
        t.stopped,
        messageOf(message),
        button(t.startAgain, () => this.start(how)),
        own,
      );
    else if (how.link || how.replay) showMessage(opened ? t.stopped : how.link ? t.badLink : t.badReplay, messageOf(message), own);
    else
      showMessage(
        t.stopped,
        messageOf(message),
        own,
        button(t.withoutMods, () => this.start({ noMods: true })),
      );
  }

  async #leave(): Promise<Change[]> {
    const { folder } = this;
    if (!this.how.link) {
      this.starts++;
      await this.#stop();
      showMessage(
        t.otherTab,
        "",
        button(t.playHere, () => this.start({}), "main"),
      );
    }
    this.folder = undefined;
    this.#listener.troubleChanged();
    return folder && folder.trouble !== "taken" ? [...folder.unsaved] : [];
  }
}
