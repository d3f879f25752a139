// The entry "gridrules".

import { loadBots } from "./bots-module.js";

export { Batch } from "./batch.js";
export { Bot } from "./bot.js";
export * from "./rules.js";

await loadBots();
