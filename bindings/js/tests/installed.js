// `installed.js FOLDER MANUAL`: runs the page in MANUAL, a copy of docs/javascript.md, on the package that is
// installed in FOLDER. It uses no bundler.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { launch, PATIENCE, serve } from "./browser.js";

const MOST_RULES_BYTES = 600_000;
const [, , folder, manualPath] = process.argv;
const manual = readFileSync(manualPath, "utf8");
const [, plain] = manual.match(/```html\n(.*?)```/s);
const wanted = "The bot plays column 1.";

// Neither module tells where it was built.
for (const name of ["rules", "bots"]) {
  const file = join(folder, `node_modules/gridrules/build/js/wasm/${name}-code.js`);
  const code = Buffer.from((await import(file)).default, "base64").toString("latin1");
  const paths = code.match(/[\w./-]*\/(core|registry)\/src\//g);
  const absolute = paths.filter((path) => path.startsWith("/") && !path.startsWith("/rustc/"));
  assert.deepEqual(absolute, []);
}

const browser = await launch();

/** Gives the paths that the page fetched. */
async function visit(url) {
  const page = await browser.newPage();
  const paths = [];
  page.setDefaultTimeout(PATIENCE);
  page.on("request", (request) => paths.push(new URL(request.url()).pathname));
  const failure = new Promise((_, reject) => page.on("pageerror", reject));
  await page.goto(url);
  await Promise.race([failure, page.getByText(wanted).waitFor()]);
  await page.close();
  return paths;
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

const files = await serve(folder);
const fetched = (await visit(`${files.url}plain.html`)).filter((path) =>
  path.includes("gridrules"),
);
const isForBots = (path) => /(-data|bots-code|worker-script)\.js$/.test(path);
const gzipped = (path) => gzipSync(readFileSync(join(folder, path))).length;
const sum = (paths) => paths.reduce((bytes, path) => bytes + gzipped(path), 0);
const [rules, bots] = [false, true].map((it) =>
  sum(fetched.filter((path) => isForBots(path) === it)),
);
console.log(`Gzipped, the rules are ${rules} bytes, and a bot for Connect Four ${bots} more`);
assert.ok(rules > 0 && rules <= MOST_RULES_BYTES);
const data = fetched.filter((path) => path.endsWith("-data.js")).map((path) => basename(path));
assert.deepEqual(data, ["connect4-data.js"]);
await visit(`${files.url}plain-bots.html`);
await Promise.all([files.close(), browser.close()]);
