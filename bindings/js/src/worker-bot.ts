// Computer players that think on a thread of their own.

import { wrongType } from "./arguments.js";
import { checkGame, type Game } from "./game.js";
import { Queue } from "./queue.js";
import type { BotOptions, Limits, PuzzleLimits, SearchLimits } from "./requests.js";
import { optionsText, request } from "./requests.js";
import type { Answers, Job } from "./searcher.js";
import type { Choice, Review } from "./values.js";

export interface Abortable {
  /** Stops the search, whose promise is then rejected with the signal's reason. */
  signal?: AbortSignal;
}

export interface Progress<Found> extends Abortable {
  /** Gets what the search has found so far, about ten times a second. */
  onProgress?: (found: Found) => void;
}

/** A bot that nobody has any more still answers what it was asked. */
const abandoned = new FinalizationRegistry<Queue>((queue) => {
  const close = (): void => queue.close(undefined);
  if (queue.isIdle) close();
  else queue.add({ call: "reset" }).then(close, close);
});

/**
 * A `Bot` in a Web Worker, or in Node in a worker thread. Its first call starts the worker, which loads
 * the bots. Each call copies its game at once, and then waits for the calls before it.
 */
export class WorkerBot {
  readonly #queue: Queue;

  /** Options that cannot be read reject each call. */
  constructor(options: string | BotOptions = {}) {
    this.#queue = new Queue(optionsText(options));
    abandoned.register(this, this.#queue);
  }

  /** A move at the bot's level. Without limits, level 10 stops after a second. */
  choose(game: Game, limits: SearchLimits & Progress<Choice> = {}): Promise<Choice> {
    return this.#search("choose", game, limits);
  }

  /** The exact score and a best move, unless a limit comes first. */
  solve(game: Game, limits: SearchLimits & Progress<Choice> = {}): Promise<Choice> {
    return this.#search("solve", game, limits);
  }

  /** What each legal move is worth, best first, at full strength. */
  hints(game: Game, limits: SearchLimits & Progress<Choice[]> = {}): Promise<Choice[]> {
    return this.#search("hints", game, limits);
  }

  /** Judges each move of a game. It works from the end, so its progress lacks the first ones. */
  review(game: Game, limits: Limits & Progress<Review[]> = {}): Promise<Review[]> {
    return this.#search("review", game, limits);
  }

  /** Exactly the moves that win within so many plies, best first: 2N - 1 for a win in N. */
  puzzle(game: Game, plies: number, limits: PuzzleLimits & Abortable = {}): Promise<number[]> {
    return this.#search("puzzle", game, limits, plies);
  }

  /** So many moves to follow in a game, at random by the seed, that leave it about even. */
  opening(game: Game, plies: number, limits: Abortable = {}): Promise<number[]> {
    return this.#search("opening", game, limits, plies);
  }

  /**
   * The play that the latest search expects. If the result is proven, it runs to the end. Another search
   * may have come between, so it is refused unless the latest was of this game.
   */
  async line(game: Game): Promise<number[]> {
    return (await this.#queue.add({ lineOf: checkGame(game).save() })) as number[];
  }

  /** Makes the bot as it was when new. */
  async reset(): Promise<void> {
    await this.#queue.add({ call: "reset" });
  }

  /**
   * Ends the worker now, and rejects the calls that wait with an `AbortError`. A later call gets a new
   * worker. Without this, the worker ends once the bot is garbage.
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
    const others = job === "puzzle" || job === "opening" ? ["signal"] : ["signal", "onProgress"];
    const search = request(job, game, limits, plies, others);
    const { signal, onProgress } = limits;
    const hasProgress = onProgress !== undefined;
    if (hasProgress && typeof onProgress !== "function") {
      throw wrongType("onProgress", onProgress, "a function");
    }
    return (await this.#queue.add({ search, hasProgress }, signal, onProgress)) as Answers[J];
  }
}
