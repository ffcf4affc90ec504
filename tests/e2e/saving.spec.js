import { spawnSync } from "node:child_process";
import { expect, test } from "./fixtures.js";
import { PlayPage } from "./play-page.js";
import { EASY, EASY_SOLUTION, MEDIUM } from "./puzzles.js";
import { launchOptions } from "./server.js";

/** The values in one of the app's stores, after replacing the first with `replacement` if given. */
function stored(page, store, replacement) {
  return page.evaluate(
    async ([name, value]) => {
      const done = (request) => new Promise((ok) => (request.onsuccess = () => ok(request.result)));
      const database = await done(indexedDB.open("nonet"));
      const records = database.transaction(name, "readwrite").objectStore(name);
      if (value) await done(records.put(value, (await done(records.getAllKeys()))[0]));
      return done(records.getAll());
    },
    [store, replacement],
  );
}

test("a reload at once after a move keeps it, with undo and redo", async ({ play }) => {
  await play.open();
  const cell = (await play.givens()).indexOf(".");
  await play.type(cell, "v", "1", "2", "3", "Control+z");
  const labels = await play.labels();
  await play.press("Control+z", "Control+y");
  await play.reload();
  expect(await play.labels()).toEqual(labels);
  await play.button("Redo").click();
  await play.expectCell(cell, "empty, green");
  await play.press("Control+z", "Control+z", "Control+z");
  await play.expectCell(cell, "empty");
});

test("a closed tab's game opens in the next one", async ({ play, page }) => {
  await play.open(EASY);
  await play.type(2, "2");
  const next = await play.newTab();
  await page.close();
  await next.open();
  await next.expectCell(2, "2");
});

test("a link leaves the game under way in the list, and resumes its own", async ({ play }) => {
  await play.open(EASY);
  await play.type(2, "2");
  await play.open(MEDIUM);
  await play.type(1, "8");
  await play.menu("Your games");
  await play.dialog.getByRole("button", { name: /^Easy 35 to go/ }).click();
  await play.expectCell(2, "2");
  await play.reload();
  expect(await play.givens()).toBe(EASY);
  await play.open(MEDIUM);
  await play.expectCell(1, "8");
});

test("games glanced at do not pile up, a link's stays, and deleting can be undone", async ({
  play,
  page,
}) => {
  await play.open(EASY);
  await play.newGame("Hard");
  await play.newGame("Medium");
  await play.menu("Your games");
  await expect(play.dialog.getByRole("listitem")).toHaveCount(2);
  await play.button("Delete").click();
  await expect(play.button("Undo delete")).toBeVisible();
  expect(await stored(page, "games")).toHaveLength(1);
  await expect.poll(() => stored(page, "log")).toEqual([]);
  await play.button("Undo delete").click();
  await expect.poll(() => stored(page, "games")).toHaveLength(2);
});

test("a pasted puzzle stays in the list, however briefly it was seen", async ({ play }) => {
  await play.open();
  await play.bring("paste", EASY);
  await expect.poll(() => play.givens()).toBe(EASY);
  await play.newGame("Hard");
  await play.menu("Your games");
  await expect(play.dialog.getByRole("listitem")).toHaveText([/Hard/, /Easy/]);
});

test("leaving Play with a dialog open keeps the game", async ({ play, page }) => {
  await play.open(EASY);
  await page.getByRole("link", { name: "Learn" }).click();
  await play.goTo("Play");
  await play.type(2, "2", "?");
  await expect(play.dialog).toBeVisible();
  await page.goto(`${play.site}#/learn`);
  await play.goTo("Play");
  await play.type(3, "9");
  await play.expectCell(2, "2");
  await play.expectCell(3, "9");
});

test("two tabs take turns at one game, and no move is lost", async ({ play }) => {
  await play.open(EASY);
  await play.type(2, "2");
  const second = await (await play.newTab()).open();
  await second.type(3, "9");
  await expect(play.button("Continue here")).toBeVisible();
  await play.press("5");
  await play.button("Continue here").click();
  await play.expectCell(3, "9");
  await play.expectCell(2, "2");
  await expect(second.button("Continue here")).toBeVisible();
  await play.press("Control+z");
  await second.reload();
  await second.expectCell(3, "empty");
});

test("switching between two tabs never splits their game", async ({ play, page }) => {
  await play.open(EASY);
  let [from, to] = [await (await play.newTab()).open(EASY), play];
  for (const cell of [2, 3, 5, 8, 9, 15]) {
    await expect(to.button("Continue here")).toBeVisible();
    await Promise.all([to.setHidden(false), from.setHidden(true)]);
    await expect(to.button("Continue here")).toBeHidden();
    await to.type(cell, EASY_SOLUTION[cell]);
    [from, to] = [to, from];
  }
  expect(await from.digits()).toMatch(/^3729645818461359/);
  expect(await stored(page, "games")).toHaveLength(1);
});

test("a tab that does not answer loses the game all the same", async ({ play, context }) => {
  await context.addInitScript(() => delete window.BroadcastChannel);
  await play.open();
  const second = await (await play.newTab()).open();
  await second.type(0, "v", "1");
  await expect(play.button("Continue here")).toBeVisible();
  await play.newGame("Hard");
  await second.reload();
  await expect(second.cell(0)).toHaveAccessibleName(/blue/);
});

test("tabs without locks or messages both keep their moves", async ({ play, context }) => {
  await context.addInitScript(() => {
    delete window.BroadcastChannel;
    delete Navigator.prototype.locks;
  });
  await play.open(EASY);
  const second = await (await play.newTab()).open(EASY);
  await play.type(2, "2");
  await expect.poll(() => stored(play.page, "log")).toHaveLength(1);
  await second.type(3, "9");
  await expect(second.message).toContainText("this is now a copy");
  const games = async () => (await stored(play.page, "games")).map((game) => JSON.parse(game));
  const starts = async () => (await games()).map(({ digits }) => digits.slice(0, 4)).sort();
  await expect.poll(starts).toEqual(["37.9", "372."]);
});

