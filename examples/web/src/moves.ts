// The moves of the line that is shown, its variations, and the ways to step through them.

import { type BoardMark, colourName, moveName } from "gridrules/board";
import { Mark, PASS, type Review } from "gridrules/rules";
import { byId, enable, html, onClick, set, write } from "./dom.js";
import type { Match } from "./match.js";
import { GRADES } from "./review.js";

const SIGNS: Record<Mark, string> = {
  [Mark.NONE]: "",
  [Mark.GOOD]: "!",
  [Mark.BAD]: "?",
  [Mark.VERY_GOOD]: "!!",
  [Mark.VERY_BAD]: "??",
  [Mark.INTERESTING]: "!?",
  [Mark.DUBIOUS]: "?!",
};
const KEYS: Record<string, string> = {
  Home: "first",
  ArrowLeft: "previous",
  ArrowRight: "next",
  End: "last",
};

const list = byId("moves");
const comment = byId<HTMLTextAreaElement>("comment");

/** The moves from the shown node, if there is a choice, each with its number. */
function branches({ tree, node }: Match): { child: number; move: number; text: string }[] {
  const children = tree.children(node);
  return (children.length > 1 ? children : []).map((child, index) => {
    return { child, move: tree.node(child).move ?? PASS, text: String(index + 1) };
  });
}

export function branchMarks(match: Match): BoardMark[] {
  return branches(match).map(({ move, text }) => ({ move, text, label: `variation ${text}` }));
}

export function showMoves(match: Match, reviews: Map<number, Review>): void {
  const { tree, game, line } = match;
  // The buttons are kept, since one may have the focus.
  while (list.children.length > line.length) list.lastElementChild?.remove();
  line.forEach((node, ply) => {
    const item = list.children[ply] ?? list.appendChild(html("li", {}, html("button")));
    const [{ player, move = PASS, mark, parent = 0 }, review] = [
      tree.node(node),
      reviews.get(node),
    ];
    const [colour, grade] = [colourName(game, player), review && GRADES[review.grade]];
    const words = [`Move ${ply + 1}`, colour, moveName(game, move), grade?.name];
    const button = set(item.firstElementChild as HTMLElement, {
      "data-node": node,
      "data-colour": colour,
      "data-has-siblings": tree.children(parent).length > 1 || undefined,
      "aria-label": words.filter(Boolean).join(", "),
      "aria-current": node === match.node || undefined,
      class: grade?.name,
    });
    write(button, game.writeMove(move) + (grade?.sign ?? SIGNS[mark]));
  });
  const buttons = branches(match).map(({ child, move, text }) =>
    html("button", { "data-node": child }, `${text}: ${game.writeMove(move)}`),
  );
  byId("variations").replaceChildren(...buttons);
  write(byId("opening"), game.openingName()?.replace(/^/, "Opening: ") ?? "");
  if (comment.value !== tree.node(match.node).comment)
    comment.value = tree.node(match.node).comment;
  byId("prune").hidden = match.variation === undefined;
  for (const id of ["first", "previous"]) enable(id, game.ply > 0);
  for (const id of ["next", "last"]) enable(id, game.ply < line.length);
}

/** Scrolls the list alone, and not the page, to the move that is shown. */
export function scrollMoves(): void {
  const current = list.querySelector<HTMLElement>("[aria-current]");
  list.scrollTop = current ? current.offsetTop - list.offsetTop - list.clientHeight / 2 : 0;
}

export function setUpMoves(current: () => Match, goTo: (node: number) => void): void {
  const step = (id: string, ply: (now: number, all: number) => number): void =>
    onClick(id, () => {
      const { line, game } = current();
      goTo(line[ply(game.ply, line.length) - 1] ?? 0);
    });
  step("first", () => 0);
  step("previous", (now) => now - 1);
  step("next", (now) => now + 1);
  step("last", (_, all) => all);
  byId("moves-card").addEventListener("click", ({ target }) => {
    const { node } = (target as HTMLElement).dataset;
    if (node === undefined) return;
    goTo(Number(node));
    byId("board").scrollIntoView({ block: "nearest" });
  });
  addEventListener("keydown", (event) => {
    const [id, target] = [KEYS[event.key], event.target as Element];
    const isTaken = event.defaultPrevented || target.closest("dialog, select, textarea");
    if (!id || isTaken || event.altKey || event.metaKey || byId("steps").hidden) return;
    event.preventDefault();
    byId(id).click();
  });
}
