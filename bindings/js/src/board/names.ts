// What a board calls its sides, cells and moves.

import { Kind, MORE, OFFER1, PASS, Player, STAY, SWAP } from "../constants.js";
import type { Game } from "../game.js";

/** A style of board in looks.css. */
export type Look = "rack" | "felt" | "wood" | "paper";

const COLOURS: Record<Look, [string, string]> = {
  rack: ["Red", "Yellow"],
  felt: ["Black", "White"],
  wood: ["Black", "White"],
  paper: ["X", "O"],
};

const CHOICES: Record<number, string> = {
  [PASS]: "Pass",
  [SWAP]: "Swap colours",
  [STAY]: "Keep colours",
  [MORE]: "Place two more",
};

export function lookOf({ kind, gravity, rules }: Game): Look {
  if (gravity) return "rack";
  if (kind === Kind.REVERSI) return "felt";
  return kind === Kind.TICTACTOE || rules.startsWith("caro") ? "paper" : "wood";
}

/** What a side's pieces look like on the board: "Black", "Red" or "X", say. */
export function colourName(game: Game, player: Player): string {
  return COLOURS[lookOf(game)][player - Player.FIRST] ?? "Nobody";
}

/** The words on the button of a move that is not a cell. */
export function choiceName(move: number): string {
  return CHOICES[move] ?? `Offer ${OFFER1 - move + 1}`;
}

/** A move as one would say it: "d3", "column 4", "a pop in column 4" or "swap colours". */
export function moveName(game: Game, move: number): string {
  if (move < 0) return move === PASS ? "a pass" : choiceName(move).toLowerCase();
  if (!game.gravity) return game.writeMove(move);
  if (game.layers > 1) return `peg ${game.writeMove(move)}`;
  return `${move >= game.rows * game.cols ? "a pop in " : ""}column ${(move % game.cols) + 1}`;
}

/** The label of each column and row, as the game's notation has them. */
export function axisLabels(game: Game): { columns: string[]; rows: string[] } {
  const { rows, cols, gravity, layers } = game;
  const numbers = (length: number): string[] => Array.from({ length }, (_, at) => String(at + 1));
  const letters = (_: unknown, col: number): string => game.writeMove(col).replace(/\d+/, "");
  return {
    columns: gravity && layers === 1 ? numbers(cols) : Array.from({ length: cols }, letters),
    rows: game.kind === Kind.REVERSI ? numbers(rows) : numbers(rows).reverse(),
  };
}

/** What a screen reader calls each cell, by row. PopOut has a row more, under the board. */
export function cellNames(game: Game): string[][] {
  const { columns, rows } = axisLabels(game);
  const isRack = game.gravity && game.layers === 1;
  const names = rows.map((row) =>
    columns.map((col) => (isRack ? `column ${col}, row ${row}` : col + row)),
  );
  if (game.rules.startsWith("popout")) names.push(columns.map((col) => `pop column ${col}`));
  return names;
}
