// A board on the page. It shows a position; `board-input.ts` makes it playable.

import { type Game, Player } from "gridrules/rules";
import { colourOf, entryOf, titleOf } from "./catalog.js";
import { html, set, svg, write } from "./dom.js";
import { axis, blockTiles, cellNames, lattice, winningLines } from "./drawing.js";
import { animate } from "./motion.js";

/** Something to point out on a cell. `kind` is a class in styles/board.css. */
export interface Mark {
  move: number;
  kind: string;
  /** What a screen reader says. */
  label: string;
  text?: string;
  player?: Player;
}

export class Board {
  readonly root: HTMLElement;
  /** By move. PopOut has a row of them under the board. */
  cells: HTMLElement[] = [];
  #pieces: Element[] = [];
  #names: string[] = [];
  #rules = "";
  #position = "";
  #held: Player[] = [];
  #lines: Element = svg("svg", {});
  readonly #blocks = html("div", { class: "blocks", "aria-hidden": true });

  constructor(root: HTMLElement) {
    this.root = root;
    root.classList.add("board");
  }

  show(game: Game, isPlayable = false, marks: Mark[] = []): void {
    const isNew = game.rules !== this.#rules;
    if (isNew) this.#build(game);
    const held = game.cells().flat();
    const legal = new Set(game.legalMoves());
    const winning = new Set(game.winningCells());
    const marked = new Map<number, Mark[]>();
    for (const mark of marks) marked.set(mark.move, [...(marked.get(mark.move) ?? []), mark]);
    const holders = ["empty", colourOf(game, 1), colourOf(game, 2), "wall"];
    const flag = (isSet: boolean): "" | undefined => (isSet ? "" : undefined);
    const { lastMove, toMove, gravity } = game;

    this.cells.forEach((cell, move) => {
      const [holder, own = []] = [held[move], marked.get(move)];
      const words = [
        this.#names[move],
        holder !== undefined && holders[holder],
        move === lastMove && "last move",
        winning.has(move) && "in the winning line",
        isPlayable && legal.has(move) && "playable",
        ...own.map((mark) => mark.label),
      ];
      set(cell, {
        "aria-label": words.filter(Boolean).join(", "),
        "data-player": holder,
        "data-legal": flag(legal.has(move)),
        "data-barred": flag(isPlayable && !gravity && holder === Player.NOBODY && !legal.has(move)),
        "data-last": flag(move === lastMove),
        "data-winning": flag(winning.has(move)),
      });
      while (cell.children.length > 1) cell.lastElementChild?.remove();
      for (const { kind, player, text = "" } of own) {
        write(cell.appendChild(html("b", { class: kind, "data-player": player })), text);
      }
    });
    set(this.root, {
      "data-turn": isPlayable ? toMove : undefined,
      "data-won": flag(winning.size > 0),
    });

    const position = game.writePosition();
    if (isNew || position !== this.#position) {
      this.#lines.replaceChildren(...winningLines(game));
      this.#blocks.replaceChildren(...blockTiles(game));
      if (!isNew) animate(this.#pieces, this.#held, game);
    }
    [this.#position, this.#held] = [position, held];
  }

  /** Shows what a move would do, or with none, stops showing it. */
  preview(game: Game, move?: number): void {
    const flips = new Set(move === undefined ? [] : game.flips(move));
    this.cells.forEach((cell, at) => {
      cell.toggleAttribute("data-preview", at === move);
      cell.toggleAttribute("data-flips", flips.has(at));
    });
  }

  #build(game: Game): void {
    const { rows, cols, gravity } = game;
    const { id, look } = entryOf(game);
    const { columns, rows: numbers } = cellNames(game);
    const names = numbers.map((row) =>
      columns.map((col) => (gravity ? `column ${col}, row ${row}` : col + row)),
    );
    if (id === "popout") names.push(columns.map((col) => `pop column ${col}`));

    this.#rules = game.rules;
    this.#names = names.flat();
    this.#pieces = this.#names.map(() => html("i", { class: "piece" }));
    this.cells = this.#pieces.map((piece, move) =>
      html("div", { role: "gridcell", tabindex: -1, "data-move": move }, piece),
    );
    const lines = names.map((_, row) => {
      const cells = this.cells.slice(row * cols, (row + 1) * cols);
      return html("div", { role: "row", class: row === rows ? "pops" : undefined }, ...cells);
    });
    this.#lines = svg("svg", {
      class: "lines",
      viewBox: `0 0 ${cols} ${rows}`,
      "aria-hidden": true,
    });
    const grid = html("div", { role: "grid", "aria-label": `${titleOf(game)} board` }, ...lines);
    const field = html("div", { class: "field" }, lattice(game), grid, this.#blocks, this.#lines);
    set(this.root, {
      "data-look": look,
      "data-game": id,
      style: `--rows: ${names.length}; --cols: ${cols}`,
    });
    const axes = [axis("files", columns), axis("ranks", gravity ? [] : numbers)];
    this.root.replaceChildren(html("div", { class: "frame" }, field, ...axes));
  }
}
