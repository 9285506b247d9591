// Everything on the page is built with these, which only ever make text of a string: a mod's words are never markup.

export type Child = Node | string | false | undefined;

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

export function byId(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.charAt(0).toUpperCase() + message.slice(1);
}

/** Shows a line for a while. An open dialog lies above all else, so it goes in there. */
export function notify(text: string, kind: "news" | "trouble" = "news"): void {
  const notice = el("p", { className: `notice ${kind}`, onclick: () => notice.remove() }, text);
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? byId("notices")).append(notice);
  setTimeout(() => notice.remove(), 4000 + 50 * text.length);
}

/** Does something for the user, who is told if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    notify(messageOf(error), "trouble");
  }
}

export function button(label: string, action: () => unknown, className = ""): HTMLButtonElement {
  return el("button", { type: "button", className, onclick: () => attempt(action) }, label);
}

/** Shows a dialog, and gives the answer whose button closed it. The first is the default; Escape gives none. */
export function ask<Answer extends string>(title: string, body: Child[], answers: Answer[]): Promise<Answer | undefined> {
  const buttons = answers.map((value, i) => el("button", { value, className: i === 0 && answers.length > 1 ? "main" : "" }, value));
  const form = el(
    "form",
    { method: "dialog" },
    el("h2", {}, title),
    el("div", { className: "body" }, ...body),
    el("footer", {}, ...buttons),
  );
  const dialog = el("dialog", { ariaLabel: title }, form);
  document.body.append(dialog);
  dialog.showModal();
  (form.querySelector<HTMLElement>("input[type=text]") ?? buttons[0])?.focus();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(answers.find((answer) => answer === dialog.returnValue));
    };
  });
}

export function offerDownload(name: string, content: Bytes): void {
  const href = URL.createObjectURL(new Blob([content]));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Lets the user pick a file. If they pick none, nothing follows. */
export function chooseFile(accept: string, then: (file: File) => unknown): void {
  const input = el("input", { type: "file", accept, onchange: () => attempt(() => input.files?.[0] && then(input.files[0])) });
  input.click();
}
