// A searchable list of games, which are read only as far as the list needs them.

import type { Game } from "gridrules/rules";
import { Latest } from "./bots.js";
import { nameOf, PLAYERS, titleOf } from "./catalog.js";
import { attempt, byId, html, messageOf } from "./dom.js";
import { count, resultText } from "./words.js";

const MOST_SHOWN = 100;
/** The page breathes after searching for this long. */
const SLICE_MS = 15;

export interface Source {
  length: number;
  /** It throws if the game is damaged. */
  game(index: number): Game;
  /** What sets a game apart from the others, such as its number. */
  label(index: number): string;
  open(index: number): void;
  remove?(index: number): void;
}

/** A heading, and the details under it. */
function summary(source: Source, index: number): [string, string] {
  const [game, label] = [attempt(() => source.game(index)), source.label(index)];
  if (game instanceof Error) return [`${label} cannot be opened`, messageOf(game)];
  const names = PLAYERS.map((player) => nameOf(game, player)).join(" against ");
  const details = [
    label,
    game.tag("event"),
    game.tag("date"),
    game.openingName(),
    count(game.ply, "move"),
    game.outcome && resultText(game),
  ];
  return [`${titleOf(game)}: ${names}`, details.filter(Boolean).join(" · ")];
}

function item(source: Source, index: number, [heading, details]: [string, string]): HTMLElement {
  const open = html(
    "button",
    { type: "button" },
    html("bdi", {}, heading),
    html("small", {}, details),
  );
  const remove = html("button", { type: "button" }, "Delete");
  open.addEventListener("click", () => source.open(index));
  remove.addEventListener("click", () => source.remove?.(index));
  return html("li", {}, open, source.remove ? remove : "");
}

export class GameList {
  readonly root: HTMLElement;
  readonly #query: HTMLInputElement;
  readonly #search = new Latest();
  #source: Source | undefined;
  #summaries: [string, string][] = [];

  constructor(id: string) {
    this.root = byId(id);
    this.#query = this.root.querySelector("input") as HTMLInputElement;
    this.#query.addEventListener("input", () => void this.#fill());
    // Enter would submit the dialog's form.
    this.#query.addEventListener(
      "keydown",
      (event) => event.key === "Enter" && event.preventDefault(),
    );
  }

  /** Shows these games, or with none, hides the list. */
  show(source: Source | undefined): void {
    [this.#source, this.#summaries, this.#query.value] = [source, [], ""];
    this.root.hidden = !source;
    void this.#fill();
  }

  async #fill(): Promise<void> {
    const [source, signal] = [this.#source, this.#search.restart()];
    const [status, list] = this.root.querySelectorAll("p, ul");
    if (!source || !status || !list) return;
    const words = this.#query.value.toLowerCase().split(/\s+/);
    list.replaceChildren();
    let [index, pause] = [0, performance.now() + SLICE_MS];
    for (; index < source.length && list.children.length < MOST_SHOWN; index++) {
      if (performance.now() > pause) {
        status.textContent = "Searching…";
        await new Promise((go) => setTimeout(go));
        if (signal.aborted) return;
        pause = performance.now() + SLICE_MS;
      }
      const texts = (this.#summaries[index] ??= summary(source, index));
      const text = texts.join(" ").toLowerCase();
      if (words.every((word) => text.includes(word))) list.append(item(source, index, texts));
    }
    const shown = `${list.children.length} of ${count(source.length, "game")}`;
    status.textContent =
      index < source.length ? `The first ${shown}. Search for others.` : `${shown}.`;
  }
}
