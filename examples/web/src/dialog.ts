// What the dialogs share.

import { attempt, byId, messageOf, onClick } from "./dom.js";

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
