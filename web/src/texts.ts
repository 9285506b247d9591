// The page's own words, in the language that the game is set to.

import { de } from "./texts/de";
import { en } from "./texts/en";

export let t = en;

export function speak(language: string): void {
  const code = /^de\b/i.test(language) ? "de" : "en";
  t = { de, en }[code];
  if (document.documentElement.lang !== code) document.documentElement.lang = code;
}
