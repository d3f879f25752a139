// Which of the library's readers a file or a pasted text is for.

import { Archive, Game, GridrulesError, type Text } from "gridrules/rules";
import { titleOf } from "./catalog.js";
import { attempt } from "./dom.js";

/** One game or several. A damaged one throws when it is asked for. */
export type Games = Pick<Archive, "length" | "game">;

/** Without `chosen` rules, a record is of the game that it says, and the rest is of the `current` one. */
export function read(contents: Text, chosen: string | undefined, current: string): Games {
  const record = attempt(() => new Archive(contents));
  // An archive takes numbered moves for Reversi's PGN, but people number the moves of any game.
  const text = typeof contents === "string" ? contents : new TextDecoder().decode(contents);
  if (record instanceof Archive && !/^\s*1\s*\./.test(text)) {
    return chosen === undefined ? record : new Archive(contents, chosen);
  }
  // It is a fault of the whole file, and not of a line that begins no record.
  if (record instanceof GridrulesError && record.position === undefined) throw record;

  const game = new Game(chosen ?? current);
  const fault = attempt(() => game.readMoves(contents));
  if (!fault || !attempt(() => game.readPosition(contents))) return { length: 1, game: () => game };
  const list = attempt(() => new Archive(contents, game.rules));
  const opens = (index: number): boolean =>
    list instanceof Archive && attempt(() => list.game(index)) instanceof Game;
  if (list instanceof Archive && opens(0) && opens(1)) return list;
  throw new Error(`read as moves of ${titleOf(game)}, ${fault.message}`);
}
