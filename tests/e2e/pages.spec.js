import { expect, test } from "./fixtures.js";
import { EASY, MEDIUM } from "./puzzles.js";
import { ScanPage } from "./scan-page.js";

const link = (page, name) => page.getByRole("link", { name, exact: true });

test("pages change with no reload and no download, one at a time", async ({ play, page }) => {
  await play.open(EASY);
  const downloads = [];
  page.on("request", (request) => /\/app[^/]*$|\/$/.test(request.url()) && downloads.push(request));
  await page.evaluate(() => {
    window.pageCounts = new Set();
    (function count() {
      window.pageCounts.add(document.querySelectorAll("main").length);
      requestAnimationFrame(count);
    })();
  });
  const scan = new ScanPage(play);
  await link(page, "Scan").click();
  await expect(scan.input).toBeAttached();
  await page.goBack();
  await expect(play.cells).toHaveCount(81);
  await page.goForward();
  await expect(scan.input).toBeAttached();
  await play.goTo("Play");
  await expect.poll(() => play.givens()).toBe(EASY);
  expect(await page.evaluate(() => [...window.pageCounts])).toEqual([1]);
  expect(downloads).toHaveLength(0);
});

test("an engine starts only for a page that needs one", async ({ play, page }) => {
  const scan = await new ScanPage(play).open();
  expect(page.workers()).toEqual([]);
  await scan.choose("small.png");
  expect(page.workers().filter((worker) => worker.url().includes("engine"))).toHaveLength(1);
  await play.button("Play on").click();
  await expect(play.button("New game")).toBeVisible();
  expect(await play.givens()).toBe(MEDIUM);
});

test("a setting holds on every page, and a lesson's own settings change nothing", async ({
  play,
  page,
}) => {
  await play.open(EASY);
  await play.menu("Settings");
  await play.button("Dark").click();
  await page.goto(`${play.site}#/learn/x-wing`);
  await expect(play.cells.first()).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await play.goTo("Play");
  await play.expectCell(2, "empty");
});
