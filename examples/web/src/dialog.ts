// What the dialogs share.

import { attempt, byId, html, messageOf, onClick } from "./dom.js";

/** A click this soon after a dialog's last, and this near in pixels, is the rest of a double tap. */
const DOUBLE_TAP = { ms: 500, reach: 24 };
let lastInDialog: MouseEvent | undefined;

addEventListener(
  "click",
  (event) => {
    const first = lastInDialog;
    lastInDialog = (event.target as Element).closest("dialog") && event.detail ? event : undefined;
    if (!first || lastInDialog || event.timeStamp - first.timeStamp > DOUBLE_TAP.ms) return;
    if (Math.hypot(event.x - first.x, event.y - first.y) > DOUBLE_TAP.reach) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

/** Asks before something that is hard to take back. Each answer is a button's label and what it does. */
export function ask(question: string, answers: (readonly [string, () => void])[]): void {
  const dialog = byId<HTMLDialogElement>("ask-dialog");
  const buttons = [["Cancel", () => undefined] as const, ...answers].map(([label, act]) => {
    const button = html("button", {}, label);
    button.addEventListener("click", () => (dialog.close(), act()));
    return button;
  });
  byId("ask-title").textContent = question;
  byId("ask-answers").replaceChildren(...buttons);
  dialog.showModal();
}

export class Dialog {
  readonly #element: HTMLDialogElement;

  /** The button with the id `name` opens it, after `prepare`. */
  constructor(name: string, prepare: () => void) {
    const element = (this.#element = byId<HTMLDialogElement>(`${name}-dialog`));
    element.querySelector("[data-close]")?.addEventListener("click", () => element.close());
    onClick(name, () => {
      prepare();
      this.open();
    });
  }

  open(): void {
    this.blame("");
    if (!this.#element.open) this.#element.showModal();
  }

  close(): void {
    this.#element.close();
  }

  blame(text: string): void {
    this.#element.querySelector(".fault")?.replaceChildren(text);
  }

  /** Does something that may be refused, and then shows why. */
  try(failure: string, act: () => void): void {
    const error = attempt(act);
    this.blame(error ? `${failure}: ${messageOf(error)}.` : "");
  }
}
