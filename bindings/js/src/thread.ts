// A thread that runs `worker.ts`: a Web Worker, or one of Node's.

import { node } from "./compile.js";
import type { FromWorker, ToWorker } from "./messages.js";

export interface Thread {
  send(message: ToWorker): void;
  /** A busy thread keeps Node running, and an idle one does not. */
  setBusy(isBusy: boolean): void;
  terminate(): void;
}

export function spawn(
  receive: (message: FromWorker) => void,
  fail: (error: Error) => void,
): Thread {
  if (node) {
    // The path is a variable, so that bundlers do not take the script for an asset.
    const script = "./worker.js";
    const threads = node.getBuiltinModule("node:worker_threads");
    // It would inherit flags such as --input-type, which are only for the main script.
    const worker = new threads.Worker(new URL(script, import.meta.url), { execArgv: [] });
    worker.on("message", receive).on("error", fail);
    return {
      send: (message) => worker.postMessage(message),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      terminate: () => void worker.terminate(),
    };
  }
  // Bundlers know a worker by exactly this form.
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => receive(data);
  worker.onerror = ({ message }) =>
    fail(new Error(message || "the bot's worker could not be loaded"));
  return {
    send: (message) => worker.postMessage(message),
    setBusy: () => undefined,
    terminate: () => worker.terminate(),
  };
}
