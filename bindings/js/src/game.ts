// Whole games.

import {
  bytes,
  checkKeys,
  each,
  integer,
  integers,
  list,
  side,
  string,
  truth,
  unsigned,
  within,
  wrongType,
} from "./arguments.js";
import {
  Format,
  type Foul,
  type Kind,
  Outcome,
  type Phase,
  Player,
  Reason,
  Status,
} from "./constants.js";
import { GridRulesError } from "./errors.js";
import { heap, type Heap } from "./heap.js";
import type { Move, Symmetry, Text, Totals } from "./values.js";
import type { Native } from "./wasm/rules.js";

/** A native game, and the instance that it is in. */
class Held {
  constructor(
    readonly heap: Heap,
    readonly game: Native.Game,
  ) {}

  static load(text: Text, heap: Heap): Held {
    return new Held(heap, heap.Game.load(bytes("text", text)));
  }
}

/** Several times as quick as `Array.from`. */
function plain(numbers: Int32Array | Uint8Array): number[] {
  const array: number[] = [];
  for (let index = 0; index < numbers.length; index++) array.push(numbers[index] as number);
  return array;
}

function sideOrNobody(toMove: Player): number {
  return within("toMove", toMove, Player.NOBODY, Player.SECOND);
}

export function checkGame(game: Game): Game {
  if (game instanceof Game) return game;
  throw wrongType("game", game, "a Game");
}

/** A move's number. */
export function moveIn(game: Game, move: Move): number {
  return typeof move === "string" ? game.readMove(move) : integer("move", move);
}

/**
 * A game with unlimited undo and redo. Rows and columns count from 0, from the top left. A refused call
 * throws a `GridRulesError`, and changes nothing.
 */
export class Game {
  #heap: Heap;
  #game: Native.Game;

  /** A game at its start, such as "connect4" or "reversi:rows=6,cols=6". */
  constructor(rules: string);
  /** @internal */
  constructor(held: Held);
  constructor(from: string | Held) {
    this.#heap = from instanceof Held ? from.heap : heap();
    this.#game = from instanceof Held ? from.game : new this.#heap.Game(string("rules", from));
  }

  /** Opens what `save` wrote, in any binding, and checks every move. */
  static load(text: Text): Game {
    return new Game(Held.load(text, heap()));
  }

