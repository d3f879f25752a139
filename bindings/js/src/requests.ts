// Checks a bot's options and search requests, and turns them into plain data that can go to a worker.

import {
  amount,
  checkKeys,
  each,
  integer,
  string,
  truth,
  unsigned,
  wrongType,
} from "./arguments.js";
import { dataOf } from "./data.js";
import { checkGame, type Game, moveIn } from "./game.js";
import type { Job, Request } from "./searcher.js";
import type { Move } from "./values.js";

/** How a bot plays. A text such as "level=7,seed=42" says the same. */
export interface BotOptions {
  /** From 1 to 10, with tenths such as 4.5 between 1 and 9. It is 5 unless given. */
  level?: number;
  /** In place of a level, a rating such as 1200: each game gets its nearest level. */
  rating?: number;
  /** Varies its play. It is 0 unless given. */
  seed?: number | bigint;
  /** The size of its tables in MiB, which is 16 unless given. */
  memoryMb?: number;
  /** Whether it uses the opening books, as it does unless this is false. */
  book?: boolean;
}

/** When a search stops. Reaching a limit is success: it gives its best move so far. */
export interface Limits {
  /** The time to search, in milliseconds. */
  ms?: number;
  /** The number of positions to visit. This stops at the same point on every machine. */
  nodes?: number;
  /** The depth in plies, from 1 to 60. */
  depth?: number;
}

/** The limits of `choose`, `solve` and `hints`. */
export interface SearchLimits extends Limits {
  /** Searches as if these moves were the only legal ones. */
  among?: Iterable<Move>;
  /** Stops once win, draw or loss is proven, which is often much sooner than the exact score. */
  outcomeOnly?: boolean;
}

export type PuzzleLimits = Omit<Limits, "depth">;

const SEARCH = ["ms", "nodes", "depth", "among", "outcomeOnly"];
const KEYS: Record<Job, string[]> = {
  choose: SEARCH,
  solve: SEARCH,
  hints: SEARCH,
  review: ["ms", "nodes", "depth"],
  puzzle: ["ms", "nodes"],
  makePuzzle: [],
  opening: [],
};

export function optionsText(options: string | BotOptions): string {
  if (typeof options === "string") return string("options", options);
  checkKeys("options", options, ["level", "rating", "seed", "memoryMb", "book"]);
  const {
    rating,
    level = rating === undefined ? 5 : undefined,
    seed = 0,
    memoryMb = 16,
    book = true,
  } = options;
  if (level !== undefined && typeof level !== "number") throw wrongType("level", level, "a number");
  return [
    // 4.1 + 0.1 is 4.199999999999999.
    level === undefined ? "" : `level=${Number(level.toPrecision(12))}`,
    rating === undefined ? "" : `rating=${integer("rating", rating)}`,
    `seed=${unsigned("seed", seed)}`,
    `memory_mb=${integer("memoryMb", memoryMb)}`,
    `book=${Number(truth("book", book))}`,
  ].join();
}

/** `others` lists any further keys that `limits` may have. */
export function request(
  job: Job,
  game: Game,
  limits: SearchLimits,
  plies = 0,
  others: string[] = [],
): Request {
  checkKeys("limits", limits, [...KEYS[job], ...others]);
  const { ms, nodes, depth, among, outcomeOnly = false } = limits;
  return {
    job,
    save: checkGame(game).save(),
    data: dataOf(game),
    plies: integer("plies", plies),
    ms: ms === undefined ? ms : amount("ms", ms),
    nodes: nodes === undefined ? nodes : amount("nodes", nodes),
    depth: depth === undefined ? depth : integer("depth", depth),
    outcomeOnly: truth("outcomeOnly", outcomeOnly),
    among:
      among === undefined
        ? among
        : Int32Array.from(each("among", among, (move) => moveIn(game, move))),
  };
}
