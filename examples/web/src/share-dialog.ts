// A game as a link or a file.

import { Format, type Game } from "gridrules/rules";
import { entryOf } from "./catalog.js";
import { Dialog } from "./dialog.js";
import { attempt, byId, fill, html, onClick } from "./dom.js";
import { linkTo } from "./keeping.js";
import type { Setting } from "./match.js";

const FILES = [
  { ending: "pgn", name: "PGN record", write: (game: Game) => game.writeRecord(Format.PGN) },
  { ending: "sgf", name: "SGF record", write: (game: Game) => game.writeRecord(Format.SGF) },
  { ending: "ggf", name: "GGF record", write: (game: Game) => game.writeRecord(Format.GGF) },
  { ending: "psq", name: "PSQ record", write: (game: Game) => game.writeRecord(Format.PSQ) },
  { ending: "txt", name: "gridrules save", write: (game: Game) => game.save() },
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

export function setUpShareDialog(current: () => Setting): void {
  /** As it stood when the dialog opened. */
  let game: Game;
  new Dialog("share", () => {
    game = current().game.copy();
    link.value = linkTo(current());
    const possible = FILES.filter(({ write }) => typeof attempt(() => write(game)) === "string");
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
    const text = FILES.find(({ ending }) => ending === format.value)?.write(game) ?? "";
    const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
    html("a", { href, download: `${entryOf(game).id}.${format.value}` }).click();
  });
}
