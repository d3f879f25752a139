import assert from "node:assert/strict";
import { scenario } from "./visitor.js";

scenario(
  "a newcomer plays the bot, takes a move back, swaps sides and resigns",
  async (you, page) => {
    await you.visit();
    await you.click("column 4, row 6");
    await you.hears(/Yellow played column \d. Red to move/);
    const moves = await you.moves();
    await you.press("Undo");
    assert.equal(await you.moves(), "");
    await you.press("Redo");
    assert.equal(await you.moves(), moves);
    await you.press("Swap sides");
    await you.hears(/Red played column \d. Yellow to move/);
    await you.press("Resign");
    await you.press("Yellow resigns");
    await you.sees("#seat-1", /rated \d+/);
    await page.reload();
    await you.hears("Yellow resigned. Red wins!");
    await you.press("Undo");
    await you.hears("Yellow to move");
    assert.match(await you.moves(), /^4 \d \d$/);
  },
);

scenario("every game and variant starts, with its rules, and takes a move", async (you, page) => {
  await you.visit();
  const games = [
    ["Connect Four", "Misère", /whoever would win/, "column 1, row 1"],
    ["Reversi", "Walls", /on a wall/, "d3"],
    ["Gomoku", "No overlines", /longer row/, "h8"],
    ["Tic-tac-toe", "Standard", /whole row/, "b2"],
    ["Ultimate", "Standard", /Nine small/, "e5"],
    ["PopOut", "Standard", /pop one/, "column 1, row 1"],
    ["Renju", "Standard", /two fours/, "h8"],
    ["Caro", "Overlines win", /Six or more/, "h8"],
    ["Connect6", "Standard", /each turn is two/, "j10"],
    ["Pente", "Tournament", /on the centre/, "j10"],
    ["Keryo-Pente", "Standard", /two or three/, "j10"],
    ["Qubic", "Misère", /in a cube/, "b6"],
    ["Score Four", "Standard", /its peg/, "a1"],
  ];
  for (const [name, variant, rules, cell] of games) {
    await you.press("New game");
    await page.getByRole("radio", { name, exact: true }).check();
    await page.getByLabel("Opponent").selectOption("A friend");
    if (variant !== "Standard") await page.getByLabel("Variant").selectOption(variant);
    await you.press("Start");
    await you.sees("#rules", rules);
    await you.click(cell);
    await you.cell(new RegExp(`^${cell}, (Red|Black|X), last move`)).waitFor();
  }
  await you.sitAt("gomoku:n=13,wrap=1");
  await you.press("New game");
  const chosen = await page.locator("#new-board :checked, #new-twist :checked").allTextContents();
  assert.deepEqual(chosen, ["13 × 13", "Wrapped edges"]);
  assert.equal(await page.getByRole("radio").count(), games.length);
  await page.getByText("Other rules").click();
  await page.getByLabel("Rules text").fill("gomoku:rows=99");
  await you.press("Start");
  await you.sees(".fault", "99 × 15");
});

scenario(
  "previews, refusals, passes, pops and winning lines, with motion",
  async (you, page) => {
    await you.sitAt("reversi");
    await you.cell("d3").hover();
    await you.cell("d4").and(page.locator("[data-flips]")).waitFor();
    await you.click("a1");
    await you.hears("must flip");
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      window.animated = 0;
      Element.prototype.animate = function (...args) {
        window.animated++;
        return animate.apply(this, args);
      };
    });
    await you.click("d3");
    assert.equal(await page.evaluate(() => window.animated), 2);

    await you.sitAt("reversi", "d3c3b3b2f5a3a1c1");
    await you.press("Pass");
    await you.hears("Black had to pass. White to move.");
    await you.sitAt("renju", "h8 a1 i8 a2 g9 a3 g10 o1");
    await you.click("g8");
    await you.hears("it makes two threes");
    await you.sitAt("popout", "1 1");
    await you.click("pop column 1");
    await you.cell("column 1, row 1, Yellow").waitFor();
    await you.sitAt("connect4", "454545");
    await you.click("column 4, row 1");
    await you.hears("Red wins!");
    assert.equal(await you.cell(/winning line/).count(), 4);
    assert.equal(await page.locator("#board .winning").getAttribute("d"), "M3.5,2.5l0,3");
  },
  { reducedMotion: "no-preference" },
);

