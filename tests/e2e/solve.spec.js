import { PHONE, audit, expect, test } from "./fixtures.js";
import { EASY, EASY_SOLUTION, SKYSCRAPER, example } from "./puzzles.js";

const verdict = (page) => page.locator(".summary").getByRole("status");
const step = (page) => page.getByRole("region", { name: "Step" });
const marked = async (play, word) =>
  (await play.labels()).flatMap((label, cell) => (label.includes(word) ? [cell] : []));

async function open(play, puzzle) {
  await play.page.goto(`${play.site}#/solve${puzzle ? `?p=${puzzle}` : ""}`);
  await expect(play.cells).toHaveCount(81);
}

test("Demo loads an easy puzzle, which survives a reload and can be played", async ({
  play,
  page,
}) => {
  await page.goto(`${play.site}#/more`);
  await play.more("Solve and analyse");
  await expect(verdict(page)).toContainText("The grid is empty.");
  await expect(play.button("Play")).toBeDisabled();
  await play.button("Demo").click();
  await expect(verdict(page)).toContainText(/One solution\. Easy, rated \d\.\d, with 4\d givens/);
  const givens = await play.givens();
  await play.reload();
  await expect.poll(() => play.givens()).toBe(givens);
  await play.button("Play").click();
  await expect(play.button("Hint")).toBeVisible();
  expect(await play.givens()).toBe(givens);
});

test("a wrong given shows a set that has no solution by itself", async ({ play, page }) => {
  await open(play, SKYSCRAPER);
  await play.type(0, "3");
  await expect(verdict(page)).toContainText("No smaller set clashes");
  const [givens, clashing] = [await play.givens(), await marked(play, "conflict")];
  expect(clashing).toContain(0);
  await expect(verdict(page)).toContainText(`The ${clashing.length} underlined givens`);

  const only = (cells) => [...givens].map((digit, cell) => (cells.includes(cell) ? digit : "."));
  await page.getByRole("textbox").fill(only(clashing.slice(1)).join(""));
  await expect(verdict(page)).toContainText("solutions");
  await page.getByRole("textbox").fill(only(clashing).join(""));
  await expect(verdict(page)).toContainText("No solution");
  await play.type(1, "9");
  await expect(verdict(page)).toContainText("Row 1 has more than one 9");
});

test("several solutions show where they differ, and a given that settles it", async ({
  play,
  page,
}) => {
  const loose = rectangle();
  await open(play, [...EASY_SOLUTION].map((d, cell) => (loose.includes(cell) ? 0 : d)).join(""));
  await expect(verdict(page)).toContainText("2 solutions. They differ in the 4 marked cells.");
  expect(await marked(play, "loose")).toEqual(loose);
  expect(await marked(play, "hint places")).toHaveLength(1);
  await play.button("Add it").click();
  await expect(verdict(page)).toContainText("One solution. Easy");
});

/** Four cells of two boxes whose two digits can change places. */
function rectangle() {
  const at = (cell) => EASY_SOLUTION[cell];
  for (let a = 0; a < 81; a++) {
    for (let d = a + 1; d < 81; d++) {
      const [b, c] = [a - (a % 9) + (d % 9), d - (d % 9) + (a % 9)];
      const isInBand = Math.floor(a / 27) === Math.floor(d / 27);
      if (isInBand && a < b && b < c && at(a) === at(d) && at(b) === at(c)) return [a, b, c, d];
    }
  }
}

