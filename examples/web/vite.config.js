// The built page has only relative links, so any folder of any static host can serve it.
export default {
  base: "./",
  build: { outDir: "../../build/web", emptyOutDir: true },
};
