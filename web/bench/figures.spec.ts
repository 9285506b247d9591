// Prints the figures of Docs/PERFORMANCE.md. It is a benchmark, so it holds none of them to a limit.

import { readFileSync } from "node:fs";
import { call, desktop, expect, expectScreen, frames, open, press, state, store, test, write } from "../test/site";

const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1]?.toFixed(1);

test("the time to the title", async ({ browser, site }) => {
  for (const megabits of [Number.POSITIVE_INFINITY, 50]) {
    const times = [];
    for (let i = 0; i < 3; i++) {
      const page = await browser.newPage();
      const network = await page.context().newCDPSession(page);
      await network.send("Network.enable");
      const downloadThroughput = Number.isFinite(megabits) ? (megabits * 1e6) / 8 : -1;
      await network.send("Network.emulateNetworkConditions", { offline: false, latency: 0, downloadThroughput, uploadThroughput: -1 });
      await open(page, site);
      times.push(await page.evaluate(() => (performance.getEntriesByName("title")[0]?.startTime ?? Number.NaN) / 1000));
      await page.close();
    }
    console.log(`at ${megabits} Mbit/s: ${median(times)} s`);
  }
});

test("an edit, and a step of the midnight tide", async ({ page, site }, info) => {
  const run = info.outputPath("night.run");
  desktop(info.outputPath(), "sim", "--bot", "keeper", "--invincible", "--seconds", "472", "--suspend", run);
  await page.setViewportSize({ width: 320, height: 180 }); // so that drawing in software leaves the processor to the game
  await store(page, site, { "saves/slot1/night.run": readFileSync(run) });
  await open(page, site);
  await expect.poll(async () => (await state(page)).awaited).toBe(0);

  const edits = [];
  for (let speed = 251; speed < 256; speed++) {
    const began = performance.now();
    await write(page, "Data/player/own.toml", `move_speed = ${speed}`);
    while ((await call(page, "value", "player.move_speed")) !== String(speed));
    edits.push(performance.now() - began);
  }
  console.log(`an edit is live after ${median(edits)} ms`);

  await press(page, "Enter");
  await expectScreen(page, "pause");
  await press(page, "Escape");
  const [steps, enemies] = [[], []] as [number[], number[]];
  while (steps.length < 40) {
    await frames(page, 2);
    const { run, screen } = await state(page);
    if (screen !== "base:hud") {
      await press(page, "Enter");
    } else if (run) {
      steps.push(run.stepMilliseconds);
      enemies.push(run.enemies);
    }
  }
  console.log(`a step among ${median(enemies)} enemies takes ${median(steps)} ms`);
});
