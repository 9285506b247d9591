import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { type Sources, suggester, written } from "../src/editor/help";

const repository = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const read = (path: string) => readFileSync(repository(path), "utf8");
const ids: Record<string, string[]> = { enemies: ["base:slime", "my:wolf"], items: ["base:bone"], stats: ["base:luck"] };
const sources: Sources = {
  reference: async (name) => (existsSync(repository(`Docs/reference/${name}`)) ? read(`Docs/reference/${name}`) : undefined),
  paths: () => ["Sprites/slime.png", "Audio/hit.wav"],
  ids: (kind) => ids[kind] ?? [],
};

/** Asks at the "|" in a text. */
async function ask(path: string, marked: string) {
  const text = marked.replace("|", "");
  const found = (await suggester(path, sources))?.(text, marked.indexOf("|"));
  return { offers: found?.options.map((option) => option.insert ?? option.label) ?? [], help: found && written(found, text)?.info };
}

const enemies = "Data/enemies.toml";
const dialogue = "Dialogue/a.yaml";
const script = "Scripts/a.lua";

const offers: [path: string, text: string, offered: string, withheld?: string][] = [
  [enemies, "[slime]\nspe|", "speed"],
  [enemies, "[slime]\n|\nHealth = 3", "speed", "health"],
  [enemies, "[|", "slime", "speed"],
  [enemies, "[m|]", '"my:wolf"'],
  [enemies, '["my:w|"]', 'my:wolf"'],
  [enemies, "[slime.|", "spawn"],
  [enemies, '["*"]\nspawn.|', "weight", "speed"],
  [enemies, "[slime]\nspeed = { |", "mul"],
  [enemies, "[slime]\nextends = |", '"slime"'],
  [enemies, '[slime]\nsprite = "|', 'Sprites/slime.png"', 'Audio/hit.wav"'],
  [enemies, "[slime]\n_remove = |", "true"],
  [enemies, '[slime]\nai = { type = "|" }', 'wander"'],
  [enemies, '[slime]\nai = "|', 'wander"'],
  [enemies, '[slime]\nai = { |, type = "wander" }', "leash", "type"],
  [enemies, '[slime]\nai.type = "aggressive"\nai.|', "aggro_range"],
  [enemies, '[slime]\nlootTable.drops = [\n  { item = "a", chance = 0.5 }, # one ]\n  { item = "|', 'bone"'],
  [enemies, "[slime]\nloot_table.drops = { append = [{ |", "chance"],
  [enemies, "[[slime.loot_table.drops]]\nchance = 1\n[[slime.loot_table.drops]]\n|", "chance"],
  [enemies, '[bat]\ntags = ["a\nai = { x\n[slime]\n|', "speed"],
  [enemies, '[bat]\nname = """\n[bat.spawn]\n"""\n|', "speed"],
  ["Modes/Arena/data/Enemies/fen.TOML", "[slime]\n|", "speed"],
  ["Data/player.toml", "|", "move_speed"],
  ["mod.toml", "|", "api_version", "apiVersion"],
  ["Data/enemies.yaml", "slime: &a\n  ai:\n    le|\n    type: wander", "leash: "],
  ["Data/enemies.yml", "my:wolf:\n  spawn: { we|: 1 }", "weight"],
  [dialogue, "nodes:\n  a:\n    choices:\n    - text: Hi, you [there]\n      |", "next: ", "text: "],
  [dialogue, "nodes:\n  a:\n    choices:\n      - text: a\n      - |", "text: "],
  [dialogue, "nodes:\n  a:\n    text: >\n      x: [\n\n      y\n    |", "choices: "],
  [dialogue, "nodes:\n  a:\n    actions:\n      - { type: set_|", "set_flag"],
  ["content/entities/orc.json", '{ // {\n "components": { "ai": { "type": "aggressive", |', '"aggroRange": ', '"aggro_range": '],
  ["Data/enemies.json", '{ "slime": { "tags": ["a"], "sp|": 1 } }', 'speed"'],
  [script, "local x = game.|", "spawnEntity"],
  [script, 'print("a" .. game.ui.|', "slot", "spawnEntity"],
  [script, "game.|", "storage"],
  [script, 'game.on("|', 'onTick"', 'damage"'],
  [script, "game.on('|", "base:beam'"],
  [script, 'game.filter("|")', 'damage"'],
  [script, 'game.draw("hud", function(g)\n  g.|', "circle"],
  [script, 'game.giveItem(game.players()[1], "|', 'bone"'],
  [script, 'g.sprite("|', 'Sprites/slime.png"'],
  ["Data/a.lua", "data.|", "get"],
  ["Tests/a.lua", "test.|", "case"],
  ["Tests/a.lua", "game.|", "count"],
];
for (const [path, text, offered, withheld] of offers) {
  test(`${path}: ${JSON.stringify(text)} offers ${offered}`, async () => {
    const { offers } = await ask(path, text);
    expect(offers).toContain(offered);
    expect(offers).not.toContain(withheld);
  });
}

