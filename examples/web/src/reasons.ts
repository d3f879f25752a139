// The sentence for each reason that a review gives.

import { moveName } from "gridrules/board";
import { Fault, type Game, type Review } from "gridrules/rules";
import { count } from "./words.js";

/** Why a move of this game was bad. */
export function reasonText(game: Game, review: Review): string | undefined {
  const { reason, count: n, best, refutation } = review;
  const cells = review.cells.map((cell) => moveName(game, cell)).join(" and ");
  const reply = moveName(game, refutation[0] ?? best);
  const within = n ? ` in ${count(n, "move")}` : "";
  const later = n > 1 ? `, ${count(n - 1, "move")} later` : "";
  const sentences: Record<Fault, string | undefined> = {
    [Fault.NONE]: undefined,
    [Fault.MISSED_WIN]: `It misses a win${within}.`,
    [Fault.ALLOWED_WIN]: `It lets the opponent win${within}.`,
    [Fault.MISSED_BLOCK]: `It does not stop the win at ${cells}.`,
    [Fault.PLAYED_UNDER]: "The opponent wins by playing on top of it.",
    [Fault.ALLOWED_FORK]: `It allows ${reply}, which makes two threats at once.`,
    [Fault.ALLOWED_CAPTURE]: `It allows ${reply}, which captures ${cells}.`,
    [Fault.MISSED_THREAT]: `It misses an attack with ${cells}${later}.`,
    [Fault.WASTED_THREAT]: "It uses up a threat too soon.",
    [Fault.ALLOWED_THREAT]: `It lets the opponent attack with ${cells}${later}.`,
    [Fault.GAVE_KEY_CELL]: `It leaves ${cells} to the opponent.`,
    [Fault.LOST_DISCS]: `It loses ${count(n, "disc")} by perfect play.`,
    [Fault.GAVE_CORNER]: `It gives up the corner ${cells}.`,
    [Fault.MISSED_CORNER]: `It does not take the corner ${cells}.`,
    [Fault.NEXT_TO_CORNER]: `It is next to the empty corner ${cells}.`,
    [Fault.GAVE_MOBILITY]: `It gives the opponent ${n} more moves to choose from.`,
    [Fault.GREW_FRONTIER]: `It leaves ${n} more discs next to empty cells.`,
    [Fault.LOST_MOBILITY]: `After ${reply}, there are ${n} fewer moves to choose from.`,
    [Fault.OUT_OF_LINE]: `It is in line with ${count(n, "fewer piece")} than the best move.`,
  };
  return sentences[reason];
}
