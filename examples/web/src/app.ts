// The page's state, and how it is shown. Every change ends in `render`.

import type { BoardElement, BoardMark } from "gridrules/board";
import { type Game, Phase } from "gridrules/rules";
import { type Advice, Hints, threats } from "./advice.js";
import { describe, nameOf, titleOf } from "./catalog.js";
import { attempt, byId, enable, set, write, writeItems } from "./dom.js";
import { showGraph } from "./graph.js";
import type { Problem, Setting } from "./links.js";
import { Match } from "./match.js";
import { branchMarks, scrollMoves, showMoves } from "./moves.js";
import { dismiss, notify } from "./notice.js";
import { Puzzle, type PuzzleKind } from "./puzzle.js";
import { Reviewer } from "./review.js";
import { showSeats } from "./seats.js";
import { Slot } from "./storage.js";
import { lastTurnText, resultText, turnText } from "./words.js";

const NO_ADVICE: Advice = { marks: [], lines: [] };

/** What the board shows: a position of the match, or a puzzle. */
interface Scene {
  game: Game;
  isPlayable: boolean;
  marks: BoardMark[];
  status: string;
}

export class App {
  match: Match;
  slot: Slot;
  /** The match is paused while a puzzle is shown. */
  puzzle: Puzzle | undefined;
  readonly shows = { hints: false, threats: false };
  readonly reviewer = new Reviewer(() => this.render());
  readonly board = byId<BoardElement>("board");
  readonly #hints = new Hints(() => this.render());
  /** Why the last click played nothing. It lasts until the scene has something new to say. */
  #remark = { text: "", status: "" };
  #canKeep = true;

  constructor(setting: Setting, slot: Slot) {
    [this.match, this.slot] = [this.#newMatch(setting), slot];
    this.board.addEventListener("beforemove", (event) => {
      event.preventDefault();
      this.#remark.text = "";
      (this.puzzle ?? this.match).play(event.detail.move);
    });
    this.board.addEventListener("refusal", ({ detail }) => {
      this.#remark = { text: detail.message, status: this.#scene().status };
      this.render();
    });
    this.#onChange();
  }

  /** Shows another match. The one before it stays among the visitor's games. */
  start(setting: Setting, slot?: Slot): void {
    const [{ tree, seats }, isLost] = [this.match, !this.#canKeep];
    this.match.think(false);
    this.match.opponents.keep([], this.match.game);
    if (slot?.key !== this.slot.key) attempt(() => this.slot.dropIfBlank(this.match));
    [this.match, this.slot] = [this.#newMatch(setting), slot ?? Slot.holding(setting)];
    dismiss();
    this.setPuzzle(undefined);
    if (isLost)
      notify("Your last game is not stored.", "Go back to it", () => this.start({ tree, seats }));
  }

  toggleReview(): void {
    const { tree, line } = this.match;
    if (this.reviewer.isOpen) this.reviewer.close();
    else this.reviewer.open(tree.game(line.at(-1) ?? 0), line);
    this.#onChange();
  }

  /** Sets a puzzle, or with none, goes back to the match. */
  setPuzzle(source: PuzzleKind | Problem | undefined): void {
    this.puzzle?.close();
    this.reviewer.close();
    this.puzzle = source && new Puzzle(source, () => this.render());
    this.#onChange();
  }

  /** Stores the match, or else says once that it cannot. */
  keep(): void {
    const refusal = attempt(() => this.slot.write(this.match));
    if (refusal && this.#canKeep) {
      notify(
        "This browser will not store the game. Download it with Share, or delete other games.",
      );
    }
    this.#canKeep = !refusal;
  }

  render(): void {
    const focused = document.activeElement;
    const { game, isPlayable, marks, status } = this.#scene();
    const isAdvisable = !this.puzzle && !game.outcome;
    const advice = [
      isAdvisable && this.shows.threats && game.phase === Phase.PLAY ? threats(game) : NO_ADVICE,
      this.#hints.about(isAdvisable && this.shows.hints && isPlayable ? game : undefined),
    ];
    const allMarks = [...marks, ...advice.flatMap((it) => it.marks)];
    Object.assign(this.board, { game, interactive: isPlayable, marks: allMarks });

    if (this.#remark.status !== status) this.#remark.text = "";
    document.title = `${titleOf(game)} · gridrules`;
    write(byId("title"), titleOf(game));
    write(byId("rules"), describe(game));
    write(byId("status"), this.#remark.text || status);
    writeItems(
      byId("advice"),
      advice.flatMap((it) => it.lines),
    );
    const isThinking = !isPlayable && !this.match.opponents.hasFailed && !this.reviewer.isOpen;
    showSeats(game, this.puzzle ? undefined : this.match, isThinking);
    this.#showControls();
    // The keyboard must not be left on a button that has gone.
    if (focused && (!focused.isConnected || focused.closest("main [hidden]"))) {
      this.board.focus({ preventScroll: true });
    }
  }

  #scene(): Scene {
    if (this.puzzle) return this.puzzle;
    const { game, node, isThinking, opponents } = this.match;
    const name = nameOf(game, game.toMove);
    let next = game.outcome ? resultText(game) : turnText(game);
    if (isThinking) next = `${name} ${opponents.hasFailed ? "cannot move." : "is thinking…"}`;
    if (isThinking && this.reviewer.isOpen) next = `${name} waits until you close the review.`;
    const verdict = this.reviewer.verdict(game, node);
    const last = game.outcome ? "" : lastTurnText(game);
    const lines = verdict ? [...verdict.lines, this.match.isLive ? next : ""] : [last, next];
    const marks = [...branchMarks(this.match), ...(verdict?.marks ?? [])];
    return {
      game,
      isPlayable: !game.outcome && !isThinking,
      marks,
      status: lines.join(" ").trim(),
    };
  }

  #showControls(): void {
    const { match, puzzle, reviewer } = this;
    const [{ game, node, isLive }, { isOpen, reviews, line }] = [match, reviewer];
    const visible = {
      again: !puzzle && isLive && game.outcome > 0,
      why: !!reviews.get(node)?.refutation.length,
      better: !!reviews.get(node)?.betterLine.length,
      branch: !puzzle && !isLive && !game.outcome,
      return: !puzzle && !isLive,
      steps: !puzzle,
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
    enable("redo", match.canRedo);
    enable("resign", match.resigners.length > 0);
    enable("review", match.line.length > 0);
    enable("share", !puzzle || !!puzzle.problem);
    enable("puzzle-reveal", puzzle?.isPlayable ?? false);
    showMoves(match, reviews);
    if (!isOpen) return;
    showGraph(
      game,
      [...reviews.values()],
      line.length,
      line.includes(node) ? game.ply - 1 : undefined,
    );
    writeItems(byId("review-summary"), reviewer.summary(game));
  }

  #newMatch(setting: Setting): Match {
    return new Match(
      setting,
      () => this.#onChange(),
      () => this.render(),
    );
  }

  /** Stores the match and lets it go on, unless something else has the player's attention. */
  #onChange(): void {
    const { match, reviewer } = this;
    // A review is of the game as it stood, so it ends when play goes on.
    if (match.isLive && match.node !== 0 && !reviewer.line.includes(match.node)) reviewer.close();
    this.keep();
    match.think(!this.puzzle && !reviewer.isOpen);
    this.render();
    scrollMoves();
  }
}
