// The page's bots. Each thinks in a worker of its own, so the page never waits for one.

import { WorkerBot } from "gridrules/rules";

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
