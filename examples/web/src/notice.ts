// The message at the foot of the page.

import { byId, messageOf, onClick } from "./dom.js";

const notice = byId("notice");
let action: (() => void) | undefined;

export function notify(text: string, label = "", act?: () => void): void {
  notice.hidden = false;
  (notice.firstElementChild as Element).textContent = text;
  byId("notice-action").textContent = label;
  byId("notice-action").hidden = !act;
  action = act;
}

export function dismiss(): void {
  notice.hidden = true;
}

/** Reports why a search failed, unless it was only cancelled. */
export function reportFailure(error: unknown): void {
  if (error instanceof DOMException && error.name === "AbortError") return;
  notify(`The bot stopped: ${messageOf(error)}`);
}

onClick("notice-close", dismiss);
onClick("notice-action", () => {
  dismiss();
  action?.();
});
