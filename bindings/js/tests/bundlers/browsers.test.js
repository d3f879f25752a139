// Plays the built page in Firefox and in WebKit, through WebDriver. WebKit needs a display.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { Builder, By, Key } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import remote from "selenium-webdriver/remote/index.js";
import { PATIENCE, serve } from "../browser.js";

const server = await serve(join(import.meta.dirname, "../../../../build/web"));
after(() => server.close());

/** Each browser's WebDriver server, and what to ask it for. */
const BROWSERS = {
  Firefox: ["geckodriver", new firefox.Options().addArguments("-headless")],
  WebKit: ["WebKitWebDriver", { browserName: "MiniBrowser" }],
};

async function playsThePage(driver) {
  const byId = (id) => driver.findElement(By.id(id));
  const text = (id) =>
    driver.executeScript("return document.getElementById(arguments[0]).textContent", id);
  const sees = (id, pattern) =>
    driver.wait(async () => pattern.test(await text(id)), PATIENCE, `${pattern}`);
  await driver.get(server.url);
  await sees("status", /Red to move/);
  const cell = await driver.executeScript(
    'return document.getElementById("board").shadowRoot.querySelector("[data-move]")',
  );
  const { width, height } = await cell.getRect();
  assert.ok(width > 30 && Math.abs(width - height) < 1, `a cell is ${width} × ${height}`);
  await driver.actions().move({ origin: cell }).click().perform();
  await sees("status", /Yellow played column \d. Red to move/);
  await driver.actions().sendKeys(Key.ARROW_RIGHT, Key.ENTER).perform();
  await sees("moves", /^1\d2\d$/);
  await driver.navigate().refresh();
  await sees("moves", /^1\d2\d$/);
  await byId("review").click();
  await sees("review-summary", /Red: .*Yellow: /);
}

for (const [name, [program, capabilities]] of Object.entries(BROWSERS)) {
  test(`a newcomer plays, reloads and reviews in ${name}`, async () => {
    const port = await findFreePort("127.0.0.1");
    const service = new remote.DriverService(program, {
      port,
      loopback: true,
      args: [`--port=${port}`],
    });
    try {
      const driver = await new Builder()
        .usingServer(await service.start())
        .withCapabilities(capabilities)
        .build();
      await playsThePage(driver).finally(() => driver.quit());
    } finally {
      await service.kill();
    }
  });
}
