// Choosing a game, its board and an opponent.

import { colourName } from "gridrules/board";
import { Game, Tree } from "gridrules/rules";
import { describe, type Entry, entryOf, GAMES, PLAYERS, TWISTS } from "./catalog.js";
import { Dialog } from "./dialog.js";
import { byId, fill, html } from "./dom.js";
import { checkFits, HUMAN, mainGame, type Setting } from "./links.js";
import { LEVELS } from "./seats.js";

const opponent = byId<HTMLSelectElement>("new-opponent");
const side = byId<HTMLSelectElement>("new-side");
const board = byId<HTMLSelectElement>("new-board");
const twist = byId<HTMLSelectElement>("new-twist");
const text = byId<HTMLInputElement>("new-text");
let entry = GAMES[0];

/** Four walls, placed alike from each corner. */
function walls(game: Game): string {
  const { rows, cols } = game;
  const inset = Math.floor(rows / 4);
  const cells = [inset, rows - 1 - inset].flatMap((row) =>
    [inset, cols - 1 - inset].map((col) => game.writeMove(row * cols + col)),
  );
  return `walls=${cells.join("+")}`;
}

function rulesText(size: string, variant: string): string {
  const withKey = (key: string): string =>
    `${entry.id}:${[size, key].filter(Boolean).join()}`.replace(/:$/, "");
  const plain = new Game(withKey(""));
  return withKey({ walls: walls(plain), keep: `keep=${plain.k}` }[variant] ?? variant);
}

function showRules(): void {
  byId("new-rules").textContent = describe(new Game(text.value));
}

function showOptions(): void {
  text.value = rulesText(board.value, twist.value);
  showRules();
}

function pick(chosen: Entry): void {
  entry = chosen;
  const game = new Game(entry.id);
  const boards = entry.boards.length ? entry.boards : [[game.rows, game.cols]];
  const key = (rows?: number, cols?: number): string =>
    boards.length === 1 ? "" : entry.id === "tictactoe" ? `n=${rows}` : `rows=${rows},cols=${cols}`;
  fill(
    board,
    boards.map(([rows, cols]) => [
      key(rows, cols),
      game.layers > 1 ? `${cols} × ${cols} × ${cols}` : `${cols} × ${rows}`,
    ]),
  );
  fill(twist, [["", "Standard"], ...entry.twists.map((it) => [it, TWISTS[it]] as const)]);
  fill(
    side,
    PLAYERS.map((it) => [String(it), `${colourName(game, it)}, ${it === 1 ? "first" : "second"}`]),
  );
  board.selectedIndex = twist.selectedIndex = 0;
  [board.disabled, twist.disabled] = [board.length === 1, twist.length === 1];
  showOptions();
}

/** Sets the menus to a game's rules, or else shows their text. */
function showCurrent(game: Game): void {
  pick(entryOf(game));
  const values = (menu: HTMLSelectElement): string[] => [...menu.options].map((it) => it.value);
  const pairs = values(board).flatMap((size) => values(twist).map((key) => [size, key] as const));
  const found = pairs.find((pair) => new Game(rulesText(...pair)).rules === game.rules);
  if (found) [board.value, twist.value] = found;
  text.value = found ? rulesText(...found) : game.rules;
  byId<HTMLDetailsElement>("new-other").open = !found;
  showRules();
}

function card(entry: Entry): HTMLElement {
  const [rules, moves] = entry.picture;
  const picture = html("gridrules-board", { rules, moves, inert: "", "aria-hidden": true });
  const radio = html("input", { type: "radio", name: "game", id: `game-${entry.id}` });
  radio.addEventListener("change", () => pick(entry));
  return html("label", {}, radio, picture, html("span", {}, entry.name));
}

export function setUpNewDialog(current: () => Setting, start: (setting: Setting) => void): void {
  const dialog = new Dialog("new", () => {
    const { tree, seats } = current();
    if (!byId("games").hasChildNodes()) byId("games").append(...GAMES.map(card));
    showCurrent(mainGame(tree));
    byId<HTMLInputElement>(`game-${entry.id}`).checked = true;
    opponent.value = String(Math.max(...seats));
    side.selectedIndex = seats[0] === HUMAN ? 0 : 1;
  });
  fill(opponent, [[String(HUMAN), "A friend"], ...LEVELS]);
  for (const select of [board, twist]) select.addEventListener("change", showOptions);
  text.addEventListener("change", () => dialog.try("These rules cannot be read", showRules));
  byId("new-form").addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.try("This game cannot be played", () => {
      const [game, level] = [checkFits(new Game(text.value)), Number(opponent.value)];
      dialog.close();
      start({
        tree: new Tree(game),
        seats: side.selectedIndex === 0 ? [HUMAN, level] : [level, HUMAN],
      });
    });
  });
}
