// How the page presents each game. The rules themselves are the library's.

import { colourName } from "gridrules/board";
import { type Game, Player } from "gridrules/rules";

export interface Entry {
  /** The first word of its rules text. */
  id: string;
  name: string;
  /** Its rules in a few lines, for a game that needs `k` in a row. */
  about: (k: number) => string;
  /** Rows and columns, the usual ones first. */
  boards: [number, number][];
  /** Its further variants, as keys of `TWISTS`. */
  twists: Twist[];
  /** The rules and the moves of its picture. */
  picture: [string, string];
}

/** Each variant's name in the menu, by its key in the rules text. */
export const TWISTS = {
  "misere=1": "Misère",
  walls: "Walls",
  "wrap=1": "Wrapped edges",
  keep: "Vanishing marks",
  "overlines=0": "No overlines",
  "overlines=1": "Overlines win",
  "tournament=1": "Tournament",
  "opening=swap2": "Swap2 opening",
  "opening=pro": "Pro opening",
  "opening=rif": "RIF opening",
  "opening=yamaguchi": "Yamaguchi opening",
  "opening=soosyrv8": "Soosyrv-8 opening",
  "opening=taraguchi10": "Taraguchi-10 opening",
};
export type Twist = keyof typeof TWISTS;

const squares = (...sides: number[]): [number, number][] => sides.map((side) => [side, side]);

// prettier-ignore
export const GAMES: [Entry, ...Entry[]] = [
  {
    id: "connect", name: "Connect Four",
    about: (k) => `Take turns to drop a disc into a column. The first to get ${k} in a row, across, up or diagonally, wins.`,
    boards: [[6, 7], [5, 6], [7, 8], [7, 9]], twists: ["misere=1", "wrap=1"],
    picture: ["connect:rows=5,cols=5", "3 3 2 4 4 2 3 5 1 4"],
  },
  {
    id: "reversi", name: "Reversi",
    about: () => "Place a disc so that it traps a line of the other colour, and those discs flip. If you cannot, you pass. When neither side can move, the one with more discs wins.",
    boards: squares(8, 6, 10), twists: ["misere=1", "walls"],
    picture: ["reversi:rows=6,cols=6", "e4 c5 b4 e3 d2 e5 d5 c2"],
  },
  {
    id: "gomoku", name: "Gomoku",
    about: (k) => `Take turns to place a stone on any free point. The first to get ${k} in a row, across, up or diagonally, wins.`,
    boards: squares(15, 9, 13, 19), twists: ["overlines=0", "opening=swap2", "opening=pro", "misere=1", "walls", "wrap=1"],
    picture: ["gomoku:rows=6,cols=6", "c3 d3 d4 c4 b2 b5 e5 e2"],
  },
  {
    id: "tictactoe", name: "Tic-tac-toe",
    about: () => "Take turns to mark a free square. The first to fill a whole row, column or long diagonal wins.",
    boards: squares(3, 4, 5), twists: ["misere=1", "keep"],
    picture: ["tictactoe", "b2 a3 c3 a1 a2"],
  },
  {
    id: "ultimate", name: "Ultimate",
    about: () => "Nine small games of tic-tac-toe make a large one. Where you play within a block sends your opponent to the matching block, or anywhere if that one is closed. Win three blocks in a row.",
    boards: [], twists: [],
    picture: ["ultimate", "e5 e6 e8 e4 e2 d5 b5 f5 h5 f6 h8"],
  },
  {
    id: "popout", name: "PopOut",
    about: (k) => `Drop a disc, or pop one of your own out of the bottom row, so that its column falls. The first to get ${k} in a row wins; if a pop makes a line for both, the popper does. The same position three times is a draw.`,
    boards: [[6, 7], [5, 6], [7, 8]], twists: [],
    picture: ["popout:rows=4,cols=5", "2 3 3 4 4 2 5 3"],
  },
  {
    id: "renju", name: "Renju",
    about: () => "Five in a row wins, but Black, who begins, is held back: no six in a row, no two fours at once and no two open threes at once. Crosses mark the forbidden points. White is free.",
    boards: squares(15), twists: ["opening=taraguchi10", "opening=soosyrv8", "opening=yamaguchi", "opening=rif"],
    picture: ["renju:rows=7,cols=7", "c4 b6 e4 f2 d3 f6 d5 b2"],
  },
  {
    id: "caro", name: "Caro",
    about: () => "Take turns to mark a free square. Exactly five in a row wins, unless your opponent has blocked both of its ends.",
    boards: squares(15, 19), twists: ["overlines=1", "opening=swap2"],
    picture: ["caro:rows=6,cols=6", "c3 d3 d4 c4 b2 e5 b5 e2"],
  },
  {
    id: "connect6", name: "Connect6",
    about: () => "Black begins with one stone, and after that each turn is two. The first to get six or more in a row wins.",
    boards: squares(19, 15), twists: [],
    picture: ["connect6:rows=7,cols=7", "d4 c5 d5 c4 e4 b4 e5 f4 e3"],
  },
  {
    id: "pente", name: "Pente",
    about: () => "Trap exactly two enemy stones between two of yours, and you capture them. Five in a row wins, and so do five captured pairs.",
    boards: squares(19, 13), twists: ["tournament=1"],
    picture: ["pente:rows=6,cols=6", "b3 c3 c5 d3 e4 d4"],
  },
  {
    id: "keryo", name: "Keryo-Pente",
    about: () => "Trap two or three enemy stones between two of yours, and you capture them. Five in a row wins, and so do 15 captured stones.",
    boards: squares(19, 13), twists: ["tournament=1"],
    picture: ["keryo:rows=6,cols=6", "a3 b3 c5 c3 e4 d3"],
  },
  {
    id: "qubic", name: "Qubic",
    about: (k) => `Tic-tac-toe in a cube, whose layers lie side by side here. The first to get ${k} in a line wins, within a layer or through them all.`,
    boards: [], twists: ["misere=1"],
    picture: ["qubic", "a1 b2 b6 c7 c11 d16 b15"],
  },
  {
    id: "scorefour", name: "Score Four",
    about: (k) => `Connect Four in a cube, whose layers lie side by side here. A bead slides down its peg to the lowest free layer. The first to get ${k} in a line wins.`,
    boards: [], twists: [],
    picture: ["scorefour", "a1 a1 b2 b2 b2 c3 d1 a1"],
  },
];

