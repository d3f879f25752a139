// Questions about the caller's own board.

import { integer, list } from "./arguments.js";
import { Status } from "./constants.js";
import { GridRulesError } from "./errors.js";
import { heap } from "./heap.js";

/** Rows from the top, of any symbols. They are compared with `===`. */
export type Board<T> = Iterable<Iterable<T>>;

const OTHER = 3;

/** Each cell's index in `symbols`, then the rows and the columns. A row may be a string. */
function grid<T>(board: Board<T>, symbols: T[]): [Uint8Array, number, number] {
  if (new Set(symbols).size < symbols.length) {
    const message = `two of the symbols ${symbols.map(String).join(", ")} are the same`;
    throw new GridRulesError(message, Status.BAD_GRID);
  }
  const rows = list("board", board).map((row) => list("a row", Object(row) as Iterable<T>));
  const cols = rows[0]?.length ?? 0;
  const cells = new Uint8Array(rows.length * cols);
  rows.forEach((row, at) => {
    if (row.length !== cols) {
      const message = `row ${at} has ${row.length} cells, but row 0 has ${cols}`;
      throw new GridRulesError(message, Status.BAD_GRID, at);
    }
    const numbers = row.map((cell) => (symbols.includes(cell) ? symbols.indexOf(cell) : OTHER));
    cells.set(numbers, at * cols);
  });
  return [cells, rows.length, cols];
}

/** Is this Reversi move legal? Any symbol but these three is a wall. */
export function reversiCheckMove<T>(
  board: Board<T>,
  row: number,
  col: number,
  { player, opponent, empty }: { player: T; opponent: T; empty: T },
): boolean {
  const cells = grid(board, [empty, player, opponent]);
  return heap().check_move(...cells, integer("row", row), integer("col", col));
}

/** Does this move make `k` or more in a row? The cell may be free, or hold the player already. */
export function connectCheckWin<T>(
  board: Board<T>,
  row: number,
  col: number,
  { player, empty, k = 4 }: { player: T; empty: T; k?: number },
): boolean {
  const cells = grid(board, [empty, player]);
  try {
    return heap().check_win(...cells, integer("row", row), integer("col", col), integer("k", k));
  } catch (error) {
    if (!(error instanceof GridRulesError) || error.status !== Status.OCCUPIED) throw error;
    // Core would name the symbol by its number in our copy.
    const message = `row ${row}, column ${col} is occupied by another symbol`;
    throw new GridRulesError(message, error.status);
  }
}
