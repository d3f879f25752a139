// A game with its variations, the place in it that is shown, and who plays each side.

import { type Game, Outcome, Player, Reason, type Tree } from "gridrules/rules";
import { Opponents } from "./bots.js";
import { PLAYERS, seatOf } from "./catalog.js";
import { HUMAN, mainGame, type Seats, type Setting } from "./links.js";

export class Match implements Setting {
  readonly tree: Tree;
  seats: Seats;
  /** The node that is shown, and the game there. */
  node: number;
  game: Game;
  readonly opponents: Opponents;
  readonly #onChange: () => void;

  constructor({ tree, seats }: Setting, onChange: () => void, onRating: () => void) {
    [this.tree, this.seats, this.#onChange] = [tree, seats, onChange];
    [this.node, this.game] = [tree.last(), mainGame(tree)];
    this.opponents = new Opponents(onRating);
  }

  /** Whether the game itself is shown. Anywhere else the bots wait, and a move adds a variation. */
  get isLive(): boolean {
    return this.node === this.tree.last();
  }

  get isThinking(): boolean {
    return this.isLive && this.#isBotsTurn(this.game);
  }

  /** The sides that a person could resign now. */
  get resigners(): Player[] {
    const { game, seats, isLive } = this;
    return PLAYERS.filter((it) => isLive && !game.outcome && seats[seatOf(game, it)] === HUMAN);
  }

  /** The nodes from the first move to the one that is shown, and on to the end of its line. */
  get line(): number[] {
    const { tree } = this;
    const nodes = [];
    for (let at = this.node; at !== 0; at = tree.node(at).parent ?? 0) nodes.push(at);
    nodes.reverse();
    for (let [at] = tree.children(this.node); at; [at] = tree.children(at)) nodes.push(at);
    return nodes;
  }

  get canUndo(): boolean {
    return this.isLive && this.#undone() !== undefined;
  }

  get canRedo(): boolean {
    return this.isLive && !this.game.outcome && this.tree.children(this.node).length > 0;
  }

  goTo(node: number): void {
    [this.node, this.game] = [node, this.tree.game(node)];
    this.#onChange();
  }

  setSeats(seats: Seats): void {
    this.seats = seats;
    this.#onChange();
  }

  play(move: number): void {
    if (this.isLive) this.#change((game) => game.play(move));
    else this.goTo(this.tree.add(this.node, move));
  }

  /** Adds a variation in place of the move that is shown, or after it, and shows its first move. */
  addLine(moves: number[], isInstead: boolean): void {
    let node = isInstead ? (this.tree.node(this.node).parent ?? 0) : this.node;
    const [first = this.node] = moves.map((move) => (node = this.tree.add(node, move)));
    this.goTo(first);
  }

  /** The first move of the variation that is shown, unless the main line is. */
  get variation(): number | undefined {
    const isSide = (node: number): boolean =>
      this.tree.children(this.tree.node(node).parent ?? 0)[0] !== node;
    return this.line.slice(0, this.game.ply).findLast(isSide);
  }

  removeVariation(node: number): void {
    const { parent = 0 } = this.tree.node(node);
    this.tree.remove(node);
    this.goTo(parent);
  }

  /** Takes back a resignation, or else a person's last move and any bot's replies. They stay in the tree. */
  undo(): void {
    const game = this.#undone();
    if (game) this.#makeMain(game);
  }

  redo(): void {
    const later = this.line.slice(this.game.ply);
    this.#change((game) => {
      for (const node of later) {
        game.play(this.tree.node(node).move ?? NaN);
        if (!this.#isBotsTurn(game)) break;
      }
    });
  }

  resign(player: Player): void {
    const outcome = player === Player.FIRST ? Outcome.SECOND_WON : Outcome.FIRST_WON;
    this.#change((game) => game.end(outcome, Reason.RESIGNED));
  }

  /** Sets the bot thinking if it is its turn, and otherwise stops it. */
  think(isAllowed: boolean): void {
    const level = isAllowed && this.isThinking && this.seats[seatOf(this.game, this.game.toMove)];
    this.opponents.keep(this.seats, this.game);
    this.opponents.think(level || undefined, this.game, (move) => this.play(move));
  }

  #isBotsTurn(game: Game): boolean {
    return !game.outcome && this.seats[seatOf(game, game.toMove)] !== HUMAN;
  }

  #undone(): Game | undefined {
    const game = this.game.copy();
    const hasEnding = game.reason > 0;
    while (hasEnding || game.ply > 0) {
      game.undo();
      if (hasEnding || !this.#isBotsTurn(game)) return game;
    }
    return undefined;
  }

  #change(act: (game: Game) => unknown): void {
    act(this.game);
    this.#makeMain(this.game);
  }

  #makeMain(game: Game): void {
    this.tree.setGame(game);
    this.goTo(this.tree.last());
  }
}
