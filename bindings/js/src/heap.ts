// Where games, archives and tallies live, and why none needs freeing.
//
// A finalizer frees each one, but finalizers wait for the event loop, which a long computation never
// reaches. So once an instance has grown large, new objects go to a new one. The garbage collector takes
// the old instance whole, at any time, when nothing in it is in use.

import { decode } from "./embedded.js";
import { refusal } from "./errors.js";
import code from "./wasm/rules-code.js";
import { instantiate, type Native } from "./wasm/rules.js";

export type Heap = typeof Native;

const FULL = 32 << 20;
let module: WebAssembly.Module | undefined;
let latest: ReturnType<typeof instantiate> | undefined;

/** The instance to make an object in. */
export function heap(): Heap {
  module ??= new WebAssembly.Module(decode(code));
  if (!latest || latest.memory.buffer.byteLength > FULL) latest = instantiate(module, refusal);
  return latest.exports;
}
