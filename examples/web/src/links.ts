// Games and puzzles as text: the fragment of a link, which is also how a game is stored.

import { Game, Tree } from "gridrules/rules";

export const HUMAN = 0;
/** Who began with the first side and with the second: `HUMAN`, or a bot's level. */
export type Seats = [number, number];

export interface Setting {
  tree: Tree;
  seats: Seats;
}

export interface Problem {
  game: Game;
  /** The solver's moves to the win. In Reversi it is 0. */
  turns: number;
}

const MOST_SIDE = 26;
const MOST_MOVES = 1000;

/** Refuses a game that the library can play, but that is too large to show. */
export function checkFits(game: Game): Game {
  const [{ rows, cols }, moves] = [game, game.ply + game.undone];
  if (Math.max(rows, cols) > MOST_SIDE) {
    throw new Error(
      `the board is ${rows} × ${cols}, but this page shows up to ${MOST_SIDE} a side`,
    );
  }
  if (moves <= MOST_MOVES) return game;
  throw new Error(`the game has ${moves} moves, but this page shows up to ${MOST_MOVES}`);
}

/** The game of a tree's main line. */
export function mainGame(tree: Tree): Game {
  return tree.game(tree.last());
}

export function encode(what: Setting | Problem): URLSearchParams {
  return new URLSearchParams(
    "tree" in what
      ? { seats: what.seats.join("-"), game: what.tree.save() }
      : { puzzle: String(what.turns), game: what.game.save() },
  );
}

function saveIn(fields: URLSearchParams): string {
  const save = fields.get("game");
  if (save === null) throw new Error("it has no game in it");
  return save;
}

export function decodeSetting(fields: URLSearchParams): Setting {
  const [tree, seats] = [Tree.load(saveIn(fields)), fields.get("seats") ?? `${HUMAN}-${HUMAN}`];
  if (!/^(\d|10)-(\d|10)$/.test(seats)) {
    throw new Error("its seats are not two levels from 0 to 10");
  }
  checkFits(mainGame(tree));
  return { tree, seats: seats.split("-").map(Number) as Seats };
}

export function decodeLink(fragment: string): Setting | Problem {
  const fields = new URLSearchParams(fragment);
  const turns = fields.get("puzzle");
  if (turns === null) return decodeSetting(fields);
  if (!/^[12]?\d$/.test(turns)) throw new Error("its puzzle is not of 0 to 29 moves");
  return { game: checkFits(Game.load(saveIn(fields))), turns: Number(turns) };
}

export function linkTo(what: Setting | Problem): string {
  return new URL(`#${encode(what)}`, location.href).href;
}
