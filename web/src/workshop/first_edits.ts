// The first edits of Docs/MODDING.md, each as one click.

import { t } from "../texts";

export interface FirstEdit {
  name: keyof typeof t.firstEdits;
  path: string;
  /** Its group is what is changed or, without `to`, only selected. Without it, `to` is a new file. */
  find?: RegExp;
  to?: string;
  /** Where it can be seen: in a night, unless this is set. */
  onTitle?: boolean;
}

export function firstEdits(mod: string, language: string): FirstEdit[] {
  const king = `\
["${mod}:king_slime"]
extends = "slime"         # it is a slime, but for the lines below
display_name = "King Slime"
health = 60
speed = 60
xp = 10
sprite = { scale = 2 }
on_death = [{ type = "spawn", entity = "slime", count = 3, radius = 30 }]
spawn = { from_hour = 18, weight = 4 }
`;
  const script = `-- Whenever a player gains a level, put a slime 300 to their right, and say so.
game.on("onLevelUp", function(player, level)
  local x, y = game.position(player)
  game.spawnEntity("slime", x + 300, y)
  game.announce("The slimes have heard of your level " .. level)
end)
`;
  const labels = language === "de" ? "Locale/de.toml" : "Data/ui.toml";
  return [
    { name: "slime", path: "Data/enemies.toml", find: /^\[slime\][^[]*?^speed = (\S+)/dm, to: "300" },
    { name: "player", path: "Data/player.toml", find: /^move_speed = (\S+)/dm, to: "500" },
    { name: "horde", path: "Scripts/spawn.lua", find: /^local CROWD = (\S+)/dm, to: "10" },
    { name: "oil", path: "Data/player/lantern.toml", find: /^burn = (\S+)/dm, to: "0" },
    { name: "king", path: "Data/enemies/king.toml", to: king },
    { name: "picture", path: "Sprites/enemies/slime.png" },
    { name: "title", path: labels, find: /^play = "(.*)"/dm, to: t.newTitle, onTitle: true },
    { name: "dialogue", path: "Dialogue/leere.yaml", find: /^ +text: "(.*)"/dm },
    { name: "script", path: "Scripts/level_up.lua", to: script },
  ];
}
