import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

/** Writes the service worker, with the list of the files that it keeps. */
const offline = {
  name: "offline",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const files = ["./", ...Object.keys(bundle).filter((name) => name !== "index.html")];
      const script = readFileSync(new URL("offline.js", import.meta.url), "utf8");
      const source = `const FILES = ${JSON.stringify(files)};\n${script}`;
      this.emitFile({ type: "asset", fileName: "offline.js", source });
    },
  },
};

/** The page holds the library, so it must come with its notices. */
const notices = {
  name: "notices",
  generateBundle() {
    const path = new URL(
      "bindings/js/THIRD-PARTY-NOTICES",
      pathToFileURL(createRequire(import.meta.url).resolve("gridrules/package.json")),
    );
    this.emitFile({
      type: "asset",
      fileName: "THIRD-PARTY-NOTICES.txt",
      source: readFileSync(path),
    });
  },
};

// The built page has only relative links, so any folder of any static host can serve it.
export default {
  base: "./",
  plugins: [notices, offline],
  // The largest chunk is Reversi's network.
  build: { outDir: "../../build/web", emptyOutDir: true, chunkSizeWarningLimit: 5000 },
};
