// Opens the game that was stored or linked to, and connects the controls to the app.

import "gridrules/board";
import { Game, Tree } from "gridrules/rules";
import { App } from "./app.js";
import { nameOf } from "./catalog.js";
import { ask } from "./dialog.js";
import { attempt, byId, fill, onClick } from "./dom.js";
import { setUpGraph } from "./graph.js";
import { decodeLink, HUMAN, type Problem, type Seats, type Setting } from "./links.js";
import { setUpMineDialog } from "./mine-dialog.js";
import { setUpMoves } from "./moves.js";
import { setUpNewDialog } from "./new-dialog.js";
import { notify } from "./notice.js";
import { setUpOpenDialog } from "./open-dialog.js";
import { PUZZLE_KINDS } from "./puzzle.js";
import { setUpSeats } from "./seats.js";
import { setUpShareDialog } from "./share-dialog.js";
import { currentGame, settingOf, Slot } from "./storage.js";
import { setUpTheme } from "./theme.js";

const FIRST_LEVEL = 4;

function fresh(rules = "connect4", seats: Seats = [HUMAN, FIRST_LEVEL]): Setting {
  return { tree: new Tree(new Game(rules)), seats };
}

function firstApp(): App {
  const stored = currentGame();
  const kept = stored && attempt(() => settingOf(stored));
  if (kept instanceof Error) notify(`Your last game cannot be opened: ${kept.message}.`);
  else if (kept) return new App(kept, new Slot(stored));
  return new App(fresh(), Slot.holding(fresh()));
}

function show(what: Setting | Problem): void {
  if ("tree" in what) app.start(what);
  else app.setPuzzle(what);
}

function showAndFocus(what: Setting | Problem): void {
  show(what);
  app.board.focus({ preventScroll: true });
}

function followLink(): void {
  const fragment = location.hash.slice(1);
  if (!fragment) return;
  const linked = attempt(() => decodeLink(fragment));
  if (linked instanceof Error) return notify(`This link cannot be opened: ${linked.message}.`);
  // A reload should bring back the game as it then stands, and not as the link has it.
  history.replaceState(null, "", location.pathname + location.search);
  show(linked);
}

function setUpDialogs(): void {
  setUpNewDialog(() => app.match, showAndFocus);
  setUpOpenDialog(() => app.match.game, showAndFocus);
  setUpShareDialog(() => app.puzzle?.problem ?? app.match);
  setUpMineDialog(
    (stored) => app.start(settingOf(stored), new Slot(stored)),
    (key) => key === app.slot.key && app.start(fresh(app.match.game.rules, app.match.seats)),
  );
}

function setUpPlay(): void {
  onClick("undo", () => app.match.undo());
  onClick("redo", () => app.match.redo());
  onClick("swap", () => app.match.setSeats([app.match.seats[1], app.match.seats[0]]));
  onClick("again", () => app.start(fresh(app.match.game.rules, app.match.seats)));
  onClick("resign", () => {
    const { game, resigners } = app.match;
    const answers = resigners.map((player) => {
      // The bot may end the game while the question is open.
      const resign = (): unknown => app.match.game.outcome || app.match.resign(player);
      return [`${nameOf(game, player)} resigns`, resign] as const;
    });
    ask(resigners.length > 1 ? "Who resigns?" : "Resign this game?", answers);
  });
}

function setUpStudy(): void {
  setUpMoves(
    () => app.match,
    (node) => app.match.goTo(node),
  );
  setUpGraph((ply) => app.match.goTo(app.reviewer.line[ply] ?? 0));
  onClick("branch", () => app.start({ tree: new Tree(app.match.game), seats: app.match.seats }));
  onClick("return", () => app.match.goTo(app.match.tree.last()));
  onClick("review", () => app.toggleReview());
  for (const [id, line] of [
    ["why", "refutation"],
    ["better", "betterLine"],
  ] as const) {
    onClick(id, () =>
      app.match.addLine(app.reviewer.reviews.get(app.match.node)?.[line] ?? [], id === "better"),
    );
  }
  onClick("prune", () => {
    const { variation } = app.match;
    const remove = (): void => {
      app.reviewer.close();
      if (variation) app.match.removeVariation(variation);
    };
    ask("Delete this variation, and all that follows it?", [["Delete", remove]]);
  });
  byId("comment").addEventListener("input", ({ target }) => {
    app.match.tree.setComment(app.match.node, (target as HTMLTextAreaElement).value);
    app.keep();
  });
  for (const name of ["hints", "threats"] as const) {
    onClick(name, () => {
      app.shows[name] = !app.shows[name];
      app.render();
    });
  }
}

function setUpPuzzles(): void {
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
}

setUpTheme();
setUpSeats((seats) => app.match.setSeats(seats));
const app = firstApp();
setUpDialogs();
setUpPlay();
setUpStudy();
setUpPuzzles();
addEventListener("hashchange", followLink);
followLink();

// Without a service worker, as on a plain http host, the page only lacks its offline copy.
if ("serviceWorker" in navigator)
  navigator.serviceWorker.register("offline.js").catch(() => undefined);
