// A TypeScript program written against release 1.1, which uses every public name. Never edit it.

import * as everything from "gridrules";
import { Batch, Bot } from "gridrules";
import * as rules from "gridrules/rules";
import {
  Archive,
  connectCheckWin,
  Format,
  Game,
  Grade,
  GridRulesError,
  Kind,
  Outcome,
  PASS,
  Player,
  Reason,
  reversiCheckMove,
  Status,
  Tally,
  WorkerBot,
} from "gridrules/rules";
import type {
  Abortable,
  Board,
  BotOptions,
  Choice,
  Limits,
  Move,
  Progress,
  PuzzleLimits,
  Review,
  SearchLimits,
  Shape,
  Symmetry,
  Text,
  Totals,
} from "gridrules/rules";

let passed = 0;

/** Checks a value, and that its type is T. */
function same<T>(found: T, expected: NoInfer<T>): void {
  const shown = (value: unknown): string =>
    JSON.stringify([value], (_, part) =>
      typeof part === "bigint"
        ? `${part}n`
        : ArrayBuffer.isView(part) || part instanceof Map
          ? [part.constructor.name, ...(part as Uint8Array)]
          : part,
    );
  if (shown(found) !== shown(expected))
    throw new Error(`${shown(found)} is not ${shown(expected)}`);
  passed++;
}

function refusal(call: () => unknown): [Status, number | undefined] | undefined {
  try {
    call();
  } catch (error) {
    if (error instanceof GridRulesError && error.message) return [error.status, error.position];
  }
  return undefined;
}

function after(rules: string, moves: Text): Game {
  const game = new Game(rules);
  game.readMoves(moves);
  return game;
}

function numbered(values: Record<number, string>, first: number, names: string): void {
  names.split(/\s+/).forEach((name, index) => same(values[first + index], name));
}

same(
  Object.entries(rules).every(([name, value]) => everything[name as keyof typeof rules] === value),
  true,
);
same<number>(PASS, -2);
numbered(Player, 0, "NOBODY FIRST SECOND WALL");
numbered(Outcome, 0, "IN_PLAY FIRST_WON SECOND_WON DRAW");
numbered(Kind, 1, "TICTACTOE REVERSI CONNECT");
numbered(Reason, 0, "NONE RESIGNED OUT_OF_TIME AGREED FORFEITED UNSTATED");
numbered(Format, 1, "GGF PGN SGF PSQ");
numbered(Grade, 1, "BEST GOOD INACCURACY MISTAKE BLUNDER");
numbered(
  Status,
  0,
  `OK NULL_POINTER BAD_ARGUMENT OUT_OF_MEMORY BUFFER_TOO_SMALL INTERNAL_ERROR BAD_RULES BAD_SIZE
  BAD_GRID OFF_BOARD OCCUPIED COLUMN_FULL FLOATING FLIPS_NOTHING OUT_OF_TURN GAME_OVER CANNOT_PASS
  MUST_PASS NO_GRAVITY NOTHING_TO_UNDO NOTHING_TO_REDO BAD_COUNT BAD_POSITION NO_SIDE_TO_MOVE
  TOO_LARGE BAD_TEXT BAD_SAVE NEWER_SAVE BAD_OPTIONS NO_SEARCH FORBIDDEN`,
);

function engines(): void {
  const tally = new Tally(2);
  same([tally.move(0, 0, Player.FIRST), tally.move(1, 1, Player.FIRST)], [0, 1]);
  tally.undo(1, 1, Player.FIRST);
  tally.reset();
  same(
    refusal(() => tally.undo(0, 0, Player.FIRST)),
    [Status.BAD_COUNT, undefined],
  );
  const board: Board<string> = [".WB."];
  same(reversiCheckMove(board, 0, 0, { player: "B", opponent: "W", empty: "." }), true);
  same(connectCheckWin([[7, 0, 7]], 0, 1, { player: 7, empty: 0, k: 3 }), true);
}

