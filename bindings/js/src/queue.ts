// The tasks of one bot, which its worker gets one at a time.

import { type DataName, importData } from "./data.js";
import { GridRulesError } from "./errors.js";
import { markBusy, markIdle } from "./idle.js";
import type { FromWorker, Memento, Task } from "./messages.js";
import { spawn, type Thread } from "./thread.js";

interface Entry {
  task: Task;
  isSent: boolean;
  onProgress: ((found: never) => void) | undefined;
  resolve: (answer: unknown) => void;
  reject: (reason: unknown) => void;
}

export class Queue {
  readonly #options: string;
  /** The first is the worker's. Once it is sent, it stays here until the worker has ended it. */
  #entries: Entry[] = [];
  #thread: Thread | undefined;
  /** The data that the thread has been sent. */
  readonly #sent = new Set<DataName | undefined>();
  #memento: Memento | undefined;

  constructor(options: string) {
    this.#options = options;
  }

  add(task: Task, signal?: AbortSignal, onProgress?: Entry["onProgress"]): Promise<unknown> {
    signal?.throwIfAborted();
    let abort: () => void;
    return new Promise((resolve, reject) => {
      const entry = { task, isSent: false, onProgress, resolve, reject };
      abort = () => this.#abandon(entry, signal?.reason);
      signal?.addEventListener("abort", abort);
      if (this.#entries.push(entry) === 1) this.#next();
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  /** Ends the thread, and rejects every task. A later task gets a new bot. */
  close(reason: unknown): void {
    this.#endThread(undefined);
    for (const entry of this.#entries.splice(0)) entry.reject(reason);
  }

  /** Ends the thread, but keeps what the next one needs to go on. */
  readonly #rest = (): void => {
    this.add({ call: "rest" }).catch((error) => this.close(error));
  };

  #endThread(memento: Memento | undefined): void {
    markBusy(this.#rest);
    this.#thread?.terminate();
    this.#sent.clear();
    [this.#thread, this.#memento] = [undefined, memento];
  }

  #abandon(entry: Entry, reason: unknown): void {
    const wasFirst = entry === this.#entries[0];
    entry.onProgress = undefined;
    entry.reject(reason);
    if (wasFirst && entry.isSent) return this.#thread?.send("stop");
    this.#entries = this.#entries.filter((other) => other !== entry);
    if (wasFirst) this.#next();
  }

  #next(): void {
    const [entry] = this.#entries;
    markBusy(this.#rest);
    this.#thread?.setBusy(entry !== undefined);
    if (entry) this.#send(entry).catch((error) => entry === this.#entries[0] && this.close(error));
    else if (this.#thread) markIdle(this.#rest);
  }

  async #send(entry: Entry): Promise<void> {
    const { task } = entry;
    const name = "search" in task ? task.search.data : undefined;
    const [script, code, data] = await Promise.all([
      import("./wasm/worker-script.js"),
      import("./wasm/bots-code.js"),
      name && !this.#sent.has(name) ? importData[name]() : undefined,
    ]);
    if (entry !== this.#entries[0]) return;
    const start = this.#thread
      ? undefined
      : { code: code.default, options: this.#options, memento: this.#memento };
    (this.#thread ??= this.#spawn(script.default)).send({ task, start, data: data?.default ?? [] });
    this.#sent.add(name);
    entry.isSent = true;
  }

  #spawn(script: string): Thread {
    // A thread that was ended may still have messages on their way.
    const thread: Thread = spawn(
      script,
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
      const isResting = "call" in entry.task && entry.task.call === "rest";
      if (isResting) this.#endThread(message.answer as Memento);
      entry.resolve(message.answer);
    } else {
      const { message: text, status, position } = message.failure;
      entry.reject(status ? new GridRulesError(text, status, position) : new Error(text));
    }
    this.#entries.shift();
    this.#next();
  }
}
