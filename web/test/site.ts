// Serves the built site from a sub-folder, as a host that compresses nothing would, and drives it.
// Build it first, with `go run ./tools/release web`.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";
import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import type { Game, State } from "../src/game";

export { expect };

export const REPOSITORY = resolve(import.meta.dirname, "../..");
const FOLDER = "/some one/duskward/";
const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

export const test = base.extend<{ clean: undefined }, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = createServer(async (request, response) => {
        const path = decodeURIComponent(new URL(request.url ?? "", "http://site").pathname).replace(/\/$/, "/index.html");
        if (path.endsWith("/host.html")) {
          const frame = `<iframe src="http://127.0.0.1:${request.socket.localPort}${encodeURI(FOLDER)}" width="780" height="502"></iframe>`;
          response.writeHead(200, { "Content-Type": "text/html" }).end(frame);
          return;
        }
        const content =
          path.startsWith(FOLDER) && (await readFile(join(REPOSITORY, "dist/web", path.slice(FOLDER.length))).catch(() => false));
        response.writeHead(content ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
        response.end(content || undefined);
      });
      await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
      await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}${encodeURI(FOLDER)}`);
      server.close();
    },
    { scope: "worker" },
  ],
  // No test may meet an uncaught error, or a request that leaves the site's folder.
  clean: [
    async ({ context, site }, use) => {
      const faults = watch(context, site);
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export function watch(context: BrowserContext, site: string): string[] {
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(String(error.error().stack)));
  context.on("request", (request) => request.url().startsWith(site) || request.url().startsWith("blob:") || faults.push(request.url()));
  context.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
  return faults;
}

/** Calls the game as the page does. */
export function call<Name extends keyof Game>(page: Page, name: Name, ...args: Parameters<Game[Name]>): Promise<ReturnType<Game[Name]>> {
  return page.evaluate(([name, args]) => Reflect.get(window, "duskward").game[name](...args), [name, args] as const);
}

export const state = (page: Page): Promise<State> => call(page, "state");

export async function started(page: Page): Promise<void> {
  await expect(page.locator("#curtain")).toBeHidden({ timeout: 120_000 });
}

export async function open(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await started(page);
}

export async function expectScreen(page: Page, id: string): Promise<void> {
  await expect.poll(async () => (await state(page)).screen).toBe(`base:${id}`);
}

export async function expectValue(page: Page, path: string, value: unknown): Promise<void> {
  await expect.poll(async () => JSON.parse(await call(page, "value", path))).toEqual(value);
}

export async function frames(page: Page, count: number): Promise<void> {
  await page.evaluate(async (count) => {
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
  }, count);
}

/** Holds a key for some frames, which are slow without a GPU. */
export async function press(page: Page, key: string, count = 2): Promise<void> {
  await page.keyboard.down(key);
  await frames(page, count);
  await page.keyboard.up(key);
  await frames(page, 2);
}

/** Goes from the title screen into a night that counts. */
export async function beginNight(page: Page): Promise<void> {
  await expectScreen(page, "title");
  await expect(async () => {
    await press(page, "Enter");
    expect((await state(page)).run?.counts).toBe(true);
  }).toPass();
}

/** Runs the desktop game, and returns what it prints. */
export function desktop(userDir: string, ...args: string[]): string {
  const folders = ["--root", userDir, "--user-dir", userDir];
  return execFileSync("go", ["run", "./cmd/game", ...args, ...folders], { cwd: REPOSITORY, encoding: "utf8" });
}

export async function shot(page: Page, name: string): Promise<void> {
  await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
}

/** Drops a file on the game. */
export async function drop(page: Page, name: string, content: Uint8Array | string): Promise<void> {
  const canvas = page.frameLocator("iframe").locator("canvas");
  await canvas.evaluate(
    (canvas, [name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, [...Buffer.from(content)]] as const,
  );
}

/** Clicks a button of the bar, which a phone keeps folded away. */
export async function menu(page: Page, name: string): Promise<void> {
  const button = page.locator("#bar").getByRole("button", { name, exact: true });
  if (!(await button.isVisible())) await page.getByRole("button", { name: "Menu" }).click();
  await button.click();
}

export async function click(page: Page, name: string | RegExp): Promise<void> {
  await page.getByRole("button", { name, exact: true }).last().click();
}

/** Returns the path of what a click downloads. */
export async function downloaded(page: Page, name: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, name)]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** Writes a file of the workshop's mod. */
export const write = (page: Page, path: string, text: string) =>
  page.evaluate(([path, text]) => Reflect.get(window, "duskward").game.write(path, new TextEncoder().encode(text)), [path, text]);

/** Makes version 1 of the database by hand, with these files in the user folder. */
export async function store(page: Page, site: string, files: Record<string, Buffer>): Promise<void> {
  await page.route(`${site}blank`, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(`${site}blank`);
  await page.evaluate(
    (files) =>
      new Promise((done) => {
        const request = indexedDB.open("duskward", 1);
        request.onupgradeneeded = () => {
          request.result.createObjectStore("turns").add(true, 1);
          const store = request.result.createObjectStore("files");
          for (const [path, base64] of files)
            store.put(
              Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)),
              path,
            );
        };
        request.onsuccess = done;
      }),
    Object.entries(files).map(([path, content]) => [path, content.toString("base64")] as const),
  );
}
