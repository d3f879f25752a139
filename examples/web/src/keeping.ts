// A game as the fragment of a link, which is also how it is kept across a reload.

import { Game } from "gridrules/rules";
import { HUMAN, type Seats, type Setting } from "./match.js";

const KEY = "gridrules-game";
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

export function encode({ game, seats }: Setting): string {
  return new URLSearchParams({ seats: seats.join("-"), game: game.save() }).toString();
}

export function decode(text: string): Setting {
  const fields = new URLSearchParams(text);
  const [save, seats] = [fields.get("game"), fields.get("seats") ?? `${HUMAN}-${HUMAN}`];
  if (save === null) throw new Error("it has no game in it");
  if (!/^(\d|10)-(\d|10)$/.test(seats))
    throw new Error("its seats are not two levels from 0 to 10");
  return { game: checkFits(Game.load(save)), seats: seats.split("-").map(Number) as Seats };
}

export function linkTo(setting: Setting): string {
  return new URL(`#${encode(setting)}`, location.href).href;
}

/** Both throw where the browser allows no storage. */
export const storage = {
  read: (): string | null => localStorage.getItem(KEY),
  write: (setting: Setting): void => localStorage.setItem(KEY, encode(setting)),
};