export const PLAYERS = [Player.FIRST, Player.SECOND] as const;

export function other(player: Player): Player {
  return player === Player.FIRST ? Player.SECOND : Player.FIRST;
}

export function entryOf(game: Game): Entry {
  const [word] = game.rules.split(":");
  const id = word === "connect" && !game.gravity ? "gomoku" : word;
  return GAMES.find((entry) => entry.id === id) ?? GAMES[0];
}

/** Which person has a colour now: 0 for the one who began the game, and 1 for the other. */
export function seatOf(game: Game, player: Player): 0 | 1 {
  return (player === Player.FIRST) === game.swapped ? 1 : 0;
}

/** The name that a record gives the player, or else their colour. */
export function nameOf(game: Game, player: Player): string {
  return game.tag(seatOf(game, player) === 0 ? "first" : "second") || colourName(game, player);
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
    [game.wrap, "Lines continue across the dashed edges."],
    [
      has("keep="),
      `Each side keeps ${/keep=(\d+)/.exec(game.rules)?.[1]} pieces: with one more, its oldest vanishes. The same position three times is a draw.`,
    ],
    [
      has("opening="),
      "An opening rule evens out the start, and the line beside the board says each step.",
    ],
    [has("tournament=1"), "Black begins on the centre, and plays next outside the central 5 × 5."],
  ];
  return [about(game.k), ...notes.filter(([applies]) => applies).map(([, note]) => note)].join(" ");
}
