// The module of bots and batches. Each of those has an instance to itself, which the garbage collector takes whole.

import { decode } from "./embedded.js";
import { refusal } from "./errors.js";
import { instantiate } from "./wasm/bots.js";

export type Instance = ReturnType<typeof instantiate>;

let module: WebAssembly.Module | undefined;

/** The caller imports the `code`, so that a worker's script need not hold it. */
export function newInstance(code: string): Instance {
  module ??= new WebAssembly.Module(decode(code));
  return instantiate(module, refusal);
}
