// What the workshop shows of a file that is not text.

import { el } from "../dom";
import { t } from "../texts";

export const isPicture = (path: string) => /\.png$/i.test(path);
export const isSound = (path: string) => /\.(wav|ogg|mp3|flac)$/i.test(path);

let shown = "";

export function preview(path: string, content: Bytes): HTMLElement[] {
  URL.revokeObjectURL(shown);
  // The type is fixed, so that a mod's file is never taken for a page.
  shown = URL.createObjectURL(new Blob([content], { type: isPicture(path) ? "image/png" : "application/octet-stream" }));
  if (isSound(path)) return [el("audio", { src: shown, controls: true })];
  if (!isPicture(path)) return [el("p", {}, t.notText)];
  const caption = el("p", { className: "dim" });
  const picture = el("img", { src: shown, alt: path });
  picture.onload = () => {
    const { naturalWidth: width, naturalHeight: height } = picture;
    picture.width = width * Math.max(1, Math.min(8, Math.floor(420 / Math.max(width, height))));
    caption.textContent = t.pictureSize(width, height);
  };
  picture.onerror = () => {
    caption.textContent = t.notPicture;
  };
  return [picture, caption];
}
