// Computer players that think on a thread of their own.

import { integer, wrongType } from "./arguments.js";
import { checkGame, type Game } from "./game.js";
import { Queue } from "./queue.js";
import type { BotOptions, Limits, PuzzleLimits, SearchLimits } from "./requests.js";
import { optionsText, request } from "./requests.js";
import type { Answers, Job } from "./searcher.js";
import type { Choice, Puzzle, Review } from "./values.js";

export interface Abortable {
  /** Stops the search, whose promise is then rejected with the signal's reason. */
  signal?: AbortSignal;
}

export interface Progress<Found> extends Abortable {
  /** Gets what the search has found so far, about ten times a second. */
  onProgress?: (found: Found) => void;
}

/**
 * A `Bot` in a Web Worker, or in Node in a worker thread. Its first call starts the worker, which loads
 * the bots. Each call copies its game at once, and then waits for the calls before it.
 */
export class WorkerBot {
  readonly #queue: Queue;

  /** If the worker refuses the options, every call is rejected. */
  constructor(options: string | BotOptions = {}) {
    this.#queue = new Queue(optionsText(options));
  }

  /** A move at the bot's level. Without limits, level 10 stops after a second. */
  choose(game: Game, limits: SearchLimits & Progress<Choice> = {}): Promise<Choice> {
    return this.#search("choose", game, limits);
  }

  /** The exact score and a best move, unless a limit comes first. */
  solve(game: Game, limits: SearchLimits & Progress<Choice> = {}): Promise<Choice> {
    return this.#search("solve", game, limits);
  }

  /** Scores each legal move, best first, at full strength. */
  hints(game: Game, limits: SearchLimits & Progress<Choice[]> = {}): Promise<Choice[]> {
    return this.#search("hints", game, limits);
  }

  /** Grades each move of a game. It works from the last move, so progress reports lack the first moves. */
  review(game: Game, limits: Limits & Progress<Review[]> = {}): Promise<Review[]> {
    return this.#search("review", game, limits);
  }

  /** Every move that wins within `plies`, best first. A win in N moves is 2N - 1 plies. */
  puzzle(game: Game, plies: number, limits: PuzzleLimits & Abortable = {}): Promise<number[]> {
    return this.#search("puzzle", game, limits, plies);
  }

  /** A puzzle of a difficulty from 1 to 5, made by playing on from `game`. The seed decides it. */
  async makePuzzle(game: Game, difficulty: number, limits: Abortable = {}): Promise<Puzzle> {
    return this.#search("makePuzzle", game, limits, integer("difficulty", difficulty));
  }

  /** A random balanced start: `plies` moves, chosen by the seed, that leave the game even. */
  opening(game: Game, plies: number, limits: Abortable = {}): Promise<number[]> {
    return this.#search("opening", game, limits, plies);
  }

  /**
   * The principal variation of the latest search. If the result is proven, it runs to the end. It is refused
   * unless the latest search was of this game.
   */
  async line(game: Game): Promise<number[]> {
    return (await this.#queue.add({ lineOf: checkGame(game).save() })) as number[];
  }

  /** Its Elo rating in this game, as measured against programs and not people. */
  async rating(game: Game): Promise<number> {
    return (await this.#queue.add({ ratingIn: checkGame(game).rules })) as number;
  }

  /** Restores the bot to its initial state. */
  async reset(): Promise<void> {
    await this.#queue.add({ call: "reset" });
  }

  /**
   * Ends the worker now, and rejects the calls that wait with an `AbortError`. A later call gets a new
   * worker. You need not call it: a worker that stays idle ends by itself.
   */
  terminate(): void {
    this.#queue.close(new DOMException("the bot was terminated", "AbortError"));
  }

  async #search<J extends Job>(
    job: J,
    game: Game,
    limits: SearchLimits & Progress<Answers[J]>,
    plies?: number,
  ): Promise<Answers[J]> {
    const others = ["puzzle", "makePuzzle", "opening"].includes(job)
      ? ["signal"]
      : ["signal", "onProgress"];
    const search = request(job, game, limits, plies, others);
    const { signal, onProgress } = limits;
    const hasProgress = onProgress !== undefined;
    if (hasProgress && typeof onProgress !== "function") {
      throw wrongType("onProgress", onProgress, "a function");
    }
    return (await this.#queue.add({ search, hasProgress }, signal, onProgress)) as Answers[J];
  }
}
