// Choosing a game, its board and an opponent.

import { Game } from "gridrules/rules";
import { Board } from "./board.js";
import { colourOf, describe, type Entry, entryOf, GAMES, PLAYERS, TWISTS } from "./catalog.js";
import { Dialog } from "./dialog.js";
import { byId, fill, html } from "./dom.js";
import { checkFits } from "./keeping.js";
import { HUMAN, type Setting } from "./match.js";
import { LEVELS } from "./panel.js";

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

function rulesText(): string {
  const withKeys = (...keys: (string | undefined)[]): string =>
    `${entry.id}:${keys.filter(Boolean).join()}`.replace(/:$/, "");
  const keys: Record<string, string> = {
    misere: "misere=1",
    walls: walls(new Game(withKeys(board.value))),
    exact: "overlines=0",
    overlines: "overlines=1",
    tournament: "tournament=1",
  };
  return withKeys(board.value, keys[twist.value]);
}

function showRules(): void {
  byId("new-rules").textContent = describe(new Game(text.value));
}

function showOptions(): void {
  text.value = rulesText();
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
    boards.map(([rows, cols]) => [key(rows, cols), `${cols} × ${rows}`]),
  );
  fill(twist, [["", "Standard"], ...entry.twists.map((it) => [it, TWISTS[it]] as const)]);
  fill(
    side,
    PLAYERS.map((it) => [String(it), `${colourOf(game, it)}, ${it === 1 ? "first" : "second"}`]),
  );
  board.selectedIndex = twist.selectedIndex = 0;
  [board.disabled, twist.disabled] = [board.length === 1, twist.length === 1];
  showOptions();
}

function card(entry: Entry): HTMLElement {
  const [rules, moves] = entry.picture;
  const [game, picture] = [new Game(rules), html("div", { inert: "", "aria-hidden": true })];
  game.readMoves(moves);
  new Board(picture).show(game);
  const radio = html("input", { type: "radio", name: "game", id: `game-${entry.id}` });
  radio.addEventListener("change", () => pick(entry));
  return html("label", {}, radio, picture, html("span", {}, entry.name));
}

export function setUpNewDialog(current: () => Setting, start: (setting: Setting) => void): void {
  const dialog = new Dialog("new", () => {
    const { game, seats } = current();
    if (!byId("games").hasChildNodes()) byId("games").append(...GAMES.map(card));
    pick(entryOf(game));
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
      start({ game, seats: side.selectedIndex === 0 ? [HUMAN, level] : [level, HUMAN] });
    });
  });
}