function playing(): void {
  const game = new Game("connect4");
  const middle: Move = "4";
  same([game.rules, game.kind], ["connect:rows=6,cols=7,k=4,gravity=1,overlines=1", Kind.CONNECT]);
  same([game.rows, game.cols, game.k, game.stonesLeft], [6, 7, 4, 1]);
  same([game.gravity, game.misere, game.isLegal(middle)], [true, false, true]);
  same([game.play(middle), game.playAs(game.landing(4), Player.SECOND), game.drop(3)], [0, 0, 0]);
  same([game.place(4, 4, Player.SECOND), game.playAll([24, 25, 17])], [0, Outcome.FIRST_WON]);
  same(
    [game.winningCells(), game.pieces],
    [
      [17, 24, 31, 38],
      [4, 3],
    ],
  );
  game.undoTurn(Player.SECOND);
  game.redo();
  game.undo();
  same([game.ply, game.undone, game.lastMove, game.toMove], [5, 2, 24, Player.SECOND]);
  same([game.history(), game.winningMoves(Player.FIRST)], [[38, 39, 31, 32, 24], [17]]);
  same([game.cell(5, 3), game.cells()[5][4], game.outcome], [Player.FIRST, Player.SECOND, 0]);
  same(
    refusal(() => game.checkMove(38)),
    [Status.OCCUPIED, undefined],
  );
  same(
    refusal(() => game.playAll([17, 17])),
    [Status.OCCUPIED, 1],
  );
  same<bigint>(game.copy().positionHash(), game.positionHash());
  game.reset();
  const { firstWon, secondWon, draws }: Totals = game.playouts(10, 1n);
  same([game.perft(2), firstWon + secondWon + draws], [49, 10]);

  game.copyFrom(after("reversi:rows=4,cols=4", "a2 a1"));
  same([game.lastFlips(), game.stableDiscs(), game.score], [[5], [0], [3, 3]]);
  same([game.legalMoves(), game.flips("b1")], [[1, 11, 14], [5]]);
  same(after("connect4", "4455").forks(Player.FIRST), [37, 40]);
  same(after("popout", "4 4").pop(3), Outcome.IN_PLAY);
  same([after("ultimate", "e5").block, new Game("ultimate").blocks().length], [4, 9]);
}

function texts(): void {
  const game = new Game("tictactoe");
  game.setPosition(
    [
      [1, 0, 0],
      [0, 0, 0],
      [0, 0, 0],
    ],
    Player.SECOND,
  );
  same(game.writePosition(), "X../.../... O");
  game.readPosition(new TextEncoder().encode("X../.../..."), Player.SECOND);
  game.play(game.readMove("b2"));
  same([game.writeMove(4), game.writeMoves(), game.toJSON()], ["b2", "b2", game.save()]);
  same(
    [game.writeDiagram(), game.toString()].map((text) => text.includes("3 X . .")),
    [true, true],
  );
  game.setTag("first", "Ann");
  game.end(Outcome.DRAW, Reason.AGREED);
  const archive = new Archive(game.writeRecord(Format.PGN));
  same([archive.length, [...new Archive("4453\n4\n", "connect4")].length], [1, 2]);
  for (const read of [archive.game(0), Game.load(game.save())]) {
    same([read.tag("first"), read.reason], ["Ann", Reason.AGREED]);
    same(read.tags(), new Map([["first", "Ann"]]));
  }
}

const options: BotOptions = { level: 4.5, seed: 1, memoryMb: 1, book: false };
const [corner, slipped, fork] = [
  after("tictactoe", "a3"),
  after("tictactoe", "a3 b3"),
  after("connect4", "4455"),
];
const some: SearchLimits = {
  ms: 60_000,
  nodes: 1e6,
  depth: 9,
  among: ["b2", 8],
  outcomeOnly: true,
};
const each: Limits = { ms: 60_000, nodes: 1e6 };
const most: PuzzleLimits = { ms: 60_000, nodes: 1e6 };

