// The networks and opening books, which are loaded for one game at a time.

import { Kind } from "./constants.js";
import type { Segment } from "./embedded.js";
import type { Game } from "./game.js";

export type DataName = "connect4" | "gomoku" | "renju" | "caro" | "reversi";

/** Which data a bot may read in a game. */
export function dataOf({ kind, rules, gravity, k }: Game): DataName | undefined {
  const [name] = rules.split(":");
  if (kind === Kind.REVERSI) return "reversi";
  if (name === "renju" || name === "caro") return name;
  if (name === "connect" && k === (gravity ? 4 : 5)) return gravity ? "connect4" : "gomoku";
  return undefined;
}

/** Bundlers follow an import only if its path is written out. */
export const importData: Record<DataName, () => Promise<{ default: Segment[] }>> = {
  connect4: () => import("./wasm/connect4-data.js"),
  gomoku: () => import("./wasm/gomoku-data.js"),
  renju: () => import("./wasm/renju-data.js"),
  caro: () => import("./wasm/caro-data.js"),
  reversi: () => import("./wasm/reversi-data.js"),
};
