// What is drawn over and around a board's cells, in units of one cell.

import { Player } from "../constants.js";
import type { Game } from "../game.js";
import { html, svg } from "./dom.js";
import type { Layout } from "./layout.js";

export function axis(name: string, labels: string[]): HTMLElement {
  const items = labels.map((label) => html("span", {}, label));
  return html("div", { class: `axis ${name}`, "aria-hidden": true }, ...items);
}

/** The lines and star points of a board whose stones stand on intersections. */
export function lattice({ rows, cols }: Game): Element {
  const across = Array.from({ length: rows }, (_, row) => `M.5 ${row + 0.5}H${cols - 0.5}`);
  const down = Array.from({ length: cols }, (_, col) => `M${col + 0.5} .5V${rows - 0.5}`);
  const stars = (side: number): number[] =>
    side % 2 === 1 && side >= 13 ? [3.5, side / 2, side - 3.5] : [];
  const points = stars(rows).flatMap((cy) => stars(cols).map((cx) => ({ cx, cy, r: 0.1 })));
  return svg(
    "svg",
    { class: "lattice", viewBox: `0 0 ${cols} ${rows}`, "aria-hidden": true },
    svg("path", { d: [...across, ...down].join("") }),
    ...points.map((point) => svg("circle", point)),
  );
}

/** A stroke through each straight run of the winning cells, unless runs can leave the plane or its edges. */
export function winningLines(game: Game): Element[] {
  const { cols, layers, wrap } = game;
  if (layers > 1 || wrap) return [];
  const blocks = game.blocks();
  // Among blocks, the line that wins runs through whole ones.
  const [size, length] = blocks.length ? [3, 3] : [1, game.k];
  const places = game
    .winningCells()
    .map((cell) => [Math.floor((cell % cols) / size), Math.floor(cell / cols / size)] as const);
  const won = new Map(places.map((place) => [place.join(), place]));
  const has = (x: number, y: number): boolean => won.has(`${x},${y}`);
  const lines = [];
  for (const [x, y] of won.values()) {
    // prettier-ignore
    for (const [right, down] of [[1, 0], [0, 1], [1, 1], [1, -1]] as const) {
      let run = 1;
      while (has(x + run * right, y + run * down)) run++;
      if (run < length || has(x - right, y - down)) continue;
      const [from, by] = [[x + 0.5, y + 0.5], [right * (run - 1), down * (run - 1)]];
      const d = `M${from.map((n) => n * size).join()}l${by.map((n) => n * size).join()}`;
      lines.push(svg("path", { class: "winning", d, pathLength: 1 }));
    }
  }
  return lines;
}

/** An arrow between the middles of two cells. A move that is not a cell gets none. */
export function arrow(layout: Layout, from: number, to: number, tone?: string): Element[] {
  if (from < 0 || to < 0 || from === to) return [];
  const [[x, y], [endX, endY]] = [layout.centre(from), layout.centre(to)];
  const neck = Math.hypot(endX - x, endY - y) - 0.5;
  const degrees = (Math.atan2(endY - y, endX - x) * 180) / Math.PI;
  const d = `M.15 -.06H${neck}v-.14l.32 .2l-.32 .2v-.14H.15z`;
  const transform = `translate(${x} ${y}) rotate(${degrees})`;
  return [svg("path", { class: "arrow", d, transform, "data-tone": tone })];
}

/** In ultimate tic-tac-toe, the nine blocks and who holds them. */
export function blockTiles(game: Game): HTMLElement[] {
  return game.blocks().map((outcome) => {
    const player = outcome > 0 && outcome < 3 ? outcome : Player.NOBODY;
    const attributes = { "data-closed": outcome > 0, "data-player": player };
    return html("div", attributes, html("i", { class: "piece" }));
  });
}
