// A thread that runs `worker.ts`: a Web Worker, or one of Node's. Its script is a text, because bundlers
// do not agree on how to find a file.

import { node } from "./node.js";
import type { FromWorker, ToWorker } from "./messages.js";

export interface Thread {
  send(message: ToWorker): void;
  /** A busy thread keeps Node running, and an idle one does not. */
  setBusy(isBusy: boolean): void;
  terminate(): void;
}

let scriptUrl: string | undefined;

export function spawn(
  script: string,
  receive: (message: FromWorker) => void,
  fail: (error: Error) => void,
): Thread {
  if (node) {
    const threads = node.getBuiltinModule("node:worker_threads");
    // It would inherit flags such as --input-type, which are only for the main script.
    const worker = new threads.Worker(script, { eval: true, execArgv: [] });
    worker.on("message", receive).on("error", fail);
    return {
      send: (message) => worker.postMessage(message),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      terminate: () => void worker.terminate(),
    };
  }
  scriptUrl ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(scriptUrl);
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => receive(data);
  worker.onerror = ({ message }) =>
    fail(new Error(message || "the bot's worker could not be loaded"));
  return {
    send: (message) => worker.postMessage(message),
    setBusy: () => undefined,
    terminate: () => worker.terminate(),
  };
}
