// The two players' seats. A seat is a person's, so its colour changes when an opening swaps them.

import { colourName } from "gridrules/board";
import type { Game } from "gridrules/rules";
import { nameOf, PLAYERS, seatOf } from "./catalog.js";
import { byId, fill, set, write } from "./dom.js";
import { HUMAN, type Seats } from "./links.js";
import type { Match } from "./match.js";
import { count, tallies, unitOf } from "./words.js";

export const LEVELS = Array.from({ length: 10 }, (_, at): [string, string] => [
  String(at + 1),
  `Level ${at + 1} computer`,
]);

function part<T extends Element>(seat: number, tag: string): T {
  return byId(`seat-${seat + 1}`).querySelector(tag) as T;
}

export function setUpSeats(change: (seats: Seats) => void): void {
  const menus = [0, 1].map((seat) => part<HTMLSelectElement>(seat, "select"));
  for (const menu of menus) {
    fill(menu, [[String(HUMAN), "A person"], ...LEVELS]);
    menu.addEventListener("change", () => change(menus.map(({ value }) => Number(value)) as Seats));
  }
}

/** Without a `match`, they cannot be changed. */
export function showSeats(game: Game, match: Match | undefined, isThinking: boolean): void {
  byId("swap").hidden = !match;
  PLAYERS.forEach((player, index) => {
    const [seat, colour] = [seatOf(game, player), colourName(game, player)];
    set(byId(`seat-${seat + 1}`), {
      "data-colour": colour,
      "data-state": game.toMove === player ? (isThinking ? "thinking" : "to-move") : undefined,
    });
    const [level, unit, tally = 0] = [match?.seats[seat], unitOf(game), tallies(game)[index]];
    const rating = level && match?.opponents.ratings.get(level);
    write(part(seat, "bdi"), nameOf(game, player));
    write(part(seat, "small"), rating ? `rated ${rating}` : "");
    const figure = set(part(seat, "b"), { role: unit && "img", title: unit && count(tally, unit) });
    write(figure, unit ? String(tally) : "");
    const menu = part<HTMLSelectElement>(seat, "select");
    set(menu, { "aria-label": `Who plays ${colour}` }).hidden = !match;
    // Setting it anew would disturb a menu that is open.
    if (match && menu.dataset.shown !== String(level))
      menu.value = menu.dataset.shown = String(level);
  });
}
