// Builds the package in build/js. npm runs it as `prepare`: before it packs, and when it installs from git.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";

const TARGET = "wasm32-unknown-unknown";
const here = import.meta.dirname;
const out = join(here, "../../build/js");
const generated = join(here, "src/wasm");
const artifacts = resolve(process.env.CARGO_TARGET_DIR || join(here, "../../target/js"));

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
  run("cargo", [verb, "--quiet", "--locked", ...args], { env });
}

const libraries = run("rustc", ["--print=target-libdir", "--target", TARGET], { stdio: "pipe" });
if (!existsSync(String(libraries).trim())) {
  fail(`Rust lacks the target ${TARGET}. Add it with: rustup target add ${TARGET}`);
}

// The rules are compiled for size, and the bots for speed.
for (const [name, level] of Object.entries({ rules: "z", bots: "3" })) {
  cargo("build", ["--release", "-p", "gridrules-js", "--target", TARGET, "--features", name], {
    CARGO_PROFILE_RELEASE_OPT_LEVEL: level,
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: "-C target-feature=+simd128",
  });
  const wasm = join(artifacts, TARGET, "release/gridrules_js.wasm");
  cargo("run", ["-p", "gridrules-bindgen", "--", wasm, generated, name]);
}

rmSync(out, { recursive: true, force: true });
// A page without a bundler downloads the scripts as they are, so only the types keep their comments.
const tsc = [createRequire(import.meta.url).resolve("typescript/bin/tsc"), "-p", here];
run(process.execPath, [...tsc, "--declaration", "--emitDeclarationOnly"]);
run(process.execPath, [...tsc, "--removeComments", "--noCheck"]);
cpSync(generated, join(out, "wasm"), { recursive: true });
