// <gridrules-board> on a page of its own: the one in the manual.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { launch, PATIENCE, serve } from "./browser.js";
import { readText, root } from "./support.js";

const [, example] = readText("docs/board.md").match(/```html\n(.*?)```/s);
const [browser, server] = [await launch(), await serve(fileURLToPath(root))];
after(() => Promise.all([browser.close(), server.close()]));

function onPage(name, act) {
  test(name, async () => {
    const [page, errors] = [await browser.newPage(), []];
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => errors.push(error));
    const body = example.replaceAll("./node_modules/gridrules/", "./");
    await page.route(server.url, (route) => route.fulfill({ body, contentType: "text/html" }));
    await page.goto(server.url);
    await page.getByRole("grid").waitFor();
    const cell = (name) => page.getByRole("gridcell", { name });
    await act(page, page.locator("gridrules-board"), cell);
    await page.close();
    assert.deepEqual(errors, []);
  });
}

/** Replaces the manual's board with one that has no bot. */
function replace(page, attributes) {
  return page.evaluate((text) => {
    document.body.innerHTML = `<gridrules-board ${text}></gridrules-board>`;
  }, attributes);
}

onPage("the manual's board is played by keyboard against a bot", async (page, board) => {
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page
    .getByRole("status")
    .getByText(/Yellow played column \d. Red to move/)
    .waitFor();
  assert.match(await board.evaluate((it) => it.game.writeMoves()), /^44534\d$/);
});

onPage(
  "Tab and Enter play a move of every game, and the board keeps its height",
  async (page, board) => {
    const games =
      "reversi renju:opening=rif caro connect6 pente:tournament=1 keryo popout ultimate qubic:n=3 scorefour tictactoe:keep=3 gomoku:wrap=1";
    for (const rules of games.split(" ")) {
      await replace(page, `rules="${rules}" interactive style="--gridrules-max-height: 300px"`);
      await board.evaluate((it) => it.focus());
      await page.keyboard.press("Enter");
      assert.equal(await board.evaluate((it) => it.game.ply), 1, rules);
      assert.ok(Math.abs((await board.boundingBox()).height - 300) < 2, rules);
    }
  },
);

onPage(
  "events tell of moves and refusals, and a move can be prevented",
  async (page, board, cell) => {
    await replace(page, 'rules="tictactoe" moves="a1 b1 a2 b2" interactive');
    await board.evaluate((it) => {
      window.heard = [];
      for (const type of ["beforemove", "move", "refusal"]) {
        document.addEventListener(type, ({ detail }) => window.heard.push([type, detail]));
      }
      it.addEventListener(
        "beforemove",
        (event) => event.detail.move === 2 && event.preventDefault(),
      );
    });
    for (const name of ["a1", "c3", "a3", "c1"]) await cell(name).click();
    assert.deepEqual(await page.evaluate(() => window.heard), [
      ["refusal", { message: "That place is taken." }],
      ["beforemove", { move: 2 }],
      ["beforemove", { move: 0 }],
      ["move", { move: 0, outcome: 1 }],
    ]);
  },
);

onPage("marks, arrows and colours are shown, and text stays text", async (page, board, cell) => {
  await replace(page, 'rules="qubic" moves="a1" style="--gridrules-first: rgb(1, 2, 3)"');
  await board.evaluate((it) => {
    it.marks = [{ move: "b2", text: "<u>" }];
    it.arrows = [{ from: "a16", to: "a12" }];
  });
  assert.equal(await cell("b2, empty, <u>").textContent(), "<u>");
  assert.equal(
    await page.locator(".arrow").getAttribute("transform"),
    "translate(0.5 1) rotate(0)",
  );
  const piece = cell("a1, X").locator(".piece");
  assert.equal(await piece.evaluate((it) => getComputedStyle(it).backgroundColor), "rgb(1, 2, 3)");
  await assert.rejects(
    board.evaluate((it) => (it.marks = [{ move: "z9" }])),
    /z9/,
  );
  await assert.rejects(
    board.evaluate((it) => (it.arrows = [{ from: 999, to: 0 }])),
    /999 is off the board/,
  );
  assert.equal(await board.evaluate((it) => it.marks[0].move), "b2");
  const rows = await board.evaluate((it) => ((it.moves = ""), (it.rules = "gomoku"), it.game.rows));
  assert.equal(rows, 15);
});

onPage("attributes change together, and a bad one shows its cause", async (page, board, cell) => {
  await board.evaluate((it) => {
    it.setAttribute("rules", "reversi");
    it.setAttribute("moves", "f5");
  });
  await cell("f5, Black, last move").waitFor();
  await board.evaluate((it) => it.setAttribute("moves", "a1"));
  await page
    .getByRole("alert")
    .getByText(/cannot be shown.*a1/)
    .waitFor();
  assert.equal(await page.getByRole("grid").count(), 0);
});
