// The plain values that the library takes and returns.

import type { Fault, Grade, Outcome, Player } from "./constants.js";

/** A cell, `row * cols + col`, or `PASS`; or a move's name, such as "f5", or "4" with gravity. */
export type Move = number | string;

/** A string, or the bytes of a file. docs/text.md lists the encodings. */
export type Text = string | Uint8Array | ArrayBuffer;

/** A move, and what is known of it. docs/bots.md explains the scores. */
export interface Choice {
  move: number;
  /** For the side to move. Among moves with the same `outcome`, higher is better. */
  score: number;
  /** Whether `score` is the result of perfect play. */
  exact: boolean;
  nodes: number;
  /** How perfect play ends, if that is proven. */
  outcome: Outcome;
  /** In a line game that is proven won or lost, the moves of both sides up to the winning one. */
  plies: number;
  /** The mover's expected share of the point, in 10,000ths. Compare moves by this. */
  chance: number;
  /** How many plies it was searched to. It is 0 only if nothing is known of the move yet. */
  depth: number;
  /** Whether a person would resign here, as the loss is both plain and near. */
  resign: boolean;
}

/** The review of one move of a game. */
export interface Review {
  /** Its index in the history. */
  ply: number;
  player: Player;
  played: number;
  /** The best move, which is the one played if none was better. */
  best: number;
  /** The player's chance with the best move. */
  before: number;
  /** Their chance with the move that they played. */
  after: number;
  grade: Grade;
  /** What was wrong with an inaccuracy, a mistake or a blunder, if the board shows it. */
  reason: Fault;
  /** The number N of that reason. */
  count: number;
  /** The plies to the end of the game with the best move, if that is proven. */
  bestPlies: number;
  playedPlies: number;
  /** For a move with such a grade, the best play after it. It begins with the reply. */
  refutation: number[];
  /** The best play instead. It begins with the best move. */
  betterLine: number[];
  /** The cells that the reason is about. */
  cells: number[];
}

/** A position that is won, by one move only. */
export interface Puzzle {
  /** The moves that lead to it. */
  moves: number[];
  /** The only move that wins within `plies`. In Reversi, the only move that wins. */
  solution: number;
  /** The moves of both sides up to the winning one, so 2N - 1 for a win in N. In Reversi it is 0. */
  plies: number;
}

/** How random games ended. */
export interface Totals {
  firstWon: number;
  secondWon: number;
  draws: number;
}

/** The sizes of a batch's arrays. */
export interface Shape {
  games: number;
  rows: number;
  cols: number;
  planes: number;
  actions: number;
}

/** A rotation or reflection that preserves the rules: what each cell and each action becomes. */
export interface Symmetry {
  cells: Int32Array;
  actions: Int32Array;
}
