import { PHONE, expect, test } from "./fixtures.js";
import { EASY } from "./puzzles.js";

test.beforeEach(({ play }) => play.open(EASY));

test("cells are labelled for screen readers, and conflicts show at once", async ({ play }) => {
  await play.expectCell(0, "3, given");
  await play.expectCell(2, "empty");
  await play.type(2, "2");
  await play.expectCell(2, "2");
  await expect(play.message).toHaveText("Row 1, column 3, 2");
  await play.press("7");
  await play.expectCell(2, "7, conflict");
  await play.expectCell(1, "7, given, conflict");
  await play.press("Backspace");
  await play.expectCell(1, "7, given");
  await play.type(0, "9");
  await play.expectCell(0, "3, given");
});

test("the keypad counts what is left, and the board highlights", async ({ play, page }) => {
  await expect(play.key(2)).toHaveAccessibleName("2, 4 left");
  await play.cell(2).click();
  await play.key(2).click();
  await expect(play.key(2)).toHaveAccessibleName("2, 3 left");
  await expect(page.locator(".cell.like")).toHaveCount(6);
  await expect(page.locator(".cell.peer")).toHaveCount(20);
});

test("modes and modifiers write corner notes, centre notes and colours", async ({ play }) => {
  await play.type(8, "Shift+Digit1", "Control+Digit2", "x", "9", "c", "9");
  await play.expectCell(8, "empty, corner notes 1 9, centre notes 2 9");
  await play.press("v", "3", "v", "Shift+Digit2");
  await play.expectCell(8, "empty, corner notes 1 9, centre notes 2 9, 2 is pink, green");
  await play.press("Delete", "z", "1");
  await play.expectCell(8, "1");
});

test("a note keeps its place when others join it", async ({ play }) => {
  for (const [mode, style] of [
    ["x", "corner"],
    ["c", "centre"],
  ]) {
    const place = () => play.cell(8).locator(`.${style}[data-digit="9"]`).boundingBox();
    await play.type(8, mode, "9");
    const alone = await place();
    await play.press("1", "2");
    expect(await place()).toEqual(alone);
    await play.press("Delete");
  }
});

test("a mistyped digit's notes come back when it is corrected or undone", async ({ play }) => {
  await play.type(8, "Control+1", "Control+9");
  await play.type(5, "9");
  await play.expectCell(8, "empty, centre notes 1");
  await play.press("4");
  await play.expectCell(8, "empty, centre notes 1 9");
  await play.press("Control+z");
  await play.expectCell(8, "empty, centre notes 1");
  await play.press("Meta+z");
  await play.expectCell(8, "empty, centre notes 1 9");
  await play.press("Control+y", "Control+Shift+z");
  await play.expectCell(5, "4");
  await expect(play.button("Redo")).toBeDisabled();
});

test("several cells are selected by dragging, Ctrl-click or Shift-arrows", async ({
  play,
  page,
}) => {
  await play.cell(15).hover();
  await page.mouse.down();
  await play.cell(16).hover();
  await page.mouse.up();
  await play.cell(8).click({ modifiers: ["Control"] });
  await play.press("Shift+ArrowDown");
  expect(await play.selected()).toEqual([8, 15, 16, 17]);
  await play.press("Shift+Digit2");
  for (const cell of [8, 15, 17]) await play.expectCell(cell, "empty, corner notes 2");
  await play.expectCell(16, "empty, corner notes 2, conflicting notes 2");
  await play.press("Escape");
  expect(await play.selected()).toEqual([]);
});

test("automatic candidates follow the board and can be struck out", async ({ play }) => {
  await play.button("Tools").click();
  await play.button("Auto").click();
  await play.expectCell(8, "empty, centre notes 1 2 9");
  await play.type(2, "2");
  await play.type(8, "Control+9");
  await play.expectCell(8, "empty, centre notes 1");
});

test("Check finds a digit that breaks no rule; Reveal fills one cell", async ({ play }) => {
  await play.type(8, "9");
  await play.expectCell(8, "9");
  await play.button("Check").click();
  await expect(play.message).toHaveText("One digit is wrong, in row 1, column 9.");
  await play.expectCell(8, "9, wrong");
  await play.button("Reveal").click();
  await play.expectCell(8, "1");
  expect(await play.digits()).toBe(`${EASY.slice(0, 8)}1${EASY.slice(9)}`);
});

test("Restart clears the board, and Undo brings it back", async ({ play }) => {
  await play.type(2, "2");
  await play.menu("Restart");
  await play.expectCell(2, "empty");
  await play.button("Undo").click();
  await play.expectCell(2, "2");
});

test("? lists the keys, and keys do not reach the board behind a dialog", async ({ play }) => {
  await play.type(2, "?");
  await expect(play.dialog).toContainText("Shift + digit");
  await play.press("2", "Escape");
  await expect(play.cell(2)).toBeFocused();
  await play.expectCell(2, "empty");
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("cell first, with notes", async ({ play }) => {
    await play.cell(8).tap();
    await play.button("Notes").tap();
    await play.key(9).tap();
    await play.expectCell(8, "empty, centre notes 9");
    await play.button("Erase").tap();
    await play.expectCell(8, "empty");
  });

  test("digit first", async ({ play }) => {
    await play.button("Tools").tap();
    await play.button("Digit first").tap();
    await play.key(4).tap();
    await expect(play.key(4)).toHaveAttribute("aria-pressed", "true");
    for (const cell of [5, 60]) {
      await play.cell(cell).tap();
      await play.expectCell(cell, "4");
    }
  });

  test("a double tap places a cell's only note", async ({ play, page }) => {
    await play.menu("Fill notes");
    for (const cell of [3, 2]) {
      const { x, y } = await play.cell(cell).boundingBox();
      await Promise.all([1, 2].map(() => page.touchscreen.tap(x + 20, y + 20)));
    }
    await play.expectCell(2, "2");
    await play.expectCell(3, "empty, centre notes 4 9");
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  test("several cells, and a colour on one candidate", async ({ play }) => {
    await play.menu("Fill notes");
    for (const name of ["Tools", "Multi", "Colour", "orange"]) await play.button(name).tap();
    await play.cell(3).tap();
    await play.cell(8).tap();
    await play.key(9).tap();
    await play.button("Colour the cell").tap();
    await play.expectCell(3, "empty, centre notes 4 9, 9 is orange, orange");
    await play.expectCell(8, "empty, centre notes 1 2 9, 9 is orange, orange");
  });
});
