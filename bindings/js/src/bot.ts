// Computer players that think on the caller's thread.

import { amount, integer, string } from "./arguments.js";
import type { DataName } from "./data.js";
import { checkGame, type Game } from "./game.js";
import type { BotOptions, Limits, PuzzleLimits, SearchLimits } from "./requests.js";
import { optionsText, request } from "./requests.js";
import { type Answers, type Job, type Request, Searcher } from "./searcher.js";
import type { Choice, Move, Puzzle, Review } from "./values.js";
import code from "./wasm/bots-code.js";
import caro from "./wasm/caro-data.js";
import connect4 from "./wasm/connect4-data.js";
import gomoku from "./wasm/gomoku-data.js";
import renju from "./wasm/renju-data.js";
import reversi from "./wasm/reversi-data.js";

const DATA = { caro, connect4, gomoku, renju, reversi };
/** JavaScript engines switch to optimised code only between calls, so every search runs in slices. */
const SLICE_MS = 10;

/**
 * A computer player for any game. It keeps its tables from one search to the next. It blocks its
 * thread, so in a page use `start` and `step`, or a `WorkerBot`.
 */
export class Bot {
  readonly #searcher: Searcher;
  readonly #loaded = new Set<DataName | undefined>();

  constructor(options: string | BotOptions = {}) {
    this.#searcher = new Searcher(code, optionsText(options));
  }

  /** Restores the bot to its initial state. */
  reset(): void {
    this.#searcher.reset();
  }

  /** Its Elo rating in this game, as measured against programs and not people. */
  rating(game: Game): number {
    return this.#searcher.rating(checkGame(game).rules);
  }

  /** A move at the bot's level. Without limits, level 10 stops after a second. */
  choose(game: Game, limits?: SearchLimits): Choice {
    this.start(game, limits);
    return this.#finish("choose");
  }

  /** The exact score and a best move, unless a limit comes first. */
  solve(game: Game, limits?: SearchLimits): Choice {
    this.startSolve(game, limits);
    return this.#finish("solve");
  }

  /** Scores each legal move, best first, at full strength. Without limits it takes a second. */
  hints(game: Game, limits?: SearchLimits): Choice[] {
    this.startHints(game, limits);
    return this.#finish("hints");
  }

  /** Grades each move of a game. The limits apply to each move. Without any, it is repeatable. */
  review(game: Game, limits?: Limits): Review[] {
    this.startReview(game, limits);
    return this.#finish("review");
  }

  /**
   * Every move that wins within `plies`, best first. A win in N moves is 2N - 1 plies. If a limit
   * stops the search before it has decided every move, this throws `Status.NO_SEARCH`.
   */
  puzzle(game: Game, plies: number, limits?: PuzzleLimits): number[] {
    this.startPuzzle(game, plies, limits);
    return this.#finish("puzzle");
  }

  /** A puzzle of a difficulty from 1 to 5, made by playing on from `game`. The seed decides it. */
  makePuzzle(game: Game, difficulty: number): Puzzle {
    this.startMakingPuzzle(game, difficulty);
    return this.#finish("makePuzzle");
  }

  /** A random balanced start: `plies` moves, chosen by the seed, that leave the game even. */
  opening(game: Game, plies: number): number[] {
    this.startOpening(game, plies);
    return this.#finish("opening");
  }

  /** Starts `choose` on a copy of the position. Call `step` until done, then `result`. */
  start(game: Game, limits: SearchLimits = {}): void {
    this.#start(request("choose", game, limits));
  }

  /** Starts `solve`. Call `step` until done, then `result`. */
  startSolve(game: Game, limits: SearchLimits = {}): void {
    this.#start(request("solve", game, limits));
  }

  /** Starts `hints`. Call `step` until done, then `hint` and `ranking`. */
  startHints(game: Game, limits: SearchLimits = {}): void {
    this.#start(request("hints", game, limits));
  }

  /** Starts `review`. Call `step` until done, then `reviews`. */
  startReview(game: Game, limits: Limits = {}): void {
    this.#start(request("review", game, limits));
  }

  /** Starts `puzzle`. Call `step` until done, then `solutions`. */
  startPuzzle(game: Game, plies: number, limits: PuzzleLimits = {}): void {
    this.#start(request("puzzle", game, limits, plies));
  }

  /** Starts `makePuzzle`. Call `step` until done, then `madePuzzle`. */
  startMakingPuzzle(game: Game, difficulty: number): void {
    this.#start(request("makePuzzle", game, {}, integer("difficulty", difficulty)));
  }

  /** Starts `opening`. Call `step` until done, then `line`. */
  startOpening(game: Game, plies: number): void {
    this.#start(request("opening", game, {}, plies));
  }

  /** Searches for about `ms` milliseconds, and returns whether the search is done. */
  step(ms: number): boolean {
    return this.#searcher.step(amount("ms", ms));
  }

  /** The best move of the latest search, so far. */
  result(): Choice {
    return this.#searcher.result();
  }

  /** The result so far for one legal move, from the latest search for hints. */
  hint(move: Move): Choice {
    const checked = typeof move === "string" ? string("move", move) : integer("move", move);
    return this.#searcher.hint(checked);
  }

  /** The moves of the latest search for hints, best first. */
  ranking(): number[] {
    return this.#searcher.ranking();
  }

  /** Every move that solves the latest puzzle, best first. */
  solutions(): number[] {
    return this.#searcher.solutions();
  }

  /** The puzzle that was made, once the search is done. */
  madePuzzle(): Puzzle {
    return this.#searcher.madePuzzle();
  }

  /** The moves reviewed so far, in the order of play. It works from the end. */
  reviews(): Review[] {
    return this.#searcher.reviews();
  }

  /** The principal variation of the latest search. If the result is proven, it runs to the end. */
  line(): number[] {
    return this.#searcher.line();
  }

  #start(search: Request): void {
    if (search.data && !this.#loaded.has(search.data)) this.#searcher.load(DATA[search.data]);
    this.#loaded.add(search.data);
    this.#searcher.start(search);
  }

  #finish<J extends Job>(job: J): Answers[J] {
    while (!this.#searcher.step(SLICE_MS));
    return this.#searcher.answer(job);
  }
}
