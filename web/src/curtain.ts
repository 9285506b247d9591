// What the page shows in place of the game: its loading, or why it is not running.

import { byId, type Child, el, fill } from "./dom";
import { t } from "./texts";

function show(...children: Child[]): void {
  fill(byId("curtain-panel"), ...children);
  byId("curtain").hidden = false;
}

/** Returns the function that moves the bar, given a share from 0 to 1. */
export function showLoading(): (share: number) => void {
  const bar = el("progress", { max: 1, value: 0, ariaLabel: t.loading });
  const words = el("p", {}, t.loading);
  show(bar, words);
  return (share) => {
    bar.value = share;
    words.textContent = share < 1 ? t.loading : t.starting;
  };
}

export function showMessage(message: string, detail: string, ...buttons: Child[]): void {
  const words = [el("p", {}, message), detail !== "" && el("p", { className: "detail" }, detail)];
  show(el("div", { className: "panel", role: "alert" }, ...words, el("footer", {}, ...buttons)));
}

export function raiseCurtain(): void {
  byId("curtain").hidden = true;
}
