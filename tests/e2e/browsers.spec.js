// The same flows in each engine.
import { writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { ENGINES } from "./browsers.js";
import { EASY, MEDIUM, SKYSCRAPER } from "./puzzles.js";
import { picture } from "./scan-page.js";
import { serveSite } from "./server.js";

/** Runs in the page: every stored game, as a backup has it. */
async function storedGames() {
  const done = (request) => new Promise((ok) => (request.onsuccess = () => ok(request.result)));
  const database = await done(indexedDB.open("nonet"));
  const all = database.transaction(["games", "log"]);
  const games = [];
  for (const id of await done(all.objectStore("games").getAllKeys())) {
    const summary = await done(all.objectStore("games").get(id));
    const range = IDBKeyRange.bound([id, 0], [id, Infinity]);
    games.push({ id, summary, log: await done(all.objectStore("log").getAll(range)) });
  }
  database.close();
  return games;
}

/** The first cells of each stored game, once its summary is known to agree with its log. */
async function storedStarts(window) {
  const start = ({ summary, log }) => {
    const { digits, log_length } = JSON.parse(summary);
    expect(log).toHaveLength(log_length);
    return digits.slice(0, 6);
  };
  return (await window.run(storedGames)).map(start).sort();
}

/** Runs in a page whose first frame has Play. */
function measureBoard() {
  const [page, cell, frame] = ["html", ".cell", ".frame"].map((part) =>
    frames[0].document.querySelector(part),
  );
  if (!cell) return null;
  const { borderRightWidth, borderRightColor } = frames[0].getComputedStyle(cell);
  return {
    hasLines: parseFloat(borderRightWidth) > 0 && borderRightColor.startsWith("rgb("),
    fits: Math.abs(9 * cell.offsetHeight - frame.clientHeight) < 9,
    overflow: page.scrollWidth - page.clientWidth + page.scrollHeight - page.clientHeight,
  };
}

for (const [name, launch] of Object.entries(ENGINES)) {
  const test = base.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    site: async ({}, use) => {
      const site = await serveSite();
      await use(site);
      site.close();
    },
    // eslint-disable-next-line no-empty-pattern -- As above.
    engine: async ({}, use) => {
      const engine = await launch();
      await use(engine);
      await engine.close();
    },
    tab: async ({ engine }, use) => use(await engine.newWindow()),
  });

  test.describe(name, () => {
    test.describe.configure({ timeout: 300_000 });
    test.skip(name === "WebKit" && process.platform !== "linux", "WebKitGTK needs Linux");

    test("a game is saved, hinted, and handed between two windows", async ({
      engine,
      tab,
      site,
    }) => {
      await tab.goto(`${site.url}#/play?p=${EASY}`);
      await tab.type(2, "2");
      await tab.reload();
      await tab.expectCell(2, "2");
      for (const stage of ["Hint", "Explain"]) await tab.button(stage);
      await tab.says("Apply");
      await tab.menu("Settings");
      await tab.says("Saved games");
      await tab.run(() => history.back());
      await tab.until(0, () => document.querySelectorAll("dialog").length);

      const other = await engine.newWindow();
      await other.goto(site.url);
      await other.type(3, "9");
      await other.expectCell(2, "2");
      await expect.poll(() => storedStarts(other)).toEqual(["37296."]);
      await other.goto("about:blank");
      await tab.reload();
      await tab.expectCell(3, "9");
    });

    test("a move is kept when another window has imported more of its game", async ({
      engine,
      tab,
      site,
    }) => {
      const other = await engine.newWindow();
      await other.goto(`${site.url}#/play?p=${MEDIUM}`);
      await other.more("Back up");
      await tab.goto(`${site.url}#/play?p=${EASY}`);
      await tab.type(2, "2");
      await expect.poll(() => storedStarts(tab)).toContain("372.6.");
      await tab.click('[data-cell="5"]');

      const game = (await tab.run(storedGames)).find(({ id }) => id.startsWith("37"));
      game.log.push('[9000,{"set":[{"cell":3,"digit":9}]}]');
      const digits = `3729${EASY.slice(4)}`;
      game.summary = JSON.stringify({
        ...JSON.parse(game.summary),
        digits,
        log_length: game.log.length,
      });
      const file = test.info().outputPath("backup.json");
      writeFileSync(file, JSON.stringify({ nonet_backup: 1, games: [game] }));
      await other.upload(file);
      await other.says("Imported 1 game");

      await tab.press("4");
      await tab.expectCell(5, "4");
      // The move makes a copy, unless the window has already caught up with the import.
      const starts = async () =>
        (await storedStarts(tab)).filter((start) => start.startsWith("37"));
      await expect.poll(async () => String(await starts())).toMatch(/^(372\.64,37296\.|372964)$/);
      await tab.reload();
      await tab.expectCell(5, "4");
      expect(await tab.run(() => document.querySelector(".banners").textContent)).toBe("");
    });

    test("a request that fails stores nothing, and a broken connection is reopened", async ({
      tab,
      site,
    }) => {
      await tab.goto(`${site.url}#/play?p=${EASY}`);
      await tab.type(2, "2");
      await expect.poll(() => storedStarts(tab)).toEqual(["372.6."]);
      await tab.run(() => {
        const { add } = IDBObjectStore.prototype;
        // The second of the two fails, and not by throwing.
        IDBObjectStore.prototype.add = function (...record) {
          if (window.fails) add.apply(this, record);
          window.connection = this.transaction.db;
          return add.apply(this, record);
        };
        window.fails = true;
      });
      await tab.type(3, "9");
      await tab.says("Not saving: the browser's storage reported a fault.");
      expect(await storedStarts(tab)).toEqual(["372.6."]);
      await tab.run(() => (window.fails = false));
      await expect.poll(() => storedStarts(tab)).toEqual(["37296."]);

      await tab.run(() => window.connection.close());
      await tab.type(5, "4");
      await expect.poll(() => storedStarts(tab)).toEqual(["372964"]);
    });

    test("the board has its lines and fits its frame, at any size and zoom", async ({
      tab,
      site,
    }) => {
      // Not every driver can make a window as narrow as a phone, so the page is in a frame.
      for (const [width, height] of [
        [360, 640],
        [800, 500],
        [1200, 760],
      ]) {
        const frame = `<iframe src="./#/play?p=${EASY}" width="${width}" height="${height}"></iframe>`;
        site.replaced[`/${width}`] = `<!doctype html>${frame}`;
        await tab.goto(site.url + width);
        await tab.until({ hasLines: true, fits: true, overflow: 0 }, measureBoard);
      }
      await tab.run(() => void (frames[0].document.documentElement.style.zoom = 1.44));
      await tab.until(expect.objectContaining({ fits: true }), measureBoard);
    });

    test("it solves, teaches, prints, runs the Transformer and scans", async ({ tab, site }) => {
      await tab.goto(`${site.url}#/solve?p=${SKYSCRAPER}`);
      await tab.run(() => {
        window.errors = [];
        addEventListener("error", ({ message }) => window.errors.push(message));
      });
      const go = (fragment) => tab.run((hash) => void (location.hash = hash), fragment);
      await tab.says("Skyscraper");
      await go("#/learn/x-wing");
      await tab.says("Play on from here");
      await go("#/print");
      await tab.until(true, () => document.querySelector(".preview img")?.naturalWidth > 0);
      await tab.run(() => {
        const { createObjectURL } = URL;
        URL.createObjectURL = (blob) => createObjectURL((window.made = blob));
        HTMLAnchorElement.prototype.click = () => {};
      });
      await tab.button("Make PDF");
      await tab.until("%PDF", () => window.made?.slice(0, 4).text());
      await go(`#/lab/neural?p=${EASY}`);
      await tab.button("Step");
      await tab.says("It places");
      await go("#/scan");
      await tab.upload(picture("newspaper.jpg"));
      await tab.says("with one solution");
      await tab.button("Give me a hint");
      await tab.until(true, () => {
        const [photo, mark] = [".photo-view", ".photo-view .candidate"].map((part) =>
          document.querySelector(part)?.getBoundingClientRect(),
        );
        return mark && Math.abs(photo.width / mark.width - 14) < 4;
      });
      expect(await tab.run(() => window.errors)).toEqual([]);
      await tab.reload();
      await tab.says("with one solution");
    });

    test("the widget plays, and Open in Nonet opens once under an opener policy", async ({
      engine,
      tab,
      site,
    }) => {
      const blog = await serveSite();
      blog.headers["cross-origin-opener-policy"] = "same-origin";
      blog.replaced["/post"] = `<!doctype html><body style="margin:0">
        <script>addEventListener("message", ({ data }) => (window.heard = { ...window.heard, [data.type]: data }))</script>
        <iframe src="${site.url}embed.html#p=${EASY}" width="420" height="690" style="border:0"
          onload="window.loads = (window.loads ?? 0) + 1"></iframe>`;
      try {
        await tab.goto(`${blog.url}post`);
        await tab.until("easy", () => window.heard?.ready?.level);
        // The frame has another origin, so these are the places of row 1, column 3 and of the link.
        await tab.clickAt(120, 68);
        await tab.press("2");
        await tab.until(1, () => window.heard.progress?.filled);
        const before = await engine.countWindows();
        await tab.clickAt(360, 22);
        await expect.poll(() => engine.countWindows()).toBe(before + 1);
        await expect.poll(() => site.requests.join()).toMatch(/app-\w+_bg.wasm/);
        expect(await tab.run(() => window.loads)).toBe(1);
      } finally {
        blog.close();
      }
    });
  });
}
