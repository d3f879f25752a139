// The module of bots and batches. Each of those has an instance to itself, which the garbage collector takes whole.

import { compile } from "./compile.js";
import { refusal } from "./errors.js";
import { instantiate, type Native } from "./wasm/bots.js";

let module: WebAssembly.Module;

/** It is not awaited here, as bundlers allow a worker no top-level await. */
export async function loadBots(): Promise<void> {
  module = await compile(new URL("./wasm/bots.wasm", import.meta.url));
}

export function newInstance(): typeof Native {
  return instantiate(module, refusal).exports;
}
