// Where games, archives and tallies live, and why none needs freeing.
//
// A finalizer frees each one, but finalizers wait for the event loop, which a long computation never
// reaches. So once an instance has grown large, new objects go to a new one. The garbage collector takes
// the old instance whole, at any time, when nothing in it is in use.

import { compile } from "./compile.js";
import { refusal } from "./errors.js";
import { instantiate, type Native } from "./wasm/rules.js";

export type Heap = typeof Native;

const FULL = 32 << 20;
const module = await compile(new URL("./wasm/rules.wasm", import.meta.url));
let latest = instantiate(module, refusal);

/** The instance to make an object in. */
export function heap(): Heap {
  if (latest.memory.buffer.byteLength > FULL) latest = instantiate(module, refusal);
  return latest.exports;
}
