// The page's bots. Each thinks in a worker of its own, so the page never waits for one.

import { WorkerBot } from "gridrules/rules";

/** How long a bot's move is held back at least, so that the last one can be seen. */
const PAUSE_MS = 450;

/** For hints, reviews and puzzles. */
export const advisor = new WorkerBot({ level: 10 });

/** One that plays differently on each visit. */
export function newPlayer(level: number): WorkerBot {
  return new WorkerBot({ level, seed: Math.floor(Math.random() * 2 ** 32) });
}

export async function unhurried<T>(thought: Promise<T>, signal: AbortSignal): Promise<T> {
  const [found] = await Promise.all([thought, new Promise((go) => setTimeout(go, PAUSE_MS))]);
  signal.throwIfAborted();
  return found;
}

/** Work of which only the latest matters. */
export class Latest {
  #controller = new AbortController();

  /** Calls off the work before, and gives the signal for the next. */
  restart(): AbortSignal {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}
