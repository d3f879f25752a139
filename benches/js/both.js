// The same search in the npm package and in the native library, which `make build/search` builds.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Bot } from "gridrules";

const program = join(import.meta.dirname, "../../build/search");

/** Gives each side's milliseconds, and throws unless both find the same in as many nodes. */
export function searchBoth(game, options, limit) {
  const args = [game.rules, game.writeMoves(), options, String(limit ?? 0)];
  const { ms: native, ...wanted } = JSON.parse(execFileSync(program, args));
  const bot = new Bot(options);
  const began = performance.now();
  const { move, score, chance, nodes } = bot.choose(game, { nodes: limit });
  const wasm = performance.now() - began;
  assert.deepEqual({ move, score, chance, nodes }, wanted, args.join(" "));
  return { native, wasm };
}
