// The graph of a review: the first player's chance after each move.

import { colourName } from "gridrules/board";
import { type Game, Grade, Player, type Review } from "gridrules/rules";
import { nameOf } from "./catalog.js";
import { byId, html, set, svg } from "./dom.js";
import { GRADES } from "./review.js";

const graph = byId("graph");

/** In per cent from the top. The first player's share is the area below. */
function height({ player }: Review, chance: number): number {
  return (player === Player.FIRST ? 10_000 - chance : chance) / 100;
}

/** `cursor` is the index of the move that is shown, if that is one of the game's `plies`. */
export function showGraph(game: Game, reviews: Review[], plies: number, cursor?: number): void {
  // Each move has a strip of equal width, with its point in the middle.
  const across = (ply: number): number => (100 * (ply + 0.5)) / plies;
  const points = reviews.map((it) => `${across(it.ply)},${height(it, it.after)}`);
  const [first, last] = [reviews[0], reviews.at(-1)];
  const shapes = [];
  if (first && last) {
    const left = (100 * first.ply) / plies;
    const curve = `M${left},${height(first, first.before)}L${points.join(" ")}H100`;
    shapes.push(
      svg("path", { "data-colour": colourName(game, Player.SECOND), d: `${curve}V0H${left}Z` }),
      svg("path", { "data-colour": colourName(game, Player.FIRST), d: `${curve}V100H${left}Z` }),
      svg("path", { class: "even", d: "M0 50H100" }),
      svg("path", { class: "curve", d: curve }),
    );
  }
  const faults = reviews.filter((review) => review.grade >= Grade.INACCURACY);
  graph.replaceChildren(
    svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, ...shapes),
    html("bdi", { class: "second" }, nameOf(game, Player.SECOND)),
    html("bdi", { class: "first" }, nameOf(game, Player.FIRST)),
    cursor === undefined ? "" : html("hr", { style: `left: ${across(cursor)}%` }),
    ...faults.map((it) => {
      const style = `left: ${across(it.ply)}%; top: ${height(it, it.after)}%`;
      return html("i", { class: GRADES[it.grade].name, style });
    }),
  );
  const now = (cursor ?? plies - 1) + 1;
  set(graph, { "aria-valuemax": plies, "aria-valuenow": now, "aria-valuetext": `move ${now}` });
}

export function setUpGraph(goTo: (ply: number) => void): void {
  const read = (name: string): number => Number(graph.getAttribute(name));
  const go = (ply: number): void => goTo(Math.min(Math.max(ply, 0), read("aria-valuemax") - 1));
  const scrub = (event: PointerEvent): void => {
    if (event.buttons !== 1) return;
    const { left, width } = graph.getBoundingClientRect();
    go(Math.floor(((event.clientX - left) / width) * read("aria-valuemax")));
  };
  graph.addEventListener("pointerdown", scrub);
  graph.addEventListener("pointermove", scrub);
  graph.addEventListener("keydown", (event) => {
    const steps = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };
    const step = { ...steps, Home: -Infinity, End: Infinity }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    go(read("aria-valuenow") - 1 + step);
  });
}
