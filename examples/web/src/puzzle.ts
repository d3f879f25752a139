// Puzzles, generated on demand: two weak bots play until one has a single way to win.

import { Game, GridRulesError, Kind, Player, Status, type WorkerBot } from "gridrules/rules";
import type { Mark } from "./board.js";
import { advisor, Latest, newPlayer, unhurried } from "./bots.js";
import { colourOf } from "./catalog.js";
import { reportFailure } from "./notice.js";
import { count, lastMoveText, spoken } from "./words.js";

export interface PuzzleKind {
  name: string;
  rules: string;
  /** The solver's moves. Reversi is won on points, so there it is how many cells are left. */
  length: number;
}

export const PUZZLE_KINDS: [PuzzleKind, ...PuzzleKind[]] = [
  { name: "Connect Four: win in 2", rules: "connect4", length: 2 },
  { name: "Connect Four: win in 3", rules: "connect4", length: 3 },
  { name: "Connect Four: win in 5", rules: "connect4", length: 5 },
  { name: "Gomoku: win in 2", rules: "gomoku", length: 2 },
  { name: "Gomoku: win in 3", rules: "gomoku", length: 3 },
  { name: "Reversi: the last 6 cells", rules: "reversi", length: 6 },
  { name: "Reversi: the last 10 cells", rules: "reversi", length: 10 },
];

/** A position that takes more work than this to judge makes no puzzle. */
const NODES = 30_000;
const LEAST_PLIES = 10;
let weakPlayer: WorkerBot | undefined;

/** The moves that win: in a line game, within this many `turns`. */
async function solutions(
  game: Game,
  turns: number,
  limits: { signal: AbortSignal; nodes: number },
): Promise<number[]> {
  if (game.kind !== Kind.REVERSI) return advisor.puzzle(game, 2 * turns - 1, limits);
  const hints = await advisor.hints(game, { ...limits, outcomeOnly: true });
  return hints.filter((hint) => hint.chance === 10_000).map((hint) => hint.move);
}

async function isPuzzle(game: Game, length: number, signal: AbortSignal): Promise<boolean> {
  if (game.ply < LEAST_PLIES || game.legalMoves().length < 3) return false;
  if (game.kind === Kind.REVERSI) {
    const free = game.rows * game.cols - game.pieces[0] - game.pieces[1];
    if (free !== length) return false;
    return (await solutions(game, length, { signal, nodes: Infinity })).length === 1;
  }
  try {
    const wins = async (turns: number): Promise<number> =>
      (await solutions(game, turns, { signal, nodes: NODES })).length;
    return (await wins(length - 1)) === 0 && (await wins(length)) === 1;
  } catch (error) {
    if (error instanceof GridRulesError && error.status === Status.NO_SEARCH) return false;
    throw error;
  }
}

async function find({ rules, length }: PuzzleKind, signal: AbortSignal): Promise<Game> {
  const game = new Game(rules);
  weakPlayer ??= newPlayer(2);
  while (!(await isPuzzle(game, length, signal))) {
    if (game.play((await weakPlayer.choose(game, { signal })).move)) game.reset();
  }
  return game;
}

export class Puzzle {
  game: Game;
  status = "Looking for a puzzle…";
  solver = Player.NOBODY;
  /** The moves that keep the win. There are none while it is not the solver's turn. */
  #solutions: number[] = [];
  #turns: number;
  #isRevealed = false;
  readonly #onChange: () => void;
  readonly #work = new Latest();

  constructor(kind: PuzzleKind, onChange: () => void) {
    [this.game, this.#turns, this.#onChange] = [new Game(kind.rules), kind.length, onChange];
    this.#run(async (signal) => {
      this.game = await find(kind, signal);
      this.solver = this.game.toMove;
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
    this.#solutions = await solutions(this.game, this.#turns, { signal, nodes: Infinity });
    const goal = this.game.kind === Kind.REVERSI ? "" : ` in ${count(this.#turns, "move")}`;
    this.status = `${news}${colourOf(this.game, this.solver)} to play and win${goal}.`;
  }
}
