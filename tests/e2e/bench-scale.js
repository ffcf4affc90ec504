// Time and memory after heavy use, beside the same after a tenth as much; and input past each limit.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { PlayPage } from "./play-page.js";
import { EASY, SKYSCRAPER } from "./puzzles.js";
import { ScanPage, picture } from "./scan-page.js";
import { launchOptions, serveSite } from "./server.js";

const [site, browser] = [await serveSite(), await chromium.launch(launchOptions)];
const BACKUP = JSON.parse(
  readFileSync(new URL("../fixtures/backup-v1.json", import.meta.url), "utf8"),
);

async function newPlayer() {
  const page = await browser.newPage({ serviceWorkers: "block" });
  page.setDefaultTimeout(120_000);
  // Keeps hold of the page's wasm memories, which the JavaScript heap does not count.
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    window.memories = [];
    WebAssembly.instantiateStreaming = async (...what) => {
      const made = await instantiate(...what);
      window.memories.push(made.instance.exports.memory);
      return made;
    };
  });
  return new PlayPage(page, site.url);
}

async function megabytes(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const wasm = await page.evaluate(() =>
    window.memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0),
  );
  return Math.round((usedSize + wasm) / 1e6);
}

async function timed(act) {
  const started = performance.now();
  await act();
  return Math.round(performance.now() - started);
}

/** Playwright's own waits back off, which would blur the times. */
const shows = (page, text) =>
  page.waitForFunction((wanted) => document.body.textContent.includes(wanted), text);

async function reload(page) {
  await page.reload();
  await page.waitForFunction(() => document.querySelector(".cell.given"));
}

async function games(count) {
  const play = await (await newPlayer()).open(SKYSCRAPER);
  const copy = (_, index) => {
    const game = BACKUP.games[index % BACKUP.games.length];
    return { ...game, id: game.id.slice(0, 82) + index.toString(16).padStart(16, "0") };
  };
  const backup = JSON.stringify({ ...BACKUP, games: Array.from({ length: count }, copy) });
  await play.bring("drop", backup, "backup.json");
  const row = { "import, ms": await timed(() => shows(play.page, `Imported ${count} games`)) };
  row["reload, ms"] = await timed(() => reload(play.page));
  await play.menu("Your games");
  row["list, ms"] = await timed(() => shows(play.page, "Show more"));
  row.MB = await megabytes(play.page);
  await play.page.close();
  return row;
}

async function history(moves) {
  const play = await (await newPlayer()).open(SKYSCRAPER);
  await play.cell(0).click();
  const type = (count) =>
    play.page.evaluate(async (count) => {
      for (let move = 0; move < count; move++) {
        document.activeElement.dispatchEvent(
          new KeyboardEvent("keydown", { key: String(3 + (move % 2)), bubbles: true }),
        );
        await new Promise((resolve) => setTimeout(resolve));
      }
    }, count);
  await type(moves - 100);
  const row = { "the last 100 moves, ms": await timed(() => type(100)) };
  row["reload, ms"] = await timed(() => reload(play.page));
  await play.expectCell(0, "4");
  row.MB = await megabytes(play.page);
  await play.page.close();
  return row;
}

async function scans() {
  const play = await newPlayer();
  const [scan, rows, times] = [await new ScanPage(play).open(), {}, []];
  for (let count = 1; count <= 50; count++) {
    await scan.input.waitFor({ state: "attached" });
    times.push(
      await timed(async () => {
        await scan.input.setInputFiles(picture(count % 2 ? "newspaper.jpg" : "curved.jpg"));
        await shows(play.page, "with one solution");
      }),
    );
    await play.button("Scan another").click();
    if (count === 5 || count === 50)
      rows[`${count} scans`] = {
        "the last 4, ms": times.slice(-4).reduce((a, b) => a + b),
        MB: await megabytes(play.page),
      };
  }
  await play.page.close();
  return rows;
}

/** Texts of 19 MB, each a start and then one piece over and over. */
async function longTexts() {
  const rows = {};
  for (const [name, start, piece] of [
    ["puzzles, one a line", "", `${EASY}\n`],
    ["puzzles, all on one line", "", `${EASY},`],
    ["commas", "", ","],
    ["rows of commas", "", ",,,,,,,,\n"],
    ["XML games", "<opensudoku>", `<game data="${EASY}"/>`],
    ["XML tags", "<opensudoku>", "<a/>"],
  ]) {
    const play = await newPlayer();
    await play.page.goto(`${site.url}#/open`);
    const buffer = Buffer.from(start + piece.repeat(19e6 / piece.length));
    await play.page
      .getByLabel("Choose a file")
      .setInputFiles({ name, mimeType: "text/plain", buffer });
    const ms = await timed(() => play.page.locator(".outcome.faulty, .found li").first().waitFor());
    const worker = play.page.workers().find((worker) => worker.url().includes("documents"));
    const bytes = await worker.evaluate(
      "wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)",
    );
    rows[name] = { "read, ms": ms, "the worker's MB": Math.round(bytes / 1e6) };
    await play.page.close();
  }
  return rows;
}

async function limits() {
  const [play, rows] = [await newPlayer(), {}];
  await new ScanPage(play).open().then((scan) => scan.choose("small.png"));
  for (const [name, type, start, size, words] of [
    ["text", "text/plain", EASY, 21e6, "20 MB"],
    ["picture", "image/png", "", 51e6, "50 MB"],
    ["backup", "application/json", '{"nonet_backup":1', 201e6, "200 MB"],
  ]) {
    await play.page.evaluate(
      ([type, start, size]) => {
        window.dropped = new DataTransfer();
        window.dropped.items.add(new File([start, new Uint8Array(size)], "large", { type }));
      },
      [type, start, size],
    );
    const drop = () => dispatchEvent(new DragEvent("drop", { dataTransfer: window.dropped }));
    rows[`a ${name} over ${words}`] = {
      "refused, ms": await timed(() =>
        play.page.evaluate(drop).then(() => shows(play.page, words)),
      ),
    };
  }
  return rows;
}

try {
  console.log(`Heavy use in Chromium ${browser.version()}. MB is the page's heap and wasm memory.`);
  console.table({ "500 games": await games(500), "5,000 games": await games(5000) });
  console.table({ "500 moves": await history(500), "5,000 moves": await history(5000) });
  console.table(await scans());
  console.table(await longTexts());
  console.table(await limits());
} finally {
  await browser.close();
  site.close();
}
