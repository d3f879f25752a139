// Opening a file or a pasted text. Nothing changes until a game has been read whole.

import type { Game } from "gridrules/rules";
import { GAMES, nameOf, PLAYERS, titleOf } from "./catalog.js";
import { Dialog } from "./dialog.js";
import { byId, fill, messageOf } from "./dom.js";
import { checkFits } from "./keeping.js";
import { type Games, read } from "./reading.js";
import { count } from "./words.js";

const MOST_MIB = 16;
const FAILURE = "That cannot be opened";

const file = byId<HTMLInputElement>("open-file");
const text = byId<HTMLTextAreaElement>("open-text");
const rules = byId<HTMLSelectElement>("open-rules");
const index = byId<HTMLInputElement>("open-index");
const join = byId("open-join");

export function setUpOpenDialog(current: () => Game, start: (game: Game) => void): void {
  /** The games of a file that has several, while the player chooses one. */
  let several: Games | undefined;
  const dialog = new Dialog("open", prepare);

  function prepare(): void {
    const usual = `As the record says, or else ${titleOf(current())}`;
    fill(rules, [["", usual], ...GAMES.map(({ id, name }) => [id, name] as const)]);
    rules.value = file.value = "";
    forget();
  }

  function forget(): void {
    several = undefined;
    byId("open-several").hidden = index.disabled = true;
  }

  function summarise(): void {
    byId("open-summary").textContent = "";
    dialog.try(`Game ${index.value} cannot be opened`, () => {
      const game = index.value && index.validity.valid && several?.game(index.valueAsNumber - 1);
      if (!game) return;
      const names = PLAYERS.map((player) => nameOf(game, player)).join(" against ");
      byId("open-summary").textContent = `${titleOf(game)}: ${names}, ${count(game.ply, "move")}.`;
    });
  }

  function open(game: Game): void {
    checkFits(game);
    dialog.close();
    text.value = "";
    start(game);
  }

  function take(contents: ArrayBuffer | Uint8Array): void {
    forget();
    dialog.try(FAILURE, () => {
      const games = read(new Uint8Array(contents), rules.value || undefined, current().rules);
      if (games.length <= 1) return open(games.game(0));
      several = games;
      join.hidden = !games.joined;
      byId("open-several").hidden = index.disabled = false;
      byId("open-count").textContent = `Which of its ${games.length} games?`;
      [index.max, index.value] = [String(games.length), "1"];
      index.focus();
    });
    if (several) summarise();
  }

  function submit(): void {
    const [games, chosen] = [several, file.files?.[0]];
    const refuse = (cause: string): void => dialog.blame(`${FAILURE}: ${cause}.`);
    if (games) dialog.try(FAILURE, () => open(games.game(index.valueAsNumber - 1)));
    else if ((chosen?.size ?? text.value.length) > MOST_MIB << 20)
      refuse(`it is over ${MOST_MIB} MiB`);
    else if (chosen) chosen.arrayBuffer().then(take, (error) => refuse(messageOf(error)));
    else if (text.value.trim()) take(new TextEncoder().encode(text.value));
    else dialog.blame("Choose a file, or paste a game.");
  }

  byId("open-form").addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  file.addEventListener("change", () => {
    forget();
    if (file.value) submit();
  });
  text.addEventListener("input", () => {
    file.value = "";
    forget();
  });
  rules.addEventListener("change", forget);
  index.addEventListener("input", summarise);
  join.addEventListener("click", () => {
    dialog.try(FAILURE, () => several?.joined && open(several.joined));
  });

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    prepare();
    dialog.open();
    file.files = event.dataTransfer.files;
    submit();
  });
}
