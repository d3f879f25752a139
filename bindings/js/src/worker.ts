// The script of a `WorkerBot`'s thread.

import { Status } from "./constants.js";
import type { Segment } from "./embedded.js";
import { GridRulesError } from "./errors.js";
import type { Failure, FromWorker, Memento, Start, Task, ToWorker } from "./messages.js";
import { node } from "./node.js";
import { type Request, Searcher } from "./searcher.js";

/** The time between checks for a stop message. */
const SLICE_MS = 20;
const SLICES_A_REPORT = 4;

const parent: unknown = node?.getBuiltinModule("node:worker_threads").parentPort ?? self;
const port = parent as MessagePort;
let start: Start;
let searcher: Searcher | undefined;
/** The save of the game that was searched last. */
let searched: string | undefined;
/** Its line, if an earlier worker searched it. */
let line: number[] | undefined;
let isStopped = false;

function send(message: FromWorker): void {
  port.postMessage(message);
}

async function search(bot: Searcher, request: Request, hasProgress: boolean): Promise<unknown> {
  bot.start(request);
  [searched, line] = [request.save, undefined];
  for (let slice = 0; !isStopped; slice++) {
    if (bot.step(SLICE_MS)) return bot.answer(request.job);
    if (hasProgress && slice % SLICES_A_REPORT === 0) send({ progress: bot.answer(request.job) });
    await breathe();
  }
  return undefined;
}

/** Lets messages in. A timer would too, but browsers make it wait 4 ms. */
function breathe(): Promise<unknown> {
  return new Promise((resolve) => {
    if (node) return void setImmediate(resolve);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

function makeBot({ code, options, memento }: Start): Searcher {
  const bot = new Searcher(code, options);
  if (memento) ({ counters: bot.counters, searched, line } = memento);
  return bot;
}

function rest(bot: Searcher): Memento {
  try {
    return { counters: bot.counters, searched, line: line ?? bot.line() };
  } catch {
    // Not every search has a line.
    return { counters: bot.counters, searched: undefined, line: undefined };
  }
}

async function perform(task: Task, data: Segment[]): Promise<unknown> {
  searcher ??= makeBot(start);
  searcher.load(data);
  if ("search" in task) return search(searcher, task.search, task.hasProgress);
  if ("ratingIn" in task) return searcher.rating(task.ratingIn);
  if ("lineOf" in task) {
    if (task.lineOf === searched) return line ?? searcher.line();
    throw new GridRulesError("the bot's latest search was not of this game", Status.NO_SEARCH);
  }
  if (task.call === "rest") return rest(searcher);
  line = undefined;
  return searcher.reset();
}

port.addEventListener("message", ({ data: message }: MessageEvent<ToWorker>) => {
  isStopped = message === "stop";
  if (message === "stop") return;
  start = message.start ?? start;
  perform(message.task, message.data).then(
    (answer) => send({ answer }),
    ({ message, status, position }: Failure) => send({ failure: { message, status, position } }),
  );
});
