// The review of a game: what each move gave away.

import { type BoardMark, moveName } from "gridrules/board";
import { type Game, Grade, type Review } from "gridrules/rules";
import type { Advice } from "./advice.js";
import { advisor, Latest } from "./bots.js";
import { nameOf, other, PLAYERS } from "./catalog.js";
import { reportFailure } from "./notice.js";
import { reasonText } from "./reasons.js";
import { percent } from "./words.js";

export const GRADES: Record<Grade, { name: string; phrase: string; sign: string }> = {
  [Grade.BEST]: { name: "best", phrase: "the best move", sign: "" },
  [Grade.GOOD]: { name: "good", phrase: "a good move", sign: "" },
  [Grade.INACCURACY]: { name: "inaccuracy", phrase: "an inaccuracy", sign: "?!" },
  [Grade.MISTAKE]: { name: "mistake", phrase: "a mistake", sign: "?" },
  [Grade.BLUNDER]: { name: "blunder", phrase: "a blunder", sign: "??" },
};

export class Reviewer {
  /** The nodes of the moves under review. There are none while it is closed. */
  line: number[] = [];
  /** By node. They are found from the last move back. */
  reviews = new Map<number, Review>();
  readonly #onChange: () => void;
  readonly #search = new Latest();

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get isOpen(): boolean {
    return this.line.length > 0;
  }

  /** Reviews a game, whose moves have these nodes. */
  open(game: Game, line: number[]): void {
    const signal = this.#search.restart();
    const onProgress = (reviews: Review[]): void => {
      if (signal.aborted) return;
      this.reviews = new Map(reviews.map((review) => [line[review.ply] ?? 0, review]));
      this.#onChange();
    };
    this.line = line;
    advisor.review(game, { signal, onProgress }).then(onProgress, reportFailure);
  }

  close(): void {
    this.#search.restart();
    [this.line, this.reviews] = [[], new Map()];
  }

  summary(game: Game): string[] {
    const [done, all] = [this.reviews.size, this.line.length];
    if (done < all) return [`Reviewed ${done} of ${all} moves…`];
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

  /** What was wrong with a node's move, if it has been reviewed. `game` stands after it. */
  verdict(game: Game, node: number): Advice | undefined {
    const review = this.reviews.get(node);
    if (!review) return undefined;
    const { player, played, best, before, after, grade } = review;
    const move = `Move ${game.ply}: ${nameOf(game, player)} played ${moveName(game, played)}`;
    const lines = [`${move}, ${GRADES[grade].phrase} (${percent(after)}%).`];
    const reason = reasonText(game, review);
    if (reason) lines.push(reason);
    const marks = review.cells
      .filter((cell) => cell !== best && cell !== played)
      .map((move): BoardMark => ({ move, player: other(player), label: "the reason" }));
    if (best !== played) {
      marks.push({ move: best, tone: "good", text: "★", label: "the better move" });
      lines.push(`Better was ${moveName(game, best)} (${percent(before)}%).`);
    }
    return { marks, lines };
  }
}
