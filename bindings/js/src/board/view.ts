// Shows a position. `input.ts` makes it playable.

import { Kind, OFFER1, Phase, Player } from "../constants.js";
import { type Game, moveIn } from "../game.js";
import type { Move } from "../values.js";
import { html, set, svg } from "./dom.js";
import { arrow, axis, blockTiles, lattice, winningLines } from "./drawing.js";
import { Layout } from "./layout.js";
import type { BoardArrow, BoardMark } from "./marks.js";
import { animate } from "./motion.js";
import { axisLabels, cellNames, choiceName, colourName, lookOf } from "./names.js";

/** A move's number. One that the game does not have is refused. */
function onBoard(game: Game, move: Move): number {
  const number = moveIn(game, move);
  game.writeMove(number);
  return number;
}

export interface Scene {
  game: Game;
  isPlayable: boolean;
  marks: readonly BoardMark[];
  arrows: readonly BoardArrow[];
}

/** The cells of the last turn, which in Connect6 are two. An offer places no stone. */
function lastTurn(game: Game, held: Player[]): number[] {
  const stones = game.rules.startsWith("connect6") ? 2 : 1;
  const cells = game.history().slice(-stones);
  return cells.filter((cell) => held[cell] && held[cell] === held[game.lastMove ?? cell]);
}

/** The colour of the next stone. In an opening, that is not always the mover's own. */
function nextColour({ phase, pieces, toMove }: Game): Player {
  if (phase === Phase.PLAY) return toMove;
  return pieces[0] > pieces[1] ? Player.SECOND : Player.FIRST;
}

function markElement({ shape, text = "", tone, player }: BoardMark): HTMLElement {
  const kind = shape ?? (text ? "badge" : "ring");
  return html("b", { class: kind, "data-tone": tone, "data-player": player }, text);
}

export class View {
  readonly root = html("div", { class: "board" });
  /** By move. PopOut has a row of them under the board. */
  cells: HTMLElement[] = [];
  #pieces: Element[] = [];
  #names: string[] = [];
  #layout: Layout | undefined;
  #rules = "";
  #position = "";
  #held: Player[] = [];
  readonly #lines = svg("svg", { class: "lines", "aria-hidden": true });
  readonly #arrows = svg("svg", { class: "lines", "aria-hidden": true });
  readonly #blocks = html("div", { class: "blocks", "aria-hidden": true });
  readonly #choices = html("div", { class: "choices", part: "choices" });

