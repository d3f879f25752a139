// Puzzles, which the library makes on demand.

import { Game, Kind, Player, type WorkerBot } from "gridrules/rules";
import type { Mark } from "./board.js";
import { advisor, Latest, newPlayer, unhurried } from "./bots.js";
import { colourOf } from "./catalog.js";
import { reportFailure } from "./notice.js";
import { count, lastMoveText, spoken } from "./words.js";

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

export class Puzzle {
  game: Game;
  status = "Looking for a puzzle…";
  solver = Player.NOBODY;
  /** The moves that keep the win. There are none while it is not the solver's turn. */
  #solutions: number[] = [];
  #turns = 0;
  #isRevealed = false;
  readonly #onChange: () => void;
  readonly #work = new Latest();

  constructor(kind: PuzzleKind, onChange: () => void) {
    [this.game, this.#onChange] = [new Game(kind.rules), onChange];
    this.#run(async (signal) => {
      maker ??= newPlayer(10);
      const { moves, plies } = await maker.makePuzzle(this.game, kind.difficulty, { signal });
      this.game.playAll(moves);
      [this.solver, this.#turns] = [this.game.toMove, (plies + 1) / 2];
      await this.#prepare("", signal);
    });
  }

  get isPlayable(): boolean {
    return this.#solutions.length > 0;
  }

  get marks(): Mark[] {
    const moves = this.#isRevealed ? this.#solutions : [];
    return moves.map((move) => ({
      move,
      kind: "hint leading star",
      text: "★",
      label: "the solution",
    }));
  }

  reveal(): void {
    this.#isRevealed = true;
    this.status = `Play ${this.#solutions.map((move) => spoken(this.game, move)).join(" or ")}.`;
    this.#onChange();
  }

  play(move: number): void {
    if (!this.#solutions.includes(move)) {
      const time = this.game.kind === Kind.REVERSI ? "" : " in time";
      this.status = `No: ${spoken(this.game, move)} does not win${time}. Try again.`;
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
      if (this.game.outcome) this.status = `Solved! ${colourOf(this.game, this.solver)} wins.`;
      else await this.#prepare(`Right. ${lastMoveText(this.game)} `, signal);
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
    const goal = this.game.kind === Kind.REVERSI ? "" : ` in ${count(this.#turns, "move")}`;
    this.status = `${news}${colourOf(this.game, this.solver)} to play and win${goal}.`;
  }
}
