import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { build } from "esbuild";
import type { Editor } from "../src/editor/editor";

declare const editor: Editor;
declare const speak: (language: string) => void;
declare const changes: string[];

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const contents = `
  import { Editor } from "../src/editor/editor";
  import { speak, t } from "../src/texts";
  window.speak = speak;
  window.changes = [];
  window.editor = new Editor({
    parent: document.querySelector("main"),
    onChange: (path, text) => changes.push(text),
    phrases: () => t.editorPhrases,
    reference,
    paths: () => ["Sprites/slime.png"],
    ids: () => [],
  });`;

test.beforeEach(async ({ page }) => {
  const { outputFiles } = await build({ stdin: { contents, resolveDir: here(".") }, bundle: true, write: false });
  await page.exposeFunction("reference", (name: string) => readFileSync(here(`../../Docs/reference/${name}`), "utf8"));
  await page.setContent(`<!doctype html><main style="height: 400px"></main><button>After</button>`);
  await page.addScriptTag({ content: outputFiles[0].text });
});

test("keeps a file's line breaks, and its history while another is open", async ({ page }) => {
  const text = "\uFEFF[slime]\r\nspeed = 10\r\n";
  await page.evaluate((text) => {
    editor.open("Data/enemies.toml", text);
    editor.replace(text.indexOf("10"), text.indexOf("10") + 2, "300");
    editor.open("Scripts/a.lua", "");
    editor.open("Data/enemies.toml", changes[0]);
    editor.reveal(1);
  }, text);
  await page.keyboard.press("Control+z");
  expect(await page.evaluate(() => changes)).toEqual([text.replace("10", "300"), text]);
});

test("shows every mark as text, whatever its place", async ({ page }) => {
  await page.evaluate(() => {
    editor.open("a.toml", 'a = "🔥" b\n');
    const numbers = [0, -1, 1.5, 2, 1e9, Number.NaN, Number.POSITIVE_INFINITY];
    for (const n of numbers) editor.reveal(n, n, n);
    editor.mark(numbers.flatMap((line) => numbers.map((column) => ({ line, column, severity: "note", message: "<b>x</b>" }))));
  });
  await expect(page.getByText("<b>x</b>")).toHaveCount(49);
  await page.evaluate(() => editor.mark([{ line: 1, column: 9, severity: "error", message: "wrong" }]));
  await expect(page.locator(".cm-mark-place")).toHaveText("b");
  await page.evaluate(() => editor.reveal(1, 9, 1));
  await page.keyboard.type("c");
  expect(await page.evaluate(() => editor.text)).toBe('a = "🔥" c\n');
});

test("a key does the same beside a mark as without one", async ({ page }) => {
  let opened = 0;
  const typed = async (marked: number[], line: number, column: number, key: string) => {
    await page.evaluate(
      ([file, marked, line, column]) => {
        editor.open(`${file}.txt`, "a\nb\n\nc");
        editor.mark(marked.map((line) => ({ line, column: 1, severity: "error", message: "wrong" })));
        editor.reveal(line, column);
      },
      [opened++, marked, line, column] as const,
    );
    await page.keyboard.press(key);
    return page.evaluate(() => editor.text);
  };
  for (const line of [1, 2, 3, 4]) {
    for (const column of [1, 2]) {
      for (const key of ["x", "Enter", "Backspace", "Delete"]) {
        const plain = await typed([], line, column, key);
        expect(await typed([0, 1, 1, 3, 4], line, column, key), `${key} at ${line}:${column}`).toBe(plain);
      }
    }
  }
});

test("completes a key and a path, and explains the key", async ({ page }) => {
  await page.evaluate(() => {
    editor.open("Data/enemies.toml", '[slime]\nsprite = { sh = "" }');
    editor.reveal(2, 13);
  });
  await page.keyboard.press("Control+Space");
  await page.getByRole("option", { name: "sheet" }).click();
  await page.evaluate(() => editor.reveal(2, 21));
  await page.keyboard.type("sli");
  await page.getByRole("option", { name: "slime.png" }).click();
  expect(await page.evaluate(() => editor.text)).toBe('[slime]\nsprite = { sheet = "Sprites/slime.png" }');
  await page.getByText("sheet", { exact: true }).hover();
  await expect(page.locator(".cm-help")).toContainText("The picture");
});

test("Tab indents, and leaves after Escape", async ({ page }) => {
  await page.evaluate(() => {
    editor.open("Scripts/a.lua", "x = 1");
    editor.reveal(1, 1, 1);
  });
  for (const key of ["Tab", "Control+/", "Escape", "Tab"]) await page.keyboard.press(key);
  await expect(page.getByRole("button")).toBeFocused();
  expect(await page.evaluate(() => editor.text)).toBe("  -- x = 1");
});

test("the search panel speaks German, and leaves F3 to the game", async ({ page }) => {
  await page.evaluate(() => {
    speak("de");
    editor.open("Scripts/a.lua", "x = 1 + 1");
    editor.reveal(1);
  });
  await page.keyboard.press("F3");
  await expect(page.locator(".cm-search")).toHaveCount(0);
  await page.keyboard.press("Control+f");
  await page.getByPlaceholder("Suchen").pressSequentially("1");
  await page.getByPlaceholder("Ersetzen durch").pressSequentially("2");
  await expect(page.locator(".cm-search")).not.toContainText(/next|previous|match|regexp|word|replace/);
  await page.getByRole("button", { name: "Alle ersetzen" }).click();
  expect(await page.evaluate(() => editor.text)).toBe("x = 2 + 2");
});
