// The seats above the board, and the list of moves beside it.

import type { Game, Review } from "gridrules/rules";
import { colourOf, entryOf, nameOf, PLAYERS } from "./catalog.js";
import { byId, fill, html, set, write } from "./dom.js";
import { HUMAN, type Seats } from "./match.js";
import { GRADES } from "./review.js";
import { count, movers, spoken } from "./words.js";

export const LEVELS = Array.from({ length: 10 }, (_, at): [string, string] => [
  String(at + 1),
  `Level ${at + 1}`,
]);

function part<T extends Element>(player: number, tag: string): T {
  return byId(`seat-${player}`).querySelector(tag) as T;
}

export function setUpSeats(change: (seats: Seats) => void): void {
  const menus = PLAYERS.map((player) => part<HTMLSelectElement>(player, "select"));
  for (const menu of menus) {
    fill(menu, [[String(HUMAN), "Human"], ...LEVELS]);
    menu.addEventListener("change", () => change(menus.map(({ value }) => Number(value)) as Seats));
  }
}

/** Without `seats`, they cannot be changed. */
export function showSeats(game: Game, seats: Seats | undefined, isThinking: boolean): void {
  const { id } = entryOf(game);
  byId("swap").hidden = !seats;
  PLAYERS.forEach((player, index) => {
    const isToMove = game.toMove === player;
    set(byId(`seat-${player}`), {
      "data-state": isToMove ? (isThinking ? "thinking" : "to-move") : undefined,
    });
    const [menu, score = 0] = [part<HTMLSelectElement>(player, "select"), game.score[index]];
    write(part(player, "bdi"), nameOf(game, player));
    const unit = { reversi: "disc", pente: "captured pair" }[id];
    const tally = set(part(player, "b"), {
      role: unit && "img",
      title: unit && count(score, unit),
    });
    write(tally, unit ? String(score) : "");
    set(menu, { "aria-label": `Who plays ${colourOf(game, player)}` }).hidden = !seats;
    // Setting it anew would disturb a menu that is open.
    if (seats && menu.dataset.shown !== String(seats[index])) {
      menu.value = menu.dataset.shown = String(seats[index]);
    }
  });
}

export function showMoves(game: Game, reviews: Map<number, Review>, cursor?: number): void {
  const [list, history, players] = [byId("moves"), game.history(), movers(game)];
  const hasGrown = history.length > list.children.length;
  // The buttons are kept, since one may have the focus.
  while (list.children.length > history.length) list.lastElementChild?.remove();
  history.forEach((move, ply) => {
    const item = list.children[ply] ?? list.appendChild(html("li", {}, html("button")));
    const [player = 0, review] = [players[ply], reviews.get(ply)];
    const grade = review && GRADES[review.grade];
    const words = [`Move ${ply + 1}`, colourOf(game, player), spoken(game, move), grade?.name];
    const button = set(item.firstElementChild as Element, {
      "data-ply": ply,
      "data-player": player,
      "aria-label": words.filter(Boolean).join(", "),
      "aria-current": ply === cursor || undefined,
      class: grade?.name,
    });
    write(button, game.writeMove(move) + (grade?.sign ?? ""));
  });
  if (hasGrown) list.scrollTop = list.scrollHeight;
}

export function setUpMoves(goTo: (ply: number) => void): void {
  byId("moves").addEventListener("click", ({ target }) => {
    const { ply } = (target as HTMLElement).dataset;
    if (ply !== undefined) goTo(Number(ply));
  });
}
