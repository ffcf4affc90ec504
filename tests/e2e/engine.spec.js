import { expect, test } from "./fixtures.js";
import { EASY, MEDIUM } from "./puzzles.js";
import { solve } from "./solve.js";

async function withOptions(play, options) {
  await play.button("New game").click();
  await play.dialog.getByText("Options").click();
  for (const [label, value] of Object.entries(options)) {
    await play.dialog.getByLabel(label).fill(value);
  }
}

const level = (play, name) => play.dialog.getByRole("button", { name: new RegExp(`^${name}`) });

/** Lets a test see, hold back or break what the page sends to its workers. */
function tapWorkers(page) {
  return page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (window.intercept?.(this, request)) return;
      this.addEventListener("message", () => (window.answered = (window.answered ?? 0) + 1), {
        once: true,
      });
      post.call(this, request);
    };
  });
}

test("the next puzzle is ready before it is asked for", async ({ play, page }) => {
  await tapWorkers(page);
  await play.open(EASY);
  // The link's puzzle, then one of each level.
  await page.waitForFunction(() => window.answered === 7);
  await page.evaluate(() => (window.intercept = () => true));
  await play.newGame("Expert");
  await expect(page.locator(".status")).toContainText("Expert");
});

test("a seed gives the page the same puzzle as the command line", async ({ play }) => {
  await play.open();
  await withOptions(play, { Seed: "42" });
  await level(play, "Medium").click();
  await expect.poll(() => play.givens()).toBe(MEDIUM);
});

test("givens and symmetry can be chosen", async ({ play }) => {
  await play.open();
  await withOptions(play, { Givens: "31" });
  await play.button("Mirror").click();
  await level(play, "Hard").click();
  await expect(play.dialog).toBeHidden();
  const rows = (await play.givens()).replace(/\d/g, "x").match(/.{9}/g);
  expect(rows.join("").replaceAll(".", "")).toHaveLength(31);
  expect(rows.map((row) => [...row].reverse().join(""))).toEqual(rows);
});

test("a request that cannot be met says so, or can be cancelled", async ({ play }) => {
  await play.open(EASY);
  await withOptions(play, { Givens: "9" });
  await level(play, "Hard").click();
  await expect(play.dialog.getByRole("alert")).toHaveText("A puzzle has 17 to 80 givens, not 9.");

  await play.dialog.getByLabel("Givens").fill("17");
  await level(play, "Hard").click();
  await play.button("Cancel").click();
  await expect(play.button("Cancel")).toBeHidden();
  await level(play, "Hard").click();
  await expect(play.dialog.getByRole("alert")).toContainText("No hard puzzle like that", {
    timeout: 60_000,
  });
  await play.press("Escape");
  expect(await play.givens()).toBe(EASY);
});

test("a crashed worker is restarted and its job done again", async ({ play, page }) => {
  await tapWorkers(page);
  await play.open(EASY);
  await page.evaluate(() => {
    window.intercept = (worker, request) => {
      if (!request.includes("hint")) return false;
      window.intercept = null;
      worker.terminate();
      setTimeout(() => worker.dispatchEvent(new ErrorEvent("error")));
      return true;
    };
  });
  expect(await play.explain()).toBe("Hidden single");
  expect(await page.evaluate(() => window.intercept)).toBeNull();
});

test("an engine that does not load is reported, and tried again", async ({ play, context }) => {
  await context.route("**/engine_bg.wasm*", (route) => route.abort());
  await play.page.goto(`${play.site}#/play?p=${EASY}`);
  await expect(play.alert).toContainText("part of Nonet stopped or did not load");
  await context.unrouteAll();
  await play.newGame("Easy");
  await expect(play.cells).toHaveCount(81);
});

test("a worker from another release is not used", async ({ play, context }) => {
  await context.route("**/engine-loader.js*", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "postMessage('another build')" }),
  );
  await play.page.goto(`${play.site}#/play?p=${EASY}`);
  await expect(play.alert).toContainText("Nonet has been updated; reload the page");
});

test("the daily puzzle goes by the local date, and resumes", async ({ play, browser }) => {
  const daily = async (timezoneId, time) => {
    const context = await browser.newContext({ timezoneId });
    const other = new play.constructor(await context.newPage(), play.site);
    await other.page.clock.setFixedTime(time);
    await other.open();
    await other.newGame("Daily hard");
    const givens = await other.givens();
    await context.close();
    return givens;
  };
  const tokyo = await daily("Asia/Tokyo", "2027-03-01T00:10:00+09:00");
  expect(await daily("America/Lima", "2027-03-01T23:50:00-05:00")).toBe(tokyo);
  expect(await daily("America/Lima", "2027-03-02T00:10:00-05:00")).not.toBe(tokyo);

  await play.open();
  await play.newGame("Daily easy");
  const cell = (await play.givens()).indexOf(".");
  await play.type(cell, "v", "1");
  await play.newGame("Medium");
  await play.newGame("Daily easy");
  await play.expectCell(cell, "empty, blue");
});

test("a daily that was solved from a link counts once it is known to be one", async ({
  play,
  browser,
}) => {
  const other = new play.constructor(await browser.newPage({ serviceWorkers: "block" }), play.site);
  await (await other.open(EASY)).newGame("Daily easy");
  const puzzle = await other.givens();
  await other.page.close();

  await play.open(puzzle);
  await play.fill(solve(puzzle));
  await expect(play.solved).toBeVisible();
  await play.newGame("Daily easy");
  await play.reload();
  await expect(play.page.locator(".finish")).toContainText("Easy daily");
});

test("closing New game drops a puzzle that is still being made", async ({ play, context }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await play.open(EASY);
  await play.type(2, "2");
  await context.route("**/engine_bg.wasm*", (route) =>
    held.then(() => route.continue().catch(() => {})),
  );
  await play.reload();
  await play.button("New game").click();
  await play.dialog.getByRole("button", { name: /^Hard/ }).click();
  await play.press("Escape");
  await expect(play.dialog).toBeHidden();
  release();
  await play.explain();
  expect(await play.givens()).toBe(EASY);
});
