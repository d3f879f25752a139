// Refusals, as exceptions.

/** Why a call was refused. gridrules.h explains each; later releases may add more. */
export enum Status {
  OK = 0,
  NULL_POINTER = 1,
  BAD_ARGUMENT = 2,
  OUT_OF_MEMORY = 3,
  BUFFER_TOO_SMALL = 4,
  INTERNAL_ERROR = 5,
  BAD_RULES = 6,
  BAD_SIZE = 7,
  BAD_GRID = 8,
  OFF_BOARD = 9,
  OCCUPIED = 10,
  COLUMN_FULL = 11,
  FLOATING = 12,
  FLIPS_NOTHING = 13,
  OUT_OF_TURN = 14,
  GAME_OVER = 15,
  CANNOT_PASS = 16,
  MUST_PASS = 17,
  NO_GRAVITY = 18,
  NOTHING_TO_UNDO = 19,
  NOTHING_TO_REDO = 20,
  BAD_COUNT = 21,
  BAD_POSITION = 22,
  NO_SIDE_TO_MOVE = 23,
  TOO_LARGE = 24,
  BAD_TEXT = 25,
  BAD_SAVE = 26,
  NEWER_SAVE = 27,
  BAD_OPTIONS = 28,
  NO_SEARCH = 29,
  FORBIDDEN = 30,
}

/** A refused call, which has changed nothing. */
export class GridRulesError extends Error {
  override readonly name = "GridRulesError";

  constructor(
    message: string,
    /** The cause. `Status[status]` is its name. */
    readonly status: Status,
    /** The fault's offset in a text's bytes, or its index in a list. */
    readonly position?: number,
  ) {
    super(message);
  }
}

/** The exception for an error of core, whose kinds are the statuses in CamelCase. */
export function refusal(kind: string, message: string, position?: number): GridRulesError {
  const name = kind.replace(/\B[A-Z]/g, "_$&").toUpperCase() as keyof typeof Status;
  return new GridRulesError(message, Status[name], position);
}
