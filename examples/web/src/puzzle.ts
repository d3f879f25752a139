// Puzzles, which the library makes on demand.

import { type BoardMark, colourName, moveName } from "gridrules/board";
import { Game, Kind, Player, type WorkerBot } from "gridrules/rules";
import { advisor, Latest, newPlayer, unhurried } from "./bots.js";
import type { Problem } from "./links.js";
import { reportFailure } from "./notice.js";
import { count, lastTurnText } from "./words.js";

export interface PuzzleKind {
  name: string;
  rules: string;
  difficulty: number;
}

const GAMES = { connect4: "Connect Four", gomoku: "Gomoku", renju: "Renju", reversi: "Reversi" };
const DIFFICULTIES = ["very easy", "easy", "medium", "hard", "very hard"];

export const PUZZLE_KINDS: PuzzleKind[] = Object.entries(GAMES).flatMap(([rules, game]) =>
  DIFFICULTIES.map((word, index) => ({ name: `${game}: ${word}`, rules, difficulty: index + 1 })),
);

/** For each of the defender's moves. */
const NODES = 30_000;
let maker: WorkerBot | undefined;

/** The moves that win: in a line game, within this many `turns`. */
async function solutions(game: Game, turns: number, signal: AbortSignal): Promise<number[]> {
  if (game.kind !== Kind.REVERSI) return advisor.puzzle(game, 2 * turns - 1, { signal });
  const hints = await advisor.hints(game, { signal, nodes: Infinity, outcomeOnly: true });
  return hints.filter((hint) => hint.chance === 10_000).map((hint) => hint.move);
}

async function makeProblem(
  { rules, difficulty }: PuzzleKind,
  signal: AbortSignal,
): Promise<Problem> {
  const game = new Game(rules);
  const { moves, plies } = await (maker ??= newPlayer(10)).makePuzzle(game, difficulty, { signal });
  game.playAll(moves);
  return { game, turns: Math.ceil(plies / 2) };
}

export class Puzzle {
  game: Game;
  status = "Looking for a puzzle…";
  solver = Player.NOBODY;
  /** As it was set, once it has been found. */
  problem: Problem | undefined;
  /** The moves that keep the win. There are none while it is not the solver's turn. */
  #solutions: number[] = [];
  #turns = 0;
  #isRevealed = false;
  readonly #onChange: () => void;
  readonly #work = new Latest();

  constructor(source: PuzzleKind | Problem, onChange: () => void) {
    this.game = "rules" in source ? new Game(source.rules) : source.game.copy();
    this.#onChange = onChange;
    this.#run(async (signal) => {
      this.problem = "rules" in source ? await makeProblem(source, signal) : source;
      this.game = this.problem.game.copy();
      [this.solver, this.#turns] = [this.game.toMove, this.problem.turns];
      await this.#prepare("", signal);
    });
  }

  get isPlayable(): boolean {
    return this.#solutions.length > 0;
  }

  get marks(): BoardMark[] {
    const moves = this.#isRevealed ? this.#solutions : [];
    return moves.map((move) => ({
      move,
      tone: "good",
      text: "★",
      label: "the solution",
    }));
  }

  reveal(): void {
    this.#isRevealed = true;
    this.status = `Play ${this.#solutions.map((move) => moveName(this.game, move)).join(" or ")}.`;
    this.#onChange();
  }

  play(move: number): void {
    if (!this.#solutions.includes(move)) {
      const time = this.game.kind === Kind.REVERSI ? "" : " in time";
      this.status = `No: ${moveName(this.game, move)} does not win${time}. Try again.`;
      return this.#onChange();
    }
    this.game.play(move);
    [this.#solutions, this.#isRevealed, this.status] = [[], false, "Right."];
    this.#turns--;
    this.#run(async (signal) => {
      while (this.game.toMove && this.game.toMove !== this.solver) {
        this.#onChange();
        const defence = advisor.choose(this.game, { nodes: NODES, signal });
        this.game.play((await unhurried(defence, signal)).move);
      }
      if (this.game.outcome) this.status = `Solved! ${colourName(this.game, this.solver)} wins.`;
      else await this.#prepare(`Right. ${lastTurnText(this.game)} `, signal);
    });
  }

  close(): void {
    this.#work.restart();
  }

  #run(work: (signal: AbortSignal) => Promise<void>): void {
    work(this.#work.restart()).then(this.#onChange, reportFailure);
  }

  async #prepare(news: string, signal: AbortSignal): Promise<void> {
    this.#solutions = await solutions(this.game, this.#turns, signal);
    if (!this.isPlayable) return void (this.status = "This puzzle has no solution.");
    const goal = this.game.kind === Kind.REVERSI ? "" : ` in ${count(this.#turns, "move")}`;
    this.status = `${news}${colourName(this.game, this.solver)} to play and win${goal}.`;
  }
}
