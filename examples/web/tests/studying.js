import assert from "node:assert/strict";
import { scenario } from "./visitor.js";

scenario(
  "a move in the past adds a variation, which is stored with its comment",
  async (you, page) => {
    await you.sitAt("reversi", "f5d6c3d3c4");
    await you.sees("#opening", "Tiger");
    await you.press("Start of the game");
    await you.press("Next move");
    await you.click("f6");
    await page.getByLabel("Comment on").fill("Diagonal");
    await page.reload();
    await you.hears("Black played c4");
    for (const key of ["Home", "ArrowRight"]) await page.keyboard.press(key);
    await you.cell(/^f6, .*variation 2/).waitFor();
    await you.press("2: f6");
    assert.equal(await page.getByLabel("Comment on").inputValue(), "Diagonal");

    await you.press("Play from here");
    await you.click("e6");
    await you.press("My games");
    await you.pick("5 moves");
    await you.press("Move 1, Black, f5");
    await you.press("2: f6");
    await you.press("Delete this variation");
    await you.press("Delete");
    assert.equal(await you.cell(/variation/).count(), 0);
    await you.press("End of the line");
    assert.equal(await you.moves(), "f5 d6 c3 d3 c4");
  },
);

scenario(
  "a puzzle is shared as a puzzle, and no old remark hides its answer",
  async (you, page) => {
    await you.visit();
    await you.press("Puzzles");
    await page.getByRole("combobox", { name: "Puzzle" }).selectOption("Gomoku: very easy");
    await you.hears("to play and win");
    const [moves, task] = [await you.moves(), await page.locator("#status").textContent()];
    await you.press("Share");
    const { hash } = new URL(await page.getByLabel("A link that").inputValue());
    await page.goto("about:blank");
    await you.visit(hash);
    await you.hears(task);
    assert.equal(await you.moves(), moves);
    await you.cell(/last move/).click();
    await you.hears("That place is taken");
    await you.press("Show the move");
    await you.hears(/^Play \w+/);
  },
);
