// The entry "gridrules".

export { Batch } from "./batch.js";
export { Bot } from "./bot.js";
export * from "./rules.js";
