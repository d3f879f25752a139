// Playing on a board with a mouse, a finger or the keyboard.

import { Status } from "../constants.js";
import { GridRulesError } from "../errors.js";
import type { Game } from "../game.js";
import { moveName } from "./names.js";
import type { View } from "./view.js";

/** A finger on a cell narrower than this, in pixels, first previews its move. */
const FINGER = 30;

const REFUSALS: Partial<Record<Status, string>> = {
  [Status.OFF_BOARD]: "That is a wall.",
  [Status.OCCUPIED]: "That place is taken.",
  [Status.COLUMN_FULL]: "That column is full.",
  [Status.FLIPS_NOTHING]: "A move must flip at least one disc.",
  [Status.MUST_PASS]: "There is no move but to pass.",
};

export interface Listener {
  play(move: number): void;
  /** Tells the player why nothing was played. */
  explain(text: string): void;
}

/** The move that a click on a cell or a button means, or else why there is none. */
function moveAt(game: Game, cell: number): number | string {
  const { rows, cols, layers, gravity } = game;
  try {
    const isDrop = gravity && cell >= 0 && cell < rows * cols;
    const move = isDrop ? game.landing(cell % (layers > 1 ? cols * cols : cols)) : cell;
    game.checkMove(move);
    return move;
  } catch (error) {
    if (!(error instanceof GridRulesError)) throw error;
    // The library's message starts with a row and a column from 0, which the board does not show.
    return REFUSALS[error.status] ?? `That is not allowed: ${error.message.split(": ").at(-1)}.`;
  }
}

/** The legal cell nearest to the middle, so that Enter plays at once. */
function firstCell(game: Game): number {
  const { rows, cols } = game;
  const [row, col] = [Math.floor(rows / 2), Math.floor(cols / 2)];
  const distance = (cell: number): number =>
    Math.hypot(Math.floor(cell / cols) - row, (cell % cols) - col);
  const cells = game.legalMoves().filter((move) => move >= 0);
  return cells.sort((a, b) => distance(a) - distance(b))[0] ?? row * cols + col;
}

function cellOf(event: Event): number | undefined {
  const move = (event.target as Element).closest<HTMLElement>("[data-move]")?.dataset.move;
  return move === undefined ? undefined : Number(move);
}

export class Input {
  readonly #view: View;
  readonly #listener: Listener;
  #game: Game | undefined;
  #position = "";
  #isPlayable = false;
  /** The cell that the Tab key comes to. */
  #cursor: HTMLElement | undefined;
  #pointed: number | undefined;
  #isTouch = false;
  #tapped: number | undefined;

  constructor(view: View, listener: Listener) {
    [this.#view, this.#listener] = [view, listener];
    const { root } = view;
    root.addEventListener(
      "pointerdown",
      (event) => (this.#isTouch = event.pointerType === "touch"),
    );
    root.addEventListener("pointerover", (event) => this.#hover(event, cellOf(event)));
    root.addEventListener("pointerleave", (event) => this.#hover(event, undefined));
    root.addEventListener("focusin", (event) => {
      this.#moveCursor(cellOf(event));
      if (!this.#isTouch) this.#point(cellOf(event));
    });
    root.addEventListener("focusout", () => this.#point(undefined));
    root.addEventListener("click", (event) => this.#choose(cellOf(event)));
    root.addEventListener("keydown", (event) => this.#press(event));
  }

  /** Follows the view, which has just been shown this game. */
  update(game: Game, isPlayable: boolean): void {
    const [isNew, position] = [!this.#view.root.contains(this.#cursor ?? null), game.save()];
    if (isNew) this.#moveCursor(firstCell(game));
    // A tap's preview is of one position.
    if (isNew || (this.#tapped !== undefined && position !== this.#position)) {
      this.#pointed = this.#tapped = undefined;
    }
    [this.#game, this.#isPlayable, this.#position] = [game, isPlayable, position];
    this.#point(this.#pointed);
  }

  focus(options?: FocusOptions): void {
    this.#cursor?.focus(options);
  }

  #moveCursor(cell: number | undefined): void {
    if (cell === undefined || cell < 0) return;
    this.#cursor?.setAttribute("tabindex", "-1");
    this.#cursor = this.#view.cells[cell];
    this.#cursor?.setAttribute("tabindex", "0");
  }

  #hover(event: PointerEvent, cell: number | undefined): void {
    if (event.pointerType !== "touch") this.#point(cell);
  }

  #point(cell: number | undefined): void {
    this.#pointed = cell;
    if (!this.#game) return;
    const move = this.#isPlayable && cell !== undefined ? moveAt(this.#game, cell) : undefined;
    this.#view.preview(this.#game, typeof move === "number" && move >= 0 ? move : undefined);
  }

  #choose(cell: number | undefined): void {
    if (!this.#game || !this.#isPlayable || cell === undefined) return;
    const move = moveAt(this.#game, cell);
    if (typeof move === "string") return this.#listener.explain(move);
    const isCrowded = (this.#view.cells[cell]?.offsetWidth ?? FINGER) < FINGER;
    if (this.#isTouch && isCrowded && this.#tapped !== move) {
      this.#tapped = move;
      this.#point(cell);
      return this.#listener.explain(`Tap again to play ${moveName(this.#game, move)}.`);
    }
    this.#tapped = undefined;
    if (this.#isTouch || move < 0) this.#pointed = undefined;
    // A choice's button is about to go, and the keyboard must not go with it.
    if (move < 0) this.focus({ preventScroll: true });
    this.#listener.play(move);
  }

  #press(event: KeyboardEvent): void {
    const cell = cellOf(event);
    if (cell === undefined || cell < 0 || !this.#game || event.altKey || event.metaKey) return;
    const { rows, cols, layers } = this.#game;
    const [first, layer] = [cell - (cell % cols), (rows * cols) / layers];
    const target = {
      ArrowLeft: Math.max(cell - 1, first),
      ArrowRight: Math.min(cell + 1, first + cols - 1),
      ArrowUp: cell - cols,
      ArrowDown: cell + cols,
      Home: first,
      End: first + cols - 1,
      ...(layers > 1 && { PageUp: cell - layer, PageDown: cell + layer }),
    }[event.key];
    this.#isTouch = false;
    if (target !== undefined) this.#view.cells[target]?.focus();
    else if (event.key === "Enter" || event.key === " ") this.#choose(cell);
    else return;
    event.preventDefault();
  }
}
