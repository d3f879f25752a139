import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { Bot, Game, GridRulesError, Status, WorkerBot } from "gridrules";
import { after, root } from "./support.js";

const endless = new Game("gomoku");

test("a worker answers in order, as a bot does, about the game as it was", async () => {
  const [worker, bot, game] = [
    new WorkerBot("seed=3"),
    new Bot("seed=3"),
    after("connect4", "3344"),
  ];
  const limits = { nodes: 5000 };
  const ask = (it) => [
    it.choose(game),
    it.solve(game, limits),
    it.hints(game, limits),
    it.review(game, limits),
    it.puzzle(game, 3),
    it.line(game),
    it.reset(),
    it.opening(game, 2),
  ];
  const [promised, wanted] = [ask(worker), ask(bot)];
  game.reset();
  assert.deepEqual(await Promise.all(promised), wanted);
});

test("a search reports progress until it is aborted, and the bot goes on", async () => {
  const [worker, controller, reports] = [new WorkerBot(), new AbortController(), []];
  const onProgress = ({ nodes }) => {
    reports.push(nodes);
    if (nodes > reports[0]) controller.abort("enough");
  };
  const { signal } = controller;
  const searches = [
    worker.solve(endless, { signal, onProgress }),
    worker.solve(endless, { signal }),
  ];
  const later = worker.choose(after("connect4", "17171"));
  for (const { reason } of await Promise.allSettled(searches)) assert.equal(reason, "enough");
  assert.equal((await later).move, 14);
  assert.equal(reports.filter((nodes) => nodes > reports[0]).length, 1, String(reports));
  await assert.rejects(worker.solve(endless, { signal }), (reason) => reason === "enough");
});

test("a search can be aborted before the worker has loaded", async () => {
  const [worker, controller] = [new WorkerBot(), new AbortController()];
  const search = worker.solve(endless, { signal: controller.signal });
  controller.abort();
  await assert.rejects(search, { name: "AbortError" });
  assert.equal((await worker.solve(new Game("tictactoe"))).chance, 5000);
});

test("refusals cross the thread, and a failing callback ends its search", async () => {
  const worker = new WorkerBot();
  const isRefusal = (status) => (error) =>
    error instanceof GridRulesError && error.status === status;
  await assert.rejects(new WorkerBot("level=0").choose(endless), isRefusal(Status.BAD_OPTIONS));
  await assert.rejects(worker.line(endless), isRefusal(Status.NO_SEARCH));
  await worker.choose(new Game("tictactoe"));
  await assert.rejects(worker.line(endless), isRefusal(Status.NO_SEARCH));
  await assert.rejects(worker.choose(endless, { time: 5 }), TypeError);
  await assert.rejects(worker.solve(endless, { signal: new AbortController() }), TypeError);
  await assert.rejects(worker.solve(endless, { onProgress: () => assert.fail("mine") }), /mine/);
  await worker.reset();
});

test("terminate rejects what waits, and a later call gets a new worker", async () => {
  const worker = new WorkerBot();
  const search = worker.solve(endless, { onProgress: () => worker.terminate() });
  await assert.rejects(search, { name: "AbortError" });
  assert.equal((await worker.solve(new Game("tictactoe"))).exact, true);
});

test("a bot that is garbage still answers, and Node then ends by itself", () => {
  const script = `import { Game, WorkerBot } from "gridrules/rules";
    const limits = { nodes: 100000, onProgress: () => gc() };
    console.log((await new WorkerBot().solve(new Game("gomoku"), limits)).nodes >= 100000);`;
  const args = ["--expose-gc", "--input-type=module", "-e", script];
  assert.equal(String(execFileSync(process.execPath, args, { cwd: root })), "true\n");
});

test("a bot that has rested goes on with its random numbers and its line", async () => {
  const [worker, bot, game] = [new WorkerBot("seed=5"), new Bot("seed=5"), new Game("reversi")];
  const first = await worker.opening(game, 6);
  for (let others = 0; others < 4; others++) await new WorkerBot().choose(game);
  assert.deepEqual(await worker.line(game), first);
  assert.deepEqual(
    [first, await worker.opening(game, 6)],
    [1, 2].map(() => bot.opening(game, 6)),
  );
});

test("a bot for each request does not pile up", async () => {
  const exits = [];
  process.on("worker", (thread) => exits.push(once(thread, "exit")));
  const bots = Array.from({ length: 12 }, () => new WorkerBot("level=1"));
  for (const bot of bots) await bot.choose(new Game("tictactoe"));
  assert.equal(exits.length, bots.length);
  // Idle threads do not keep Node running, so this fails at once if more than three remain.
  await Promise.all(exits.slice(0, -3));
});
