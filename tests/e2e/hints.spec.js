import { expect, test } from "./fixtures.js";
import { BEYOND, EASY, SKYSCRAPER } from "./puzzles.js";

test("a hint says where to look, then why, and only then acts", async ({ play, page }) => {
  await play.open(EASY);
  await play.button("Hint").click();
  await expect(play.hint).toContainText("Look at the top-left box.");
  await expect(page.locator(".cell.area")).toHaveCount(9);
  expect((await play.labels()).join()).not.toContain("hint");

  await play.button("Hint").click();
  await expect(play.hint).toContainText("only one place left for a 2: row 1, column 3");
  await play.expectCell(2, "empty, hint places 2");
  expect(await play.digits()).toBe(EASY);

  await play.button("Hint").click();
  await play.expectCell(2, "2");
  await expect(play.hint).toBeHidden();
});

test("making the move oneself closes the hint, and the next one moves on", async ({ play }) => {
  await play.open(EASY);
  await play.explain();
  await play.type(2, "2");
  await expect(play.hint).toBeHidden();
  await play.explain();
  await play.expectCell(2, "2");
});

test("a wrong digit comes first, then a true digit that was struck out", async ({ play }) => {
  await play.open(EASY);
  await play.button("Fill notes").click();
  await play.type(3, "Control+9");
  await play.type(8, "9");
  expect(await play.explain()).toBe("A wrong digit");
  await expect(play.hint).toContainText("The 9 in row 1, column 9 is wrong");
  await play.press("h");
  expect(await play.explain()).toBe("Ruled out too soon");
  await play.press("h");
  await play.expectCell(3, "empty, centre notes 4 9");
  expect(await play.explain()).toBe("Hidden single");
});

test("notes that lack the true digit are not a mistake", async ({ play }) => {
  await play.open(EASY);
  await play.type(3, "Control+4");
  expect(await play.explain()).toBe("Hidden single");
});

test("a pattern is drawn, and its elimination is not offered again", async ({ play, page }) => {
  await play.open(SKYSCRAPER);
  await play.hintsUntil("Skyscraper");
  await expect(page.locator(".links path")).toHaveCount(3);
  await expect(page.locator(".links .weak")).toHaveCount(1);
  await expect(page.locator(".note.key")).toHaveCount(4);
  const text = await play.hint.textContent();
  const victim = (await play.labels()).findIndex((label) => label.includes("hint removes"));
  await play.press("h");
  await expect(play.cell(victim)).toHaveAccessibleName(/ruled out/);
  await play.reload();
  await play.explain();
  await expect(play.hint).not.toHaveText(text);
});

test("a position beyond the known techniques is called that", async ({ play, page }) => {
  await play.open(BEYOND);
  await expect(page.getByText("Unrated")).toBeVisible();
  for (;;) {
    await play.press("h");
    await expect(play.hint).toBeVisible();
    if (await play.hint.getByRole("heading").isVisible()) break;
    await play.press("h", "h");
  }
  await expect(play.hint).toContainText("beyond the techniques that Nonet knows");
});

test("hints need no network", async ({ play, context }) => {
  await play.open(EASY);
  await context.setOffline(true);
  expect(await play.explain()).toBe("Hidden single");
});

test("closing a hint returns the focus to the board, and applying one is spoken", async ({
  play,
}) => {
  await play.open(SKYSCRAPER);
  await play.hintsUntil("Skyscraper");
  await play.button("Apply").focus();
  await play.press("h");
  await expect(play.message).toHaveText(/^Hint applied. Row \d, column \d, empty, ruled out/);
  await expect(play.page.locator('[role="gridcell"]:focus')).toHaveCount(1);
});
