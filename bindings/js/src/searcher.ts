// A native bot, on whichever thread. It gets its games as saves, so a worker needs no module of rules.

import { newInstance } from "./bots-module.js";
import type { DataName } from "./data.js";
import { decode, type Segment } from "./embedded.js";
import type { Choice, Puzzle, Review } from "./values.js";
import type { Native } from "./wasm/bots.js";

/** What each job finds. */
export interface Answers {
  choose: Choice;
  solve: Choice;
  hints: Choice[];
  review: Review[];
  puzzle: number[];
  makePuzzle: Puzzle;
  opening: number[];
}

export type Job = keyof Answers;

export interface Request {
  job: Job;
  save: string;
  /** What must be loaded first. */
  data: DataName | undefined;
  /** Of a puzzle or an opening. For making a puzzle, it is the difficulty. */
  plies: number;
  ms: number | undefined;
  nodes: number | undefined;
  depth: number | undefined;
  outcomeOnly: boolean;
  among: Int32Array | undefined;
}

const CHOICE = [
  "move",
  "score",
  "exact",
  "nodes",
  "outcome",
  "plies",
  "chance",
  "depth",
  "resign",
] as const;
const REVIEW = [
  "ply",
  "player",
  "played",
  "best",
  "before",
  "after",
  "grade",
  "reason",
  "count",
  "bestPlies",
  "playedPlies",
] as const;

function named<Key extends string>(
  keys: readonly Key[],
  numbers: ArrayLike<number>,
): Record<Key, number> {
  return Object.fromEntries(keys.map((key, at) => [key, numbers[at]])) as Record<Key, number>;
}

function choice(numbers: Float64Array): Choice {
  const fields = named(CHOICE, numbers);
  return { ...fields, exact: fields.exact === 1, resign: fields.resign === 1 };
}

export class Searcher {
  readonly #bot: Native.Bot;
  readonly #memory: WebAssembly.Memory;

  constructor(code: string, options: string) {
    const { exports, memory } = newInstance(code);
    [this.#bot, this.#memory] = [new exports.Bot(options), memory];
  }

  load(data: Segment[]): void {
    const memory = new Uint8Array(this.#memory.buffer);
    for (const { address, base64 } of data) memory.set(decode(base64), address);
  }

  get counters(): BigUint64Array {
    return this.#bot.counters();
  }

  set counters(values: BigUint64Array) {
    this.#bot.set_counters(values);
  }

  reset(): void {
    this.#bot.reset();
  }

  rating(rules: string): number {
    return this.#bot.rating(rules);
  }

  start({ job, save, plies, ms, nodes, depth, outcomeOnly, among }: Request): void {
    this.#bot.start(job, save, plies, ms, nodes, depth, outcomeOnly, among);
  }

  step(ms: number): boolean {
    return this.#bot.step(ms);
  }

  result(): Choice {
    return choice(this.#bot.result());
  }

  hint(move: number | string): Choice {
    return choice(this.#bot.hint(typeof move === "string" ? this.#bot.read_move(move) : move));
  }

  ranking(): number[] {
    return [...this.#bot.ranking()];
  }

  solutions(): number[] {
    return [...this.#bot.solutions()];
  }

  line(): number[] {
    return [...this.#bot.line()];
  }

  reviews(): Review[] {
    const numbers = this.#bot.reviews();
    return Array.from({ length: numbers.length / REVIEW.length }, (_, index) => {
      const fields = named(REVIEW, numbers.subarray(index * REVIEW.length));
      return {
        ...fields,
        refutation: [...this.#bot.refutation(fields.ply)],
        betterLine: [...this.#bot.better_line(fields.ply)],
        cells: [...this.#bot.review_cells(fields.ply)],
      };
    });
  }

  madePuzzle(): Puzzle {
    return { ...named(["solution", "plies"], this.#bot.made_puzzle()), moves: this.line() };
  }

  /** What the latest search, which was for this job, has found so far. */
  answer<J extends Job>(job: J): Answers[J] {
    const readers: { [J in Job]: () => Answers[J] } = {
      choose: () => this.result(),
      solve: () => this.result(),
      hints: () => this.ranking().map((move) => this.hint(move)),
      review: () => this.reviews(),
      puzzle: () => this.solutions(),
      makePuzzle: () => this.madePuzzle(),
      opening: () => this.line(),
    };
    return readers[job]();
  }
}
