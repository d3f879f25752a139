// Playing on a board with a mouse, a finger or the keyboard.

import type { Game } from "gridrules/rules";
import type { Board } from "./board.js";
import { moveAt, spoken } from "./words.js";

/** A finger on a cell narrower than this, in pixels, first previews its move. */
const FINGER = 30;

export interface Listener {
  play(move: number): void;
  /** Tells the player why nothing was played. */
  explain(text: string): void;
}

export class BoardInput {
  readonly #board: Board;
  readonly #listener: Listener;
  #game: Game | undefined;
  #isPlayable = false;
  /** The cell that the Tab key comes to. */
  #cursor: HTMLElement | undefined;
  #pointed: number | undefined;
  #isTouch = false;
  #tapped: number | undefined;

  constructor(board: Board, listener: Listener) {
    [this.#board, this.#listener] = [board, listener];
    const { root } = board;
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

  /** Follows the board, which has just been shown this game. */
  update(game: Game, isPlayable: boolean): void {
    [this.#game, this.#isPlayable] = [game, isPlayable];
    if (!this.#cursor?.isConnected) {
      this.#moveCursor(Math.floor(game.rows / 2) * game.cols + Math.floor(game.cols / 2));
      this.#pointed = this.#tapped = undefined;
    }
    this.#point(this.#pointed);
  }

  focus(): void {
    this.#cursor?.focus({ preventScroll: true });
  }

  #moveCursor(cell: number | undefined): void {
    if (cell === undefined) return;
    this.#cursor?.setAttribute("tabindex", "-1");
    this.#cursor = this.#board.cells[cell];
    this.#cursor?.setAttribute("tabindex", "0");
  }

  #hover(event: PointerEvent, cell: number | undefined): void {
    if (event.pointerType !== "touch") this.#point(cell);
  }

  #point(cell: number | undefined): void {
    this.#pointed = cell;
    if (!this.#game) return;
    const move = this.#isPlayable && cell !== undefined ? moveAt(this.#game, cell) : undefined;
    this.#board.preview(this.#game, typeof move === "number" ? move : undefined);
  }

  #choose(cell: number | undefined): void {
    if (!this.#game || !this.#isPlayable || cell === undefined) return;
    const move = moveAt(this.#game, cell);
    if (typeof move === "string") return this.#listener.explain(move);
    const isCrowded = (this.#board.cells[cell]?.offsetWidth ?? 0) < FINGER;
    if (this.#isTouch && isCrowded && this.#tapped !== move) {
      this.#tapped = move;
      this.#point(cell);
      return this.#listener.explain(`Tap again to play ${spoken(this.#game, move)}.`);
    }
    this.#tapped = undefined;
    if (this.#isTouch) this.#pointed = undefined;
    this.#listener.play(move);
  }

  #press(event: KeyboardEvent): void {
    const [cell, { cells }] = [cellOf(event), this.#board];
    if (cell === undefined || !this.#game || event.altKey || event.metaKey) return;
    const { cols } = this.#game;
    const first = cell - (cell % cols);
    const target = {
      ArrowLeft: Math.max(cell - 1, first),
      ArrowRight: Math.min(cell + 1, first + cols - 1),
      ArrowUp: cell - cols,
      ArrowDown: cell + cols,
      Home: first,
      End: first + cols - 1,
    }[event.key];
    this.#isTouch = false;
    if (target !== undefined) cells[target]?.focus();
    else if (event.key === "Enter" || event.key === " ") this.#choose(cell);
    else return;
    event.preventDefault();
  }
}

function cellOf(event: Event): number | undefined {
  const move = (event.target as Element).closest<HTMLElement>("[data-move]")?.dataset.move;
  return move === undefined ? undefined : Number(move);
}
