// A person at the built page. They find things by role and name, as a screen reader does.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { Game } from "gridrules/rules";
import { launch, PATIENCE, serve } from "../../../bindings/js/tests/browser.js";

let browser, server;
before(async () => {
  server = await serve(join(import.meta.dirname, "../../../build/web"));
  browser = await launch();
});
after(() => Promise.all([browser?.close(), server?.close()]));

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

export function fragment(rules, moves = "", seats = "0-0") {
  const game = new Game(rules);
  game.readMoves(moves);
  return `#${new URLSearchParams({ seats, game: game.save() })}`;
}

export class Visitor {
  constructor(page) {
    this.page = page;
  }

  async visit(hash = "") {
    await this.page.goto(server.url + hash);
    await this.page.getByRole("grid").waitFor();
  }

  /** Opens a link, and waits until the page has taken the game from it. */
  async follow(hash) {
    await this.visit(hash);
    await this.page.waitForFunction(() => !location.hash);
  }

  /** Opens a game, which is between friends unless seats are given. */
  sitAt(...game) {
    return this.follow(fragment(...game));
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true }).last();
  }

  press(name) {
    return this.button(name).click();
  }

  /** By the start of its label, or by any part. */
  cell(name) {
    return this.page.getByRole("gridcell", {
      name: name.source ? name : new RegExp(`^${name}(,|$)`),
    });
  }

  async click(...names) {
    for (const name of names) await this.cell(name).click();
  }

  async sees(selector, text) {
    const place = this.page.locator(selector);
    await place
      .filter({ hasText: text, visible: true })
      .waitFor()
      .catch(async () => {
        assert.fail(`${selector} has ${await place.allTextContents()}, and not ${text}`);
      });
  }

  hears(text) {
    return this.sees("#status", text);
  }

  /** The moves up to the position that is shown. */
  moves() {
    return this.page.locator("#board").evaluate((board) =>
      board.game
        .history()
        .map((move) => board.game.writeMove(move))
        .join(" "),
    );
  }

  /** Chooses a game from a list, by any part of its description. */
  pick(text) {
    return this.page.locator("dialog[open] .list li > :first-child", { hasText: text }).click();
  }

  /** Whether all of something is on the screen, and nothing covers its middle. */
  isInView(locator) {
    return locator.evaluate((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const front = element.getRootNode().elementFromPoint((left + right) / 2, (top + bottom) / 2);
      const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight + 1;
      return isInside && element.contains(front) && element.scrollWidth <= element.clientWidth + 1;
    });
  }
}

/** The page seeds its bots and puzzles from `Math.random`. */
function seedRandom() {
  let state = 1;
  Math.random = () => (state = (state * 48_271) % 0x7fff_ffff) / 0x7fff_ffff;
}

/** A test in a new profile, which fails on any error in the page. */
export function scenario(name, act, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...options,
    });
    context.setDefaultTimeout(Number(process.env.PATIENCE ?? PATIENCE));
    await context.addInitScript(seedRandom);
    const [page, errors] = [await context.newPage(), []];
    page.on("pageerror", (error) => errors.push(error));
    try {
      await act(new Visitor(page), page);
    } finally {
      await context.close();
    }
    assert.deepEqual(errors, []);
  });
}
