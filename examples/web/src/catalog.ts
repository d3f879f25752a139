// How the page presents each game. The rules themselves are the library's.

import { type Game, Player } from "gridrules/rules";

/** A style of board in styles/looks.css. */
export type Look = "rack" | "felt" | "wood" | "paper";

export interface Entry {
  /** The first word of its rules text. */
  id: string;
  name: string;
  look: Look;
  /** Its rules in a few lines, for a game that needs `k` in a row. */
  about: (k: number) => string;
  /** Rows and columns, the usual ones first. */
  boards: [number, number][];
  /** Its further variants, as keys of `TWISTS`. */
  twists: Twist[];
  /** The rules and the moves of its picture. */
  picture: [string, string];
}

export const TWISTS = {
  misere: "Misère",
  walls: "Walls",
  exact: "No overlines",
  overlines: "Overlines win",
  tournament: "Tournament",
};
export type Twist = keyof typeof TWISTS;

const squares = (...sides: number[]): [number, number][] => sides.map((side) => [side, side]);

// prettier-ignore
export const GAMES: [Entry, ...Entry[]] = [
  {
    id: "connect", name: "Connect Four", look: "rack",
    about: (k) => `Take turns to drop a disc into a column. The first to get ${k} in a row, across, up or diagonally, wins.`,
    boards: [[6, 7], [5, 6], [7, 8], [7, 9]], twists: ["misere"],
    picture: ["connect:rows=5,cols=5", "3 3 2 4 4 2 3 5 1 4"],
  },
  {
    id: "reversi", name: "Reversi", look: "felt",
    about: () => "Place a disc so that it traps a line of the other colour, and those discs flip. If you cannot, you pass. When neither side can move, the one with more discs wins.",
    boards: squares(8, 6, 10), twists: ["misere", "walls"],
    picture: ["reversi:rows=6,cols=6", "e4 c5 b4 e3 d2 e5 d5 c2"],
  },
  {
    id: "gomoku", name: "Gomoku", look: "wood",
    about: (k) => `Take turns to place a stone on any free point. The first to get ${k} in a row, across, up or diagonally, wins.`,
    boards: squares(15, 9, 13, 19), twists: ["exact", "misere", "walls"],
    picture: ["gomoku:rows=6,cols=6", "c3 d3 d4 c4 b2 b5 e5 e2"],
  },
  {
    id: "tictactoe", name: "Tic-tac-toe", look: "paper",
    about: () => "Take turns to mark a free square. The first to fill a whole row, column or long diagonal wins.",
    boards: squares(3, 4, 5), twists: ["misere"],
    picture: ["tictactoe", "b2 a3 c3 a1 a2"],
  },
  {
    id: "ultimate", name: "Ultimate", look: "paper",
    about: () => "Nine small games of tic-tac-toe make a large one. Where you play within a block sends your opponent to the matching block, or anywhere if that one is closed. Win three blocks in a row.",
    boards: [], twists: [],
    picture: ["ultimate", "e5 e6 e8 e4 e2 d5 b5 f5 h5 f6 h8"],
  },
  {
    id: "popout", name: "PopOut", look: "rack",
    about: (k) => `Drop a disc, or pop one of your own out of the bottom row, so that its column falls. The first to get ${k} in a row wins; if a pop makes a line for both, the popper does. The same position three times is a draw.`,
    boards: [[6, 7], [5, 6], [7, 8]], twists: [],
    picture: ["popout:rows=4,cols=5", "2 3 3 4 4 2 5 3"],
  },
  {
    id: "renju", name: "Renju", look: "wood",
    about: () => "Five in a row wins, but Black, who begins, is held back: no six in a row, no two fours at once and no two open threes at once. Crosses mark the forbidden points. White is free.",
    boards: squares(15), twists: [],
    picture: ["renju:rows=7,cols=7", "c4 b6 e4 f2 d3 f6 d5 b2"],
  },
  {
    id: "caro", name: "Caro", look: "paper",
    about: () => "Take turns to mark a free square. Exactly five in a row wins, unless your opponent has blocked both of its ends.",
    boards: squares(15, 19), twists: ["overlines"],
    picture: ["caro:rows=6,cols=6", "c3 d3 d4 c4 b2 e5 b5 e2"],
  },
  {
    id: "connect6", name: "Connect6", look: "wood",
    about: () => "Black begins with one stone, and after that each turn is two. The first to get six or more in a row wins.",
    boards: squares(19, 15), twists: [],
    picture: ["connect6:rows=7,cols=7", "d4 c5 d5 c4 e4 b4 e5 f4 e3"],
  },
  {
    id: "pente", name: "Pente", look: "wood",
    about: () => "Trap exactly two enemy stones between two of yours, and you capture them. Five in a row wins, and so do five captured pairs.",
    boards: squares(19, 13), twists: ["tournament"],
    picture: ["pente:rows=6,cols=6", "b3 c3 c5 d3 e4 d4"],
  },
];

const SIDES: Record<Look, [string, string]> = {
  rack: ["Red", "Yellow"],
  felt: ["Black", "White"],
  wood: ["Black", "White"],
  paper: ["X", "O"],
};

export const PLAYERS = [Player.FIRST, Player.SECOND] as const;

export function other(player: Player): Player {
  return player === Player.FIRST ? Player.SECOND : Player.FIRST;
}

export function entryOf(game: Game): Entry {
  const [word] = game.rules.split(":");
  const id = word === "connect" && !game.gravity ? "gomoku" : word;
  return GAMES.find((entry) => entry.id === id) ?? GAMES[0];
}

export function colourOf(game: Game, player: Player): string {
  return SIDES[entryOf(game).look][player - 1] ?? "Nobody";
}

/** The name that a record gives the player, or else their colour. */
export function nameOf(game: Game, player: Player): string {
  return game.tag(player === Player.FIRST ? "first" : "second") || colourOf(game, player);
}

export function titleOf(game: Game): string {
  const { id, name } = entryOf(game);
  const usualK = { connect: 4, gomoku: 5 }[id] ?? game.k;
  return `${game.misere ? "Misère " : ""}${game.k === usualK ? name : `${game.k} in a row`}`;
}

export function describe(game: Game): string {
  const { id, about } = entryOf(game);
  const has = (setting: string): boolean => game.rules.includes(setting);
  const notes: [boolean, string][] = [
    [game.misere, "But this is misère: whoever would win by those rules loses."],
    [has("walls="), "Nothing is played on a wall, and it ends a line as the edge does."],
    [id !== "caro" && has("overlines=0"), "A longer row does not count."],
    [id === "caro" && has("overlines=1"), "Six or more win too, blocked or not."],
    [has("tournament=1"), "Black begins on the centre, and plays next outside the central 5 × 5."],
  ];
  return [about(game.k), ...notes.filter(([applies]) => applies).map(([, note]) => note)].join(" ");
}
