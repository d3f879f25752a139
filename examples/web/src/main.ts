// Opens the game that was kept or linked to, and connects the controls to the app.

import { Game, PASS } from "gridrules/rules";
import { App } from "./app.js";
import { attempt, byId, fill, onClick } from "./dom.js";
import { setUpGraph } from "./graph.js";
import { decode, storage } from "./keeping.js";
import { HUMAN, type Setting } from "./match.js";
import { setUpNewDialog } from "./new-dialog.js";
import { notify } from "./notice.js";
import { setUpOpenDialog } from "./open-dialog.js";
import { setUpMoves, setUpSeats } from "./panel.js";
import { PUZZLE_KINDS } from "./puzzle.js";
import { setUpShareDialog } from "./share-dialog.js";
import { setUpTheme } from "./theme.js";

const FIRST_LEVEL = 4;

function keptSetting(): Setting {
  const text = attempt(storage.read);
  const kept = typeof text === "string" ? attempt(() => decode(text)) : undefined;
  if (kept instanceof Error) notify(`Your last game cannot be opened: ${kept.message}.`);
  else if (kept) return kept;
  return { game: new Game("connect4"), seats: [HUMAN, FIRST_LEVEL] };
}

function followLink(): void {
  const fragment = location.hash.slice(1);
  if (!fragment) return;
  const linked = attempt(() => decode(fragment));
  if (linked instanceof Error) return notify(`This link cannot be opened: ${linked.message}.`);
  // A reload should bring back the game as it then stands, and not as the link has it.
  history.replaceState(null, "", location.pathname + location.search);
  app.start(linked);
}

function startAndFocus(setting: Setting): void {
  app.start(setting);
  app.focusBoard();
}

setUpTheme();
setUpSeats((seats) => match.replace({ game: match.game, seats }));
const app = new App(keptSetting());
const { match } = app;

setUpMoves((ply) => app.lookAt(ply));
setUpGraph((ply) => app.lookAt(ply));
setUpNewDialog(() => match, startAndFocus);
setUpOpenDialog(
  () => match.game,
  (game) => startAndFocus({ game, seats: [HUMAN, HUMAN] }),
);
setUpShareDialog(() => (app.puzzle ? { game: app.puzzle.game, seats: [HUMAN, HUMAN] } : match));

onClick("undo", () => match.undo());
onClick("redo", () => match.redo());
onClick("resign", () => match.resigner && match.resign(match.resigner));
onClick("swap", () => match.replace({ game: match.game, seats: [match.seats[1], match.seats[0]] }));
onClick("pass", () => app.play(PASS));
onClick("again", () => app.start({ game: new Game(match.game.rules), seats: match.seats }));
onClick("branch", () => match.branch(app.cursor ?? 0));
onClick("return", () => app.lookAt(undefined));
onClick("review", () => app.toggleReview());
for (const name of ["hints", "threats"] as const) {
  onClick(name, () => {
    app.shows[name] = !app.shows[name];
    app.render();
  });
}

const kinds = byId<HTMLSelectElement>("puzzle-kind");
const nextPuzzle = (): void => app.setPuzzle(PUZZLE_KINDS[kinds.selectedIndex]);
fill(
  kinds,
  PUZZLE_KINDS.map(({ name }) => [name, name]),
);
kinds.addEventListener("change", nextPuzzle);
onClick("puzzles", () => (app.puzzle ? app.setPuzzle(undefined) : nextPuzzle()));
onClick("puzzle-next", nextPuzzle);
onClick("puzzle-reveal", () => app.puzzle?.reveal());
onClick("puzzle-leave", () => app.setPuzzle(undefined));

addEventListener("hashchange", followLink);
followLink();
