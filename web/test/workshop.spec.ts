import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import {
  call,
  click,
  desktop,
  downloaded,
  expect,
  expectValue,
  frames,
  menu,
  open,
  REPOSITORY,
  shot,
  started,
  state,
  test,
  write,
} from "./site";

const openFile = async (page: Page, words: string) => {
  await page.getByRole("searchbox").fill(words);
  await page.locator(".tree .match").first().click();
};

test("typing changes the running game, marks mistakes, and is kept as a mod that the desktop loads", async ({ page, site }, info) => {
  await page.addInitScript(() => Reflect.set(StorageManager.prototype, "persist", () => Reflect.set(window, "askedToPersist", true)));
  const askedToPersist = () => page.evaluate(() => "askedToPersist" in window);
  await open(page, site);
  await menu(page, "Workshop");
  await click(page, "New practice night");
  await openFile(page, "move_speed = 250");
  await page.keyboard.type('move_speed = "wasd"', { delay: 30 });
  await expect(page.locator(".cm-mark-message")).toContainText("wasd");
  expect(await call(page, "problems")).toMatchObject([{ file: "Data/player.toml", line: 4, severity: "error" }]);
  await shot(page, "mistake");

  for (const _ of '"wasd"') await page.keyboard.press("Backspace");
  await page.keyboard.type("444");
  await expectValue(page, "player.move_speed", 444);
  await expect(page.locator(".cm-mark-message")).toHaveCount(0);
  const { run, screen } = await state(page);
  expect({ ...run, screen }).toMatchObject({ x: 0, y: 0, counts: false, screen: "base:hud" });

  await page.keyboard.press("End");
  await page.keyboard.type("\n# half typed\n= oops");
  await expect(page.locator(".cm-mark-message")).toBeVisible();
  expect(await askedToPersist()).toBe(false); // Firefox's question would cover the game
  await page.reload();
  await started(page);
  await expectValue(page, "player.move_speed", 444);
  await menu(page, "Workshop");
  await expect(page.locator(".cm-content")).toContainText("# half typed");
  expect(await askedToPersist()).toBe(true);

  await click(page, /Write a script/);
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+End");
  await page.keyboard.type("game.isL");
  await expect(page.locator(".cm-tooltip-autocomplete")).toContainText("isLit");
  await shot(page, "completion");
  await page.keyboard.press("Shift+Home");
  await page.keyboard.press("Backspace");

  const user = info.outputPath();
  desktop(user, "mod", "install", await downloaded(page, "Download zip"));
  expect(desktop(user, "get", "player.move_speed").trim()).toBe("444");
  desktop(user, "check");
});

test("each first edit works, a picture is replaced, F2 and the loop answer from the editor, and nothing nests too deeply", async ({
  page,
  site,
}) => {
  await open(page, site);
  await menu(page, "Workshop");
  const { edited } = await state(page);
  await click(page, /Reword the title/);
  await expectValue(page, "ui.labels.play", "Once more into the dark");
  for (const name of [
    "Run twice as fast",
    "Endless oil",
    "Add a King Slime",
    "Give Leere a line",
    "Write a script",
    "Make the slimes race",
  ]) {
    await click(page, new RegExp(name));
  }
  await expectValue(page, "player.move_speed", 500);
  await expectValue(page, "player.custom.oil.burn", 0);
  await expectValue(page, `enemies.${edited}:king_slime.health`, 60);
  await expectValue(page, "enemies.slime.speed", 300);
  await page.keyboard.type("77");
  await expectValue(page, "enemies.slime.speed", 77);
  await click(page, /Call a horde/);
  await expect.poll(async () => (await state(page)).run?.enemies).toBeGreaterThan(25);
  await expect(page.locator(".notice:visible")).toHaveCount(0);
  expect(await call(page, "problems")).toEqual([]);

  await click(page, /Repaint the slime/);
  const ember = join(REPOSITORY, "Mods/ember_slimes/content/sprites/enemies/slime.png");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(page, "Replace…")]);
  await chooser.setFiles(ember);
  await expect(page.getByRole("button", { name: "Undo all" })).toBeVisible();
  expect(readFileSync(await downloaded(page, "Download"))).toEqual(readFileSync(ember));
  await shot(page, "picture");

  await openFile(page, "local CROWD");
  const tick = async () => (await state(page)).run?.tick ?? 0;
  await page.keyboard.press("F2");
  await frames(page, 8);
  const before = await tick();
  await page.keyboard.press("F3");
  await expect.poll(tick).toBeLessThan(before);
  await shot(page, "loop");

  // A browser's stack is far smaller than the desktop's.
  const deep = {
    "Scripts/index.lua": ["print(setmetatable({}, { __index = function(t, k) return t[k].x end }).x)", "stack overflow"],
    "Scripts/less.lua": ["local t = setmetatable({}, { __lt = function(a, b) return a < b end }) print(t < t)", "stack overflow"],
    "Scripts/text.lua": ["print(setmetatable({}, { __tostring = tostring }))", "stack overflow"],
    "Data/deep.toml": [`a = ${"{a = ".repeat(9000)}`, "64 levels"],
    "Data/deep.yaml": [`a: ${"[".repeat(9000)}${"]".repeat(9000)}`, "64 levels"],
    "Shaders/blur.kage": [`package main\nconst a = ${"(".repeat(20_000)}`, "too deeply"],
  } as const;
  for (const [path, [text]] of Object.entries(deep)) await write(page, path, text);
  const refusals = Object.entries(deep).map(([file, [, says]]) =>
    expect.objectContaining({ file, message: expect.stringContaining(says) }),
  );
  await expect.poll(() => call(page, "problems")).toEqual(expect.arrayContaining(refusals));
});
