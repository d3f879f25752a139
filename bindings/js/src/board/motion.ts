// How pieces arrive, turn over and leave.

import type { Player } from "../constants.js";
import type { Game } from "../game.js";

const face = (player: Player): string => `var(--face-${player})`;

function fall(piece: Element, cells: number): void {
  const height = (share: number): string => `0 calc(var(--cell) * ${-share})`;
  piece.animate(
    [
      { translate: height(cells), easing: "cubic-bezier(.4, 0, 1, .7)" },
      { translate: height(0), offset: 0.72, easing: "ease-out" },
      { translate: height(Math.min(cells * 0.06, 0.22)), offset: 0.86, easing: "ease-in" },
      { translate: height(0) },
    ],
    200 + 130 * Math.sqrt(cells),
  );
}

/** Moves the `pieces`, which show `game` already, as if from the cells that it had `before`. */
export function animate(pieces: Element[], before: Player[], game: Game): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const { rows, cols, lastMove = 0 } = game;
  const place = (cell: number): [number, number] => [cell % cols, Math.floor(cell / cols)];
  const [lastCol, lastRow] = place(lastMove);
  game
    .cells()
    .flat()
    .forEach((now, cell) => {
      const [piece, was = now, [col, row]] = [pieces[cell], before[cell], place(cell)];
      if (!piece) return;
      const hasFallen = lastRow === rows && col === lastCol && now === before[cell - cols];
      if (hasFallen && was) return fall(piece, 1);
      if (was === now) return;
      for (const animation of piece.getAnimations()) animation.cancel();
      if (!was && game.gravity && game.layers === 1) {
        fall(piece, row + 1);
      } else if (!was) {
        piece.animate({ scale: [1.35, 1], opacity: [0, 1] }, { duration: 180, easing: "ease-out" });
      } else if (!now) {
        const look = { "--face": face(was), "--shape": `var(--shape-${was})` };
        piece.animate(
          [
            { ...look, opacity: 1 },
            { ...look, opacity: 0, scale: 0.5 },
          ],
          260,
        );
      } else {
        const delay = 55 * Math.max(Math.abs(col - lastCol), Math.abs(row - lastRow));
        piece.animate(
          { "--face": [face(was), face(now)], scale: ["1", "0 1.12", "1"] },
          { duration: 340, delay, fill: "backwards" },
        );
      }
    });
}