test("offers nothing where the reference has nothing to say", async () => {
  const places = [
    [enemies, "[slime]\n# spe|"],
    [enemies, "[slime]\nspeed = 1.|"],
    [enemies, '["my:wolf"|'],
    [enemies, "[slime.constructor.__proto__]\n|"],
    [dialogue, "speaker: >\n  |"],
    ["Data/my_own.toml", "|"],
    ["Locale/de.toml", "|"],
    [script, "-- game.|"],
    [script, "--[==[\n]] game.|"],
    [script, 'print("game.|'],
    [script, "test.|"],
    ["Data/a.lua", "game.|"],
  ];
  for (const [path, text] of places) expect((await ask(path, text)).offers, text).toEqual([]);
});

test("explains the word under the pointer", async () => {
  expect((await ask(enemies, "[slime]\nsprite = { sc|ale = 2 }")).help).toMatch(/^How large.*\nDefault: 1\nRange: from 0.01 to 64$/);
  expect((await ask(enemies, '[slime]\nai.type = "wan|der"')).help).toMatch(/\w+/);
  expect((await ask(script, "game.he|al(1, 2)")).help).toMatch(/^game.heal\(target: integer, amount: number\) → .*\n\nRestores/);
  expect((await ask(script, 'game.on("onT|ick", f)')).help).toMatch(/fun\(dt: number\).*\n\nSixty times/);
});

test("any place in the game's files has an answer, also with the rest cut off or a piece cut out", async () => {
  let seed = 1;
  const below = (n: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % (n + 1);
  };
  let answers = 0;
  for (const path of readdirSync(repository("Assets"), { recursive: true, encoding: "utf8" })) {
    const suggest = await suggester(path.replaceAll("\\", "/"), sources);
    if (!suggest) continue;
    const whole = read(`Assets/${path}`);
    for (let i = 0; i < 20; i++) {
      const cut = below(whole.length);
      const text = whole.slice(0, cut) + (i % 2 ? whole.slice(cut + below(40)) : "");
      const pos = i % 4 === 1 ? below(text.length) : cut;
      const found = suggest(text, pos);
      if (found && !(0 <= found.from && found.from <= pos && pos <= found.to && found.to <= text.length)) {
        throw new Error(`${path}, cut at ${cut}: the word at ${pos} runs from ${found.from} to ${found.to}`);
      }
      if (found?.options.length) answers++;
    }
  }
  expect(answers).toBeGreaterThan(500);
});

// A cost that grows with the square of the length, or a recursion, would not get through these.
test("long runs of one thing are read to their end", async () => {
  const endings = [
    [enemies, "\n[slime]\n|"],
    ["Data/enemies.yaml", "\n|"],
    ["Data/enemies.json", "\n|"],
    [script, "\ngame.|"],
  ];
  for (const [path, ending] of endings) {
    for (const piece of ["[", "{a=", "a.", '"\\', "- ", " ", "a: ", "[\n", "[=", "a = [\n"]) {
      await expect(ask(path, piece.repeat(100_000 / piece.length) + ending)).resolves.toHaveProperty("offers");
    }
  }
});
