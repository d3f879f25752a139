// Hints and threats, as marks on the board and as sentences.

import { type BoardMark, colourName, moveName } from "gridrules/board";
import { type Choice, type Game, Kind } from "gridrules/rules";
import { advisor, Latest } from "./bots.js";
import { PLAYERS } from "./catalog.js";
import { reportFailure } from "./notice.js";
import { count, percent } from "./words.js";

export interface Advice {
  marks: BoardMark[];
  lines: string[];
}

/** Where more moves than these are legal, only the best few get a figure. */
const MOST_SHOWN = 20;
const BEST_FEW = 5;
const POOR = 3500;

/** A proven win says how soon it comes, so that a quick one stands out from a slow one. */
function outlook(chance: number, plies: number): string {
  return chance && plies ? `wins in ${Math.ceil(plies / 2)}` : `chance ${percent(chance)}%`;
}

export class Hints {
  readonly #onChange: () => void;
  readonly #search = new Latest();
  #position: string | undefined;
  #choices: Choice[] = [];
  #isDone = false;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** The hints so far. A new position starts a search, and `undefined` cancels the search. */
  about(game: Game | undefined): Advice {
    const position = game?.save();
    if (position !== this.#position) {
      [this.#position, this.#choices, this.#isDone] = [position, [], false];
      const signal = this.#search.restart();
      if (game) this.#ask(game, signal).catch(reportFailure);
    }
    if (!game) return { marks: [], lines: [] };

    const known = this.#choices.filter((choice) => choice.depth > 0);
    const shown = known.length > MOST_SHOWN ? known.slice(0, BEST_FEW) : known;
    const marks = shown.map(({ move, chance, plies }): BoardMark => ({
      move,
      tone: chance && chance === known[0]?.chance ? "good" : chance < POOR ? "bad" : "fair",
      text: chance && plies ? `W${Math.ceil(plies / 2)}` : String(percent(chance)),
      label: outlook(chance, plies),
    }));
    const best = shown
      .slice(0, 3)
      .map(
        (it) =>
          `${moveName(game, it.move)} (${outlook(it.chance, it.plies).replace("chance ", "")})`,
      );
    const name = colourName(game, game.toMove);
    const line =
      known[0]?.chance === 0
        ? `${name} has no move that holds against the best play.`
        : `${name}'s best chances: ${best.join(", ")}.`;
    return { marks, lines: [this.#isDone ? line : "Weighing the moves…"] };
  }

  async #ask(game: Game, signal: AbortSignal): Promise<void> {
    const onProgress = (choices: Choice[]): void => {
      this.#choices = choices;
      this.#onChange();
    };
    const choices = await advisor.hints(game, { signal, onProgress });
    signal.throwIfAborted();
    this.#isDone = true;
    onProgress(choices);
  }
}

export function threats(game: Game): Advice {
  if (game.kind === Kind.REVERSI) {
    const marks = game
      .stableDiscs()
      .map((move): BoardMark => ({ move, shape: "diamond", label: "stable" }));
    return { marks, lines: [`${count(marks.length, "disc")} can never be flipped.`] };
  }
  const advice: Advice = { marks: [], lines: [] };
  for (const player of PLAYERS) {
    const [name, wins] = [colourName(game, player), game.winningMoves(player)];
    const kinds = [
      ["ring", "would win", wins],
      ["dots", "would make two threats", wins.length ? [] : game.forks(player)],
    ] as const;
    for (const [shape, verb, moves] of kinds.filter(([, , moves]) => moves.length > 0)) {
      advice.marks.push(
        ...moves.map((move) => ({ move, shape, player, label: `${name} ${verb}` })),
      );
      advice.lines.push(
        `${name} ${verb} with ${moves.map((it) => moveName(game, it)).join(" or ")}.`,
      );
    }
  }
  return advice.lines.length ? advice : { marks: [], lines: ["Neither side has a threat."] };
}
