import { expect, test } from "./fixtures.js";
import { EASY, EASY_SOLUTION } from "./puzzles.js";
import { ScanPage } from "./scan-page.js";

// The page's clock is the test's, so nothing here depends on how fast the machine is.
test.beforeEach(async ({ play, page }) => {
  await page.clock.install({ time: "2027-03-01T08:00:00Z" });
  await page.clock.pauseAt("2027-03-01T09:00:00Z");
  await play.open(EASY);
  await page.clock.runFor(5_300);
  await expect(play.clock).toHaveText("0:05");
});

test("the clock stops while the page is hidden", async ({ play, page }) => {
  await play.setHidden(true);
  await page.clock.runFor(60_000);
  await play.setHidden(false);
  await page.clock.runFor(2_000);
  await expect(play.clock).toHaveText("0:07");
});

test("on another page the clock stops, and keys do not reach the game", async ({ play, page }) => {
  await play.cell(2).click();
  await new ScanPage(play).open();
  await play.press("2");
  await page.clock.runFor(60_000);
  await page.goBack();
  await play.expectCell(2, "empty");
  await page.clock.runFor(2_000);
  await expect(play.clock).toHaveText("0:07");
});

test("pausing stops the clock and hides the puzzle", async ({ play, page }) => {
  await play.type(2, "p", "2");
  await page.clock.runFor(60_000);
  await expect(page.locator(".digit")).toHaveCount(0);
  await page.reload();
  await play.button("Resume").click();
  await page.clock.runFor(1_000);
  await expect(play.clock).toHaveText("0:06");
  await play.expectCell(2, "empty");
});

test("time since the last move survives a reload", async ({ play }) => {
  await play.reload();
  await expect(play.clock).toHaveText("0:05");
});

test("a finished time stays put through a tab switch and a reload", async ({ play, page }) => {
  await play.fill(EASY_SOLUTION);
  await expect(play.solved).toBeVisible();
  for (const hidden of [true, false]) {
    await play.setHidden(hidden);
    await page.clock.runFor(60_000);
    await expect(play.clock).toHaveText("0:05");
  }
  await play.reload();
  await expect(play.clock).toHaveText("0:05");
});

test("a New game sheet left open over midnight shows the new day", async ({ play, page }) => {
  await page.clock.install({ time: new Date(2026, 11, 24, 23, 58) });
  await play.open(EASY);
  await play.button("New game").click();
  await expect(play.dialog).toContainText("Daily puzzle, 24 Dec");
  await page.clock.fastForward("05:00");
  await expect(play.dialog).toContainText("Daily puzzle, 25 Dec");
});
