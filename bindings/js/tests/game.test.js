import assert from "node:assert/strict";
import { test } from "node:test";
import {
  Archive,
  Format,
  Game,
  Kind,
  Outcome,
  Foul,
  Phase,
  SWAP,
  PASS,
  Player,
  Reason,
  Status,
} from "gridrules/rules";
import { connectCheckWin, reversiCheckMove, Tally } from "gridrules/rules";
import { after, refused } from "./support.js";

test("a game is played, undone and copied", () => {
  const game = after("connect4", "454545");
  const { kind, rows, cols, k, gravity, misere, toMove, ply, pieces, lastMove } = game;
  assert.deepEqual([kind, rows, cols, k, gravity, misere], [Kind.CONNECT, 6, 7, 4, true, false]);
  assert.deepEqual([toMove, ply, pieces, lastMove], [Player.FIRST, 6, [3, 3], 25]);
  assert.deepEqual([game.winningMoves(1), game.winningMoves(2), game.landing(3)], [[17], [18], 17]);
  const copy = game.copy();
  assert.equal(game.drop(3), Outcome.FIRST_WON);
  assert.deepEqual(game.winningCells(), [17, 24, 31, 38]);
  assert.equal(copy.playAs("1", Player.FIRST), Outcome.IN_PLAY);
  game.undoTurn(Player.SECOND);
  game.redo();
  assert.deepEqual([game.history(), game.undone], [[38, 39, 31, 32, 24, 25], 1]);
  game.reset();
  assert.deepEqual([game.lastMove, game.legalMoves().length], [undefined, 7]);
});

test("a game becomes a copy of another, of itself, and of one in another instance", () => {
  const [game, source] = [new Game("tictactoe"), after("reversi", "f5d6")];
  game.copyFrom(source);
  game.copyFrom(game);
  assert.equal(game.save(), source.save());
  game.undo();
  assert.equal(source.ply, 2);
  // These fill the instance, so the next game is made in a new one.
  for (let round = 0; round < 16; round++) new Game("gomoku:rows=2000,cols=2000");
  const later = after("connect4", "44");
  game.copyFrom(later);
  later.copyFrom(source);
  assert.deepEqual([game.writeMoves(), later.writeMoves()], ["44", "f5d6"]);
  assert.throws(() => game.copyFrom(source.save()), TypeError);
});

test("an opening rule and Renju's fouls show", () => {
  const game = after("renju:opening=rif", "h8 h9 j10");
  game.play(SWAP);
  game.readMoves("i9 a15");
  assert.deepEqual(
    [game.phase, game.swapped, game.offers, game.offered()],
    [Phase.OFFER, true, 2, [0]],
  );
  const renju = after("renju", "f8 a1 g8 a3 h9 a5 h10");
  assert.deepEqual([renju.forbiddenCells(), renju.foul("h8")], [[112], Foul.DOUBLE_THREE]);
});

test("Reversi and the variants show what is theirs", () => {
  const reversi = new Game("reversi:walls=a1");
  assert.deepEqual([reversi.flips("d3"), reversi.cell(0, 0)], [[27], Player.WALL]);
  assert.equal(new Game("reversi").perft(6), 8200);
  reversi.place(2, 3, Player.FIRST);
  assert.deepEqual([reversi.lastFlips(), reversi.score], [[27], [4, 1]]);
  const stuck = new Game("reversi:rows=4,cols=4");
  stuck.readPosition("XO../..../..../....", Player.SECOND);
  assert.deepEqual([stuck.legalMoves(), stuck.stableDiscs()], [[PASS], [0]]);
  assert.equal(after("connect6", "j10").stonesLeft, 2);
  assert.deepEqual([new Game("ultimate").block, after("ultimate", "a9").block], [undefined, 0]);
  assert.deepEqual(after("ultimate", "a9").blocks(), Array(9).fill(0));
  assert.deepEqual(after("connect4", "3344").forks(Player.FIRST), [36, 39]);
  const popout = after("popout", "1 1");
  popout.pop(0);
  assert.equal(popout.cell(5, 0), Player.SECOND);
  refused(() => popout.pop(-1), Status.OFF_BOARD, /column -1/);
});

test("a refusal has its status and message, and changes nothing", () => {
  const game = after("tictactoe", "b2");
  const before = game.save();
  refused(() => game.play(4), Status.OCCUPIED, /row 1, column 1/);
  refused(() => game.checkMove(9), Status.OFF_BOARD);
  refused(() => game.place(-1, 0, Player.SECOND), Status.OFF_BOARD, /row -1/);
  refused(() => game.playAs(0, Player.FIRST), Status.OUT_OF_TURN);
  refused(() => game.redo(), Status.NOTHING_TO_REDO);
  refused(() => game.end(Outcome.DRAW, Reason.UNSTATED), Status.BAD_ARGUMENT, /reason is 5/);
  refused(() => game.setPosition([[0, 0, 0]]), Status.BAD_SIZE);
  refused(
    () =>
      game.setPosition([
        [3, 0, 0],
        [0, 0, 0],
        [0, 0, 0],
      ]),
    Status.BAD_ARGUMENT,
  );
  refused(() => game.setTag("first", "\ud800"), Status.BAD_TEXT);
  refused(() => game.readMoves(new Uint8Array((256 << 20) + 1)), Status.TOO_LARGE);
  refused(() => new Game("chess"), Status.BAD_RULES, /chess/);
  refused(() => Game.load(before.replace("b2", "b1")), Status.BAD_SAVE);
  assert.throws(() => game.playAll([0, 1, 0]), { status: Status.OCCUPIED, position: 2 });
  assert.throws(() => game.readMoves("a1 b2"), { name: "GridRulesError", position: 3 });
  assert.equal(game.save(), before);
});

