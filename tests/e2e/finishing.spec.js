import { PHONE, expect, test } from "./fixtures.js";
import { EASY, EASY_SOLUTION, SKYSCRAPER } from "./puzzles.js";
import { solve } from "./solve.js";

test("a generated puzzle is solved by keyboard alone", async ({ play, page }) => {
  await play.open();
  const givens = await play.givens();
  const solution = solve(givens);
  await play.press("ArrowRight");
  for (let cell = 0; cell < 81; cell++) {
    if (givens[cell] === ".") {
      await expect(page.getByText("Solved")).toHaveCount(0);
      await play.press(solution[cell]);
    }
    await play.press(...(cell % 9 === 8 ? ["ArrowRight", "ArrowDown"] : ["ArrowRight"]));
  }
  await expect(play.solved).toBeVisible();
  await expect(page.getByText("Easy · no help taken")).toBeVisible();
  expect(await play.digits()).toBe(solution);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a generated expert puzzle is solved by hints alone, none repeated", async ({ play }) => {
    test.slow();
    await play.open();
    await play.newGame("Expert");
    const givens = await play.givens();
    const texts = [];
    while (!(await play.solved.isVisible())) {
      await play.button("Hint").tap();
      await play.button("Explain").tap();
      texts.push(await play.hint.locator("p").textContent());
      await expect(play.hint).toBeInViewport({ ratio: 1 });
      await play.button("Apply").tap();
      await expect(play.hint).toBeHidden();
    }
    expect(new Set(texts).size).toBe(texts.length);
    expect(await play.digits()).toBe(solve(givens));
  });
});

test("the finish names the techniques needed, and where hints were taken", async ({
  play,
  page,
}) => {
  await play.open(SKYSCRAPER);
  await play.explain();
  const cell = (await play.labels()).findIndex((label) => label.includes("hint places"));
  await play.cell(0).click();
  await play.fill(solve(SKYSCRAPER));
  const recap = page.getByRole("group", { name: "Recap" });
  await expect(page.locator(".finish")).toContainText("Day streak1");
  await play.reload();
  await expect(recap).toContainText("Rated 4.0. It needed:Skyscraper");
  await expect(recap).toContainText(
    `Hidden single in row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}, at 0:`,
  );
  await expect(page.locator(".cell.area")).toHaveAttribute("data-cell", String(cell));
  await recap.getByRole("link", { name: "Skyscraper" }).click();
  await expect(page).toHaveURL(/#\/learn\/skyscraper$/);
});

test("a full grid with a wrong digit is not solved, and says so", async ({ play }) => {
  await play.open(EASY);
  await play.fill(EASY_SOLUTION, [2]);
  await play.type(2, "5");
  await expect(play.message).toHaveText(/full, but not right yet/);
  await expect(play.solved).toBeHidden();
  await play.press("2");
  await expect(play.solved).toBeFocused();
});

test("a finished game counts in the statistics, and leads on", async ({ play, page }) => {
  await play.open(EASY);
  await play.fill(EASY_SOLUTION);
  await expect(page.locator(".finish")).toContainText("Day streak1");
  await play.reload();
  await expect(play.solved).toBeVisible();

  await play.button("Play again").click();
  await expect.poll(() => play.digits()).toBe(EASY);
  await play.fill(EASY_SOLUTION);
  await play.button("Next puzzle").click();
  await expect.poll(() => play.givens()).not.toBe(EASY);
  await play.progress("Skills");
  await expect(page.getByRole("row", { name: /^Easy 2 \d:\d\d \d:\d\d$/ })).toBeVisible();
});
