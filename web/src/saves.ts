// The dialog that shows what is stored, and takes it in and out of the browser.

import { ask, button, type Child, chooseFile, el, fill, offerDownload } from "./dom";
import type { Game } from "./game";
import type { Player } from "./player";
import { t } from "./texts";
import { hasProfile, SLOTS, takeFile } from "./uploads";

interface Item {
  size: number;
  isFolder: boolean;
}

/** Sums up the files by what lies directly in a folder. */
function itemsIn(game: Game, folder: string): Map<string, Item> {
  const items = new Map<string, Item>();
  for (const { path, size } of game.stored()) {
    if (!path.startsWith(`${folder}/`)) continue;
    const [name = "", ...below] = path.slice(folder.length + 1).split("/");
    items.set(name, { size: size + (items.get(name)?.size ?? 0), isFolder: below.length > 0 });
  }
  return items;
}

const row = (name: string, detail: string, ...buttons: Child[]) =>
  el("li", {}, el("span", { className: "name" }, name), el("small", {}, detail), ...buttons);

export async function showSaves(player: Player, game: Game): Promise<void> {
  const list = el("div", { className: "saves" });

  const itemRow = (folder: string, name: string, { size, isFolder }: Item) => {
    const path = `${folder}/${name}`;
    // The game ignores a name that ends in .old, so what was set aside comes out under one that it takes again.
    const saveAs = name.replace(/(\.\d+)?\.old$/, "") + (isFolder ? ".zip" : "");
    const remove = async () => {
      if ((await ask(t.deleteTitle, [el("p", {}, t.deleteForGood(name))], [t.cancel, t.delete])) !== t.delete) return;
      void player.folder?.discard(path);
      game.deleteStored(path);
      draw();
    };
    return row(
      name,
      `${Math.ceil(size / 1000).toLocaleString(document.documentElement.lang)} kB`,
      folder === "replays" && button(t.watch, () => player.start({ replay: new Uint8Array(game.readStored(path)) }), "small"),
      button(t.download, () => offerDownload(saveAs, game.readStored(path)), "small"),
      button(t.delete, remove, "small"),
    );
  };

  const profileRows = (slot: number) => [
    hasProfile(game, slot)
      ? row(
          t.slot(slot),
          "",
          button(t.export, () => offerDownload(`duskward-profile-${slot}.json`, game.exportProfile(slot)), "small"),
        )
      : row(t.slot(slot), t.empty),
    ...[...itemsIn(game, `saves/slot${slot}`)]
      .filter(([name]) => /\.old$|\.damaged\d*$/.test(name))
      .map(([name, item]) => itemRow(`saves/slot${slot}`, name, item)),
  ];

  const draw = () => {
    const sections = Object.entries(t.folders).flatMap(([folder, title]) => {
      const rows = [...itemsIn(game, folder)].map(([name, item]) => itemRow(folder, name, item));
      return rows.length === 0 ? [] : [el("h3", {}, title), el("ul", {}, ...rows)];
    });
    fill(list, el("h3", {}, t.profiles), el("ul", {}, ...SLOTS.flatMap(profileRows)), ...sections);
  };

  await player.save();
  draw();
  const open = (file: File) => takeFile(player, file).then(() => player.game === game && draw());
  await ask(t.saves, [el("p", {}, t.savesIntro), button(t.openFile, () => chooseFile("", open)), list], [t.close]);
}
