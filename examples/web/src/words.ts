// What the page says of turns and results.

import { colourName, moveName } from "gridrules/board";
import {
  type Game,
  Kind,
  MORE,
  Outcome,
  PASS,
  Phase,
  Player,
  Reason,
  STAY,
  SWAP,
} from "gridrules/rules";
import { entryOf, nameOf, other } from "./catalog.js";

export function percent(chance: number): number {
  // Only a proof is certain.
  return chance % 10_000 === 0 ? chance / 100 : Math.min(Math.max(Math.round(chance / 100), 1), 99);
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** What each side's tally counts, if the game has one. */
export function unitOf(game: Game): string | undefined {
  return { reversi: "disc", pente: "captured pair", keryo: "captured stone" }[entryOf(game).id];
}

export function tallies(game: Game): [number, number] {
  return game.kind === Kind.REVERSI ? game.pieces : game.score;
}

function deed(before: Game, moves: number[]): string {
  const [last = PASS, names] = [
    moves.at(-1),
    moves.map((it) => moveName(before, it)).join(" and "),
  ];
  if (last === PASS) return before.legalMoves().length > 1 ? "passed" : "had to pass";
  if (last === SWAP) return `swapped, and now has ${colourName(before, other(before.toMove))}`;
  if (last === STAY) return "kept that colour";
  if (last === MORE) return "chose to place two more stones";
  if (last < 0) return `chose to ${names}`;
  if (before.phase === Phase.KEEP) return `kept ${names}`;
  return `${before.phase === Phase.OFFER ? "offered" : "played"} ${names}`;
}

export function lastTurnText(game: Game): string {
  if (game.ply === 0 || game.reason) return "";
  const [before, history] = [game.copy(), game.history()];
  before.undo();
  // The second stone of a turn in Connect6 is told with the first.
  const isSecond = entryOf(game).id === "connect6" && before.stonesLeft === 1 && before.ply > 1;
  return `${nameOf(before, before.toMove)} ${deed(before, history.slice(isSecond ? -2 : -1))}.`;
}

/** What the player to move is asked to do. */
export function turnText(game: Game): string {
  const [name, left, legal] = [nameOf(game, game.toMove), game.stonesLeft, game.legalMoves()];
  if (legal.length === 1 && legal[0] === PASS) return `${name} has no move, and must pass.`;
  const tasks: Record<Phase, string> = {
    [Phase.PLAY]: `to move${left > 1 ? ", with two stones" : ""}`,
    [Phase.PLACE]: `to place ${count(left, "stone")} of the opening`,
    [Phase.CHOOSE]: "to choose a colour",
    [Phase.DECLARE]: "to say how many fifth moves will be offered",
    [Phase.OFFER]: `to offer ${count(left, "fifth move")}`,
    [Phase.KEEP]: "to keep one of the offered moves",
  };
  return `${name} ${tasks[game.phase]}.`;
}

function drawText(game: Game): string {
  if (game.reason) return "It is a draw.";
  if (game.lastMove === PASS) return "Both sides passed, so it is a draw.";
  const hasRoom = game.cells().flat().includes(Player.NOBODY);
  const canRepeat = /^popout|keep=/.test(game.rules);
  return canRepeat && hasRoom
    ? "The same position came three times, so it is a draw."
    : "It is a draw.";
}

export function resultText(game: Game): string {
  if (game.outcome === Outcome.DRAW) return drawText(game);
  const side = game.outcome === Outcome.FIRST_WON ? Player.FIRST : Player.SECOND;
  const [winner, loser] = [nameOf(game, side), nameOf(game, other(side))];
  const ordered = ([first, second]: [number, number]): [number, number] =>
    side === Player.FIRST ? [first, second] : [second, first];
  const [won, lost] = ordered(tallies(game));
  const causes: Partial<Record<Reason, string>> = {
    [Reason.RESIGNED]: `${loser} resigned. `,
    [Reason.OUT_OF_TIME]: `${loser} ran out of time. `,
    [Reason.FORFEITED]: `${loser} forfeited. `,
  };
  if (game.reason) return `${causes[game.reason] ?? ""}${winner} wins!`;
  if (game.kind === Kind.REVERSI) {
    const score = ordered(game.score);
    const note = ` A tournament gives the winner the empty cells too: ${score.join(" to ")}.`;
    const how = `${game.misere ? " by having fewer" : ""}, ${count(won, "disc")} to ${lost}`;
    return `${winner} wins${how}!${score[0] === won ? "" : note}`;
  }
  const isLine = game.winningCells().length > 0;
  if (game.misere)
    return `${loser} made ${isLine ? "a line" : "the last capture"}, which loses. ${winner} wins!`;
  return `${winner} wins${isLine ? "" : ` with ${count(won, unitOf(game) ?? "point")}`}!`;
}
