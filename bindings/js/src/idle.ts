// Decides when an idle worker should give its memory back.

import { node } from "./node.js";

const MOST_IDLE = 3;
const LONGEST_IDLE_MS = 20_000;

/** What ends each idle worker, with its timer, from the one that has been idle longest. */
const idle = new Map<() => void, ReturnType<typeof setTimeout>>();

export function markBusy(rest: () => void): void {
  clearTimeout(idle.get(rest));
  idle.delete(rest);
}

export function markIdle(rest: () => void): void {
  const timer = setTimeout(rest, LONGEST_IDLE_MS);
  if (node) timer.unref();
  idle.set(rest, timer);
  const [oldest] = idle.keys();
  if (idle.size > MOST_IDLE) oldest?.();
}
