// Builds play.js with each bundler's default settings, and runs it in Chromium. The package must be
// installed in this folder.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import next from "next";
import webpack from "webpack";
import { launch, PATIENCE, serve } from "../browser.js";

process.chdir(import.meta.dirname);
process.env.NEXT_TELEMETRY_DISABLED = "1";
const browser = await launch();
after(() => browser.close());

async function plays({ url, close }) {
  const page = await browser.newPage();
  try {
    page.setDefaultTimeout(PATIENCE);
    const failure = new Promise((_, reject) => page.on("pageerror", reject));
    await page.goto(url);
    await Promise.race([failure, page.getByText("Both bots play 1 and 1.").waitFor()]);
    assert.equal(await page.getByRole("gridcell").count(), 42);
  } finally {
    await Promise.all([page.close(), close()]);
  }
}

async function playsScript() {
  writeFileSync("dist/index.html", '<!doctype html><body><script src="main.js"></script>');
  await plays(await serve("dist"));
}

for (const name of ["vite6", "vite7", "vite"]) {
  test(`${name}: the build and the dev server`, async () => {
    const vite = await import(name);
    const options = { configFile: false, logLevel: "error" };
    await vite.build(options);
    await plays(await serve("dist"));
    const settings = { server: { host: "127.0.0.1", port: 0 }, optimizeDeps: { force: true } };
    const server = await (await vite.createServer({ ...options, ...settings })).listen();
    await plays({ url: server.resolvedUrls.local[0], close: () => server.close() });
  });
}

test("webpack, with no warning but of size", async () => {
  const stats = await promisify(webpack)({ entry: "./main.js", mode: "production" });
  const { errors, warnings } = stats.toJson({ all: false, errors: true, warnings: true });
  const others = warnings.filter(({ message }) => !/size limit|performance/.test(message));
  assert.deepEqual([...errors, ...others], []);
  await playsScript();
});

test("esbuild", async () => {
  const { warnings } = await esbuild.build({
    entryPoints: ["main.js"],
    bundle: true,
    outdir: "dist",
  });
  assert.deepEqual(warnings, []);
  await playsScript();
});

test("Next, which also imports it on the server", async () => {
  execFileSync("node_modules/.bin/next", ["build"]);
  const app = next({});
  await app.prepare();
  const server = createServer(app.getRequestHandler());
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => (server.close().closeAllConnections(), app.close());
  await plays({ url: `http://127.0.0.1:${server.address().port}`, close });
});
