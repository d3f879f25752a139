// What each bundler is given: all three entries of the package, imported in the plain way.
import { Bot } from "gridrules";
import "gridrules/board";
import { Game, WorkerBot } from "gridrules/rules";

export async function play() {
  const game = new Game("connect4");
  game.readMoves("17171");
  const board = Object.assign(document.createElement("gridrules-board"), { game });
  const moves = [new Bot().choose(game).move, (await new WorkerBot().choose(game)).move];
  document.body.append(
    board,
    `Both bots play ${moves.map((it) => game.writeMove(it)).join(" and ")}.`,
  );
}
