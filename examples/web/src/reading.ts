// Which of the library's readers a file or a pasted text is for.

import { Archive, Game, GridRulesError } from "gridrules/rules";
import { titleOf } from "./catalog.js";
import { attempt } from "./dom.js";

/** One game or several. A damaged one throws when it is asked for. */
export interface Games extends Pick<Archive, "length" | "game"> {
  /** The lines of a list as a single game, if they can be read so too. */
  joined?: Game;
}

const BRACKET = "[".charCodeAt(0);

function opens(archive: Archive | Error, index: number): archive is Archive {
  return archive instanceof Archive && attempt(() => archive.game(index)) instanceof Game;
}

/** Without `chosen` rules, a record is of the game that it says, and the rest is of the `current` one. */
export function read(contents: Uint8Array, chosen: string | undefined, current: string): Games {
  const record = attempt(() => new Archive(contents));
  const asChosen = (): Archive => new Archive(contents, chosen);
  // An archive takes numbered moves without tags for Reversi, but people number the moves of any game.
  if (record instanceof Archive && contents.includes(BRACKET)) return asChosen();
  // It is a fault of the whole file, and not of a line that begins no record.
  if (record instanceof GridRulesError && record.position === undefined) throw record;

  const game = new Game(chosen ?? current);
  const fault = attempt(() => game.readMoves(contents));
  const single = { length: 1, game: () => game };
  const list = attempt(() => new Archive(contents, game.rules));
  if (!fault) {
    const isList = !(record instanceof Archive) && opens(list, 0) && opens(list, 1);
    // People write one game with a move or two on each line.
    if (!isList || Math.max(list.game(0).ply, list.game(1).ply) <= 2) return single;
    return { length: list.length, game: (index) => list.game(index), joined: game };
  }
  if (!attempt(() => game.readPosition(contents))) return single;
  if (opens(record, 0) || opens(record, 1)) return asChosen();
  if (list instanceof Archive && record instanceof Archive) return list;
  if (opens(list, 0) && opens(list, 1)) return list;
  throw new Error(`read as moves of ${titleOf(game)}, ${fault.message}`);
}
