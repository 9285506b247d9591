import { readFileSync } from "node:fs";
import { beginNight, call, desktop, drop, expect, expectScreen, frames, open, press, shot, started, state, test } from "./site";

test("the title comes within 12 MB, behind a bar, and the sounds after it", async ({ page, site }) => {
  const sizes = new Map<string, Promise<number>>();
  page.on("response", (response) =>
    sizes.set(
      response.url(),
      response
        .request()
        .sizes()
        .then((size) => size.responseBodySize),
    ),
  );
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/game-.*\.bin/, (route) => held.then(() => route.continue()));
  await page.route(/sounds-/, () => {});
  await page.goto(site);
  await expect.poll(() => page.locator("progress").evaluate((bar: HTMLProgressElement) => bar.value)).toBeGreaterThan(0);
  await shot(page, "loading");
  release();
  await started(page);
  await expectScreen(page, "title");
  const total = (await Promise.all(sizes.values())).reduce((sum, size) => sum + size);
  expect(total).toBeGreaterThan(5e6);
  expect(total).toBeLessThan(12e6);
  expect(await call(page, "problems")).toEqual([]);
  await shot(page, "title");
});

test("sound plays after the first key", async ({ page, site }) => {
  // Notes the loudest sample that the game hands to the browser.
  await page.addInitScript(() => {
    const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (samples, ...rest: unknown[]) {
      if (samples instanceof Float32Array) Reflect.set(top ?? {}, "loudest", Math.max(Reflect.get(top ?? {}, "loudest") ?? 0, ...samples));
      Reflect.apply(post, this, [samples, ...rest]);
    };
  });
  await page.setViewportSize({ width: 800, height: 520 });
  await open(page, site);
  await press(page, "ArrowDown");
  await expect.poll(async () => (await state(page)).awaited).toBe(0);
  await expect.poll(() => page.evaluate(() => Reflect.get(window, "loudest") ?? 0)).toBeGreaterThan(0.01);
});

test("a night is played by keys, mouse and gamepad, and goes on after the tab has closed", async ({ context, page, site }) => {
  await page.addInitScript(() => {
    navigator.getGamepads = () => Reflect.get(top ?? {}, "pads") ?? [];
  });
  await open(page, site);
  await beginNight(page);
  const where = async () => (await state(page)).run ?? { x: 0, y: 0, tick: 0 };
  await press(page, "d", 4);
  const { x } = await where();
  expect(x).toBeGreaterThan(0);

  await page.mouse.move(640, 600);
  await page.mouse.down();
  await expect.poll(async () => (await where()).y).toBeGreaterThan(0);
  await page.mouse.up();

  const lean = (axes: number[]) =>
    page.evaluate((axes) => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
      Reflect.set(window, "pads", [{ id: "pad", index: 0, connected: true, mapping: "standard", axes, buttons }]);
    }, axes);
  await lean([-1, 0, 0, 0]);
  await expect.poll(async () => (await where()).x).toBeLessThan(x);
  await lean([0, 0, 0, 0]);
  await shot(page, "night");

  await page.getByRole("button", { name: "Fullscreen" }).click();
  await expect.poll(() => call(page, "value", "settings.fullscreen")).toBe("true");
  await page.evaluate(() => document.exitFullscreen());
  await expect.poll(() => call(page, "value", "settings.fullscreen")).toBe("false");

  await call(page, "close");
  await page.locator("iframe").click({ position: { x: 5, y: 5 } });
  await press(page, "Enter");
  await expectScreen(page, "pause");
  await press(page, "Escape");
  await press(page, "s", 6);
  const left = await where();
  await page.reload();
  await started(page);
  await press(page, "Enter");
  await expectScreen(page, "pause");
  expect((await where()).tick).toBeGreaterThanOrEqual(left.tick);
  expect(await where()).toMatchObject({ x: left.x, y: left.y });

  await press(page, "Escape");
  await press(page, "w", 6);
  await expectScreen(page, "hud");
  // This is the last event on which Firefox lets a closing tab save.
  await page.evaluate(() => dispatchEvent(new Event("beforeunload")));
  await expectScreen(page, "pause");
  await press(page, "Escape");
  await expectScreen(page, "hud");
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expectScreen(page, "pause");
  const hidden = await where();
  await frames(page, 2);
  await page.close();
  const next = await context.newPage();
  await open(next, site);
  await press(next, "Enter");
  await expectScreen(next, "pause");
  expect((await state(next)).run).toMatchObject({ tick: hidden.tick, y: hidden.y });
});

test("a replay from the desktop ends on the same hash", async ({ page, site }, info) => {
  const file = info.outputPath("night.replay");
  const flags = ["--bot", "keeper", "--seconds", "12", "--set", "spawning.hours.18.per_wave=40", "--json", "--record", file];
  const { hash } = JSON.parse(desktop(info.outputPath(), "sim", ...flags));
  await page.setViewportSize({ width: 800, height: 520 });
  await open(page, site);
  await drop(page, "night.replay", readFileSync(file));
  await expect(page.locator(".status")).toContainText(hash, { timeout: 120_000 });
});

for (const [name, lack] of Object.entries({
  WebAssembly: () => Reflect.deleteProperty(window, "WebAssembly"),
  WebGL: () => Reflect.set(HTMLCanvasElement.prototype, "getContext", () => null),
})) {
  test(`a browser without ${name} is told so`, async ({ page, site }) => {
    await page.addInitScript(lack);
    await page.goto(site);
    await expect(page.getByRole("alert")).toContainText(`needs ${name}`);
  });
}

test("a download that fails can be tried again, a lost picture comes back once, and a crash is told", async ({ page, site }) => {
  await page.route(/game-.*\.bin/, (route) => route.abort(), { times: 1 });
  await page.goto(site);
  await page.getByRole("button", { name: "Try again" }).click();
  await started(page);
  const losePicture = async () => {
    const frame = await page.locator("iframe").elementHandle();
    await page
      .frameLocator("iframe")
      .locator("canvas")
      .evaluate((canvas: HTMLCanvasElement) => canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext());
    await frame?.waitForElementState("hidden");
  };
  // The page's clock stands still, so that the second loss comes soon after the first on any machine.
  await page.evaluate(() => Reflect.set(performance, "now", () => 0));
  await losePicture();
  await started(page);
  await expectScreen(page, "title");
  await losePicture();
  await expect(page.getByRole("alert")).toContainText("given up twice");
  await page.getByRole("button", { name: "Start again" }).click();
  await started(page);

  // As when the browser's stack overflows within a call from the page, where the frame hears of no error.
  await page.evaluate(() => {
    const { frame, game } = Reflect.get(window, "duskward");
    const resume = frame.view.Go.prototype._resume;
    frame.view.Go.prototype._resume = () => {
      frame.view.Go.prototype._resume = resume;
      throw new RangeError("too deep");
    };
    try {
      game.state();
    } catch {}
  });
  await expect(page.getByRole("button", { name: "Start without mods" })).toBeVisible();
});

test("it runs inside another origin's frame, as on itch.io", async ({ browser, site }) => {
  const page = await browser.newPage({ viewport: { width: 800, height: 520 } });
  await page.goto(`${site.replace("127.0.0.1", "localhost")}host.html`);
  const inner = page.frameLocator("iframe");
  await inner.getByRole("button", { name: "Workshop" }).click();
  await inner.getByRole("button", { name: /Endless oil/ }).click();
  await expect(inner.getByRole("button", { name: "Undo all" })).toBeVisible();
  await page.close();
});
