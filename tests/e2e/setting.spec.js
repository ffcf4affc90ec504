// The setter's bench.
import { PHONE, audit, expect, test } from "./fixtures.js";

const verdict = (page) => page.locator(".summary");

async function middles(play, cells) {
  const boxes = await Promise.all(cells.map((index) => play.cell(index).boundingBox()));
  return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
}

async function drag(play, ...cells) {
  const [first, ...rest] = await middles(play, cells);
  const { mouse } = play.page;
  await mouse.move(first.x, first.y);
  await mouse.down();
  for (const { x, y } of rest) await mouse.move(x, y, { steps: 5 });
  await mouse.up();
}

async function startSmall({ page, site, cells }) {
  await page.goto(`${site}#/solve`);
  await page.getByRole("combobox", { name: "Size" }).selectOption("4×4");
  await expect(cells).toHaveCount(16);
  await expect(verdict(page)).toContainText("288 solutions");
}

test("a puzzle is drawn, made proper, trimmed, kept and exported", async ({ play, page }) => {
  await startSmall(play);
  await play.button("Cage").click();
  await drag(play, 0, 1);
  await play.press("1", "0");
  await expect(verdict(page)).toContainText("No solution");
  await play.press("Control+z", "3");
  await expect(play.cell(2)).toHaveAttribute(
    "aria-label",
    "Row 1, column 3, empty, centre notes 3 4",
  );
  await play.button("Thermo").click();
  await drag(play, 8, 5, 2);
  await expect(play.cell(5)).toHaveAttribute("aria-label", /thermometer 2 of 3/);
  await expect(page.locator(".narrator")).toContainText("end of thermometer");
  await play.button("White dot").click();
  await play.cell(0).click();
  await play.press("Shift+ArrowRight");
  await expect(play.cell(0)).toHaveAttribute("aria-label", /white dot with row 1, column 2/);

  await play.button("Add givens").click();
  await expect(verdict(page)).toContainText(/One solution\..*added/);
  await expect(play.button("Next step")).toBeVisible();
  await page.getByRole("switch", { name: /^Unneeded clues/ }).check();
  await expect(play.cell(0)).toHaveAttribute("aria-label", /unneeded white dot/);
  await audit(page, "the bench");
  await page.getByRole("button", { name: /^Remove: White dot/ }).click();
  await page.getByText("Title and setter").click();
  await page.getByLabel("Title", { exact: true }).fill("Café & co");
  await expect(page).toHaveURL(/&a=/);

  await page.reload();
  await expect(verdict(page)).toContainText("One solution");
  await expect(play.button("Undo")).not.toHaveAttribute("aria-disabled");
  const address = page.url().split("?")[1];
  for (const [format, start] of [
    ["SudokuPad", "https://sudokupad.app/"],
    ["f-puzzles", "https://www.f-puzzles.com/?load="],
  ]) {
    await play.button("Share").click();
    await play.button(format).click();
    await expect.poll(() => play.dialog.getByRole("textbox").inputValue()).toContain(start);
    const link = await play.dialog.getByRole("textbox").inputValue();
    await play.button("Close").click();
    await play.button("Clear").click();
    await expect(verdict(page)).toContainText("288 solutions");
    await play.bring("paste", link);
    await expect(page).toHaveURL((url) => url.hash.includes(address.split("&")[0]));
  }
  await play.button("Play").click();
  await expect(page.getByRole("region", { name: "Rules" })).toContainText("Café & co");
});

test("a draft outlasts Solve in the game's menu, and the focus a change of size", async ({
  play,
  page,
}) => {
  await startSmall(play);
  await play.cell(5).click();
  await play.press("Control+z");
  await expect(play.cells).toHaveCount(81);
  await expect(play.cell(0)).toBeFocused();
  await play.press("Control+y");
  await page.getByRole("link", { name: "Play" }).click();
  await play.button("Menu").click();
  await play.dialog.getByRole("link", { name: "Solve" }).click();
  await expect(verdict(page)).toContainText("288 solutions");
});

test("a question about a digit of two figures writes nothing", async ({ play, page, site }) => {
  await page.goto(`${site}#/solve`);
  await page.getByRole("combobox", { name: "Size" }).selectOption("16×16");
  await play.cell(200).click();
  await play.press("w", "1", "2");
  await expect(page.locator(".narrator")).toContainText(/12.*256/);
  await expect(play.cell(200)).toHaveAttribute("aria-label", /empty/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("regions are drawn by a finger, and judged once they are whole", async ({ play, page }) => {
    await startSmall(play);
    await page.getByRole("combobox", { name: "Draw" }).selectOption("Regions");
    const screen = await page.context().newCDPSession(page);
    const swipe = async (...cells) => {
      const [first, last] = await middles(play, cells);
      const touches = [
        ["touchStart", [first]],
        ["touchMove", [last]],
        ["touchEnd", []],
      ];
      for (const [type, touchPoints] of touches)
        await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await swipe(1, 2);
    await expect(verdict(page)).toContainText("has 5 cells, and needs 4");
    await swipe(6, 5);
    await expect(verdict(page)).toContainText(/\d+ solutions/);
    await expect(page).toHaveURL(/jigsaw\.1112122233443344/);
    await expect(page.locator(".fixes")).toBeInViewport({ ratio: 0.9 });
    await audit(page, "the bench on a phone");
  });
});
