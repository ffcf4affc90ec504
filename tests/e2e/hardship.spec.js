// What goes wrong on real devices. saving, engine, workers and offline.spec.js have the rest.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "./fixtures.js";
import { PlayPage } from "./play-page.js";
import { EASY, MEDIUM, SKYSCRAPER } from "./puzzles.js";
import { pressRandomKeys } from "./random-keys.js";
import { ScanPage, picture } from "./scan-page.js";

const path = (name) => fileURLToPath(new URL(`../../${name}`, import.meta.url));

/** How many entries of any game's log are in storage. */
function storedEntries(page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((then) => (request.onsuccess = () => then(request.result)));
    const database = await done(indexedDB.open("nonet"));
    const count = await done(database.transaction("log").objectStore("log").count());
    database.close();
    return count;
  });
}

test("a tab killed in the middle of a move leaves a whole game", async ({
  play,
  page,
  context,
}) => {
  await play.open(EASY);
  await play.type(2, "2");
  await expect.poll(() => storedEntries(page)).toBe(1);
  // The next move's entry is written, and the tab hangs before its transaction can end.
  await page.evaluate(() => {
    const add = IDBObjectStore.prototype.add;
    IDBObjectStore.prototype.add = function (...what) {
      add.apply(this, what);
      console.log("half written");
      for (;;);
    };
  });
  const devtools = await context.newCDPSession(page);
  await play.cell(3).click();
  const hung = page.waitForEvent("console", (message) => message.text() === "half written");
  page.keyboard.press("9").catch(() => {});
  await hung;
  devtools.send("Page.crash").catch(() => {});
  await page.waitForEvent("crash");

  const next = await (await play.newTab()).open();
  await next.expectCell(2, "2");
  await next.expectCell(3, "empty");
  await next.type(3, "9");
  await next.reload();
  await next.expectCell(3, "9");
  await expect(next.alert).toHaveText("");
});

test("10,000 random actions with reloads equal their replay", async ({ play, page, browser }) => {
  test.setTimeout(400_000);
  await play.open(SKYSCRAPER);
  for (let turn = 0; turn < 10_000; turn += 500) {
    await page.evaluate(pressRandomKeys, [turn, turn + 500]);
    const before = await play.labels();
    await play.reload();
    await expect.poll(() => play.labels()).toEqual(before);
  }
  expect(await storedEntries(page)).toBeGreaterThan(4000);

  const replay = new PlayPage(await browser.newPage({ serviceWorkers: "block" }), play.site);
  await replay.open(SKYSCRAPER);
  await replay.page.evaluate(pressRandomKeys, [0, 10_000]);
  for (const table of [play, replay]) await table.press(...Array(20).fill("Control+z"));
  expect(await play.labels()).toEqual(await replay.labels());
  await replay.page.close();
});

test("a model that is cut short is reported, and the next try works", async ({ play, context }) => {
  const body = readFileSync(path("models/cells.onnx")).subarray(0, 50_000);
  await context.route("**/cells.onnx*", (route) => route.fulfill({ body }));
  const scan = await new ScanPage(play).open();
  await scan.input.setInputFiles(picture("small.png"));
  await expect(play.alert).toContainText("check your connection", { timeout: 60_000 });
  await context.unrouteAll();
  await scan.choose("small.png");
});

test("a refused camera is explained, and a picture can still be chosen", async ({ play, page }) => {
  await page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = () =>
      Promise.reject(new DOMException("", "NotAllowedError"));
  });
  const scan = await new ScanPage(play).open();
  await play.button("Use the camera").click();
  await expect(play.alert).toContainText(/allow/i);
  await scan.choose("small.png");
});

test("a browser without SIMD is told so", async ({ page, site, context, allowErrors }) => {
  allowErrors(/WebAssembly/);
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await context.route("**/*.wasm*", (route) => route.fulfill({ body: "unsupported" }));
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly with SIMD");
  await page.goto(`${site}embed.html#p=${EASY}`);
  await expect(page.getByRole("main")).toContainText("WebAssembly with SIMD");
});

test("the first release's backup opens whole", async ({ play, page }) => {
  await play.open(SKYSCRAPER);
  await play.bring("drop", readFileSync(path("tests/fixtures/backup-v1.json"), "utf8"), "b.json");
  await expect(play.dialog).toContainText("Imported 2 games");
  await play.press("Escape");
  await play.progress("Skills");
  await expect(page.getByRole("row", { name: /^Easy 1 / })).toBeVisible();
  await play.open(MEDIUM);
  await play.expectCell(1, "1");
  await play.expectCell(3, "empty, corner notes 1, centre notes 7, conflicting notes 1, blue");
  await play.button("Redo").click();
  await play.expectCell(10, "9");
});

test("a backup of many games of one puzzle is imported once", async ({ play }) => {
  const backup = JSON.parse(readFileSync(path("tests/fixtures/backup-v1.json"), "utf8"));
  const [game] = backup.games;
  const copy = (_, n) => ({ ...game, id: game.id.slice(0, 82) + String(n).padStart(16, "0") });
  const text = JSON.stringify({ ...backup, games: Array.from({ length: 250 }, copy) });
  await play.open(SKYSCRAPER);
  for (const outcome of ["Imported 250 games; 0 already", "Imported 0 games; 250 already"]) {
    await play.bring("drop", text, "backup.json");
    await expect(play.dialog).toContainText(outcome, { timeout: 60_000 });
    await play.press("Escape");
  }
});
