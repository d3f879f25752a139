// The line counter of n × n tic-tac-toe.

import { integer, side } from "./arguments.js";
import type { Player } from "./constants.js";
import { heap } from "./heap.js";
import type { Native } from "./wasm/rules.js";

/**
 * Finds the winner of n × n tic-tac-toe in O(1) per move, for n from 2 to 1,000,000. It counts the
 * pieces in each line and stores no cells, so it cannot detect a cell played twice.
 */
export class Tally {
  readonly #tally: Native.Tally;

  constructor(n: number) {
    this.#tally = new (heap().Tally)(integer("n", n));
  }

  /** Counts a piece, and gives its player back if it completes a line. */
  move(row: number, col: number, player: Player): Player {
    return this.#tally.play(integer("row", row), integer("col", col), side(player));
  }

  /** Takes back a move, which need not be the last. */
  undo(row: number, col: number, player: Player): void {
    this.#tally.undo(integer("row", row), integer("col", col), side(player));
  }

  /** Forgets every move. */
  reset(): void {
    this.#tally.reset();
  }
}
