import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Archive } from "gridrules/rules";
import { fragment, scenario } from "./visitor.js";

const NAME = "<img src=x onerror=alert(1)> Zoë";

function upload(page, text) {
  const file = { name: "games", mimeType: "text/plain", buffer: Buffer.from(text) };
  return page.getByLabel("A file: PGN").setInputFiles(file);
}

async function paste(you, text) {
  await you.page.getByLabel("Or paste").fill(text);
  await you.press("Open");
}

scenario("a file opens with its names as text, and is downloaded and shared", async (you, page) => {
  await you.visit();
  await you.press("Open");
  await upload(page, `(;GM[4];B[hh];W[hh])(;GM[4]PB[${NAME}]RE[B+R];B[hh];W[ig])`);
  await you.sees(".fault", /Game 1 cannot be opened.*occupied/);
  await page.getByLabel("Which of its 2 games?").fill("2");
  await you.sees("#open-summary", NAME);
  await you.press("Open");
  await you.hears(`White resigned. ${NAME} wins!`);
  assert.equal(await page.locator("img[onerror]").count(), 0);

  await you.press("Share");
  const [download] = await Promise.all([page.waitForEvent("download"), you.press("Download")]);
  const [game] = new Archive(readFileSync(await download.path()));
  assert.deepEqual(
    [download.suggestedFilename(), game.tag("first"), game.ply],
    ["gomoku.pgn", NAME, 2],
  );
  const { hash } = new URL(await page.getByLabel("A link").inputValue());
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await you.visit(hash);
  await you.hears(`${NAME} wins!`);
});

scenario(
  "pasted moves and positions are of the game in hand, and records of their own",
  async (you) => {
    await you.sitAt("gomoku");
    for (const [text, title, moves] of [
      ["1. f5 d6\n2. c3", "Gomoku", "f5 d6 c3"],
      ["My game\n1. f5 d6\n2. c4", "Gomoku", "f5 d6 c4"],
      ['[Result "*"]\n1. f5 d6 *', "Reversi", "f5 d6"],
      ['[Rules "tictactoe"]\n1. b2 *', "Tic-tac-toe", "b2"],
      ["X.O/.X./...", "Tic-tac-toe", ""],
    ]) {
      await you.press("Open");
      await paste(you, text);
      await you.sees("#title", title);
      assert.equal(await you.moves(), moves);
    }
    await you.cell("c3, O").waitFor();
  },
);

scenario("lines that are several games, or else one, are asked about", async (you) => {
  await you.sitAt("connect4");
  for (const [text, answer, moves] of [
    ["4 4 5 3\n4 4 1 2\n", "Open", "4 4 5 3"],
    ["4 4 5 3\n4 4 1 2\n", "Read its lines as one game", "4 4 5 3 4 4 1 2"],
    ["4 4\n5 3\n", undefined, "4 4 5 3"],
  ]) {
    await you.press("Open");
    await paste(you, text);
    if (answer) await you.press(answer);
    assert.equal(await you.moves(), moves);
  }
});

scenario(
  "a bad file, text, link or stored game gets its cause, and loses nothing",
  async (you, page) => {
    await you.sitAt("connect4", "4453");
    await you.press("Open");
    await paste(you, "4 4 8");
    await you.sees(".fault", /move 3, "8", is off the board/);
    await upload(page, "");
    await you.sees(".fault", "no game in it");
    await upload(page, '[Rules "gomoku:rows=4096,cols=4096"]\n*');
    await you.sees(".fault", "4096 by 4096");
    await upload(page, '[Rules "gomoku:rows=40,cols=40"]\n*');
    await you.sees(".fault", "40 × 40");
    await you.press("Close");
    for (const [hash, cause] of [
      [fragment("reversi", "f5").replace("f5", "d3"), "checksum"],
      [fragment("reversi").slice(0, -20), "cut"],
      [fragment("reversi", "", "0-11"), "seats"],
      ["#nothing", "no game"],
    ]) {
      await page.goto("about:blank");
      await you.visit(hash);
      await you.sees("#notice", new RegExp(`This link cannot be opened: .*${cause}`));
      assert.equal(await you.moves(), "4 4 5 3");
    }
    await you.sitAt("reversi", "f5");
    await you.press("Go back to it");
    assert.equal(await you.moves(), "4 4 5 3");

    await page.evaluate(() => localStorage.setItem("gridrules-game", "game=damaged"));
    await page.reload();
    await you.sees("#notice", "Your last game cannot be opened");
    assert.equal(await page.evaluate(() => localStorage.getItem("gridrules-game")), "game=damaged");
  },
);
