// The library's constants and plain values. The numbers are those of gridrules.h.

/** The only move of a player who has no other, as happens in Reversi. */
export const PASS = -2;

/** A cell, `row * cols + col`, or `PASS`; or a move's name, such as "f5", or "4" with gravity. */
export type Move = number | string;

/** A string, or the bytes of a file in UTF-8, UTF-16 or Windows-1252. */
export type Text = string | Uint8Array | ArrayBuffer;

/** A side, or what a cell holds. The first player is X, or Black. A wall is never a side. */
export enum Player {
  NOBODY = 0,
  FIRST = 1,
  SECOND = 2,
  WALL = 3,
}

/** How a game ended. `IN_PLAY` is falsy. */
export enum Outcome {
  IN_PLAY = 0,
  FIRST_WON = 1,
  SECOND_WON = 2,
  DRAW = 3,
}

/** The engine that a game runs on. Connect Four, Gomoku and their variants are `CONNECT`. */
export enum Kind {
  TICTACTOE = 1,
  REVERSI = 2,
  CONNECT = 3,
}

/** Why a game was ended. `NONE` is falsy. `UNSTATED` comes only from an archive. */
export enum Reason {
  NONE = 0,
  RESIGNED = 1,
  OUT_OF_TIME = 2,
  AGREED = 3,
  FORFEITED = 4,
  UNSTATED = 5,
}

/** What `Game.writeRecord` writes. Only PGN holds every game. */
export enum Format {
  GGF = 1,
  PGN = 2,
  SGF = 3,
  PSQ = 4,
}

/** How much of its chance a move gave away: none; under 500, 1,000 or 2,000; or more. */
export enum Grade {
  BEST = 1,
  GOOD = 2,
  INACCURACY = 3,
  MISTAKE = 4,
  BLUNDER = 5,
}

/** A move, and what is known of it. docs/bots.md explains the scores. */
export interface Choice {
  move: number;
  /** For the side to move; more is better among moves of the same `outcome`. */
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
}

/** What a review makes of one move of a game. */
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

/** A turn or a mirror under which rules play alike: what each cell and each action becomes. */
export interface Symmetry {
  cells: Int32Array;
  actions: Int32Array;
}
