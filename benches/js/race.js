// How long searches take in WebAssembly, beside the native library. An argument picks rows by name.
import { Bot, Game } from "gridrules";
import { searchBoth } from "./both.js";

const TURNS = 3;
const SEEDS = [1, 2, 3];
const ROWS = [
  { name: "Reversi, the middle game", rules: "reversi", plies: 20, nodes: 1_000_000 },
  { name: "Reversi, the last 20 cells", rules: "reversi", plies: 40, nodes: 3_000_000 },
  { name: "Connect Four, without the book", rules: "connect4", plies: 4, nodes: 300_000 },
  { name: "Gomoku", rules: "gomoku", plies: 6, nodes: 50_000 },
];

function position(rules, plies, seed) {
  const [game, bot] = [new Game(rules), new Bot({ level: 5, seed })];
  while (game.ply < plies) game.play(bot.choose(game).move);
  return game;
}

console.log("| Search at level 10 | Node | Native | Times the time |\n|---|--:|--:|--:|");
for (const { name, rules, plies, nodes } of ROWS) {
  if (!name.includes(process.argv[2] ?? "")) continue;
  let [wasm, native] = [0, 0];
  for (const game of SEEDS.map((seed) => position(rules, plies, seed))) {
    const turns = Array.from({ length: TURNS }, () => searchBoth(game, "level=10,book=0", nodes));
    wasm += Math.min(...turns.map((turn) => turn.wasm));
    native += Math.min(...turns.map((turn) => turn.native));
  }
  const ratio = (wasm / native).toFixed(2);
  console.log(`| ${name} | ${wasm.toFixed()} ms | ${native.toFixed()} ms | ${ratio} |`);
}
