// A first visit on a slow phone: the CPU slowed four times, and a 10 Mbit/s link with 40 ms of latency.
// Any arguments are the folders of other builds, which are visited in turn with this one.
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { MEDIUM } from "./puzzles.js";
import { launchOptions, serveSite } from "./server.js";

const VISITS = 7;
const KEYS = 30;
const LINK = { offline: false, latency: 40, downloadThroughput: 1.25e6, uploadThroughput: 1.25e6 };

/** The site as a host that compresses would send it. */
function compressedCopy(site) {
  const folder = mkdtempSync(join(tmpdir(), "nonet-"));
  cpSync(site, folder, { recursive: true });
  for (const name of readdirSync(folder).filter((name) => /\.(wasm|js|html)$/.test(name)))
    writeFileSync(join(folder, `${name}.gz`), gzipSync(readFileSync(join(folder, name))));
  return folder;
}

/** Runs in the page, before it loads. A task queued from a frame's callback runs after its paint. */
function watch() {
  const painted = () =>
    new Promise((done) => requestAnimationFrame(() => setTimeout(done))).then(() =>
      performance.now(),
    );
  window.playable = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(".cell.given")) return;
      observer.disconnect();
      resolve(painted());
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
  addEventListener(
    "keydown",
    ({ timeStamp }) => (window.latency = painted().then((at) => at - timeStamp)),
    true,
  );
}

async function visit(browser, url, presses) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", LINK);
  await page.addInitScript(watch);
  await page.goto(url, { waitUntil: "commit" });
  const [board, keys] = [await page.evaluate(() => window.playable), []];
  const cell = page.locator(".cell:not(.given)").first();
  await cell.click();
  for (let press = 0; press < presses; press++) {
    const digit = String((press % 9) + 1);
    await page.keyboard.press(digit);
    keys.push(await page.evaluate(() => window.latency));
    if ((await cell.textContent()) !== digit) throw new Error(`${digit} was not entered`);
    await page.waitForTimeout(100);
  }
  await page.close();
  return { board, keys };
}

function report({ name, visits, linked }) {
  const at = (times, share) =>
    Math.round(times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1]);
  const [boards, keys] = [visits.map(({ board }) => board), visits.flatMap(({ keys }) => keys)];
  console.log(`${name}:`);
  console.log(
    `  playable board: median ${at(boards, 0.5)} ms, slowest ${at(boards, 1)} (target 1,200)`,
  );
  console.log(`  from a puzzle's link, which waits for the engine: median ${at(linked, 0.5)} ms`);
  console.log(`  key painted: median ${at(keys, 0.5)} ms, 95% ${at(keys, 0.95)} (target 50)`);
}

const builds = [];
for (const name of [
  fileURLToPath(new URL("../../dist", import.meta.url)),
  ...process.argv.slice(2),
]) {
  const folder = compressedCopy(name);
  builds.push({
    name,
    folder,
    site: await serveSite(pathToFileURL(folder)),
    visits: [],
    linked: [],
  });
}
const browser = await chromium.launch(launchOptions);
try {
  for (let round = 0; round < VISITS; round++) {
    for (const { site, visits, linked } of builds) {
      visits.push(await visit(browser, site.url, KEYS));
      linked.push((await visit(browser, `${site.url}#/play?p=${MEDIUM}`, 0)).board);
    }
  }
  console.log(`A slow phone in Chromium ${browser.version()}, ${VISITS} first visits`);
  builds.forEach(report);
} finally {
  await browser.close();
  for (const { site, folder } of builds) {
    site.close();
    rmSync(folder, { recursive: true });
  }
}
