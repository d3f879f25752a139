// The page's bots. Each thinks in a worker of its own, so the page never waits for one.

import { type Game, WorkerBot } from "gridrules/rules";
import { reportFailure } from "./notice.js";

/** The shortest delay before a bot moves, so that the previous move can be seen. */
const PAUSE_MS = 450;

/** For hints, reviews and puzzles. */
export const advisor = new WorkerBot({ level: 10 });

/** A bot with a random seed, so that it plays differently on each visit. */
export function newPlayer(level: number): WorkerBot {
  return new WorkerBot({ level, seed: Math.floor(Math.random() * 2 ** 32) });
}

export async function unhurried<T>(thought: Promise<T>, signal: AbortSignal): Promise<T> {
  const [found] = await Promise.all([thought, new Promise((go) => setTimeout(go, PAUSE_MS))]);
  signal.throwIfAborted();
  return found;
}

/** Runs one task at a time: starting another cancels the current one. */
export class Latest {
  #controller = new AbortController();

  /** Cancels the current task, and returns the signal for the next. */
  restart(): AbortSignal {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}

/** The bots of one match, by level. */
export class Opponents {
  readonly ratings = new Map<number, number>();
  /** Whether the latest search failed. */
  hasFailed = false;
  readonly #bots = new Map<number, WorkerBot>();
  readonly #thought = new Latest();
  readonly #onNews: () => void;

  constructor(onNews: () => void) {
    this.#onNews = onNews;
  }

  /** Has a bot for each of these levels but 0, and for no other. */
  keep(levels: number[], game: Game): void {
    for (const [level, bot] of this.#bots) {
      if (!levels.includes(level) && this.#bots.delete(level)) bot.terminate();
    }
    for (const level of levels) {
      if (!level || this.#bots.has(level)) continue;
      const bot = newPlayer(level);
      this.#bots.set(level, bot);
      const note = (rating: number): void => (this.ratings.set(level, rating), this.#onNews());
      bot.rating(game).then(note, reportFailure);
    }
  }

  /** Stops any search, and starts one if there is a `level`. */
  think(level: number | undefined, game: Game, play: (move: number) => void): void {
    const [signal, bot] = [this.#thought.restart(), level && this.#bots.get(level)];
    this.hasFailed = false;
    if (!bot) return;
    unhurried(bot.choose(game, { signal }), signal).then(
      ({ move }) => play(move),
      (error) => {
        if (signal.aborted) return;
        this.hasFailed = true;
        reportFailure(error);
        this.#onNews();
      },
    );
  }
}
