// One tab plays at a time, so that two never write over each other. A new one asks the other to save and stop.
// One that does not answer in time is shut out by the folder itself.

import type { Change } from "./storage";

type Message = { say: "leave" } | { say: "saving" } | { say: "left"; unsaved: Change[] };

const ANSWER_MS = 300;
const SAVE_MS = 5000;

const channel = new BroadcastChannel("duskward");
const post = (message: Message) => channel.postMessage(message);

/** Resolves once no other tab plays, with whatever the last one could not store. */
export function askOthersToLeave(): Promise<Change[]> {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const done = (unsaved: Change[]) => {
      listening.abort();
      resolve(unsaved);
    };
    let timer = setTimeout(done, ANSWER_MS, []);
    const hear = ({ data }: MessageEvent<Message>) => {
      if (data.say === "left") done(data.unsaved);
      if (data.say !== "saving") return;
      clearTimeout(timer);
      timer = setTimeout(done, SAVE_MS, []);
    };
    channel.addEventListener("message", hear, listening);
    post({ say: "leave" });
  });
}

/** `leave` saves and stops, and gives what could not be stored. It is called only while `playing`. */
export function whenAskedToLeave(playing: () => boolean, leave: () => Promise<Change[]>): void {
  channel.addEventListener("message", async ({ data }: MessageEvent<Message>) => {
    if (data.say !== "leave" || !playing()) return;
    post({ say: "saving" });
    post({ say: "left", unsaved: await leave() });
  });
}
