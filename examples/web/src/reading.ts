// Which of the library's readers a file or a pasted text is for.

import { Archive, Game, GridRulesError, Tree } from "gridrules/rules";
import { titleOf } from "./catalog.js";
import { attempt } from "./dom.js";

/** One game, or several to choose from. A damaged one throws when it is asked for. */
export interface Games extends Pick<Archive, "length" | "game" | "tree"> {
  label(index: number): string;
}

const BRACKET = "[".charCodeAt(0);
/** The games whose moves people paste without saying which game it is. */
const USUAL = ["reversi", "connect4", "gomoku"];

function opens(archive: Archive | Error, index: number): archive is Archive {
  return archive instanceof Archive && attempt(() => archive.game(index)) instanceof Game;
}

/** Some readings of a whole text, each with its label, and then any games of a list. */
function games(readings: [string, Game][], list?: Archive): Games {
  const game = (at: number): Game =>
    readings[at]?.[1] ?? (list as Archive).game(at - readings.length);
  return {
    length: readings.length + (list?.length ?? 0),
    game,
    tree: (at) =>
      list && at >= readings.length ? list.tree(at - readings.length) : new Tree(game(at)),
    label: (at) => readings[at]?.[0] ?? `Game ${at - readings.length + 1}`,
  };
}

/** The text as the moves of each of these games that it is legal in. */
function asMoves(contents: Uint8Array, rules: string[]): [string, Game][] {
  const legal = rules
    .map((text) => new Game(text))
    .filter((game) => !attempt(() => game.readMoves(contents)));
  return legal.filter((game) => game.ply > 0).map((game) => [`Read as ${titleOf(game)}`, game]);
}

/** Without `chosen` rules, a record is of the game that it says, and the rest is of the `current` one. */
export function read(contents: Uint8Array, chosen: string | undefined, current: string): Games {
  const record = attempt(() => new Archive(contents));
  const asChosen = (): Games => games([], new Archive(contents, chosen));
  // An archive takes numbered moves without tags for Reversi, but people number the moves of any game.
  if (record instanceof Archive && contents.includes(BRACKET)) return asChosen();
  // It is a fault of the whole file, and not of a line that begins no record.
  if (record instanceof GridRulesError && record.position === undefined) throw record;

  const game = new Game(chosen ?? current);
  const fault = attempt(() => game.readMoves(contents));
  const list = attempt(() => new Archive(contents, game.rules));
  const others = (rules: string[]): [string, Game][] =>
    chosen ? [] : asMoves(contents, rules).filter(([, other]) => other.rules !== game.rules);
  if (!fault) {
    const isList = !(record instanceof Archive) && opens(list, 0) && opens(list, 1);
    // People write one game with a move or two on each line.
    if (isList && Math.max(list.game(0).ply, list.game(1).ply) > 2) {
      return games([["All its lines as one game", game]], list);
    }
    // Any Reversi transcript is legal in Gomoku too, but hardly by chance the other way round.
    return games([...others(["reversi"]), [`Read as ${titleOf(game)}`, game]]);
  }
  if (!attempt(() => game.readPosition(contents))) return games([["The position", game]]);
  if (opens(record, 0) || opens(record, 1)) return asChosen();
  if (list instanceof Archive && record instanceof Archive) return games([], list);
  if (opens(list, 0) && opens(list, 1)) return games([], list);
  const [other] = others(USUAL);
  if (other) return games([other]);
  throw new Error(`read as moves of ${titleOf(game)}, ${fault.message}`);
}
