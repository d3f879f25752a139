// Where a board's cells lie, in units of one cell. A cube's layers lie side by side.

import type { Game } from "../game.js";

/** The space between layers, and above each for its name. */
const GAP = 0.5;

export class Layout {
  readonly width: number;
  readonly height: number;
  /** How many layers lie across the board, and how many rows each has. */
  readonly across: number;
  readonly layerRows: number;
  readonly gap: number;
  readonly #cols: number;

  /** `rows` counts PopOut's row of pops too. */
  constructor({ cols, layers }: Game, rows: number) {
    [this.#cols, this.layerRows, this.gap] = [cols, rows / layers, layers > 1 ? GAP : 0];
    this.across = Math.ceil(Math.sqrt(layers));
    this.width = this.across * (cols + this.gap) - this.gap;
    this.height = Math.ceil(layers / this.across) * (this.layerRows + this.gap);
  }

  /** The middle of a cell. */
  centre(cell: number): [number, number] {
    const row = Math.floor(cell / this.#cols);
    const layer = Math.floor(row / this.layerRows);
    const left = (layer % this.across) * (this.#cols + this.gap);
    const top = Math.floor(layer / this.across) * (this.layerRows + this.gap) + this.gap;
    return [left + (cell % this.#cols) + 0.5, top + (row % this.layerRows) + 0.5];
  }
}
