// What a `WorkerBot` and its worker say to each other. The worker has one task at a time, and ends
// each with an answer or a failure.

import type { Status } from "./constants.js";
import type { Request } from "./searcher.js";

export type Task =
  | { search: Request; hasProgress: boolean }
  | { lineOf: string }
  | { ratingIn: string }
  | { call: "reset" };

/** The bot is made, with its `options`, for the first task. */
export type ToWorker = (Task & { options: string }) | "stop";

export interface Failure {
  message: string;
  status?: Status;
  position?: number;
}

export type FromWorker = { progress: unknown } | { answer: unknown } | { failure: Failure };
