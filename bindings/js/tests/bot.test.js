import assert from "node:assert/strict";
import { test } from "node:test";
import { Batch, Bot, Fault, Game, Grade, Outcome, Status } from "gridrules";
import { after, refused } from "./support.js";

test("a bot solves, hints, reviews and finds puzzles", () => {
  const [bot, game] = [new Bot(), after("connect4", "4453")];
  const { score, exact, outcome, plies, chance } = bot.solve(game);
  assert.deepEqual([score, exact, outcome, plies, chance], [-2, true, Outcome.SECOND_WON, 36, 0]);
  const hints = bot.hints(after("tictactoe", "a1"), { nodes: Infinity });
  assert.deepEqual(
    hints.map((hint) => hint.chance),
    [5000, 0, 0, 0, 0, 0, 0, 0],
  );
  assert.deepEqual([bot.hint("b2"), bot.ranking()[0]], [hints[0], 4]);
  const reviews = bot.review(after("tictactoe", "b2 b3 a1 c3 a3 a2 c1"), { nodes: 100_000 });
  const { best, refutation, betterLine, cells, ...blunder } = reviews[1];
  assert.deepEqual(blunder, {
    ply: 1,
    player: 2,
    played: 1,
    before: 5000,
    after: 0,
    grade: Grade.BLUNDER,
    reason: Fault.ALLOWED_WIN,
    count: 3,
    bestPlies: 0,
    playedPlies: 6,
  });
  assert.deepEqual([refutation.length, betterLine[0], cells], [5, best, [refutation[0]]]);
  const [made, puzzle] = [bot.makePuzzle(new Game("connect4"), 2), new Game("connect4")];
  puzzle.playAll(made.moves);
  assert.deepEqual(bot.puzzle(puzzle, made.plies), [made.solution]);
  assert.equal(after("reversi", "f5f6").openingName(), "Diagonal");
  assert.match(after("gomoku", "h8").writeSvg({ numbers: true, marks: ["a1"] }), /">1<\/text>/);
  assert.equal(new Bot({ rating: bot.rating(game) }).rating(game), bot.rating(game));
  assert.equal(bot.choose(after("connect4", "44335")).resign, true);
  assert.ok([0, 2, 6, 8].includes(best));
  assert.deepEqual(bot.puzzle(after("connect4", "3344"), 3).sort(), [36, 39]);
  assert.equal(bot.line().length, 3);
  assert.equal(bot.opening(new Game("reversi"), 4).length, 4);
  assert.equal(bot.choose(game, { among: ["1"] }).move, 35);
});

test("slices, a reset and either form of options give the same move", () => {
  const game = after("reversi", "f5d6");
  const bot = new Bot({ level: 8.5 + 0.1 + 0.1, seed: 2n ** 64n - 1n, memoryMb: 2 });
  const whole = bot.choose(game);
  bot.reset();
  bot.start(game);
  while (!bot.step(0.05));
  assert.deepEqual(bot.result(), whole);
  assert.deepEqual(new Bot("level=8.7,seed=18446744073709551615,memory_mb=2").choose(game), whole);
});

test("a limit that is already spent still gives a legal move", () => {
  const [bot, game] = [new Bot("level=10"), new Game("gomoku")];
  for (const limits of [{ ms: 0 }, { ms: -5 }, { nodes: 0 }, { depth: 1 }]) {
    assert.ok(game.isLegal(bot.solve(game, limits).move));
  }
});

test("bad options and limits are refused", () => {
  const [bot, game] = [new Bot(), new Game("tictactoe")];
  refused(() => new Bot({ level: 11 }), Status.BAD_OPTIONS, /11/);
  for (const memoryMb of [4000, 65_536]) refused(() => new Bot({ memoryMb }), Status.OUT_OF_MEMORY);
  refused(() => bot.result(), Status.NO_SEARCH);
  refused(() => bot.choose(game, { ms: NaN }), Status.BAD_ARGUMENT);
  refused(() => bot.choose(game, { depth: -1 }), Status.BAD_ARGUMENT);
  refused(() => bot.choose(game, { among: [9] }), Status.OFF_BOARD);
  refused(() => bot.choose(after("tictactoe", "a1 b1 a2 b2 a3")), Status.GAME_OVER);
  assert.throws(() => bot.solve(game, { seconds: 1 }), /no key "seconds"/);
  assert.throws(() => new Bot(5), TypeError);
  assert.throws(() => bot.choose(game.save()), TypeError);
});

test("a batch steps, ends games and begins them again", () => {
  const batch = new Batch([after("tictactoe", "a3 a2 b3 b2"), new Game("tictactoe")]);
  assert.throws(() => batch.step([2, 9]), { status: Status.OFF_BOARD, position: 1 });
  batch.step([2, 4]);
  const { terminated, rewards, currentPlayer, observation, finalObservation } = batch;
  assert.deepEqual([...terminated, ...rewards, ...currentPlayer], [1, 0, 1, -1, 0, 0, 0, 1]);
  const pieces = (planes) => planes.filter(Boolean).length;
  assert.deepEqual([observation, finalObservation, batch.legalActionMask].map(pieces), [1, 6, 17]);
  batch.copySlots([1], [0]);
  const other = new Batch("tictactoe", 3);
  other.copySlots([0], [2], batch);
  assert.deepEqual(
    [other.length, other.rules, other.game(2).writeMoves()],
    [3, "tictactoe:n=3", "b2"],
  );
  assert.equal(other.canonicalHashes()[2], after("tictactoe", "b2").canonicalHash());
  other.step(other.randomActions(1));
  assert.equal(other.game(2).ply, 2);
  other.reset();
  assert.equal(pieces(other.observation), 0);
  refused(() => new Batch("tictactoe", -1), Status.BAD_SIZE);
});

test("nothing needs freeing, even in a loop that never yields", () => {
  const kept = after("gomoku:rows=2000,cols=2000", "a1");
  const before = process.memoryUsage.rss();
  let most = 0;
  // The bots alone would take 640 MiB, and so would the games.
  for (let round = 0; round < 20; round++) {
    new Bot({ memoryMb: 32 });
    for (let copy = 0; copy < 9; copy++) assert.equal(kept.copy().ply, 1);
    most = Math.max(most, process.memoryUsage.rss() - before);
  }
  assert.equal(kept.writeMoves(), "a1");
  assert.ok(most < 512 << 20, `${most} bytes`);
});
