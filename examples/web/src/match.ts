// A game, and who plays each side of it.

import { type Game, Outcome, Player, Reason, type WorkerBot } from "gridrules/rules";
import { Latest, newPlayer, unhurried } from "./bots.js";
import { other, PLAYERS } from "./catalog.js";
import { reportFailure } from "./notice.js";
import { movers, rewound } from "./words.js";

export const HUMAN = 0;
/** Who has the first side and the second: `HUMAN`, or a bot's level. */
export type Seats = [number, number];

export interface Setting {
  game: Game;
  seats: Seats;
}

export class Match implements Setting {
  game: Game;
  seats: Seats;
  readonly #onChange: () => void;
  readonly #thought = new Latest();
  readonly #bots = new Map<number, WorkerBot>();

  constructor({ game, seats }: Setting, onChange: () => void) {
    [this.game, this.seats, this.#onChange] = [game, seats, onChange];
  }

  isHuman(player: Player): boolean {
    return this.seats[player - 1] === HUMAN;
  }

  get isThinking(): boolean {
    return !this.game.outcome && !this.isHuman(this.game.toMove);
  }

  /** The person who would resign: the one to move, or else the one who waits for a bot. */
  get resigner(): Player | undefined {
    const { toMove } = this.game;
    return toMove ? [toMove, other(toMove)].find((player) => this.isHuman(player)) : undefined;
  }

  get canUndo(): boolean {
    return this.game.reason > 0 || movers(this.game).some((player) => this.isHuman(player));
  }

  replace({ game, seats }: Setting): void {
    this.#change(() => ([this.game, this.seats] = [game, seats]));
  }

  play(move: number): void {
    this.#change(() => this.game.play(move));
  }

  /** Takes back a resignation, or else a person's last move and any bot's replies. */
  undo(): void {
    this.#change(() => {
      if (this.game.reason) return this.game.undo();
      do this.game.undo();
      while (this.isThinking);
    });
  }

  redo(): void {
    this.#change(() => {
      do this.game.redo();
      while (this.isThinking && this.game.undone);
    });
  }

  resign(player: Player): void {
    const outcome = player === Player.FIRST ? Outcome.SECOND_WON : Outcome.FIRST_WON;
    this.#change(() => this.game.end(outcome, Reason.RESIGNED));
  }

  /** Goes on from an earlier move. */
  branch(ply: number): void {
    this.#change(() => (this.game = rewound(this.game, ply)));
  }

  /** Stops any bot until `resume`. */
  pause(): void {
    this.#thought.restart();
  }

  /** Sets the bot thinking if it is its turn. */
  resume(): void {
    const signal = this.#thought.restart();
    for (const [level, bot] of this.#bots) {
      if (PLAYERS.some((player) => this.seats[player - 1] === level)) continue;
      bot.terminate();
      this.#bots.delete(level);
    }
    const level = this.seats[this.game.toMove - 1];
    if (!level) return;
    const bot = this.#bots.get(level) ?? newPlayer(level);
    this.#bots.set(level, bot);
    unhurried(bot.choose(this.game, { signal }), signal)
      .then(({ move }) => this.play(move))
      .catch(reportFailure);
  }

  #change(act: () => unknown): void {
    act();
    this.resume();
    this.#onChange();
  }
}
