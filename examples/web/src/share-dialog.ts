// A game as a link or a file.

import { Format, Tree } from "gridrules/rules";
import { entryOf } from "./catalog.js";
import { Dialog } from "./dialog.js";
import { attempt, byId, fill, html, onClick } from "./dom.js";
import { linkTo, mainGame, type Problem, type Setting } from "./links.js";

const FILES = [
  { ending: "pgn", name: "PGN record", write: (tree: Tree) => tree.writeRecord(Format.PGN) },
  { ending: "sgf", name: "SGF record", write: (tree: Tree) => tree.writeRecord(Format.SGF) },
  {
    ending: "ggf",
    name: "GGF record, of the main line alone",
    write: (tree: Tree) => mainGame(tree).writeRecord(Format.GGF),
  },
  {
    ending: "psq",
    name: "PSQ record, of the main line alone",
    write: (tree: Tree) => mainGame(tree).writeRecord(Format.PSQ),
  },
  { ending: "txt", name: "gridrules save", write: (tree: Tree) => tree.save() },
];

const link = byId<HTMLInputElement>("share-link");
const format = byId<HTMLSelectElement>("share-format");

async function copyLink(): Promise<string> {
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    return "The link is copied.";
  } catch {
    return "The browser would not copy the link. It is selected, for you to copy.";
  }
}

export function setUpShareDialog(current: () => Setting | Problem): void {
  /** As it stood when the dialog opened. */
  let tree: Tree;
  new Dialog("share", () => {
    const shared = current();
    tree = "tree" in shared ? Tree.load(shared.tree.save()) : new Tree(shared.game);
    link.value = linkTo(shared);
    byId("share-title").textContent = `Share this ${"tree" in shared ? "game" : "puzzle"}`;
    const possible = FILES.filter(({ write }) => typeof attempt(() => write(tree)) === "string");
    fill(
      format,
      possible.map(({ ending, name }) => [ending, name]),
    );
    byId("share-status").textContent = "";
  });
  onClick("share-copy", () => {
    void copyLink().then((text) => (byId("share-status").textContent = text));
  });
  onClick("share-download", () => {
    const text = FILES.find(({ ending }) => ending === format.value)?.write(tree) ?? "";
    const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
    html("a", { href, download: `${entryOf(mainGame(tree)).id}.${format.value}` }).click();
  });
}
