// Files of games.

import { bytes, integer, string } from "./arguments.js";
import { Game } from "./game.js";
import { heap } from "./heap.js";
import { HeldTree, Tree } from "./tree.js";
import type { Text } from "./values.js";
import type { Native } from "./wasm/rules.js";

/**
 * The games of a file: GGF, WTHOR, PGN, SGF, PSQ, RenLib, CSV, saves, or one game a line. A game is read
 * when you ask for it, so a damaged one throws only then, and the others still open.
 */
export class Archive implements Iterable<Game> {
  readonly #archive: Native.Archive;

  /** `rules` supplies what the file does not say, such as which game a plain list holds. */
  constructor(contents: Text, rules?: string) {
    const given = rules === undefined ? undefined : string("rules", rules);
    this.#archive = new (heap().Archive)(bytes("contents", contents), given);
  }

  /** How many games there are, the damaged ones included. */
  get length(): number {
    return this.#archive.count();
  }

  /** A game with its set-up, moves, result and tags; of a tree, the main line. */
  game(index: number): Game {
    return Game.load(this.#archive.save(integer("index", index)));
  }

  /** The same game with its variations, comments, marks and clocks. */
  tree(index: number): Tree {
    return new Tree(new HeldTree(this.#archive.tree(integer("index", index))));
  }

  /** Gives the games of a WTHOR archive their names, from the bytes of WTHOR.JOU or WTHOR.TRN. */
  addNames(contents: Uint8Array | ArrayBuffer): void {
    this.#archive.add_names(bytes("contents", contents));
  }

  *[Symbol.iterator](): Iterator<Game> {
    for (let index = 0; index < this.length; index++) yield this.game(index);
  }
}
