// The tasks of one worker, which it gets one at a time.

import { GridRulesError } from "./errors.js";
import type { FromWorker, Task } from "./messages.js";
import { spawn, type Thread } from "./thread.js";

interface Entry {
  task: Task;
  onProgress: ((found: never) => void) | undefined;
  resolve: (answer: unknown) => void;
  reject: (reason: unknown) => void;
}

export class Queue {
  readonly #options: string;
  /** The worker is running the first. An aborted one stays here until the worker has stopped it. */
  #entries: Entry[] = [];
  #thread: Thread | undefined;

  constructor(options: string) {
    this.#options = options;
  }

  get isIdle(): boolean {
    return this.#entries.length === 0;
  }

  add(task: Task, signal?: AbortSignal, onProgress?: Entry["onProgress"]): Promise<unknown> {
    signal?.throwIfAborted();
    let abort: () => void;
    return new Promise((resolve, reject) => {
      const entry = { task, onProgress, resolve, reject };
      abort = () => this.#abandon(entry, signal?.reason);
      signal?.addEventListener("abort", abort);
      if (this.#entries.push(entry) === 1) this.#next();
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  /** Ends the thread, and rejects every task. A later task gets a new thread. */
  close(reason: unknown): void {
    this.#thread?.terminate();
    this.#thread = undefined;
    for (const entry of this.#entries.splice(0)) entry.reject(reason);
  }

  #abandon(entry: Entry, reason: unknown): void {
    entry.onProgress = undefined;
    entry.reject(reason);
    if (entry === this.#entries[0]) this.#thread?.send("stop");
    else this.#entries = this.#entries.filter((other) => other !== entry);
  }

  #next(): void {
    const [entry] = this.#entries;
    try {
      if (entry) (this.#thread ??= this.#spawn()).send({ ...entry.task, options: this.#options });
      this.#thread?.setBusy(entry !== undefined);
    } catch (error) {
      this.close(error);
    }
  }

  #spawn(): Thread {
    // A thread that was ended may still have messages on their way.
    const thread: Thread = spawn(
      (message) => thread === this.#thread && this.#receive(message),
      (error) => thread === this.#thread && this.close(error),
    );
    return thread;
  }

  #receive(message: FromWorker): void {
    const [entry] = this.#entries;
    if (!entry) return;
    if ("progress" in message) {
      try {
        entry.onProgress?.(message.progress as never);
      } catch (error) {
        this.#abandon(entry, error);
      }
      return;
    }
    if ("answer" in message) {
      entry.resolve(message.answer);
    } else {
      const { message: text, status, position } = message.failure;
      entry.reject(status ? new GridRulesError(text, status, position) : new Error(text));
    }
    this.#entries.shift();
    this.#next();
  }
}
