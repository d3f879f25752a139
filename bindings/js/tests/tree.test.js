import assert from "node:assert/strict";
import { test } from "node:test";
import { Archive, Format, Game, Mark, Player, Reason, Status, Tree } from "gridrules/rules";
import { after, refused } from "./support.js";

test("a tree is edited and written", () => {
  const tree = new Archive("(;GM[4]RE[B+R];B[hh]LB[aa:x];W[ig])").tree(0);
  const last = tree.last();
  const { parent } = tree.node(last);
  const other = tree.add(parent, "i7");
  tree.setComment(other, "Zoë");
  tree.setMark(other, Mark.GOOD);
  tree.setClock(other, 1500, undefined);
  const notes = { comment: "Zoë", mark: Mark.GOOD, leftMs: 1500, spentMs: undefined };
  assert.deepEqual(tree.node(other), { parent, move: 128, player: Player.SECOND, ...notes });
  assert.deepEqual([tree.children(parent), tree.skipped()], [[last, other], ["1 LB value"]]);
  assert.deepEqual([tree.game(last).reason, tree.game(other).reason], [Reason.RESIGNED, 0]);
  assert.equal(Tree.load(tree.save()).save(), tree.save());
  tree.promote(other);
  tree.remove(last);
  assert.ok(tree.writeRecord(Format.PGN).includes("1. h8 i7! {[%clk 0:00:01.5] Zoë} 1-0"));
});

test("a refused edit changes nothing", () => {
  const game = after("connect4", "44");
  const tree = new Tree(game);
  refused(() => tree.add(0, 0), Status.FLOATING);
  refused(() => tree.node(-1), Status.BAD_ARGUMENT, /-1/);
  refused(() => tree.setMark(1, 7), Status.BAD_ARGUMENT);
  refused(() => tree.setClock(1, -5, undefined), Status.BAD_ARGUMENT);
  refused(() => tree.setGame(new Game("reversi")), Status.BAD_ARGUMENT);
  assert.equal(tree.save(), game.save());
});

test("WTHOR's names", () => {
  const [games, names] = [new Uint8Array(16 + 68), new Uint8Array(16 + 20)];
  games.set([20, 26, 1, 1, 1]);
  names.set([1, 0, 0, 0, 0, 0, 0, 0, 65], 8);
  const archive = new Archive(games);
  archive.addNames(names);
  assert.equal(archive.game(0).tag("first"), "A");
});
