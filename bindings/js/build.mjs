// Builds the package in build/js. npm runs it as `prepare`: before it packs, and when it installs from git.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "vite";

const TARGET = "wasm32-unknown-unknown";
const here = import.meta.dirname;
const out = join(here, "../../build/js");
const generated = join(here, "src/wasm");
const artifacts = resolve(process.env.CARGO_TARGET_DIR || join(here, "../../target/js"));

/** The files in core/src/engines that each game's bot reads. src/data.ts says which games those are. */
const DATA = {
  connect4: ["connect4/book.bin"],
  gomoku: ["gomoku/weights/gomoku.bin"],
  renju: ["gomoku/weights/renju-black.bin", "gomoku/weights/renju-white.bin"],
  caro: ["gomoku/weights/caro.bin"],
  reversi: ["reversi/weights.bin", "reversi/book.bin"],
};

function fail(message) {
  console.error(message);
  process.exit(1);
}

function run(program, args, options) {
  try {
    return execFileSync(program, args, { cwd: here, stdio: "inherit", ...options });
  } catch (error) {
    const isMissing = error.code === "ENOENT";
    fail(
      isMissing
        ? `gridrules is built with Rust, but ${program} is not on the PATH.`
        : error.message,
    );
  }
}

function cargo(verb, args, settings = {}) {
  const env = { ...settings, ...process.env, CARGO_TARGET_DIR: artifacts };
  const stdio = ["inherit", "pipe", "inherit"];
  return String(run("cargo", [verb, "--quiet", "--locked", ...args], { env, stdio }));
}

/** Writes a module whose default export is a value. */
function embed(name, value, type = "string") {
  writeFileSync(join(generated, `${name}.js`), `export default ${JSON.stringify(value)};\n`);
  const declaration = `declare const value: ${type};\nexport default value;\n`;
  writeFileSync(join(generated, `${name}.d.ts`), declaration);
}

const libraries = run("rustc", ["--print=target-libdir", "--target", TARGET], { stdio: "pipe" });
if (!existsSync(String(libraries).trim())) {
  fail(`Rust lacks the target ${TARGET}. Add it with: rustup target add ${TARGET}`);
}

// Rust puts the paths of source files in its panic messages, and a web page would publish them.
const RUSTFLAGS = [
  "-Ctarget-feature=+simd128",
  `--remap-path-prefix=${resolve(process.env.CARGO_HOME || join(homedir(), ".cargo"))}=cargo`,
  `--remap-path-prefix=${join(here, "../..")}=gridrules`,
];

/** Embeds one form of the native crate, without these files. Returns their addresses. */
function compile(name, level, files = []) {
  const flags = `--config=target.${TARGET}.rustflags=${JSON.stringify(RUSTFLAGS)}`;
  const args = ["--release", "-p", "gridrules-js", "--target", TARGET, "--features", name, flags];
  cargo("build", args, { CARGO_PROFILE_RELEASE_OPT_LEVEL: level });
  const wasm = join(artifacts, TARGET, "release/gridrules_js.wasm");
  const printed = cargo("run", ["-p", "gridrules-bindgen", "--", wasm, generated, name, ...files]);
  embed(`${name}-code`, readFileSync(join(generated, `${name}.wasm`), "base64"));
  rmSync(join(generated, `${name}.wasm`));
  return printed.split("\n").map(Number);
}

// The rules are compiled for size, and the bots for speed.
const pathOf = (file) => join(here, "../../core/src/engines", file);
compile("rules", "z");
const addresses = compile("bots", "3", Object.values(DATA).flat().map(pathOf));
for (const [name, files] of Object.entries(DATA)) {
  const segment = (file) => ({
    address: addresses.shift(),
    base64: readFileSync(pathOf(file), "base64"),
  });
  embed(`${name}-data`, files.map(segment), 'import("../embedded.js").Segment[]');
}

const lib = { entry: join(here, "src/worker.ts"), formats: ["iife"], name: "worker" };
const [worker] = await build({ configFile: false, logLevel: "warn", build: { lib, write: false } });
embed("worker-script", worker.output[0].code);
const sheets = ["board", "looks"].map((name) => readFileSync(join(here, `src/board/${name}.css`)));
embed("board-style", sheets.join(""));

rmSync(out, { recursive: true, force: true });
// A page without a bundler downloads the scripts as they are, so only the types keep their comments.
const tsc = [createRequire(import.meta.url).resolve("typescript/bin/tsc"), "-p", here];
run(process.execPath, [...tsc, "--declaration", "--emitDeclarationOnly"]);
run(process.execPath, [...tsc, "--removeComments", "--noCheck"]);
cpSync(generated, join(out, "wasm"), { recursive: true });
