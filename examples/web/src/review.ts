// The review of a game: what each move gave away.

import { type Game, Grade, type Review } from "gridrules/rules";
import type { Advice } from "./advice.js";
import type { Mark } from "./board.js";
import { advisor, Latest } from "./bots.js";
import { nameOf, other, PLAYERS } from "./catalog.js";
import { reportFailure } from "./notice.js";
import { reasonText } from "./reasons.js";
import { percent, spoken } from "./words.js";

export const GRADES: Record<Grade, { name: string; phrase: string; sign: string }> = {
  [Grade.BEST]: { name: "best", phrase: "the best move", sign: "" },
  [Grade.GOOD]: { name: "good", phrase: "a good move", sign: "" },
  [Grade.INACCURACY]: { name: "inaccuracy", phrase: "an inaccuracy", sign: "?!" },
  [Grade.MISTAKE]: { name: "mistake", phrase: "a mistake", sign: "?" },
  [Grade.BLUNDER]: { name: "blunder", phrase: "a blunder", sign: "??" },
};

export class Reviewer {
  /** By ply. They are found from the last move back. */
  reviews = new Map<number, Review>();
  isOpen = false;
  readonly #onChange: () => void;
  readonly #search = new Latest();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  open(game: Game): void {
    const signal = this.#search.restart();
    const onProgress = (reviews: Review[]): void => {
      if (signal.aborted) return;
      this.reviews = new Map(reviews.map((review) => [review.ply, review]));
      this.#onChange();
    };
    this.isOpen = true;
    advisor.review(game, { signal, onProgress }).then(onProgress, reportFailure);
  }

  close(): void {
    this.#search.restart();
    [this.isOpen, this.reviews] = [false, new Map()];
  }

  summary(game: Game): string[] {
    if (this.reviews.size < game.ply)
      return [`Reviewed ${this.reviews.size} of ${game.ply} moves…`];
    return PLAYERS.map((player) => {
      const own = [...this.reviews.values()].filter((review) => review.player === player);
      const faults = (
        [
          [Grade.BLUNDER, "blunders"],
          [Grade.MISTAKE, "mistakes"],
          [Grade.INACCURACY, "inaccuracies"],
        ] as const
      ).flatMap(([grade, plural]) => {
        const { length } = own.filter((review) => review.grade === grade);
        return length ? `${length} ${length === 1 ? GRADES[grade].name : plural}` : [];
      });
      return `${nameOf(game, player)}: ${faults.join(", ") || "no faults"}.`;
    });
  }

  /** The move that was played in a position of the game, and any better one. */
  verdict(position: Game, played: number): Advice {
    const review = this.reviews.get(position.ply);
    const { toMove: player, ply } = position;
    const opening = `Move ${ply + 1}: ${nameOf(position, player)} played ${spoken(position, played)}`;
    const marks: Mark[] = [{ move: played, kind: "played", player, label: "the move played" }];
    if (!review) return { marks, lines: [`${opening}.`] };
    const { best, before, after, grade } = review;
    const lines = [`${opening}, ${GRADES[grade].phrase} (${percent(after)}%).`];
    const reason = reasonText(position, review);
    if (reason) lines.push(reason);
    for (const move of review.cells.filter((cell) => cell !== best && cell !== played)) {
      marks.push({ move, kind: "threat", player: other(player), label: "the reason" });
    }
    if (best !== played) {
      marks.push({ move: best, kind: "hint leading star", text: "★", label: "the better move" });
      lines.push(`Better was ${spoken(position, best)} (${percent(before)}%).`);
    }
    return { marks, lines };
  }
}