test("with storage blocked, play goes on and says that it is not saving", async ({
  play,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await play.open(EASY);
  await expect(play.alert).toHaveText("Not saving: the browser is blocking storage.");
  await play.fill(EASY_SOLUTION);
  await expect(play.solved).toBeVisible();
});

test("with storage full, play goes on, and saving catches up later", async ({ play, page }) => {
  await page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...record) {
      if (window.full) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, record);
    };
  });
  await play.open(EASY);
  await page.evaluate(() => (window.full = true));
  await play.type(2, "2");
  await expect(play.alert).toHaveText("Not saving: this device's storage is full.");
  await play.open(MEDIUM);
  await play.open(EASY);
  await play.type(3, "9");
  await play.open(MEDIUM);
  await page.evaluate(() => (window.full = false));
  await expect(play.alert).toBeEmpty();
  await play.reload();
  await play.open(EASY);
  expect(await play.digits()).toMatch(/^37296/);
});

/** From now on, this method of IndexedDB's stores fails. */
function breakStorage(page, method) {
  return page.evaluate((name) => {
    IDBObjectStore.prototype[name] = () => {
      throw new DOMException("", "UnknownError");
    };
  }, method);
}

test("games that cannot be listed are not shown as none", async ({ play, page }) => {
  await play.open(EASY);
  await breakStorage(page, "getAllKeys");
  const unreachable = "Your saved games cannot be reached";
  await play.menu("Your games");
  await expect(play.dialog.getByRole("alert")).toContainText(unreachable);
  await expect(play.dialog).not.toContainText("no game in progress");
  await play.press("Escape");
  await play.goTo("Progress");
  await expect(page.getByRole("main")).toContainText(unreachable);
  await expect(page.getByRole("main")).not.toContainText("Day streak");
});

test("a game that cannot be deleted says so, and stays in the list", async ({ play, page }) => {
  await play.open(EASY);
  await play.newGame("Hard");
  await breakStorage(page, "delete");
  await play.menu("Your games");
  await play.button("Delete").click();
  await expect(play.dialog.getByRole("alert")).toContainText("The game was not deleted");
  await expect(play.dialog.getByRole("listitem")).toHaveCount(2);
});

for (const [store, damage, reason] of [
  ["log", "{garbage", "entry 1 of its history is damaged"],
  ["games", { not: "text" }, "its summary is damaged"],
  ["games", '{"version":99}', "it was saved by a newer version of Nonet"],
]) {
  test(`a save is set aside, never overwritten, when ${reason}`, async ({ play, page }) => {
    await play.open(EASY);
    await play.type(2, "2", "p");
    await expect.poll(() => stored(page, "log")).toHaveLength(2);
    await stored(page, store, damage);
    await play.reload();
    await expect(play.alert).toContainText(reason);
    await play.type(3, "9");
    await play.reload();
    await play.expectCell(3, "9");
    expect(await stored(page, store)).toContainEqual(damage);

    await play.menu("Your games");
    await expect(play.dialog).toContainText(reason);
    await expect(page.getByRole("link", { name: "Download" })).toHaveAttribute("href", /pause/);
  });
}

for (const [puzzle, fault] of [
  [EASY.slice(1), "a puzzle has 81 cells, and this has 80"],
  [`%3Cb%3E${EASY}`, "character 1 is '<'"],
  [`33${EASY.slice(2)}`, "row 1 has more than one 3"],
  [EASY.replace("58.", "589"), "the puzzle has no solution"],
  ["0".repeat(81), "the puzzle has more than one solution"],
]) {
  test(`a bad link says that ${fault}, and keeps the game`, async ({ play, page }) => {
    await play.open(EASY);
    await play.type(2, "2");
    await page.goto(`${play.site}#/play?p=${puzzle}`);
    await expect(play.alert).toContainText(fault);
    await play.reload();
    await expect(play.alert).toContainText(fault);
    await play.expectCell(2, "2");
  });
}

test("settings outlast the page", async ({ play, page }) => {
  await play.open(EASY);
  await play.menu("Settings");
  await page.getByRole("switch", { name: "Show mistakes at once" }).check();
  await play.button("Dark").click();
  await play.reload();
  await play.type(8, "9");
  await play.expectCell(8, "9, wrong");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("a killed browser comes back to its new game and its thinking time", async ({
  playwright,
  site,
}) => {
  test.skip(process.platform === "win32", "it needs pkill");
  const profile = test.info().outputPath("profile");
  const start = async () => {
    const options = { ...launchOptions, serviceWorkers: "block" };
    const context = await playwright.chromium.launchPersistentContext(profile, options);
    return [context, await new PlayPage(context.pages()[0], site).open()];
  };
  const [, play] = await start();
  await play.newGame("Hard");
  const givens = await play.givens();
  const elapsed = async () =>
    (await stored(play.page, "games")).map((game) => JSON.parse(game).elapsed);
  await expect.poll(async () => Math.max(...(await elapsed()))).toBeGreaterThan(4000);
  const closed = play.page.context().waitForEvent("close");
  spawnSync("pkill", ["-KILL", "-f", `user-data-dir=${profile}`]);
  await closed;

  const [context, again] = await start();
  expect(await again.givens()).toBe(givens);
  expect(await again.clock.textContent()).toMatch(/^0:(0[4-9]|[1-5])/);
  await context.close();
});
