import assert from "node:assert/strict";
import { PHONE, scenario } from "./visitor.js";

scenario("the board, the status and Pass are in view on small screens", async (you, page) => {
  await you.sitAt("reversi", "d3c3b3b2f5a3a1c1");
  for (const [width, height] of [
    [667, 375],
    [1366, 657],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of ["#board", "#status", "#seat-2 bdi", "nav", "#board button"]) {
      assert.ok(await you.isInView(page.locator(part)), `${part} at ${width} × ${height}`);
    }
  }
});

scenario(
  "on a phone, a double tap on Start only starts, and the footer hides no control",
  async (you, page) => {
    await you.sitAt("connect4", "4");
    await you.button("New game").tap();
    for (let tabs = 0; tabs < 7; tabs++) {
      await page.keyboard.press("Tab");
      assert.ok(await you.isInView(page.locator(":focus")), `after ${tabs + 1} tabs`);
    }
    const { x, y } = await you.button("Start").boundingBox();
    await page.evaluate(() => {
      window.clicks = 0;
      document.querySelector("main").addEventListener("click", () => window.clicks++);
    });
    await Promise.all([1, 2].map(() => page.mouse.click(x + 20, y + 20)));
    await you.hears("Red to move");
    assert.equal(await page.evaluate(() => window.clicks), 0);
  },
  PHONE,
);

scenario(
  "on a phone, a tap on a move shows the board, and Undo ends a preview",
  async (you, page) => {
    await you.sitAt("gomoku", "h8 i9");
    await you.cell("a1").tap();
    await you.hears("Tap again");
    await you.button("Undo").tap();
    assert.equal(await page.locator("[data-preview]").count(), 0);
    await you.button("Move 2, White, i9").tap();
    assert.ok(await you.isInView(page.locator("#board")));
  },
  PHONE,
);
