import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Game, GridRulesError } from "gridrules";

export const root = new URL("../../../", import.meta.url);
export const readText = (path) => readFileSync(new URL(path, root), "utf8");

export function after(rules, moves) {
  const game = new Game(rules);
  game.readMoves(moves);
  return game;
}

export function refused(act, status, message = /./) {
  assert.throws(act, (error) => {
    assert.ok(error instanceof GridRulesError, error);
    assert.equal(error.status, status, error.message);
    assert.match(error.message, message);
    return true;
  });
}
