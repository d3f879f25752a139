// Computer players that think on the caller's thread.

import { amount, integer, string } from "./arguments.js";
import type { Game } from "./game.js";
import type { BotOptions, Limits, PuzzleLimits, SearchLimits } from "./requests.js";
import { optionsText, request } from "./requests.js";
import { type Answers, type Job, Searcher } from "./searcher.js";
import type { Choice, Move, Review } from "./values.js";

/** Engines move to optimised code only between calls, so even a whole search is made of slices. */
const SLICE_MS = 10;

/**
 * A computer player for any game. It keeps its tables from one search to the next. It blocks its
 * thread, so in a page use `start` and `step`, or a `WorkerBot`.
 */
export class Bot {
  readonly #searcher: Searcher;

  constructor(options: string | BotOptions = {}) {
    this.#searcher = new Searcher(optionsText(options));
  }

  /** Makes the bot as it was when new. */
  reset(): void {
    this.#searcher.reset();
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

  /** What each legal move is worth, best first, at full strength. Without limits it takes a second. */
  hints(game: Game, limits?: SearchLimits): Choice[] {
    this.startHints(game, limits);
    return this.#finish("hints");
  }

  /** Judges each move of a game. The limits are for each, which without any takes up to 45 ms. */
  review(game: Game, limits?: Limits): Review[] {
    this.startReview(game, limits);
    return this.#finish("review");
  }

  /**
   * Exactly the moves that win within so many plies, best first: 2N - 1 for a win in N. To reach a
   * limit before it knows is `Status.NO_SEARCH`.
   */
  puzzle(game: Game, plies: number, limits?: PuzzleLimits): number[] {
    this.startPuzzle(game, plies, limits);
    return this.#finish("puzzle");
  }

  /** So many moves to follow in a game, at random by the seed, that leave it about even. */
  opening(game: Game, plies: number): number[] {
    this.startOpening(game, plies);
    return this.#finish("opening");
  }

  /** Begins `choose` on a copy of the position, for `step` to carry on. */
  start(game: Game, limits: SearchLimits = {}): void {
    this.#searcher.start(request("choose", game, limits));
  }

  /** Begins `solve` likewise. */
  startSolve(game: Game, limits: SearchLimits = {}): void {
    this.#searcher.start(request("solve", game, limits));
  }

  /** Begins `hints` likewise, for `hint` and `ranking`. */
  startHints(game: Game, limits: SearchLimits = {}): void {
    this.#searcher.start(request("hints", game, limits));
  }

  /** Begins `review` likewise, for `reviews`. */
  startReview(game: Game, limits: Limits = {}): void {
    this.#searcher.start(request("review", game, limits));
  }

  /** Begins `puzzle` likewise, for `solutions`. */
  startPuzzle(game: Game, plies: number, limits: PuzzleLimits = {}): void {
    this.#searcher.start(request("puzzle", game, limits, plies));
  }

  /** Begins `opening` likewise, for `line`. */
  startOpening(game: Game, plies: number): void {
    this.#searcher.start(request("opening", game, {}, plies));
  }

  /** Thinks for about so many milliseconds, and says whether the search is done. */
  step(ms: number): boolean {
    return this.#searcher.step(amount("ms", ms));
  }

  /** The best move of the latest search, so far. */
  result(): Choice {
    return this.#searcher.result();
  }

  /** What the latest search for hints makes of a legal move, so far. */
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

  /** What the latest review has judged so far, in the order of play. It works from the end. */
  reviews(): Review[] {
    return this.#searcher.reviews();
  }

  /** The play that the latest search expects. If the result is proven, it runs to the end. */
  line(): number[] {
    return this.#searcher.line();
  }

  #finish<J extends Job>(job: J): Answers[J] {
    while (!this.#searcher.step(SLICE_MS));
    return this.#searcher.answer(job);
  }
}