test("the steps go forth and back, by button, slider and technique", async ({ play, page }) => {
  await open(play, SKYSCRAPER);
  await expect(verdict(page)).toContainText("Expert, rated");
  await play.button("Next step").click();
  await play.button("Next step").click();
  expect((await play.digits()).replaceAll(".", "")).toHaveLength(
    SKYSCRAPER.replaceAll(".", "").length + 1,
  );
  await play.button("Previous step").click();
  expect(await play.digits()).toBe(SKYSCRAPER);

  await page.getByRole("list", { name: "Techniques" }).getByRole("button").first().click();
  await expect(step(page).getByRole("link")).toHaveText("Skyscraper");
  expect(await marked(play, "hint removes")).not.toEqual([]);
  await step(page).getByRole("link").click();
  await page.getByRole("heading", { name: "How to spot it" }).waitFor();
  await page.goBack();
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", /Skyscraper/);
  await page.getByRole("slider").press("End");
  await expect(step(page)).toContainText("The solution");
  expect(await play.digits()).not.toContain(".");
  await play.button("Edit").click();
  await expect.poll(() => play.digits()).toBe(SKYSCRAPER);
});

test("a chain can be followed link by link", async ({ play, page }) => {
  await open(play, example("xy-chain"));
  await page.getByRole("button", { name: /^XY-Chain/i }).click();
  const summary = await step(page).locator("p").textContent();
  await play.button("Walk through").click();
  await expect(step(page)).toContainText("1 of");
  await expect(step(page).locator("p")).not.toHaveText(summary);
  await play.button("Previous link").click();
  await expect(step(page).locator("p")).toHaveText(summary);
  await expect(page.locator(".commentary")).toContainText(/XY-chain\. Rule out the \d in row/);
  await play.press(".", ".", ".", ",");
  await expect(step(page)).toContainText("2 of");
});

test("on a phone on its side, choosing a technique brings its step into view", async ({
  play,
  page,
}) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await open(play, example("als-chain"));
  await page.getByRole("button", { name: /^Full house/ }).click();
  await expect(step(page)).toBeInViewport({ ratio: 0.95 });
  await expect(play.cell(40)).toBeInViewport();
});

test("Ctrl+Z takes back a digit, and Back a cleared grid", async ({ play, page }) => {
  await open(play, EASY);
  await play.type(0, "9", "Backspace");
  await play.type(2, "4", "Control+z", "Control+z", "Control+z");
  await expect.poll(() => play.digits()).toBe(EASY);
  await play.button("Clear").click();
  await expect(verdict(page)).toContainText("The grid is empty.");
  await page.goBack();
  await expect.poll(() => play.digits()).toBe(EASY);
});

test("what is pasted stays on the page, and bad text is named", async ({ play, page }) => {
  await open(play);
  await play.bring("paste", `${SKYSCRAPER}\n${EASY}`);
  await expect.poll(() => play.givens()).toBe(SKYSCRAPER);
  await expect(page.locator(".remark")).toContainText("first of 2 puzzles");
  await page.getByRole("textbox").fill(EASY.slice(1));
  await expect(page.locator(".remark")).toContainText("80");
  await open(play, "123");
  await expect(play.alert).toContainText("a puzzle has 81 cells, and this has 3");
});

test("it shares and prints its puzzle", async ({ play, page }) => {
  await open(play, EASY);
  await play.button("Share").click();
  await expect(play.dialog.getByRole("textbox")).toHaveValue(new RegExp(EASY.replaceAll(".", "0")));
  await page.keyboard.press("Escape");
  await play.button("Print").click();
  await expect(page.getByRole("heading", { name: "Print this puzzle" })).toBeVisible();
  await page.goBack();
  await expect.poll(() => play.givens()).toBe(EASY);
});

for (const colorScheme of ["light", "dark"]) {
  test.describe(`on a ${colorScheme} phone`, () => {
    test.use({ ...PHONE, colorScheme });
    test("Solve is accessible, and a step fits with its board", async ({ play, page }) => {
      await open(play, SKYSCRAPER.replace("9", "."));
      await expect(verdict(page)).toContainText("solutions");
      await audit(page);
      await open(play, SKYSCRAPER);
      await page.getByRole("button", { name: /^Skyscraper/ }).click();
      for (const part of [play.cell(0), step(page), play.button("Next step")])
        await expect(part).toBeInViewport({ ratio: 1 });
      await audit(page);
    });
  });
}
