import { audit, expect, test } from "./fixtures.js";
import { EASY, SKYSCRAPER } from "./puzzles.js";

test("keys read out units and places, and change nothing", async ({ play }) => {
  await play.open(EASY);
  await play.type(2, "r");
  const row = "In row 1: 3, 7, blank, blank, 6, blank, 5, 8, blank. Missing: 1, 2, 4, 9.";
  await expect(play.message).toHaveText(row);
  await play.press("k");
  await expect(play.message).toContainText("In column 3: blank, 6, blank,");
  await play.press("b");
  await expect(play.message).toContainText("top-left box: 3, 7, blank, blank, 4, 6, 1, 9, blank.");
  await play.press("w", "6");
  await expect(play.message).toHaveText(
    /^6 can go in 2 cells\. Row 3, column 7\. Row 9, column 1\.$/,
  );
  await play.press("w", "w");
  await expect(play.message).toHaveText("2 can go in row 1, column 3.");
  expect(await play.digits()).toBe(EASY);
  await play.press("2");
  await play.expectCell(2, "2");
});

test("a long read-out stays on the screen", async ({ play, page }) => {
  await page.setViewportSize({ width: 640, height: 400 });
  await play.open(SKYSCRAPER);
  await play.type(0, "w", "3");
  await expect(page.locator(".toast.long")).toBeInViewport({ ratio: 1 });
});

test("the same keys read out a board that is being typed, or watched", async ({ play, page }) => {
  for (const address of ["solve", "lab/neural"]) {
    await page.goto(`${play.site}#/${address}?p=${EASY}`);
    await expect(page).toHaveTitle(address === "solve" ? /Solve/ : /Transformer/);
    await play.type(2, "r");
    await expect(page.locator(".narrator")).toContainText("In row 1: 3, 7, blank,");
    await play.press("w", "6");
    await expect(page.locator(".narrator")).toContainText("6 can go in 2 cells.");
    expect(await play.digits()).toBe(EASY);
  }
});

// At 200%, a window of 1280 × 800 is 640 × 400 CSS pixels.
for (const viewport of [
  { width: 640, height: 400 },
  { width: 320, height: 640 },
]) {
  test(`at ${viewport.width} × ${viewport.height}, one menu leads to every page`, async ({
    play,
    page,
  }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await play.open(EASY);
    const titles = new Set([await page.title()]);
    const sections = ["Scan", "Learn", "Progress", "More"];
    for (const name of [...sections, "Open or paste", "Print", "Lab", "Solve and analyse"]) {
      await (sections.includes(name) ? play.goTo(name) : play.more(name));
      await expect.poll(async () => titles.has(await page.title())).toBe(false);
      titles.add(await page.title());
      await audit(page);
    }
    await play.more("Settings");
    await audit(page);
    await page.goBack();
    await expect(play.dialog).toBeHidden();
    await page.goBack();
    await expect(page.getByRole("heading", { name: "Solve" })).toBeVisible();
    await play.goTo("Play");
    await expect.poll(() => play.givens()).toBe(EASY);
    await expect(page).toHaveTitle("Nonet: Sudoku");
    await expect(play.cell(0)).toBeFocused();
    await page.goto(`${play.site}#/learn`);
    const lesson = page.getByRole("link", { name: /^X-Wing/ });
    await lesson.click();
    await play.button("Practise").waitFor();
    await page.goBack();
    await expect(lesson).toBeInViewport();
    await lesson.click();
    await play.button("Practise").click();
    await expect(page.getByText("Find the X-Wing")).toBeInViewport();
    await audit(page);
  });
}
