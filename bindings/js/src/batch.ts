// Many games that step in one call.

import { each, integer, integers, list, string, unsigned, wrongType } from "./arguments.js";
import { newInstance } from "./bots-module.js";
import { checkGame, Game } from "./game.js";
import type { Shape, Symmetry } from "./values.js";
import code from "./wasm/bots-code.js";
import type { Native } from "./wasm/bots.js";

/**
 * Many games with the same rules. Each `step` makes one move in every game. An action is a column with
 * gravity, else a cell; a pass is the last. The arrays are flat, and each reading makes a copy.
 */
export class Batch {
  readonly #batch: Native.Batch;

  /** A batch of `games` new games. */
  constructor(rules: string, games: number);
  /** A batch of copies of games in play. A game that ends restarts from the usual start. */
  constructor(games: Iterable<Game>);
  constructor(from: string | Iterable<Game>, games?: number) {
    const { Batch } = newInstance(code).exports;
    this.#batch =
      typeof from === "string"
        ? new Batch(string("rules", from), integer("games", games as number))
        : Batch.from_saves(list("games", from).map((game) => checkGame(game).save()));
  }

  /** How many games there are. */
  get length(): number {
    return this.#batch.games();
  }

  /** The rules in canonical text. */
  get rules(): string {
    return this.#batch.rules();
  }

  /** The sizes of the arrays. */
  get shape(): Shape {
    const start = new Game(this.rules);
    const { rows, cols } = start;
    const planes = start.observation().length / (rows * cols);
    return { games: this.length, rows, cols, planes, actions: start.legalActionMask().length };
  }

  /** [games, rows, cols, planes]: the mover's pieces, the opponent's, and any others. */
  get observation(): Uint8Array {
    return this.#batch.observation;
  }

  /** [games, actions]. */
  get legalActionMask(): Uint8Array {
    return this.#batch.legal_action_mask;
  }

  /** [games]: 0 for the first player, and 1 for the second. */
  get currentPlayer(): Int32Array {
    return this.#batch.current_player;
  }

  /** [games, 2], by player, for the last step: 1 for a win and -1 for a loss. */
  get rewards(): Float32Array {
    return this.#batch.rewards;
  }

  /** [games]: whether the last step ended the game. Such a game has already restarted. */
  get terminated(): Uint8Array {
    return this.#batch.terminated;
  }

  /** The observation before any game restarted. */
  get finalObservation(): Uint8Array {
    const [all, ended] = [this.observation, this.#batch.final_observation];
    const size = all.length / this.length;
    this.terminated.forEach((hasEnded, slot) => {
      if (hasEnded) all.set(ended.subarray(slot * size, (slot + 1) * size), slot * size);
    });
    return all;
  }

  /** Plays one action in each game, and restarts those that end. One illegal action refuses the step. */
  step(actions: Iterable<number>): void {
    this.#batch.step(integers("actions", actions));
  }

  /** Takes every game back to the usual start. */
  reset(): void {
    this.#batch.reset();
  }

  /** A legal action for each game. They change with each step, so one seed serves a run. */
  randomActions(seed: number | bigint = 0): Int32Array {
    return this.#batch.random_actions(unsigned("seed", seed));
  }

  /** Copies games from slots of `source` into this batch's. It clears `rewards` and `terminated`. */
  copySlots(sources: Iterable<number>, targets: Iterable<number>, source: Batch = this): void {
    if (!(source instanceof Batch)) throw wrongType("source", source, "a Batch");
    const [from, to] = [integers("sources", sources), integers("targets", targets)];
    if (source === this || from.length === 0) return this.#batch.copy_slots(from, to);
    const saves = each("sources", from, (slot) => source.#batch.save(slot));
    this.#batch.copy_saves(saves, to);
  }

  /** A copy of one game, with its history since it last began. */
  game(slot: number): Game {
    return Game.load(this.#batch.save(integer("slot", slot)));
  }

  /** The rotations and reflections that preserve the rules. The first is the identity. */
  symmetries(): Symmetry[] {
    return new Game(this.rules).symmetries();
  }

  /** [games]: a hash of each position that is the same under the board's symmetries. */
  canonicalHashes(): BigUint64Array {
    return this.#batch.canonical_hashes();
  }
}