test("no argument is rounded or converted", () => {
  const game = new Game("tictactoe");
  for (const move of [1.5, NaN, 2 ** 32 + 1]) {
    refused(() => game.play(move), Status.BAD_ARGUMENT);
    refused(() => game.playAll([0, move]), Status.BAD_ARGUMENT, /at index 1/);
    assert.equal(game.isLegal(move), false);
  }
  for (const move of [undefined, null, true, 1n, [1]])
    assert.throws(() => game.play(move), TypeError);
  for (const moves of ["12", null, Array(1)]) assert.throws(() => game.playAll(moves), TypeError);
  assert.throws(() => new Game(), TypeError);
  assert.throws(() => game.drop("1"), TypeError);
  assert.throws(() => game.readMoves(4453), TypeError);
  refused(() => game.playAs(0, 257), Status.BAD_ARGUMENT);
  refused(() => game.playouts(-1), Status.BAD_ARGUMENT);
  assert.equal(game.ply, 0);
});

test("texts and positions go both ways", () => {
  const game = new Game("tictactoe");
  game.readMoves(Buffer.from("\ufeff1. b2 a1\r\n", "utf16le"));
  assert.deepEqual(game.cells(), [
    [0, 0, 0],
    [0, 1, 0],
    [2, 0, 0],
  ]);
  assert.deepEqual([game.writeMove(0), game.readMove("c1")], ["a3", 8]);
  assert.equal(`${game}`, "  a b c\n3 . . .\n2 . X .\n1 O . .\nX to move");
  assert.equal(Game.load(JSON.parse(JSON.stringify(game))).writeMoves(), "b2 a1");
  const twin = new Game("tictactoe");
  twin.setPosition(game.cells());
  assert.equal(twin.writePosition(), ".../.X./O.. X");
  assert.equal(after("tictactoe", "b2 c3").canonicalHash(), game.canonicalHash());
});

test("records keep endings and tags, and a damaged game is refused by itself", () => {
  const game = after("gomoku", "h8 i9");
  game.setTag("first", "Zoë ]🙂");
  game.end(Outcome.FIRST_WON, Reason.RESIGNED);
  for (const format of [Format.PGN, Format.SGF, Format.PSQ]) {
    const [read] = new Archive(new TextEncoder().encode(game.writeRecord(format)).buffer);
    assert.deepEqual([read.reason, [...read.tags()]], [Reason.RESIGNED, [["first", "Zoë ]🙂"]]]);
    assert.equal(read.save(), game.save());
  }
  refused(() => game.writeRecord(Format.GGF), Status.BAD_ARGUMENT);
  const archive = new Archive("448\n4453\n", "connect4");
  assert.deepEqual([archive.length, archive.game(1).ply], [2, 4]);
  refused(() => archive.game(0), Status.OFF_BOARD, /line 1/);
  refused(() => archive.game(-1), Status.BAD_ARGUMENT, /-1/);
});

test("planes, actions and symmetries", () => {
  const game = after("connect4", "1");
  assert.equal(game.observation().indexOf(1), 35 * 2 + 1);
  assert.equal(game.observation(Player.FIRST).indexOf(1), 35 * 2);
  assert.deepEqual([game.actionOf(36), game.moveOf(0), game.legalActionMask().length], [1, 28, 7]);
  assert.deepEqual([...game.symmetries()[1].actions], [6, 5, 4, 3, 2, 1, 0]);
  assert.equal(game.symmetries()[1].cells[7], 13);
});

test("the three classic questions", () => {
  const tally = new Tally(2);
  assert.deepEqual([tally.move(0, 0, 1), tally.move(1, 1, 1)], [0, 1]);
  tally.undo(1, 1, 1);
  tally.reset();
  refused(() => tally.undo(0, 0, 1), Status.BAD_COUNT);
  const board = [".WB.", "....", "....", "...."];
  const symbols = { player: "B", opponent: "W", empty: "." };
  assert.deepEqual(
    [0, 3].map((col) => reversiCheckMove(board, 0, col, symbols)),
    [true, false],
  );
  const row = [[-1, -1, null, -1, 1]];
  assert.equal(connectCheckWin(row, 0, 2, { player: -1, empty: null }), true);
  assert.equal(connectCheckWin(row, 0, 2, { player: -1, empty: null, k: 5 }), false);
  refused(
    () => connectCheckWin(row, 0, 4, { player: -1, empty: null }),
    Status.OCCUPIED,
    /another/,
  );
  refused(() => reversiCheckMove(["..", "."], 0, 0, symbols), Status.BAD_GRID, /row 1/);
  refused(() => connectCheckWin(row, 0, 2, { player: 1, empty: 1 }), Status.BAD_GRID);
});
