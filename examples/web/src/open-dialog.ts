// Opening a file, a pasted text or a link. Nothing changes until a game has been read whole.

import type { Game, Tree } from "gridrules/rules";
import { GAMES, titleOf } from "./catalog.js";
import { Dialog } from "./dialog.js";
import { byId, fill, messageOf } from "./dom.js";
import { GameList } from "./game-list.js";
import { checkFits, decodeLink, HUMAN, mainGame, type Problem, type Setting } from "./links.js";
import { notify } from "./notice.js";
import { read } from "./reading.js";

const MOST_MIB = 16;
const FAILURE = "That cannot be opened";

const file = byId<HTMLInputElement>("open-file");
const text = byId<HTMLTextAreaElement>("open-text");
const rules = byId<HTMLSelectElement>("open-rules");

export function setUpOpenDialog(
  current: () => Game,
  start: (what: Setting | Problem) => void,
): void {
  const list = new GameList("open-list");
  // A file's list stays, so that one game after another can be opened from it.
  const dialog = new Dialog("open", () => {
    const usual = `As the record says, or else ${titleOf(current())}`;
    fill(rules, [["", usual], ...GAMES.map(({ id, name }) => [id, name] as const)]);
    rules.value = file.value = "";
  });

  function finish(what: Setting | Problem): void {
    dialog.close();
    text.value = "";
    start(what);
  }

  function open(tree: Tree): void {
    checkFits(mainGame(tree));
    finish({ tree, seats: [HUMAN, HUMAN] });
    const skipped = tree.skipped().slice(0, 3);
    if (skipped.length > 0) notify(`This was left out: ${skipped.join("; ")}.`);
  }

  function take(contents: ArrayBuffer | Uint8Array): void {
    dialog.try(FAILURE, () => {
      const games = read(new Uint8Array(contents), rules.value || undefined, current().rules);
      if (games.length <= 1) return open(games.tree(0));
      list.show({ ...games, open: (index) => dialog.try(FAILURE, () => open(games.tree(index))) });
      list.root.scrollIntoView();
    });
  }

  function submit(): void {
    const [chosen, link] = [
      file.files?.[0],
      /^\w+:\/\/[^#\s]*#(\S+)$/.exec(text.value.trim())?.[1],
    ];
    const refuse = (cause: string): void => dialog.blame(`${FAILURE}: ${cause}.`);
    list.show(undefined);
    if ((chosen?.size ?? text.value.length) > MOST_MIB << 20) refuse(`it is over ${MOST_MIB} MiB`);
    else if (chosen) chosen.arrayBuffer().then(take, (error) => refuse(messageOf(error)));
    else if (link) dialog.try(FAILURE, () => finish(decodeLink(link)));
    else if (text.value.trim()) take(new TextEncoder().encode(text.value));
    else dialog.blame("Choose a file, or paste a game.");
  }

  byId("open-form").addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  file.addEventListener("change", () => file.value && submit());
  text.addEventListener("input", () => {
    file.value = "";
    list.show(undefined);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    byId("open").click();
    file.files = event.dataTransfer.files;
    submit();
  });
}
