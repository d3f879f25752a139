// What a program can point out on a board.

import type { Player } from "../constants.js";
import type { Move } from "../values.js";

/** Something to show on a move's cell, or on its button. */
export interface BoardMark {
  move: Move;
  /** It is a badge if the mark has a `text`, and otherwise a ring. */
  shape?: "ring" | "dots" | "diamond" | "badge";
  text?: string;
  /** The colour of a badge. */
  tone?: "good" | "fair" | "bad";
  /** Whose colour a ring or its dots have. */
  player?: Player;
  /** What a screen reader says. Without it, it reads the text. */
  label?: string;
}

/** An arrow from one cell to another. */
export interface BoardArrow {
  from: Move;
  to: Move;
  tone?: "good" | "fair" | "bad";
}
