// The message under the status line.

import { byId, messageOf, onClick } from "./dom.js";

const notice = byId("notice");
let action: (() => void) | undefined;

export function notify(text: string, label = "", act?: () => void): void {
  notice.hidden = false;
  (notice.firstElementChild as Element).textContent = text;
  byId("notice-action").textContent = label;
  byId("notice-action").hidden = !act;
  action = act;
  notice.scrollIntoView({ block: "nearest" });
}

export function dismiss(): void {
  notice.hidden = true;
}

/** Reports why a search failed, unless it was only cancelled. */
export function reportFailure(error: unknown): void {
  if (error instanceof DOMException && error.name === "AbortError") return;
  // A browser may remember that a module failed to load, until the page itself is loaded again.
  notify(`The computer could not think: ${messageOf(error)}`, "Try again", () => location.reload());
}

onClick("notice-close", dismiss);
onClick("notice-action", () => {
  dismiss();
  action?.();
});
