import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Archive } from "gridrules/rules";
import { fragment, scenario, Visitor } from "./visitor.js";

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
  await you.sees("#open-list", /Game 1 cannot be opened.*occupied/);
  await you.pick(NAME);
  await you.hears(`White resigned. ${NAME} wins!`);
  assert.equal(await page.locator("img[onerror]").count(), 0);

  await you.press("Share");
  const [download] = await Promise.all([page.waitForEvent("download"), you.press("Download")]);
  const [game] = new Archive(readFileSync(await download.path()));
  assert.deepEqual(
    [download.suggestedFilename(), game.tag("first"), game.ply],
    ["gomoku.pgn", NAME, 2],
  );
  const { hash } = new URL(await page.getByLabel("A link that").inputValue());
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
      ["1. h8 d6\n2. c3", "Gomoku", "h8 d6 c3"],
      ["My game\n1. h8 d6\n2. c4", "Gomoku", "h8 d6 c4"],
      ["4453", "Connect Four", "4 4 5 3"],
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
    ["4 4 5 3\n4 4 1 2\n", "Game 2", "4 4 1 2"],
    ["4 4 5 3\n4 4 1 2\n", "as one game", "4 4 5 3 4 4 1 2"],
    ["4 4\n5 3\n", undefined, "4 4 5 3"],
  ]) {
    await you.press("Open");
    await paste(you, text);
    if (answer) await you.pick(answer);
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

    await page.evaluate(() => localStorage.clear());
    await page.evaluate(() => localStorage.setItem("gridrules-game", "game=damaged"));
    await page.goto("about:blank");
    await you.visit();
    await you.sees("#notice", "Your last game cannot be opened");
    assert.equal(await page.evaluate(() => localStorage.getItem("gridrules-game")), "game=damaged");
  },
);

scenario(
  "a transcript of Reversi is asked about, and the page's own link opens",
  async (you, page) => {
    await you.sitAt("gomoku");
    await you.press("Open");
    await paste(you, "f5d6c3");
    await you.sees("#open-list", "Read as Gomoku");
    await you.pick("Read as Reversi");
    await you.sees("#title", "Reversi");
    await you.press("Open");
    await paste(you, page.url() + fragment("tictactoe", "b2"));
    await you.hears("X played b2");
  },
);

scenario("a file of many games is a list that can be searched", async (you, page) => {
  const record = (_, at) => `(;GM[4]PB[Player ${at}]EV[${at === 777 ? "Final" : "Heat"}];B[hh])`;
  await you.visit();
  await you.press("Open");
  await upload(page, Array.from({ length: 1000 }, record).join(""));
  await you.sees("#open-list", "The first 100 of 1000 games");
  await page.getByRole("searchbox").fill("final");
  await you.sees("#open-list", "1 of 1000 games");
  await you.pick("Final");
  await you.sees("#seat-1", "Player 777");
});

scenario(
  "nothing replaces a game: not a link, a file, a new game or a second tab",
  async (you, page) => {
    await you.sitAt("connect4", "4");
    await you.sitAt("connect4", "44");
    for (const text of ["444", "4444"]) {
      await you.press("Open");
      await upload(page, text);
      await you.hears(text.length % 2 ? "Yellow to move" : "Red to move");
    }
    const twin = new Visitor(await page.context().newPage());
    await twin.visit();
    await twin.click("column 1, row 1");
    // Each tab has a copy of the storage, which other tabs' changes take a moment to reach.
    await page.waitForFunction(() => Object.values(localStorage).join().includes("4+4+4+4+1"));
    await you.click("column 7, row 1");
    await twin.page.reload();
    await twin.hears("Red played column 1");
    for (let round = 0; round < 2; round++) {
      await you.press("New game");
      await you.press("Start");
    }
    await you.press("My games");
    await you.sees("#mine-list", "6 of 6 games");
    const lengths = (await page.locator("#mine-list small").allTextContents()).map(
      (it) => /(\d) move/.exec(it)[1],
    );
    assert.deepEqual(lengths.sort(), ["0", "1", "2", "3", "5", "5"]);
    await you.pick("3 moves");
    assert.equal(await you.moves(), "4 4 4");
    await you.press("My games");
    await page.locator("#mine-list li", { hasText: "2 moves" }).getByText("Delete").click();
    await page.locator("#ask-dialog").getByText("Delete", { exact: true }).click();
    await you.sees("#mine-list", "4 of 4 games");
  },
);

scenario("the game and the link of release 1.1 open whole", async (you, page) => {
  const old =
    "seats=0-7&game=gridrules-save+1%0Arules+tictactoe%3An%3D4%0Astart+XX...O.........X+O%0A" +
    "moves+c4+a1%0Aredo+b1%0Acrc32+f8ef1b27%0A";
  await you.visit();
  await page.evaluate(
    (text) => (localStorage.clear(), localStorage.setItem("gridrules-game", text)),
    old.replace("0-7", "0-0"),
  );
  await page.reload();
  await you.press("Redo");
  assert.equal(await you.moves(), "c4 a1 b1");
  await you.follow(`#${old}`);
  await you.hears("X to move");
  assert.match(await you.moves(), /^c4 a1 \w+$/);
});

scenario(
  "the page and its bots work offline once it has loaded",
  async (you, page) => {
    await you.visit();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.context().setOffline(true);
    await page.goto("about:blank");
    await you.sitAt("reversi", "f5", "0-3");
    await you.hears("Black to move");
  },
  { serviceWorkers: "allow" },
);
