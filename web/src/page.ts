// The page: the bar, and what its buttons open.

import { showMessage } from "./curtain";
import { ask, attempt, button, byId, el, fill, notify } from "./dom";
import type { Frame, Game, Start, State } from "./game";
import { Player } from "./player";
import { showSaves } from "./saves";
import { addressWithoutLink, greet, linkInAddress, showShare } from "./sharing";
import { speak, t } from "./texts";
import { install, takeDrops, takeFile } from "./uploads";
import type { Workshop } from "./workshop/workshop";

const POLL_MS = 250;

let workshop: Workshop | undefined;
/** The zip of a link's mod that the visitor keeps, on its way to their own game. */
let kept: { name: string; zip: Bytes; from: Start } | undefined;
let drawnBar = "";

const player = new Player({
  started: (game, frame, how) => void attempt(() => started(game, frame, how)),
  saving: () => workshop?.flush(),
  stopped: () => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.remove();
    closeWorkshop();
  },
  troubleChanged: () => poll(),
  openWorkshop: () => void attempt(openWorkshop),
});

async function started(game: Game, frame: Frame, how: Start): Promise<void> {
  performance.mark("title");
  if (linkInAddress() !== how.link) history.replaceState(null, "", addressOf(how));
  takeDrops(frame.view, takeFiles);
  poll();
  if (kept) {
    const { name, zip, from } = kept;
    kept = undefined;
    // A visitor who would not replace their own mod gets their edits back.
    if (!(await install(game, name, zip, true)) && from.visit?.edited) await player.start(from);
  } else if (how.link) {
    const wish = await greet(game);
    if (wish === "play") game.practice(false);
    else await (wish === "look" ? openWorkshop() : player.start({}));
  } else if (game.state().unlike) {
    notify(t.replayUnlike(game.state().unlike), "trouble");
  }
  frame.focus();
}

const addressOf = ({ link }: Start) => addressWithoutLink() + (link ? `#${link}` : "");

function takeFiles(files: File[]): void {
  void attempt(async () => {
    for (const file of files) await (workshop?.takes(file) ? workshop.upload(file) : takeFile(player, file));
    player.frame?.focus(); // an editor with the focus would go on showing a mod that has been replaced
  });
}

async function openWorkshop(): Promise<void> {
  const { Workshop } = await import("./workshop/workshop");
  if (!player.game || !player.frame || workshop) return;
  if (document.fullscreenElement) await document.exitFullscreen();
  workshop = new Workshop(player.game, player.frame, player.how.link !== undefined);
  poll();
}

function closeWorkshop(): void {
  workshop?.close();
  workshop = undefined;
  player.frame?.focus();
  poll();
}

async function keep(game: Game): Promise<void> {
  workshop?.flush();
  kept = { name: `${game.state().edited}.zip`, zip: new Uint8Array(game.zip()), from: player.how };
  await player.start({});
}

/** Also follows the browser's Back and Forward, after which the address has already changed. */
async function leave(to: Start): Promise<void> {
  workshop?.flush();
  const unsure = hasEditedLink() && (await ask(t.leave, [el("p", {}, t.loseEdits)], [t.cancel, t.leave])) !== t.leave;
  if (!unsure) await player.start(to);
  else if (linkInAddress() !== player.how.link) history.pushState(null, "", addressOf(player.how));
}

const hasEditedLink = () => player.how.link !== undefined && player.frame?.edited === true;

function statusOf({ run }: State): string {
  if (player.how.link) return t.visiting;
  if (player.how.replay) return run?.differs ? t.replayDiffers(run.differs) : run?.hash ? t.replayEnded(run.hash) : t.watching;
  return player.how.noMods ? t.noMods : run && run.tick > 0 && !run.counts ? t.practising : "";
}

function drawBar(game: Game, status: string): void {
  const { link, replay, noMods } = player.how;
  const action = (label: string, act: () => unknown, className = "") =>
    button(
      label,
      async () => {
        byId("bar").classList.remove("unfolded");
        workshop?.flush();
        await act();
        if (!workshop) player.frame?.focus();
      },
      className,
    );
  const fold = button("≡", () => byId("bar").classList.toggle("unfolded"), "fold");
  fold.ariaLabel = t.menu;
  fill(
    byId("bar"),
    el("span", { className: "logo" }),
    fold,
    el("p", { className: "status" }, status),
    link !== undefined && action(t.keep, () => keep(game), "main"),
    (link !== undefined || replay !== undefined || noMods === true) && action(t.leave, () => leave({})),
    workshop ? action(t.closeWorkshop, closeWorkshop) : action(t.openWorkshop, openWorkshop, link ? "" : "main"),
    action(t.share, () => showShare(game)),
    link === undefined && action(t.saves, () => showSaves(player, game)),
    document.fullscreenEnabled && action(t.fullscreen, () => player.frame?.canvas?.requestFullscreen()),
  );
}

const trouble = el("p", { className: "notice trouble", role: "alert", hidden: true });
const sideways = el("p", { className: "sideways" });

function poll(): void {
  const { game, folder } = player;
  const cause = player.how.link ? undefined : folder?.trouble;
  trouble.hidden = cause === undefined || cause === "taken";
  if (!game) return;
  const state = game.state();
  speak(state.language);
  const status = statusOf(state);
  const bar = JSON.stringify([status, state.language, workshop !== undefined, cause, player.starts]);
  if (bar !== drawnBar) {
    drawnBar = bar;
    drawBar(game, status);
    trouble.textContent = cause === undefined || cause === "taken" ? "" : t.trouble[cause];
    sideways.textContent = t.sideways;
  }
  workshop?.follow(state);
}

/** Returns what the browser lacks, if anything. */
function lack(): string | undefined {
  if (typeof WebAssembly !== "object") return t.noWebAssembly;
  if (typeof DecompressionStream !== "function") return t.oldBrowser;
  const context = el("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context ? undefined : t.noWebGL;
}

speak(navigator.language);
const lacking = lack();
if (lacking) {
  showMessage(lacking, "");
} else {
  byId("bar").after(trouble);
  byId("stage").append(sideways);
  takeDrops(window, takeFiles);
  addEventListener("hashchange", () => linkInAddress() !== player.how.link && leave({ link: linkInAddress() }));
  addEventListener("beforeunload", (event) => (hasEditedLink() || player.folder?.trouble) && event.preventDefault());
  setInterval(poll, POLL_MS);
  Object.assign(window, { duskward: player }); // for tests, and for the curious
  void player.start({ link: linkInAddress() });
}
