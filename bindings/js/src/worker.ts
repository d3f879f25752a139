// The script of a `WorkerBot`'s thread.

import { loadBots } from "./bots-module.js";
import { node } from "./compile.js";
import { Status } from "./constants.js";
import { GridRulesError } from "./errors.js";
import type { Failure, FromWorker, Task, ToWorker } from "./messages.js";
import { type Request, Searcher } from "./searcher.js";

/** The time between checks for a stop message. */
const SLICE_MS = 20;
const SLICES_A_REPORT = 4;

const parent: unknown = node?.getBuiltinModule("node:worker_threads").parentPort ?? self;
const port = parent as MessagePort;
let searcher: Searcher | undefined;
/** The save of the game that was searched last. */
let searched: string | undefined;
let isStopped = false;

function send(message: FromWorker): void {
  port.postMessage(message);
}

async function search(bot: Searcher, request: Request, hasProgress: boolean): Promise<unknown> {
  if (isStopped) return undefined;
  bot.start(request);
  searched = request.save;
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

async function perform(task: Task, options: string): Promise<unknown> {
  if (!searcher) {
    await loadBots();
    searcher = new Searcher(options);
  }
  if ("search" in task) return search(searcher, task.search, task.hasProgress);
  if ("call" in task) return searcher.reset();
  if ("ratingIn" in task) return searcher.rating(task.ratingIn);
  if (task.lineOf === searched) return searcher.line();
  throw new GridRulesError("the bot's latest search was not of this game", Status.NO_SEARCH);
}

port.addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  isStopped = data === "stop";
  if (data === "stop") return;
  perform(data, data.options).then(
    (answer) => send({ answer }),
    ({ message, status, position }: Failure) => send({ failure: { message, status, position } }),
  );
});
