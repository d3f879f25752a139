// Chromium, and a server on this machine for it to visit.
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { preview } from "vite";

/** Tests wait for conditions, so only a failure ever takes this long. */
export const PATIENCE = 180_000;

/** `CHROMIUM` may name the browser. */
export function launch() {
  const find = () => String(execFileSync("sh", ["-c", "command -v chromium"])).trim();
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? find(),
    args: ["--disable-gpu", "--disable-quic"],
    timeout: PATIENCE,
  });
}

/** Serves a folder's files as they are, on a free port. */
export async function serve(folder) {
  const server = await preview({
    configFile: false,
    root: folder,
    appType: "mpa",
    logLevel: "error",
    build: { outDir: "." },
    preview: { host: "127.0.0.1", port: 0 },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
