import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { call, click, expect, expectValue, menu, open, REPOSITORY, shot, started, state, store, test, watch, write } from "./site";

const LINK = readFileSync(join(REPOSITORY, "internal/mods/share/testdata/link_v1.txt"), "utf8").trim();

const sizes = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true },
  upright: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
};

for (const [name, size] of Object.entries(sizes)) {
  test.describe(name, () => {
    test.use(size);
    test("an edit survives a reload, and its link opens in a fresh profile", async ({ browser, page, site }) => {
      await open(page, site);
      await shot(page, "title");
      await menu(page, "Workshop");
      await shot(page, "workshop");
      await click(page, /Make the slimes race/);
      await expectValue(page, "enemies.slime.speed", 300);
      await shot(page, "edited");
      expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
      await page.reload();
      await started(page);
      await expectValue(page, "enemies.slime.speed", 300);

      await menu(page, "Share");
      await page.getByRole("checkbox").check();
      const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
      await shot(page, "share");
      await page.close();

      const fresh = await browser.newContext(size);
      const faults = watch(fresh, site);
      const visitor = await fresh.newPage();
      await open(visitor, link);
      await expect(visitor.getByRole("dialog")).toContainText("enemies.slime.speed = 300");
      await shot(visitor, "greeting");
      await click(visitor, "Play");
      await expect.poll(async () => (await state(visitor)).run).toMatchObject({ seed: /seed=(\d+)/.exec(link)?.[1], counts: false });
      await expectValue(visitor, "enemies.slime.speed", 300);
      expect(await visitor.evaluate(async () => [await indexedDB.databases(), localStorage.length])).toEqual([[], 0]);

      await menu(visitor, "Keep");
      await expect(visitor.getByRole("status")).toContainText("is installed");
      await visitor.reload();
      await started(visitor);
      expect(visitor.url()).toBe(site);
      await expectValue(visitor, "enemies.slime.speed", 300);
      expect(faults).toEqual([]);
      await fresh.close();
    });
  });
}

test("a link leaves the visitor's own mod alone, and a mod's words are never markup", async ({ page, site }) => {
  await open(page, site);
  const markup = "<img src=x onerror=alert(1)><b>";
  await write(page, "mod.toml", `id = "quick_slimes"\nname = "${markup}"\nauthor = "${markup}"\ndescription = "${markup}"`);
  await write(page, "Data/enemies/own.toml", `slime = { speed = 7, display_name = "${markup}", "${markup}" = 1 }`);
  await expectValue(page, "enemies.slime.speed", 7);
  await page.goto(`${site}#${await call(page, "share", false)}`);
  await expect(page.getByRole("dialog").getByText(markup).first()).toBeVisible();
  await expect(page.locator("img")).toHaveCount(0);
  await click(page, "Look inside");
  await expect(page.locator(".problems")).toContainText(markup);
  await expect(page.locator("img:not(.cm-widgetBuffer), #bar b, .problems b")).toHaveCount(0);

  await page.goto(`${site}#${LINK}`);
  await expect(page.getByRole("dialog")).toContainText("Quick slimes");
  await click(page, "Play");
  await expectValue(page, "enemies.slime.speed", 300);
  await menu(page, "Keep");
  await expect(page.getByRole("dialog")).toContainText("You already have quick_slimes");
  await click(page, "Cancel");
  await expectValue(page, "enemies.slime.speed", 7);
});

test("a visitor's edits outlast Back, and a Keep that is cancelled", async ({ page, site }) => {
  await store(page, site, { "Mods/own/mod.toml": Buffer.from('id = "quick_slimes"') });
  await open(page, `${site}#${LINK}`);
  await click(page, "Look inside");
  await page.getByRole("searchbox").fill("move_speed = 250");
  await page.locator(".tree .match").first().click();
  await page.keyboard.insertText("move_speed = 444");
  await page.evaluate(() => location.assign("#"));
  await click(page, "Cancel");
  await expect(page).toHaveURL(`${site}#${LINK}`);
  await menu(page, "Keep");
  await click(page, "Cancel");
  await expect(page.getByRole("dialog")).toContainText("player.move_speed = 444");
  expect(page.url()).toBe(`${site}#${LINK}`);
});

test("a link that is cut, too long or a bomb says so", async ({ page, site }) => {
  const links = {
    "cut off": LINK.slice(0, -20),
    "limit of 64000 characters": `v=1&mod=${"A".repeat(70_000)}`,
    "unpacks to more than": `v=1&mod=${deflateSync(Buffer.alloc(40 << 20)).toString("base64url")}z`,
  };
  for (const [message, fragment] of Object.entries(links)) {
    await page.goto(`${site}#${fragment}`);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await shot(page, "refused");
  await click(page, "Play without it");
  await started(page);
  expect(page.url()).toBe(site);
});