  show({ game, isPlayable, marks, arrows }: Scene): void {
    // Names are read first, so that a bad one changes nothing.
    const marked = new Map<number, BoardMark[]>();
    for (const mark of marks) {
      const move = onBoard(game, mark.move);
      marked.set(move, [...(marked.get(move) ?? []), mark]);
    }
    const ends = arrows.map(
      (it) => [onBoard(game, it.from), onBoard(game, it.to), it.tone] as const,
    );

    const isNew = game.rules !== this.#rules;
    const layout = (this.#layout = isNew || !this.#layout ? this.#build(game) : this.#layout);
    const [held, position] = [game.cells().flat(), game.writePosition()];
    this.#showCells(game, held, isPlayable, marked);
    this.#showChoices(isPlayable ? game.legalMoves().filter((move) => move < 0) : [], marked);
    this.#arrows.replaceChildren(...ends.flatMap((it) => arrow(layout, ...it)));
    set(this.root, {
      "data-turn": isPlayable && nextColour(game),
      "data-won": game.winningCells().length > 0,
    });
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

  #showCells(
    game: Game,
    held: Player[],
    isPlayable: boolean,
    marked: Map<number, BoardMark[]>,
  ): void {
    const legal = game.legalMoves();
    const anyCell = game.rules.includes("keep=") ? legal.at(-1) : undefined;
    const states: [string, string, Set<number>][] = [
      ["last", "last move", new Set(lastTurn(game, held))],
      [
        "winning",
        game.misere ? "in the losing line" : "in the winning line",
        new Set(game.winningCells()),
      ],
      ["vanishing", "vanishes next", new Set(anyCell === undefined ? [] : game.flips(anyCell))],
      ["offered", "offered", new Set(game.offered())],
      [
        "forbidden",
        "forbidden",
        new Set(game.toMove === Player.FIRST ? game.forbiddenCells() : []),
      ],
      ["legal", "playable", new Set(isPlayable ? legal : [])],
    ];
    const holders = ["empty", colourName(game, 1), colourName(game, 2), "wall"];
    this.cells.forEach((cell, move) => {
      const [holder, marks = []] = [held[move], marked.get(move)];
      const words = [
        this.#names[move],
        holder !== undefined && holders[holder],
        ...states.map(([, word, cells]) => cells.has(move) && word),
        ...marks.map((mark) => mark.label ?? mark.text),
      ];
      set(cell, { "aria-label": words.filter(Boolean).join(", "), "data-player": holder });
      for (const [name, , cells] of states) cell.toggleAttribute(`data-${name}`, cells.has(move));
      while (cell.children.length > 1) cell.lastElementChild?.remove();
      cell.append(...marks.map(markElement));
    });
    // A few legal cells on a wide board are pointed out.
    const isNarrowed = legal.length < held.filter((holder) => !holder).length / 2;
    set(this.root, { "data-narrowed": game.kind === Kind.REVERSI || isNarrowed });
  }

  #showChoices(moves: number[], marked: Map<number, BoardMark[]>): void {
    // The buttons are kept while they last, since one may have the focus.
    if (this.#choices.dataset.moves !== moves.join()) {
      const buttons = moves.toReversed().map((move) => html("button", { "data-move": move }));
      set(this.#choices, { "data-moves": moves.join() }).replaceChildren(...buttons);
    }
    for (const button of this.#choices.querySelectorAll("button")) {
      const move = Number(button.dataset.move);
      const marks = (marked.get(move) ?? []).filter((mark) => mark.text);
      const name = choiceName(move);
      // After "Offer 1", the number is enough, and ten buttons then fit a phone.
      const text = move < OFFER1 && moves.includes(OFFER1) ? name.replace(/\D+/, "") : name;
      set(button, { "aria-label": text !== name && name }).replaceChildren(
        text,
        ...marks.map(markElement),
      );
    }
  }

  #build(game: Game): Layout {
    const { rows, cols, layers, gravity, rules } = game;
    const names = cellNames(game);
    const layout = new Layout(game, names.length);
    this.#rules = rules;
    this.#names = names.flat();
    this.#pieces = this.#names.map(() => html("i", { class: "piece" }));
    this.cells = this.#pieces.map((piece, move) => {
      const name = layers > 1 && this.#names[move];
      return html(
        "div",
        { role: "gridcell", tabindex: -1, "data-move": move, "data-name": name },
        piece,
      );
    });
    const lines = names.map((_, row) => {
      const cells = this.cells.slice(row * cols, (row + 1) * cols);
      return html("div", { role: "row", class: row === rows && "pops" }, ...cells);
    });
    const groups = Array.from({ length: layers }, (_, at) => {
      const name = at === 0 ? "Top" : at === layers - 1 ? "Bottom" : `Layer ${layers - at}`;
      const own = lines.slice(at * layout.layerRows, (at + 1) * layout.layerRows);
      return html("div", { role: "rowgroup", "aria-label": layers > 1 && name }, ...own);
    });
    const overlays = [this.#lines, this.#arrows];
    for (const overlay of overlays)
      set(overlay, { viewBox: `0 0 ${layout.width} ${layout.height}` });
    const grid = html("div", { role: "grid", "aria-label": "Board" }, ...groups);
    const field = html("div", { class: "field" }, lattice(game), grid, this.#blocks, ...overlays);
    const labels = axisLabels(game);
    const axes = [axis("files", labels.columns), axis("ranks", gravity ? [] : labels.rows)];
    const frame = html(
      "div",
      { class: "frame", part: "frame" },
      field,
      ...(layers > 1 ? [] : axes),
    );
    set(this.root, {
      "data-look": lookOf(game),
      "data-game": rules.split(":")[0],
      "data-wrap": game.wrap && (gravity ? "sides" : "all"),
      // A pass that is always on offer must not cover any cell.
      "data-passes": /^renju.*(passes|opening)/.test(rules),
    });
    const { width, height, across, gap } = layout;
    for (const [name, value] of Object.entries({ cols, width, height, across, gap })) {
      this.root.style.setProperty(`--${name}`, String(value));
    }
    this.root.replaceChildren(frame, this.#choices);
    return layout;
  }
}
