// Files that the user drops or picks: mods, profiles and replays.

import { ask, el, notify } from "./dom";
import { bytesOf } from "./download";
import type { Game } from "./game";
import type { Player } from "./player";
import { t } from "./texts";

/** A browser holds a file several times over, and gives the game 4 GiB at most. */
const MOST_MIB = 256;

export const SLOTS = [1, 2, 3];

export async function contentOf(file: File): Promise<Bytes> {
  if (file.size > MOST_MIB << 20) throw new Error(t.tooLarge(file.name, MOST_MIB));
  return bytesOf(file);
}

/** Returns false if the user would not have it replace their own. With `use`, it is switched on with all that it needs. */
export async function install(game: Game, name: string, content: Bytes, use = false): Promise<boolean> {
  let done = game.install(name, content, false);
  if (done.taken) {
    const answer = await ask(t.replaceTitle, [el("p", {}, t.replaceMod(done.taken.join(", ")))], [t.cancel, t.replace]);
    if (answer !== t.replace) return false;
    done = game.install(name, content, true);
  }
  if (use) game.useMod(done.id);
  notify(done.differs ? t.setDiffers(done.name, done.differs) : done.off && !use ? t.installedOff(done.name) : t.installed(done.name));
  return true;
}

export function hasProfile(game: Game, slot: number): boolean {
  return game.stored().some(({ path }) => path === `saves/slot${slot}/profile.json`);
}

async function importProfile(game: Game, name: string, content: Bytes): Promise<void> {
  const labels = SLOTS.map((slot) => (hasProfile(game, slot) ? t.slotInUse(slot) : t.slot(slot)));
  const answer = await ask(t.importTitle, [el("p", {}, t.importWhere)], [t.cancel, ...labels]);
  const slot = SLOTS[labels.indexOf(answer ?? "")];
  if (!slot) return;
  game.importProfile(slot, name, content);
  notify(t.imported(slot));
}

export async function takeFile(player: Player, file: File): Promise<void> {
  const content = await contentOf(file);
  const { game } = player;
  if (!game) return;
  if (player.how.link) throw new Error(t.leaveLinkFirst);
  if (/\.replay$/i.test(file.name)) await player.start({ replay: content });
  else if (/\.json(\.\d+)?(\.old)?$/i.test(file.name)) await importProfile(game, file.name, content);
  else await install(game, file.name, content);
}

/** Takes the files that are dropped on a window. A folder is left to the game, which alone can read one. */
export function takeDrops(view: Window, take: (files: File[]) => void): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  view.addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  const drop = (event: DragEvent) => {
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    if ([...event.dataTransfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory)) {
      if (view === window) notify(t.dropFolderOnGame);
      return;
    }
    event.stopPropagation();
    take([...event.dataTransfer.files]);
  };
  view.addEventListener("drop", drop, { capture: true });
}
