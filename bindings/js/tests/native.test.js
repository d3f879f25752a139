// The package gives the native library's answers.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Game } from "gridrules";
import { searchBoth } from "../../../benches/js/both.js";
import { after, readText, root } from "./support.js";

function answers() {
  return readdirSync(new URL("core/tests/answers", root)).flatMap((file) => {
    const lines = readText(`core/tests/answers/${file}`).trimEnd().split("\n");
    const [columns, ...rows] = lines.map((line) => line.split("\t"));
    return rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]])));
  });
}

test("every release's hashes and saves", () => {
  const rows = answers();
  assert.ok(rows.length >= 270);
  for (const row of rows) {
    const game = new Game(row.rules);
    const cells = [...row["set-up"]].map(Number);
    if (cells.length) {
      const board = Array.from({ length: game.rows }, () => cells.splice(0, game.cols));
      game.setPosition(board, cells[0]);
    }
    game.playAll(row.moves.split(" ").filter(Boolean).map(Number));
    for (let undone = 0; undone < row.undone; undone++) game.undo();
    const save = row.save.replaceAll("|", "\n");
    assert.equal(game.rules, row["canonical rules"]);
    assert.equal(game.positionHash(), BigInt(`0x${row.hash}`), row.save);
    assert.equal(game.writeMoves(), row["move list"]);
    assert.equal(game.save(), save);
    assert.equal(Game.load(save).positionHash(), game.positionHash());
  }
});

test("seeded playouts are the native ones", () => {
  const program = fileURLToPath(new URL("build/test-static", root));
  const printed = execFileSync(program, { encoding: "utf8" });
  const cases = [...printed.matchAll(/^seeded\|(.*)\|(.*)\|(.*)\|/gm)];
  assert.ok(cases.length >= 7);
  for (const [, rules, moves, totals] of cases) {
    assert.equal(Object.values(after(rules, moves).playouts(1000, 7)).join(" "), totals, rules);
  }
});

test("seeded bots search exactly as native ones do", () => {
  const games = {
    "tictactoe:n=4": "b2",
    connect4: "4453",
    "connect:rows=9,cols=9": "55",
    reversi: "f5d6c3",
    "reversi:rows=6,cols=6,misere=1": "c2",
    gomoku: "h8 i9",
    renju: "h8 i9 i7",
    caro: "h8 i9",
    connect6: "j10 k11",
    pente: "j10 k11",
    popout: "4 4",
    ultimate: "e5",
  };
  for (const [rules, moves] of Object.entries(games)) {
    for (const level of [2, 4.5, 7])
      searchBoth(after(rules, moves), `level=${level},seed=7,memory_mb=2`);
    searchBoth(after(rules, moves), "level=10,seed=7,memory_mb=2,book=0", 20_000);
  }
});
