// `installed.js FOLDER MANUAL`: uses the package that is installed there, from a plain module script,
// under Vite's server, and in Vite's build. Each runs the page in MANUAL, a copy of docs/javascript.md.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, createServer } from "vite";
import { launch, PATIENCE, serve } from "./browser.js";

const MOST_RULES_BYTES = 410_000;
const [, , folder, manualPath] = process.argv;
const manual = readFileSync(manualPath, "utf8");
const [, plain] = manual.match(/```html\n(.*?)```/s);
const bundled = plain.replace(/<script type="importmap">.*?<\/script>/s, "");
const wanted = "The bot plays column 1.";
const browser = await launch();

/** Gives the paths that the page had fetched before it started a worker. */
async function visit(url) {
  const page = await browser.newPage();
  const paths = [];
  page.setDefaultTimeout(PATIENCE);
  page.on("request", (request) => paths.push(new URL(request.url()).pathname));
  const failure = new Promise((_, reject) => page.on("pageerror", reject));
  await page.goto(url);
  await Promise.race([failure, page.getByText(wanted).waitFor()]);
  await page.close();
  return paths.slice(
    0,
    paths.findIndex((path) => /\/worker[.-](?!bot)/.test(path)),
  );
}

/** The same page with the other entry, and a bot on its own thread too. */
function withBots(page) {
  const code = page.replace(
    'WorkerBot } from "gridrules/rules"',
    'WorkerBot, Bot } from "gridrules"',
  );
  assert.notEqual(code, page);
  return code.replace("const bot =", "new Bot().choose(game); const bot =");
}

const write = (name, text) => writeFileSync(join(folder, name), text);
write("plain.html", plain);
write("plain-bots.html", withBots(plain));
write("index.html", withBots(bundled));

const files = await serve(folder);
const fetched = (await visit(`${files.url}plain.html`)).filter((path) =>
  path.includes("gridrules"),
);
assert.ok(
  fetched.some((path) => path.endsWith("rules.wasm")),
  String(fetched),
);
const gzipped = (path) => gzipSync(readFileSync(join(folder, path))).length;
const bytes = fetched.reduce((sum, path) => sum + gzipped(path), 0);
console.log(`The rules: ${fetched.length} files, ${bytes} bytes gzipped`);
assert.ok(bytes <= MOST_RULES_BYTES);
await visit(`${files.url}plain-bots.html`);

const options = { root: folder, configFile: false, logLevel: "warn" };
await build({ ...options, base: "./" });
await visit(`${files.url}dist/index.html`);
await files.close();

const server = await createServer({ ...options, server: { host: "127.0.0.1", port: 0 } });
await visit((await server.listen()).resolvedUrls.local[0]);
await server.close();
await browser.close();
