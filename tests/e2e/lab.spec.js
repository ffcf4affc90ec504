import { PHONE, audit, expect, test } from "./fixtures.js";
import { EASY, EASY_SOLUTION, SKYSCRAPER } from "./puzzles.js";

/** Its first row is empty, and its digits descend: the worst order for naive search. */
const AGAINST_NAIVE =
  "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

const status = (page) => page.locator(".summary").getByRole("status");
const counter = (page, name) => page.locator(".figures div", { hasText: name }).locator("dd");
const open = (play, address) => play.page.goto(`${play.site}#/lab${address}`);

test("a solver steps, runs, pauses and ends on the solution", async ({ play, page }) => {
  await open(play, `?p=${EASY}`);
  await play.button("Step").click();
  await expect(status(page)).toHaveText("It tries 2 in row 1, column 3.");
  await play.expectCell(2, "2, tried");
  await play.button("Run").click();
  await expect(counter(page, "Positions")).not.toHaveText("2");
  await play.button("Pause").click();
  const paused = await play.digits();
  await page.waitForTimeout(300);
  expect(await play.digits()).toBe(paused);

  await play.button("Singles").click();
  await expect.poll(() => play.digits()).toBe(EASY);
  await play.button("Top").click();
  await play.button("Run").click();
  await expect(status(page)).toHaveText("It has found a solution.");
  await expect(counter(page, "Positions")).toHaveText("1");
  expect(await play.digits()).toBe(EASY_SOLUTION);
});

test("naive search backtracks, can be cancelled, and stops at its limit", async ({
  play,
  page,
}) => {
  await open(play, `?p=${AGAINST_NAIVE}`);
  await play.button("Fast").click();
  await play.button("Run").click();
  await expect(counter(page, "Taken back")).not.toHaveText("0");
  await play.button("Cancel").click();
  await expect(counter(page, "Positions")).toHaveText("1");
  await play.button("Top").click();
  await play.button("Run").click();
  await expect(status(page)).toContainText("limit of 2,000,000", { timeout: 50_000 });
});

test("the comparison charts 100 puzzles, by level and by givens", async ({ play, page }) => {
  await open(play, "/compare");
  const means = async (group) => {
    await expect(status(page)).toContainText("over 100 puzzles", { timeout: 30_000 });
    const cells = page.locator("tbody", { hasText: group }).getByRole("cell");
    return (await cells.allTextContents()).map((text) => Number(text.replaceAll(",", "")));
  };
  expect((await means("easy"))[2]).toBe(1);
  const [naive, constrained, singles] = await means("expert");
  expect([naive > constrained, constrained > singles, singles > 1]).toEqual([true, true, true]);
  await play.button("Number of givens").click();
  expect((await means("fewer"))[0]).toBeGreaterThan((await means("45 givens"))[0]);
  const usual = await means("fewer");
  await play.button("Other puzzles").click();
  await expect.poll(() => means("fewer")).not.toEqual(usual);
  const other = await means("fewer");
  await page.reload();
  expect(await means("fewer")).toEqual(other);
});

test("a puzzle is made before one's eyes, and is what it claims", async ({ play, page }) => {
  await open(play, "/making");
  await expect(async () => {
    await play.button("Skip the fill").click({ timeout: 500 });
    expect(await play.digits()).not.toContain(".");
  }).toPass();
  await play.button("Step").click();
  await expect(status(page)).toContainText("Removed: without");
  await play.button("Top").click();
  await play.button("Run").click();
  await expect(status(page)).toContainText("Done: one solution, and exactly medium.");
  await expect(counter(page, "Put back")).not.toHaveText("0");
  const made = await play.givens();
  await play.button("Analyse").click();
  await expect(status(page)).toContainText("One solution. Medium");
  expect(await play.givens()).toBe(made);
});

test("givens are tapped away and back, and cells come loose", async ({ play, page }) => {
  await open(play, `/clues?p=${SKYSCRAPER}`);
  await expect(status(page)).toContainText("One solution.");
  await status(page).evaluate((line) => {
    window.said = "";
    const hear = () => (window.said += line.textContent);
    new MutationObserver(hear).observe(line, { childList: true, subtree: true });
  });
  await play.cell(2).click();
  await play.expectCell(2, "empty, loose, ruled out 9");
  await expect(status(page)).toContainText(/\d+ solutions\. The \d+ marked cells have come loose/);
  expect(await page.evaluate(() => window.said)).not.toContain("not needed");
  await page.keyboard.press("Enter");
  await expect(status(page)).toContainText("One solution.");
  for (let cell = 0; cell < 36; cell++) if (SKYSCRAPER[cell] !== ".") await play.cell(cell).click();
  await expect(status(page)).toContainText("10,000 or more solutions");
  await play.button("Put all back").click();
  await expect.poll(() => play.givens()).toBe(SKYSCRAPER);
});

for (const colorScheme of ["light", "dark"]) {
  test.describe(`on a ${colorScheme} phone`, () => {
    test.use({ ...PHONE, colorScheme });
    test("every exhibit is accessible", async ({ play, page }) => {
      await open(play, "");
      await expect.poll(() => play.givens()).toMatch(/\d/);
      await expect(play.button("Run")).toBeInViewport({ ratio: 1 });
      for (const tab of await page
        .getByRole("navigation", { name: "Lab" })
        .getByRole("link")
        .all()) {
        await tab.click();
        await expect(tab).toHaveAttribute("aria-current", "page");
        await expect(status(page)).not.toBeEmpty();
        await audit(page);
      }
    });
  });
}
