// What the page says of cells, moves and results.

import { type Game, GridRulesError, Outcome, PASS, Player, Reason, Status } from "gridrules/rules";
import { entryOf, nameOf, other } from "./catalog.js";
import { attempt, messageOf } from "./dom.js";

export function percent(chance: number): number {
  // Only a proof is certain.
  return chance % 10_000 === 0 ? chance / 100 : Math.min(Math.max(Math.round(chance / 100), 1), 99);
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** A move as one would say it: "d3", "column 4" or "a pop in column 4". */
export function spoken(game: Game, move: number): string {
  if (move === PASS) return "a pass";
  if (!game.gravity) return game.writeMove(move);
  return `${move >= game.rows * game.cols ? "a pop in " : ""}column ${(move % game.cols) + 1}`;
}

/** Who made each move. */
export function movers(game: Game): Player[] {
  const replay = rewound(game, 0);
  return game.history().map((move) => {
    const player = replay.toMove;
    replay.play(move);
    return player;
  });
}

/** A copy of the game as it stood after this many moves, before any resignation. */
export function rewound(game: Game, ply: number): Game {
  const copy = game.copy();
  while (copy.ply > ply || copy.reason) copy.undo();
  return copy;
}

export function lastMoveText(game: Game): string {
  const move = game.lastMove;
  if (move === undefined || game.reason) return "";
  const name = nameOf(game, rewound(game, game.ply - 1).toMove);
  return move === PASS ? `${name} had to pass.` : `${name} played ${spoken(game, move)}.`;
}

export function resultText(game: Game): string {
  const isOnPoints = entryOf(game).id === "reversi" && !game.reason;
  const [first, second] = game.score;
  if (game.outcome === Outcome.DRAW) return "It is a draw.";
  const winner = game.outcome === Outcome.FIRST_WON ? Player.FIRST : Player.SECOND;
  const loser = nameOf(game, other(winner));
  const causes: Partial<Record<Reason, string>> = {
    [Reason.RESIGNED]: `${loser} resigned. `,
    [Reason.OUT_OF_TIME]: `${loser} ran out of time. `,
    [Reason.FORFEITED]: `${loser} forfeited. `,
  };
  const score = winner === Player.FIRST ? `${first} to ${second}` : `${second} to ${first}`;
  return `${causes[game.reason] ?? ""}${nameOf(game, winner)} wins${isOnPoints ? `, ${score}` : ""}!`;
}

const REFUSALS: Partial<Record<Status, string>> = {
  [Status.OFF_BOARD]: "That is a wall.",
  [Status.OCCUPIED]: "That place is taken.",
  [Status.COLUMN_FULL]: "That column is full.",
  [Status.FLIPS_NOTHING]: "A move must flip at least one disc.",
  [Status.MUST_PASS]: "There is no move but to pass.",
};

/** The move that a click on a cell means, or else why there is none. */
export function moveAt(game: Game, cell: number): number | string {
  const move = attempt(() => {
    const isDrop = game.gravity && cell < game.rows * game.cols;
    const meant = isDrop ? game.landing(cell % game.cols) : cell;
    game.checkMove(meant);
    return meant;
  });
  if (typeof move === "number") return move;
  const known = move instanceof GridRulesError ? REFUSALS[move.status] : undefined;
  // The library's message starts with a row and a column from 0, which the board does not show.
  return known ?? `That is not allowed: ${messageOf(move).split(": ").at(-1)}.`;
}
