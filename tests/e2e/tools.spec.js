import { PHONE, audit, expect, test } from "./fixtures.js";
import { EASY, SKYSCRAPER } from "./puzzles.js";

async function openTools(play, puzzle) {
  await play.open(puzzle);
  await play.button("Tools").click();
  await play.button("Auto").click();
}

/** The middle of a centre note, as a position within its cell. */
async function at(play, cell, digit) {
  const { width } = await play.cell(cell).boundingBox();
  const along = (slot) => width * (0.2 + 0.3 * slot);
  return { position: { x: along((digit - 1) % 3), y: along(Math.floor((digit - 1) / 3)) } };
}

test("a right click rules a candidate out, and Pick enters one", async ({ play }) => {
  await openTools(play, EASY);
  await play.cell(3).click({ button: "right", ...(await at(play, 3, 4)) });
  await play.expectCell(3, "empty, centre notes 9");
  await play.button("Pick").click();
  await play.cell(3).click(await at(play, 3, 9));
  await play.expectCell(3, "9");
});

test("a pinned digit and pairs are marked until they are switched off", async ({ play, page }) => {
  await openTools(play, SKYSCRAPER);
  const notes = (await play.labels()).map((label) => label.match(/notes ([\d ]+)/)?.[1] ?? "");
  await play.button("Pin").click();
  await play.key(7).click();
  await play.button("Pairs").click();
  await play.cell(2).click();
  await expect(page.locator(".possible")).toHaveCount(notes.filter((n) => n.includes(7)).length);
  await expect(page.locator(".two-left")).toHaveCount(notes.filter((n) => n.length === 3).length);
  await play.press("Escape");
  await expect(page.locator(".possible, .two-left")).toHaveCount(0);
});

test("Return takes back the singles, as far as the bookmark", async ({ play }) => {
  await openTools(play, SKYSCRAPER);
  await play.button("Bookmark").click();
  await play.button("Singles").click();
  await expect.poll(() => play.digits()).not.toBe(SKYSCRAPER);
  await play.button("Return").click();
  await expect.poll(() => play.digits()).toBe(SKYSCRAPER);
});

test("any step of the list can be chosen, and is explained on the board", async ({
  play,
  page,
}) => {
  await openTools(play, SKYSCRAPER);
  await play.button("Steps").click();
  await expect(play.dialog).toContainText(/\d+ steps\. Seeing this list counts as a hint/);
  await play.dialog.getByText(/^Pointing/).click();
  await audit(page);
  await play.dialog.locator("details[open] button").last().click();
  await expect(play.hint.getByRole("heading")).toHaveText(/^Pointing/);
  await play.button("Apply").click();
  await expect(play.message).toHaveText(/^Hint applied/);
});

test("Solve and analyse opens on the position, from the game and from More", async ({
  play,
  page,
}) => {
  await play.open(EASY);
  await play.type(2, "2");
  await play.button("Menu").click();
  await play.dialog.getByRole("link", { name: "Solve and analyse" }).click();
  await expect.poll(() => play.givens()).toBe(`372${EASY.slice(3)}`);
  await play.goTo("Play");
  await play.type(3, "9");
  await play.more("Solve and analyse");
  await expect(page.getByText("One solution")).toBeVisible();
  expect(await play.digits()).toBe(`3729${EASY.slice(4)}`);
});

test("New game makes a puzzle that needs the chosen technique", async ({ play }) => {
  await play.open(EASY);
  await play.button("New game").click();
  await play.dialog.getByText("By technique").click();
  await play.dialog.getByRole("combobox").selectOption("swordfish");
  await play.button("Start").click();
  await expect(play.dialog).toBeHidden();
  await play.hintsUntil("Swordfish");
  await expect(play.hint.getByRole("heading")).toHaveText("Swordfish");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("links are drawn by finger, strong and weak in turn, and are kept", async ({
    play,
    page,
  }) => {
    await openTools(play, EASY);
    await play.button("Strong").tap();
    for (const [cell, digit] of [
      [3, 9],
      [3, 4],
      [5, 4],
    ])
      await play.cell(cell).tap(await at(play, cell, digit));
    await expect(page.locator(".links path")).toHaveClass(["link strong", "link weak"]);
    await play.reload();
    await expect(page.locator(".links path")).toHaveCount(2);
  });
});
