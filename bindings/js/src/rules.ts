// The entry "gridrules/rules": all that loads without the bots. A `WorkerBot` loads them in its worker.

export { Archive } from "./archive.js";
export { type Board, connectCheckWin, reversiCheckMove } from "./checks.js";
export * from "./constants.js";
export { GridRulesError } from "./errors.js";
export { Game } from "./game.js";
export type { BotOptions, Limits, PuzzleLimits, SearchLimits } from "./requests.js";
export { Tally } from "./tally.js";
export { Tree, type TreeNode } from "./tree.js";
export type * from "./values.js";
export { type Abortable, type Progress, WorkerBot } from "./worker-bot.js";