  /** An independent copy, with the history and the moves that can be redone. */
  copy(): Game {
    // A copy is made in its original's instance, so first move the original out of a full one.
    const latest = heap();
    if (this.#heap !== latest) {
      ({ heap: this.#heap, game: this.#game } = Held.load(this.save(), latest));
    }
    return new Game(new Held(latest, this.#game.copy()));
  }

  /** Makes this game a copy of `source`, rules included. In a loop it is far faster than `copy`. */
  copyFrom(source: Game): void {
    if (checkGame(source) === this) return;
    if (source.#heap === this.#heap) return this.#game.copy_from(source.#game);
    const copy = source.copy();
    [this.#heap, this.#game] = [copy.#heap, copy.#game];
  }

  /** The rules in canonical text. */
  get rules(): string {
    return this.#game.rules();
  }

  /** The family of the game. */
  get kind(): Kind {
    return this.#game.kind();
  }

  /** The board's height. */
  get rows(): number {
    return this.#game.rows();
  }

  /** The board's width. */
  get cols(): number {
    return this.#game.cols();
  }

  /** How many in a row win; 0 in Reversi. */
  get k(): number {
    return this.#game.k();
  }

  /** Whether pieces are dropped in columns. */
  get gravity(): boolean {
    return this.#game.gravity();
  }

  /** Whether the rules are misère: the player who would usually win loses. */
  get misere(): boolean {
    return this.#game.misere();
  }

  /** How many layers the board has. A cube's are stacked from the top. */
  get layers(): number {
    return this.#game.layers();
  }

  /** Whether lines continue across the edges. */
  get wrap(): boolean {
    return this.#game.wrap();
  }

  /** What the player to move must do, under an opening rule. */
  get phase(): Phase {
    return this.#game.phase();
  }

  /** Whether the person who began the game now has White. */
  get swapped(): boolean {
    return this.#game.swapped();
  }

  /** How many fifth moves Black offers in this opening, or 0 if that is not known yet. */
  get offers(): number {
    return this.#game.offers();
  }

  /** The moves left in this turn: 1, in Connect6 perhaps 2, and 0 once the game is over. */
  get stonesLeft(): number {
    return this.#game.stones_left();
  }

  /** In ultimate tic-tac-toe, the index in `blocks()` to play in, if the choice is not free. */
  get block(): number | undefined {
    return this.#game.block();
  }

  /** The side to move, or nobody once the game is over. */
  get toMove(): Player {
    return this.#game.to_move();
  }

  /** How the game ended, if it has. */
  get outcome(): Outcome {
    return this.#game.outcome();
  }

  /** Why the game was ended early, such as by resignation. */
  get reason(): Reason {
    return this.#game.reason();
  }

  /** The moves since the start or the set-up position, passes included. */
  get ply(): number {
    return this.#game.ply();
  }

  /** How many moves can be redone. */
  get undone(): number {
    return this.#game.undone();
  }

  /** The last move, if there is one. */
  get lastMove(): number | undefined {
    return this.#game.last_move();
  }

  /** Each player's pieces on the board. */
  get pieces(): [number, number] {
    return plain(this.#game.pieces()) as [number, number];
  }

  /** In Reversi the discs, in Pente the captured pairs, and otherwise zeros. */
  get score(): [number, number] {
    return plain(this.#game.score()) as [number, number];
  }

  /** Plays a move for the side to move. */
  play(move: Move): Outcome {
    return this.#game.play(moveIn(this, move));
  }

  /** Plays a move if it is that player's turn. */
  playAs(move: Move, player: Player): Outcome {
    return this.#game.play_as(moveIn(this, move), side(player));
  }

  /** Plays at a row and a column if it is that player's turn. */
  place(row: number, col: number, player: Player): Outcome {
    return this.#game.place(integer("row", row), integer("col", col), side(player));
  }

  /** Drops a piece in a column. */
  drop(col: number): Outcome {
    return this.#game.drop_piece(integer("col", col));
  }

  /** In PopOut, pulls out the bottom disc of a column. That move is `rows * cols + col`. */
  pop(col: number): Outcome {
    return this.#game.pop_piece(integer("col", col));
  }

  /** Plays all of the moves, or none. For their names, use `readMoves`. */
  playAll(moves: Iterable<number>): Outcome {
    return this.#game.play_all(integers("moves", moves));
  }

  /** Ends a game early. `undo` takes that back. */
  end(outcome: Outcome, reason: Reason): void {
    this.#game.end(
      within("outcome", outcome, Outcome.FIRST_WON, Outcome.DRAW),
      within("reason", reason, Reason.RESIGNED, Reason.FORFEITED),
    );
  }

  /** Takes back the ending if there is one, and else the last move. */
  undo(): void {
    this.#game.undo();
  }

  /** Takes back a player's last turn and all that followed it. */
  undoTurn(player: Player): void {
    this.#game.undo_turn(side(player));
  }

  /** Replays the move that was undone last. */
  redo(): void {
    this.#game.redo();
  }

  /** Goes back to the usual start, and forgets the tags. */
  reset(): void {
    this.#game.reset();
  }

  /** Replaces the position with rows like those of `cells`. Without `toMove`, the piece counts decide. */
  setPosition(board: Iterable<Iterable<Player>>, toMove = Player.NOBODY): void {
    const { rows, cols } = this;
    const given = list("board", board).map((row) => list("a row", row));
    if (given.length !== rows || given.some((row) => row.length !== cols)) {
      const message = `the position must be ${rows} rows of ${cols} cells`;
      throw new GridRulesError(message, Status.BAD_SIZE);
    }
    const now = this.#game.cells();
    let at = 0;
    const cells = each("board", given.flat(), (cell) => {
      return within("a cell", cell, 0, now[at++] === Player.WALL ? Player.WALL : Player.SECOND);
    });
    this.#game.set_position(Uint8Array.from(cells), sideOrNobody(toMove));
  }

  /**
   * Sets a name, a date or the like, which saves and records keep. An empty value removes it. The
   * players are "first" and "second".
   */
  setTag(key: string, value: string): void {
    this.#game.set_tag(string("key", key), string("value", value));
  }

  /** The value of a tag, which is empty if the game has no such tag. */
  tag(key: string): string {
    return this.#game.tag(string("key", key));
  }

  /** A copy of the tags, in the order of their keys. */
  tags(): Map<string, string> {
    return new Map(this.#game.tag_keys().map((key) => [key, this.tag(key)]));
  }

  /** What a cell holds. */
  cell(row: number, col: number): Player {
    return this.#game.cell(integer("row", row), integer("col", col));
  }

  /** The rows from the top. `cells().flat()` is indexed by move. */
  cells(): Player[][] {
    const [cells, cols] = [plain(this.#game.cells()), this.cols];
    return Array.from({ length: this.rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols));
  }

  /** In ultimate tic-tac-toe, how each of the nine small games stands, row after row. */
  blocks(): Outcome[] {
    return plain(this.#game.blocks());
  }

  /** The cells that are on offer as the fifth move. */
  offered(): number[] {
    return plain(this.#game.offered());
  }

  /** In Renju, the free cells that are forbidden to Black, whoever is to move. */
  forbiddenCells(): number[] {
    return plain(this.#game.forbidden_cells());
  }

  /** Why a cell is forbidden to Black, if it is. */
  foul(move: Move): Foul {
    return this.#game.foul(moveIn(this, move));
  }

  /** Throws what playing the move would. */
  checkMove(move: Move): void {
    this.#game.check_move(moveIn(this, move));
  }

  /** Whether the move can be played now. */
  isLegal(move: Move): boolean {
    try {
      return this.#game.is_legal(moveIn(this, move));
    } catch (error) {
      if (error instanceof GridRulesError) return false;
      throw error;
    }
  }

  /** Every legal move, ascending. */
  legalMoves(): number[] {
    return plain(this.#game.legal_moves());
  }

  /** The move that dropping a piece in a column would be. */
  landing(col: number): number {
    return this.#game.landing(integer("col", col));
  }

  /** The pieces that a move would flip, or in Pente capture. */
  flips(move: Move): number[] {
    return plain(this.#game.flips(moveIn(this, move)));
  }

  /** The pieces that the last move flipped or captured. */
  lastFlips(): number[] {
    return plain(this.#game.last_flips());
  }

  /** The cells of every line that won the game, or under misère rules lost it. */
  winningCells(): number[] {
    return plain(this.#game.winning_cells());
  }

  /** The moves since the start or the set-up position. */
  history(): number[] {
    return plain(this.#game.history());
  }

  /** The moves with which a player would win at once if it were their turn. */
  winningMoves(player: Player): number[] {
    return plain(this.#game.winning_moves(side(player)));
  }

  /** The moves after which a player would have two winning moves, one or both new. */
  forks(player: Player): number[] {
    return plain(this.#game.forks(side(player)));
  }

  /** In Reversi, the cells of discs that can never be flipped. */
  stableDiscs(): number[] {
    return plain(this.#game.stable_discs());
  }

  /** The name of the last named opening that the game has been in, such as "Tiger". */
  openingName(): string | undefined {
    return this.#game.opening_name();
  }

  /** A hash of the rules and the position, the same on every platform. */
  positionHash(): bigint {
    return this.#game.position_hash();
  }

  /** A hash that is also the same under the board's `symmetries`. */
  canonicalHash(): bigint {
    return this.#game.canonical_hash();
  }

  /** Counts the move sequences of this many plies. */
  perft(depth: number): number {
    return Number(this.#game.perft(integer("depth", depth)));
  }

  /** Plays this many uniformly random games from here. */
  playouts(games: number, seed: number | bigint = 0): Totals {
    const totals = this.#game.playouts(unsigned("games", games), unsigned("seed", seed));
    const [firstWon = 0, secondWon = 0, draws = 0] = totals;
    return { firstWon, secondWon, draws };
  }

  /** The position as a `Batch` shows it, [rows, cols, planes], seen by `player` or the side to move. */
  observation(player = Player.NOBODY): Uint8Array {
    return this.#game.observation(within("player", player, Player.NOBODY, Player.SECOND));
  }

  /** Which actions are legal, as a `Batch` numbers them. */
  legalActionMask(): Uint8Array {
    return this.#game.legal_action_mask();
  }

  /** The action that a move is: its column with gravity, else its cell. A pass is the last. */
  actionOf(move: Move): number {
    return this.#game.action_of(moveIn(this, move));
  }

  /** The move that an action would be now. */
  moveOf(action: number): number {
    return this.#game.move_of(integer("action", action));
  }

  /** The symmetries of the rules. The first does nothing. */
  symmetries(): Symmetry[] {
    const [maps, cells] = [this.#game.symmetries(), this.rows * this.cols];
    const size = cells + this.#game.actions();
    return Array.from({ length: maps.length / size }, (_, index) => {
      const map = maps.subarray(index * size, (index + 1) * size);
      return { cells: map.slice(0, cells), actions: map.slice(cells) };
    });
  }

  /** Reads one move without playing it. */
  readMove(name: Text): number {
    return this.#game.read_move(bytes("name", name));
  }

  /** Plays a written list of moves, all or none. */
  readMoves(text: Text): void {
    this.#game.read_moves(bytes("text", text));
  }

  /** Replaces the position with a written one. */
  readPosition(text: Text, toMove = Player.NOBODY): void {
    this.#game.read_position(bytes("text", text), sideOrNobody(toMove));
  }

  /** A move's name. */
  writeMove(move: Move): string {
    return this.#game.write_move(moveIn(this, move));
  }

  /** The history in the game's notation. */
  writeMoves(): string {
    return this.#game.write_moves();
  }

  /** The position on one line. */
  writePosition(): string {
    return this.#game.write_position();
  }

  /** The position as a labelled diagram. */
  writeDiagram(): string {
    return this.#game.write_diagram();
  }

  /**
   * The position as an SVG picture, for a board of up to 10,000 cells. With `numbers`, each piece shows
   * the move that placed it. Each move in `marks` gets a frame.
   */
  writeSvg(options: { numbers?: boolean; marks?: Iterable<Move> } = {}): string {
    checkKeys("options", options, ["numbers", "marks"]);
    const { numbers = false, marks = [] } = options;
    const cells = Int32Array.from(each("marks", marks, (move) => moveIn(this, move)));
    return this.#game.write_svg(truth("numbers", numbers), cells);
  }

  /** The game in another program's format, from which an `Archive` reads it back. */
  writeRecord(format: Format): string {
    return this.#game.write_record(within("format", format, Format.GGF, Format.PSQ));
  }

  /** The whole game as text, which every binding and every later release will open. */
  save(): string {
    return this.#game.save();
  }

  /** The save, so that `JSON.stringify` loses nothing. */
  toJSON(): string {
    return this.save();
  }

  /** The diagram. */
  toString(): string {
    return this.writeDiagram().trimEnd();
  }
}
