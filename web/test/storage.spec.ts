import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import {
  call,
  click,
  desktop,
  downloaded,
  drop,
  expect,
  expectScreen,
  expectValue,
  menu,
  open,
  press,
  REPOSITORY,
  shot,
  started,
  state,
  store,
  test,
  write,
} from "./site";

test.use({ viewport: { width: 900, height: 560 } });

const STORED = join(REPOSITORY, "internal/play/testdata/stored");

for (const version of readdirSync(STORED)) {
  test(`version 1 of the database opens whole, with the files of stored/${version}`, async ({ page, site }) => {
    const folder = join(STORED, version);
    const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => statSync(join(folder, path)).isFile());
    await store(page, site, Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path))])));
    await open(page, site);
    expect((await call(page, "stored")).map(({ path }) => path)).toEqual(expect.arrayContaining(paths));
    const exported = await page.evaluate(() => new TextDecoder().decode(Reflect.get(window, "duskward").game.exportProfile(1)));
    const { gold, achievements } = JSON.parse(readFileSync(join(folder, "saves/slot1/profile.json"), "utf8")).data;
    expect(JSON.parse(exported).data).toMatchObject({ gold, achievements });
    if (paths.includes("settings.json")) await expectValue(page, "settings.volume", 0.3);
    if (!paths.includes("saves/slot1/night.run")) return;
    await press(page, "Enter");
    await expectScreen(page, "pause");
    expect((await state(page)).run?.tick).toBeGreaterThan(0);
  });
}

test("a profile goes to the desktop and back, and a dropped mod or set is installed", async ({ page, site }, info) => {
  const profile = join(STORED, "2/saves/slot1/profile.json");
  const gold = (path: string) => JSON.parse(readFileSync(path, "utf8")).data.gold;
  const [user, fromDesktop, zip] = [info.outputPath(), info.outputPath("from desktop.json"), info.outputPath("wolves.zip")];
  const set = info.outputPath("friday.zip");
  desktop(user, "profile", "import", profile);
  desktop(user, "profile", "export", fromDesktop);
  await open(page, site);
  await menu(page, "Saves");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(page, /Open a mod/)]);
  await chooser.setFiles(fromDesktop);
  await click(page, "Profile 2");
  desktop(user, "profile", "import", await downloaded(page, "Export"), "--slot", "3");
  expect(gold(join(user, "saves/slot3/profile.json"))).toBe(gold(profile));
  await click(page, "Close");

  desktop(user, "mod", "new", "wolves");
  mkdirSync(join(user, "Mods/wolves/Plugins"));
  writeFileSync(join(user, "Mods/wolves/Plugins/ai.wasm"), "\0asm");
  desktop(user, "mod", "pack", "wolves", "--out", zip);
  await drop(page, "wolves.zip", readFileSync(zip));
  await expect(page.getByRole("status")).toContainText("is installed");
  await expect.poll(() => call(page, "ids", "enemies")).toContain("wolves:wolf");
  await expect.poll(() => call(page, "problems")).toMatchObject([{ severity: "note", message: expect.stringContaining("Lua is used") }]);

  desktop(user, "mod", "new", "bears");
  writeFileSync(join(user, "Mods/bears/Scripts/den.lua"), "coroutine.wrap(print)()");
  desktop(user, "mod", "export", set);
  await drop(page, "friday.zip", readFileSync(set));
  await expect.poll(() => call(page, "ids", "enemies")).toEqual(expect.arrayContaining(["wolves:wolf", "bears:wolf"]));
  await expect.poll(async () => JSON.stringify(await call(page, "problems"))).toContain("coroutine.wrap is left out of this Lua");
  await drop(page, "holiday.zip", "not a zip");
  await expect(page.getByRole("status")).toContainText("this is not a zip");
  await menu(page, "Saves");
  await shot(page, "saves");
});

test("a second tab takes over with all that the first had, and the first can write no more", async ({ context, page, site }) => {
  await open(page, site);
  await write(page, "Data/player/own.toml", "move_speed = 1");
  const second = await context.newPage();
  await open(second, site);
  await expect(page.getByRole("alert")).toContainText("another tab");
  await expectValue(second, "player.move_speed", 1);
  await write(second, "Data/player/own.toml", "move_speed = 2");

  // This one cannot be heard, as when the other is frozen.
  await page.addInitScript(() => Reflect.set(BroadcastChannel.prototype, "postMessage", () => {}));
  await page.reload();
  await started(page);
  await expectValue(page, "player.move_speed", 2);
  await write(second, "Data/player/own.toml", "move_speed = 3");
  await expect(second.getByRole("alert")).toContainText("another tab");
  await page.reload();
  await started(page);
  await expectValue(page, "player.move_speed", 2);
});

test("a tab that is killed among its saves has one of them whole", async ({ context, page, site }) => {
  await open(page, site);
  await page.evaluate(() => {
    const { game } = Reflect.get(window, "duskward");
    let n = 0;
    setInterval(() => {
      n++;
      for (const field of ["move_speed", "max_health"]) {
        game.write(`Data/player/${field}.toml`, new TextEncoder().encode(`${field} = ${1000 + n}\n#${"-".repeat(200_000)}`));
      }
    }, 5);
  });
  await expect.poll(async () => Number(await call(page, "value", "player.move_speed"))).toBeGreaterThan(1005);
  const crashed = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;
  const next = await context.newPage();
  await open(next, site);
  const speed = Number(await call(next, "value", "player.move_speed"));
  expect(speed).toBeGreaterThan(1000);
  await expectValue(next, "player.max_health", speed);
  expect(await call(next, "problems")).toEqual([]);
});

test.describe("storage that is full", () => {
  const limit = async (page: Page, site: string, quotaSize: number) => {
    const browser = await page.context().newCDPSession(page);
    await browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(site).origin, quotaSize });
  };
  const ways: Record<string, (page: Page, site: string) => Promise<unknown>> = {
    "the large file shrinks": (page) => write(page, "notes.txt", ""),
    "the browser finds more room": (page, site) => limit(page, site, 10_000_000),
    "an old replay is deleted": async (page) => {
      await menu(page, "Saves");
      await page.getByRole("listitem").filter({ hasText: "old.replay" }).getByRole("button", { name: "Delete" }).click();
      await click(page, "Delete");
    },
  };
  for (const [way, makeRoom] of Object.entries(ways)) {
    test(`says so, and catches up once ${way}`, async ({ page, site }) => {
      await limit(page, site, 1_200_000);
      await store(page, site, { "replays/old.replay": randomBytes(800_000) });
      await open(page, site);
      await write(page, "Data/player/own.toml", "move_speed = 1");
      await write(page, "notes.txt", randomBytes(500_000).toString("base64"));
      await expect(page.getByRole("alert")).toContainText("storage is full");
      await write(page, "Data/player/own.toml", "move_speed = 2");
      await shot(page, "full");
      await makeRoom(page, site);
      await expect(page.getByRole("alert")).toBeHidden();
      await page.reload();
      await started(page);
      await expectValue(page, "player.move_speed", 2);
    });
  }
});

test("storage that is denied says so, and the game plays and exports all the same", async ({ page, site }) => {
  await page.addInitScript(() =>
    Reflect.set(IDBFactory.prototype, "open", () => {
      throw new DOMException("", "SecurityError");
    }),
  );
  await open(page, site);
  await expect(page.getByRole("alert")).toContainText("does not let the page store");
  await write(page, "Data/player/own.toml", "move_speed = 1");
  await expectValue(page, "player.move_speed", 1);
  await menu(page, "Saves");
  expect(statSync(await downloaded(page, "Download")).size).toBeGreaterThan(100);
});