function isSlip({ ply, player, played, best, before, after, grade }: Review): void {
  same(
    [ply, player, played, best, before, after, grade],
    [1, Player.SECOND, 1, 4, 5000, 0, Grade.BLUNDER],
  );
}

async function searches(bot: Bot | WorkerBot): Promise<void> {
  const best: Choice = await bot.solve(after("tictactoe", "a3 b3 a2 c3"));
  same(
    [best.move, best.score, best.outcome, best.plies, best.chance],
    [6, 3, Outcome.FIRST_WON, 1, 10_000],
  );
  same([best.exact, best.depth > 0, best.nodes >= 0], [true, true, true]);
  same((await bot.choose(corner, { ...some, among: [8] })).move, 8);
  same(
    (await bot.hints(corner, some)).map((hint) => hint.move),
    [4, 8],
  );
  isSlip((await bot.review(slipped, each))[1]);
  same((await bot.opening(new Game("connect4"), 2)).length, 2);
  await bot.reset();
  same((await bot.puzzle(fork, 3, most)).sort(), [37, 40]);
  same((bot instanceof Bot ? bot.line() : await bot.line(fork)).length, 3);
}

function slices(bot: Bot): void {
  const finish = (): Bot => (bot.step(1000) ? bot : finish());
  bot.start(corner, some);
  bot.startSolve(corner, some);
  same(finish().result().move, 4);
  bot.startHints(corner, some);
  same([...finish().ranking(), bot.hint("c1").chance], [4, 8, 0]);
  bot.startReview(slipped, each);
  isSlip(finish().reviews()[1]);
  bot.startPuzzle(fork, 3, most);
  same(finish().solutions().sort(), [37, 40]);
  bot.startOpening(new Game("connect4"), 1);
  same(finish().line().length, 1);
}

async function aborting(bot: WorkerBot): Promise<void> {
  const stop = new AbortController();
  const abortable: Abortable = { signal: stop.signal };
  const progress: Progress<Choice> = { ...abortable, onProgress: (best) => stop.abort(best.exact) };
  same<unknown>(await bot.solve(new Game("gomoku"), progress).catch((reason) => reason), false);
  bot.terminate();
}

function batches(): void {
  const games = [after("connect4", "121212"), after("connect4", "767676")];
  const [batch, store] = [new Batch(games), new Batch("connect4", 3)];
  const { games: count, rows, cols, planes, actions }: Shape = batch.shape;
  same([batch.length, count, rows, cols, planes, actions], [2, 2, 6, 7, 2, 7]);
  same([batch.rules, games[0].actionOf("4"), games[0].moveOf(3)], [games[0].rules, 3, 38]);
  same<Uint8Array>(batch.observation.slice(0, 84), games[0].observation(Player.FIRST));
  same<Uint8Array>(batch.legalActionMask.slice(0, 7), games[0].legalActionMask());
  const mirror: Symmetry = batch.symmetries()[1];
  same([mirror.cells[7], games[0].symmetries()[1].actions[0]], [13, 6]);
  same([...batch.canonicalHashes()], [games[0].canonicalHash(), games[0].canonicalHash()]);
  store.copySlots([1], [2], batch);
  same(store.game(2).writeMoves(), "767676");
  batch.step([0, 0]);
  same([batch.rewards, batch.currentPlayer], [Float32Array.of(1, -1, 0, 0), Int32Array.of(0, 1)]);
  same([batch.terminated, batch.finalObservation[5 * 7 * 2 + 1]], [Uint8Array.of(1, 0), 1]);
  batch.reset();
  same(batch.randomActions(1), Int32Array.of(0, 1));
}

engines();
playing();
texts();
await searches(new Bot(options));
await searches(new WorkerBot(options));
slices(new Bot("memory_mb=1"));
await aborting(new WorkerBot());
batches();
console.log(`1.1's TypeScript program: ${passed} passed`);
