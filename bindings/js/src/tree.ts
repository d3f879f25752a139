// Game trees.

import { bytes, integer, string, within } from "./arguments.js";
import { Format, Mark, type Player } from "./constants.js";
import { checkGame, Game, moveIn } from "./game.js";
import { heap } from "./heap.js";
import type { Move, Text } from "./values.js";
import type { Native } from "./wasm/rules.js";

/** What a tree holds at one node. The root has only a comment. */
export interface TreeNode {
  parent: number | undefined;
  move: number | undefined;
  /** Who made the move. */
  player: Player;
  comment: string;
  mark: Mark;
  /** The mover's clock after the move. */
  leftMs: number | undefined;
  /** How long the move took. */
  spentMs: number | undefined;
}

/** @internal A native tree on its way to the constructor. */
export class HeldTree {
  constructor(readonly tree: Native.Tree) {}
}

function time(name: string, ms: number | undefined): number | undefined {
  return ms === undefined ? undefined : within(name, ms, 0, 2 ** 31 - 1);
}

/**
 * A game with variations, comments, marks and clocks. A node is a number, and 0 is the starting
 * position. A node's first child continues the main line. docs/trees.md has more.
 */
export class Tree {
  readonly #tree: Native.Tree;

  /** A tree whose main line is `game`. */
  constructor(game: Game);
  /** @internal */
  constructor(held: HeldTree);
  constructor(from: Game | HeldTree) {
    this.#tree = from instanceof HeldTree ? from.tree : Tree.load(checkGame(from).save()).#tree;
  }

  /** Opens the save of a tree or of a game, and checks every move. */
  static load(text: Text): Tree {
    return new Tree(new HeldTree(heap().Tree.load(bytes("text", text))));
  }

  /** The node of the game's last move. Analysis may follow it. */
  last(): number {
    return this.#tree.last();
  }

  /** The game at a node, with the tags. At `last` it also has any ending. */
  game(node: number): Game {
    return Game.load(this.#tree.game(integer("node", node)));
  }

  /** A copy of a node's move, parent and annotations. */
  node(node: number): TreeNode {
    const numbers = [...this.#tree.node(integer("node", node))];
    const [parent, move, player, mark, leftMs, spentMs] = numbers.map((number) =>
      number === -1 ? undefined : number,
    );
    const comment = this.#tree.comment(node);
    return { parent, move, player: player as Player, comment, mark: mark as Mark, leftMs, spentMs };
  }

  /** A node's children, with the main line first. */
  children(node: number): number[] {
    return [...this.#tree.children(integer("node", node))];
  }

  /** What the tree's record had that the tree does not, such as "12 evaluations". */
  skipped(): string[] {
    return this.#tree.skipped();
  }

  /** Finds or adds the child that plays a move. */
  add(parent: number, move: Move): number {
    const number = typeof move === "string" ? moveIn(this.game(parent), move) : move;
    return this.#tree.add(integer("parent", parent), integer("move", number));
  }

  /** Makes a node the first child of its parent. */
  promote(node: number): void {
    this.#tree.promote(integer("node", node));
  }

  /** Removes a node and all that follows it. */
  remove(node: number): void {
    this.#tree.remove(integer("node", node));
  }

  /** Makes a game the main line, and takes its tags and its ending. */
  setGame(game: Game): void {
    this.#tree.set_game(checkGame(game).save());
  }

  /** Sets a node's comment. An empty one removes it. */
  setComment(node: number, comment: string): void {
    this.#tree.set_comment(integer("node", node), string("comment", comment));
  }

  /** Sets a move's mark. `Mark.NONE` removes it. */
  setMark(node: number, mark: Mark): void {
    this.#tree.set_mark(integer("node", node), within("mark", mark, Mark.NONE, Mark.DUBIOUS));
  }

  /** Sets the time that the mover had left after a move, and the time spent on it. */
  setClock(node: number, leftMs: number | undefined, spentMs: number | undefined): void {
    this.#tree.set_clock(integer("node", node), time("leftMs", leftMs), time("spentMs", spentMs));
  }

  /** The whole tree as text, which every binding and every later release will open. */
  save(): string {
    return this.#tree.save();
  }

  /** The tree in another program's format. Only SGF and PGN hold all of it. */
  writeRecord(format: Format): string {
    return this.#tree.write_record(within("format", format, Format.GGF, Format.PSQ));
  }
}
