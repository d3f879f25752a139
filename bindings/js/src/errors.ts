// The exception that the library throws.

import type { Status } from "./constants.js";

/** A refused call, which has changed nothing. */
export class GridRulesError extends Error {
  override readonly name = "GridRulesError";

  constructor(
    message: string,
    /** The cause. `Status[status]` is its name. */
    readonly status: Status,
    /** The error's byte offset in a text, or its index in a list. */
    readonly position?: number,
  ) {
    super(message);
  }
}

/** The WebAssembly modules call this to make an exception. */
export function refusal(status: Status, message: string, position?: number): GridRulesError {
  return new GridRulesError(message, status, position);
}
