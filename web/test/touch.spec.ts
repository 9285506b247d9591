import { expect, expectScreen, frames, open, shot, state, test, write } from "./site";

const PHONE = { width: 844, height: 390 };
test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

/** Turns a place in the game's view, which is 1280 by 720 and lies in the middle, into one on the page. */
function place(x: number, y: number) {
  const scale = PHONE.height / 720;
  return { x: PHONE.width / 2 + (x - 640) * scale, y: y * scale };
}

const PROBE = `
game.on("base:shutter", function(shutter) game.log(shutter.closed and "probe: closed" or "probe: open") end)
game.on("base:beam", function(beam) game.log("probe: beam " .. (math.sin(beam.angle) < -0.9 and "up" or "elsewhere")) end)`;

test("two thumbs begin a night, walk and fire the beam", async ({ page, context, site }) => {
  const heard: string[] = [];
  page.on("console", (line) => heard.push(...(line.text().match(/probe: .*/) ?? [])));
  await open(page, site);
  await write(page, "Scripts/probe.lua", PROBE);
  await expect.poll(async () => (await state(page)).mods.some((mod) => mod.active)).toBe(true);

  // Each of these taps is shorter than a frame.
  const tap = async (at: { x: number; y: number }, screen: string) => {
    await frames(page, 2);
    await page.touchscreen.tap(at.x, at.y);
    await expectScreen(page, screen);
  };
  await shot(page, "title");
  await tap(place(460, 312), "select");
  await tap(place(640, 648), "hud");
  await frames(page, 2);

  const devices = await context.newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel", ...touchPoints: { id: number; x: number; y: number }[]) =>
    devices.send("Input.dispatchTouchEvent", { type, touchPoints });
  const run = async () => (await state(page)).run ?? { x: Number.NaN, tick: Number.NaN };
  const left = { id: 1, ...place(40, 520) };
  const right = { id: 2, ...place(1306, 596) };
  const start = await run();
  await touch("touchStart", left, right);
  await touch("touchMove", { ...left, x: left.x + 50 }, { ...right, y: right.y - 50 });
  await expect.poll(() => heard).toEqual(["probe: closed"]);
  const closed = await run();
  await expect.poll(async () => (await run()).tick).toBeGreaterThan(closed.tick + 40);
  expect((await run()).x).toBeGreaterThan(start.x + 30);
  await shot(page, "charging");
  await touch("touchEnd");
  await expect.poll(() => heard).toEqual(["probe: closed", "probe: open", "probe: beam up"]);
  await shot(page, "beam");

  // A touch that the system takes away is let go.
  await touch("touchStart", right);
  await expect.poll(() => heard.at(-1)).toBe("probe: closed");
  await touch("touchCancel");
  await expect.poll(() => heard.at(-1)).not.toBe("probe: closed");
  await tap(place(752, 54), "pause");
});
