// What a `WorkerBot` and its worker say to each other. The worker has one task at a time, and ends
// each with an answer or a failure.

import type { Status } from "./constants.js";
import type { Segment } from "./embedded.js";
import type { Request } from "./searcher.js";

export type Task =
  | { search: Request; hasProgress: boolean }
  | { lineOf: string }
  | { ratingIn: string }
  | { call: "reset" | "rest" };

/** What a bot keeps while it has no worker. It is the answer to "rest". */
export interface Memento {
  /** How far its random numbers have gone. */
  counters: BigUint64Array;
  /** The save of the game that it searched last, and the line that it found. */
  searched: string | undefined;
  line: number[] | undefined;
}

/** What a worker needs to make its bot. */
export interface Start {
  code: string;
  options: string;
  memento: Memento | undefined;
}

/** A task comes with whatever it needs that this worker has not been given yet. */
export type ToWorker = { task: Task; start: Start | undefined; data: Segment[] } | "stop";

export interface Failure {
  message: string;
  status?: Status;
  position?: number;
}

export type FromWorker = { progress: unknown } | { answer: unknown } | { failure: Failure };
