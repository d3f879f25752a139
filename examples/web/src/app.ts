// The page's state, and how it is shown. Every change ends in `render`.

import { type Game, PASS } from "gridrules/rules";
import { type Advice, Hints, threats } from "./advice.js";
import { BoardInput } from "./board-input.js";
import { Board, type Mark } from "./board.js";
import { describe, entryOf, nameOf, titleOf } from "./catalog.js";
import { attempt, byId, enable, set, write, writeItems } from "./dom.js";
import { showGraph } from "./graph.js";
import { storage } from "./keeping.js";
import { Match, type Setting } from "./match.js";
import { dismiss, notify } from "./notice.js";
import { showMoves, showSeats } from "./panel.js";
import { Puzzle, type PuzzleKind } from "./puzzle.js";
import { Reviewer } from "./review.js";
import { lastMoveText, resultText, rewound } from "./words.js";

const NO_ADVICE: Advice = { marks: [], lines: [] };

/** What the board shows: the match, an earlier position of it, or a puzzle. */
interface Scene {
  game: Game;
  isPlayable: boolean;
  marks: Mark[];
  status: string;
}

export class App {
  readonly match: Match;
  /** The match is paused while a puzzle is shown. */
  puzzle: Puzzle | undefined;
  /** The earlier move that is shown, if any. This pauses the match too. */
  cursor: number | undefined;
  readonly shows = { hints: false, threats: false };
  readonly #board = new Board(byId("board"));
  readonly #input: BoardInput;
  readonly #hints = new Hints(() => this.render());
  readonly #reviewer = new Reviewer(() => this.render());
  /** Why the last click played nothing. */
  #remark = "";
  #canKeep = true;

  constructor(setting: Setting) {
    this.match = new Match(setting, () => this.#onMatchChange());
    this.#input = new BoardInput(this.#board, {
      play: (move) => this.play(move),
      explain: (text) => {
        this.#remark = text;
        this.render();
      },
    });
    this.#resume();
  }

  play(move: number): void {
    this.#remark = "";
    dismiss();
    (this.puzzle ?? this.match).play(move);
  }

  /** Begins another match. The player can restore the one that it replaces. */
  start(setting: Setting): void {
    const { game, seats } = this.match;
    this.#closePuzzle();
    this.match.replace(setting);
    if (game.ply === 0 || game.outcome || game.save() === setting.game.save()) return dismiss();
    notify("Your last game was not finished.", "Go back to it", () => this.start({ game, seats }));
  }

  /** Shows a move of the match, or with none, goes back to playing it. */
  lookAt(ply: number | undefined): void {
    [this.cursor, this.#remark] = [ply, ""];
    this.#resume();
  }

  focusBoard(): void {
    this.#input.focus();
  }

  toggleReview(): void {
    if (this.#reviewer.isOpen) this.#reviewer.close();
    else this.#reviewer.open(this.match.game);
    this.lookAt(undefined);
  }

  /** Sets a puzzle, or with none, goes back to the match. */
  setPuzzle(kind: PuzzleKind | undefined): void {
    this.#closePuzzle();
    this.#reviewer.close();
    this.puzzle = kind && new Puzzle(kind, () => this.render());
    this.lookAt(undefined);
  }

  render(): void {
    const focused = document.activeElement;
    const { game, isPlayable, marks, status } = this.#scene();
    const isAdvisable = !this.puzzle && !game.outcome;
    const wantsHints = isAdvisable && this.shows.hints && (isPlayable || this.cursor !== undefined);
    const advice = [
      isAdvisable && this.shows.threats ? threats(game) : NO_ADVICE,
      this.#hints.about(wantsHints ? game : undefined),
    ];
    this.#board.show(game, isPlayable, [...advice.flatMap((it) => it.marks), ...marks]);
    this.#input.update(game, isPlayable);

    document.title = `${titleOf(game)} · gridrules`;
    set(document.body, { "data-look": entryOf(game).look, "data-over": game.outcome > 0 });
    // The seats are as wide as the board.
    set(byId("table"), { style: this.#board.root.style.cssText });
    write(byId("title"), titleOf(game));
    write(byId("rules"), describe(game));
    write(byId("status"), this.#remark || status);
    writeItems(
      byId("advice"),
      advice.flatMap((it) => it.lines),
    );
    byId("pass").hidden = !isPlayable || !game.isLegal(PASS);
    showSeats(
      game,
      this.puzzle ? undefined : this.match.seats,
      !isPlayable && this.cursor === undefined,
    );
    this.#showControls();
    // The keyboard must not be left on a button that has gone.
    if (focused?.closest("main [hidden]")) this.focusBoard();
  }

  #scene(): Scene {
    if (this.puzzle) return this.puzzle;
    const { game, isThinking } = this.match;
    if (this.cursor !== undefined) {
      const position = rewound(game, this.cursor);
      const { marks, lines } = this.#reviewer.verdict(
        position,
        game.history()[this.cursor] ?? PASS,
      );
      return { game: position, isPlayable: false, marks, status: lines.join(" ") };
    }
    const name = nameOf(game, game.toMove);
    let next = `${name} to move${game.stonesLeft > 1 ? ", with two stones" : ""}.`;
    if (game.isLegal(PASS)) next = `${name} has no move, and must pass.`;
    if (isThinking)
      next = `${name} ${this.#reviewer.isOpen ? "waits until you close the review." : "is thinking…"}`;
    const status = game.outcome ? resultText(game) : `${lastMoveText(game)} ${next}`.trim();
    return { game, isPlayable: !game.outcome && !isThinking, marks: [], status };
  }

  #showControls(): void {
    const { match, puzzle, cursor } = this;
    const [{ game }, { isOpen, reviews }] = [match, this.#reviewer];
    const visible = {
      again: !puzzle && cursor === undefined && game.outcome > 0,
      branch: cursor !== undefined,
      return: cursor !== undefined,
      tools: !puzzle,
      "moves-card": !puzzle,
      "puzzle-card": !!puzzle,
      "review-card": isOpen,
    };
    for (const [id, isVisible] of Object.entries(visible)) byId(id).hidden = !isVisible;
    for (const [id, isOn] of Object.entries({ ...this.shows, review: isOpen, puzzles: !!puzzle })) {
      set(byId(id), { "aria-pressed": isOn });
    }
    enable("undo", match.canUndo);
    enable("redo", game.undone > 0);
    enable("resign", match.resigner !== undefined);
    enable("review", game.ply > 0);
    enable("puzzle-reveal", puzzle?.isPlayable ?? false);
    showMoves(game, reviews, cursor);
    if (!isOpen) return;
    showGraph(game, [...reviews.values()], cursor);
    writeItems(byId("review-summary"), this.#reviewer.summary(game));
  }

  /** Lets the match go on, unless something else has the player's attention. */
  #resume(): void {
    if (this.puzzle || this.cursor !== undefined || this.#reviewer.isOpen) this.match.pause();
    else this.match.resume();
    this.render();
  }

  #closePuzzle(): void {
    this.puzzle?.close();
    this.puzzle = undefined;
  }

  #onMatchChange(): void {
    [this.cursor, this.#remark] = [undefined, ""];
    this.#reviewer.close();
    const refusal = attempt(() => storage.write(this.match));
    if (refusal && this.#canKeep) notify("This browser will not keep the game after a reload.");
    this.#canKeep = !refusal;
    this.render();
  }
}