scenario("hints and threats", async (you) => {
  await you.sitAt("tictactoe", "a1 b2 a2");
  await you.press("Threats");
  await you.press("Hints");
  await you.sees("#advice", /X would win with a3.*O's best chances: a3 \(50%\)/);
  await you.cell(/^a3, .*X would win, chance 50%/).waitFor();
  assert.equal(await you.cell(/chance 0%/).count(), 5);
});

scenario("a click on the review's graph shows that move and the better one", async (you, page) => {
  await you.sitAt("tictactoe", "a1 a2 b2 c3 c1 b1 a3");
  await you.press("Review");
  await you.sees("#review-summary", "O: 1 blunder");
  const graph = page.getByRole("slider");
  const { width } = await graph.boundingBox();
  await graph.click({ position: { x: (width * 1.5) / 7, y: 30 } });
  await you.hears(
    "Move 2: O played a2, a blunder (0%). It lets the opponent win in 3 moves. Better was b2 (50%).",
  );
  await you.cell(/^b2, empty.*the better move/).waitFor();
  await graph.press("ArrowRight");
  await you.hears("Move 3: X played b2");
  await you.press("Back to the game");
  await you.hears("X wins!");
  await you.press("Move 2, O, a2, blunder");
  await you.press("Show the better line");
  assert.equal(await you.moves(), "a1 b2");
});

scenario(
  "puzzles refuse a wrong move, are solved, and leave the game as it was",
  async (you, page) => {
    await you.sitAt("tictactoe", "b2");
    await you.press("Puzzles");
    for (const kind of ["Connect Four: very easy", "Gomoku: very easy", "Reversi: easy"]) {
      await page.getByRole("combobox", { name: "Puzzle" }).selectOption(kind);
      await you.hears("to play and win");
      await you.press("Show the move");
      await you
        .cell(/playable$/)
        .first()
        .click();
      await you.hears("does not win");
      for (;;) {
        const mustPass = await you.button("Pass").isVisible();
        await (mustPass ? you.button("Pass") : you.cell(/the solution/).first()).click();
        await you.hears(/to play and win|Solved!/);
        if (await page.getByText("Solved!").isVisible()) break;
        await you.press("Show the move");
      }
    }
    await you.press("Back to my game");
    await you.hears("X played b2. O to move.");
  },
);

scenario("the page works while the bots have not even arrived", async (you, page) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.context().route(/bots-code/, (route) => held.then(() => route.continue()));
  await you.sitAt("gomoku", "", "0-10");
  await you.click("h8");
  await you.hears("White is thinking");
  await you.press("Undo");
  await you.click("g7");
  release();
  await you.hears("Black to move");
  assert.match(await you.moves(), /^g7 \w+$/);
});

scenario("by keyboard alone", async (you, page) => {
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await you.visit();
  await type("Tab", "Enter", "Tab", "ArrowRight", "ArrowRight", "ArrowRight", "Tab", "Home");
  await type("Shift+Tab", "Enter");
  await you.hears("X to move");
  await type("Enter", "ArrowUp", "Home", "Space", "ArrowDown", "Enter");
  assert.equal(await you.moves(), "b2 a3 a2");
  await type("Tab", "Tab", "ArrowLeft");
  assert.equal(await you.moves(), "b2 a3");
});

scenario(
  "by touch at 360 px, in the dark",
  async (you, page) => {
    const fits = () => page.evaluate(() => document.documentElement.scrollWidth <= 360);
    const ink = () => page.evaluate(() => getComputedStyle(document.body).color);
    await you.sitAt("connect4");
    await you.cell("column 2, row 6").tap();
    assert.equal(await you.moves(), "2");
    await you.sitAt("pente");
    await you.cell("j10").tap();
    await you.hears("Tap again to play j10");
    await you.cell("k10").tap();
    await you.cell("k10").tap();
    assert.equal(await you.moves(), "k10");
    assert.ok(await fits());
    assert.equal(await ink(), "rgb(236, 238, 244)");
    await you.button("Dark theme").tap();
    await page.reload();
    await you.hears("White to move");
    assert.equal(await ink(), "rgb(34, 36, 44)");
  },
  { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, colorScheme: "dark" },
);

scenario("two people choose who resigns", async (you) => {
  await you.sitAt("connect4", "4");
  await you.press("Resign");
  await you.press("Red resigns");
  await you.hears("Red resigned. Yellow wins!");
});

scenario(
  "each kind of ending is explained, and a turn of two stones is shown whole",
  async (you) => {
    const captures = [1, 3, 5, 7, 9].map(
      (row) => `a${row} b${row} s${2 * row} c${row} d${row} o${2 * row}`,
    );
    for (const [rules, moves, text] of [
      [
        "reversi",
        "e6f4e3f6g5d6e7f5c5",
        "13 discs to 0! A tournament gives the winner the empty cells too: 64 to 0.",
      ],
      ["pente", captures.join(" ").replace(/ \w+$/, ""), "Black wins with 5 captured pairs!"],
      ["tictactoe:misere=1", "a3 a2 b3 b2 c3", "X made a line, which loses. O wins!"],
      ["popout", "1 2 p1 p2 1 2 p1 p2", "The same position came three times"],
      ["connect6", "j10 a1 b1", "White played a1 and b1."],
    ]) {
      await you.sitAt(rules, moves);
      await you.hears(text);
    }
    assert.equal(await you.cell(/last move/).count(), 2);
  },
);

scenario("an opening rule is played, and the bot keeps its seat through a swap", async (you) => {
  await you.sitAt("gomoku:opening=swap2", "h8 i9 l7", "2-0");
  await you.hears("White to choose a colour");
  await you.press("Swap colours");
  await you.hears(/White played \w+\. Black to move/);
  await you.sitAt("renju:opening=yamaguchi", "h8 i9 j10");
  await you.press("Offer 2");
  await you.press("Keep colours");
  await you.click("a1", "g9", "i8");
  await you.hears("White to keep one of the offered moves");
  assert.equal(await you.cell(/offered, playable/).count(), 2);
});

scenario("a failed download of the bots is reported, and can be tried again", async (you, page) => {
  await page.context().route(/bots-code/, (route) => route.abort());
  await you.sitAt("connect4", "4", "0-2");
  await you.hears("Yellow cannot move");
  await page.context().unrouteAll();
  await you.press("Try again");
  await you.hears("Red to move");
});
