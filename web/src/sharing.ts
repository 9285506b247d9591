// A mod as a link: making one, and greeting whoever opens it.

import { ask, button, type Child, el, messageOf, notify } from "./dom";
import type { Contents, Game } from "./game";
import { t } from "./texts";

/** Chat programs cut a message at about this length. */
const CHAT_LENGTH = 2000;
const MOST_ROWS = 200;

/** Returns the fragment of the page's address, if that is meant as a shared link. */
export function linkInAddress(): string | undefined {
  return /^#v(=|%3D|$)/i.test(location.hash) ? location.hash.slice(1) : undefined;
}

export function addressWithoutLink(): string {
  return location.href.replace(/#.*/s, "");
}

function listOf(contents: Contents): HTMLElement {
  const changes = contents.changes ?? [];
  const rows = changes.slice(0, MOST_ROWS).map(({ op, path, value }) => {
    const shown = value.length > 80 ? `${value.slice(0, 80)}…` : value;
    return el(
      "li",
      {},
      el("small", {}, t.change[op]),
      el("code", {}, path.replace(/\bbase:/g, ""), value !== "" && el("b", {}, ` = ${shown}`)),
    );
  });
  return el("ul", { className: "changes" }, ...rows, changes.length > MOST_ROWS && el("li", {}, t.more(changes.length - MOST_ROWS)));
}

export async function showShare(game: Game): Promise<void> {
  if (!game.state().mods.some(({ id }) => id === game.state().edited)) {
    await ask(t.share, [el("p", {}, t.nothingToShare)], [t.close]);
    return;
  }
  const address = el("textarea", { readOnly: true, rows: 3, ariaLabel: t.link, onfocus: () => address.select() });
  const remark = el("p", { className: "dim" });
  const copy = button(
    t.copy,
    async () => {
      address.select();
      // A frame on another site, or a page without HTTPS, may not write to the clipboard.
      const copied = await navigator.clipboard?.writeText(address.value).then(
        () => true,
        () => false,
      );
      notify(copied ? t.copied : t.copyByHand);
    },
    "main",
  );
  const withSeed = el("input", { type: "checkbox", onchange: () => make() });
  const make = () => {
    try {
      address.value = `${addressWithoutLink()}#${game.share(withSeed.checked)}`;
      remark.textContent = (address.value.length > CHAT_LENGTH ? t.longLink : t.linkLength)(address.value.length);
    } catch (error) {
      address.value = "";
      remark.textContent = messageOf(error);
    }
    address.hidden = copy.hidden = address.value === "";
  };
  make();
  await ask(
    t.share,
    [el("p", {}, t.shareIntro), el("label", {}, withSeed, t.withSeed), copy, address, remark, listOf(game.contents())],
    [t.close],
  );
}

/** Says what the link holds, and gives what the visitor would do with it. */
export async function greet(game: Game): Promise<"play" | "look" | "leave"> {
  const contents = game.contents();
  const body: Child[] = [
    el("p", { className: "mod-name" }, el("bdi", {}, contents.name), contents.author !== "" && el("small", {}, t.by(contents.author))),
    contents.description !== "" && el("blockquote", {}, contents.description),
    contents.reason !== "" && el("p", { className: "error" }, t.cannotLoad(contents.reason)),
    listOf(contents),
    contents.seed !== null && el("p", {}, t.withNight(contents.seed)),
    el("p", { className: "dim" }, t.visitIntro),
  ];
  const answer = await ask(t.sharedMod, body, [t.play, t.lookInside, t.playWithout]);
  return answer === t.play ? "play" : answer === t.playWithout ? "leave" : "look";
}
