// Playing and publishing other sizes and rules.
import { PHONE, audit, downloaded, expect, test } from "./fixtures.js";
import { KINDS } from "./kinds.js";

/** Its solution is 1234 3412 2143 4321. The cages are 3 across the top left, and 9 at the bottom right. */
const SMALL_KILLER = "n4x4.b3c1a2d3b.killer.11ev3-33egv8.end";

/** f-puzzles JSON with a rule that Nonet lacks. */
function foreignPuzzle(extra) {
  const cell = (digit) => (digit === "." ? {} : { value: Number(digit), given: true });
  const grid = ["..34", "3412", "2143", "4321"].map((row) => [...row].map(cell));
  const lines = [["R1C1", "R1C2", "R2C2"]];
  const line = [{ lines, outlineC: "#FFA500", width: 0.3 }];
  const about = { title: "<b>Odd one</b>", author: "A. Setter", ruleset: "Orange lines zip." };
  return JSON.stringify({ size: 4, grid, zipperline: [{ lines }], line, ...about, ...extra });
}

const rules = (page) => page.getByRole("region", { name: "Rules" });

test("New game makes a kind, whose first game opens with its rule", async ({ play, page }) => {
  await play.open();
  await expect(play.button("Rules")).toHaveCount(0);
  await play.button("New game").click();
  await play.button("Mini").click();
  await play.button("4×4").click();
  await play.dialog.getByRole("switch", { name: /^Shapes/ }).check();
  await audit(page, "choosing a kind");
  await play.dialog.getByRole("button", { name: /^Easy/ }).click();
  await expect(play.cells).toHaveCount(16);
  await expect(page.locator(".board-view.shapes")).toBeVisible();
  await expect(rules(page)).toContainText("Fill each row, column and box with 1 to 4.");

  await play.newGame("Easy");
  await expect(play.cells).toHaveCount(16);
  await expect(rules(page)).toHaveCount(0);
  await play.button("Rules").click();
  await expect(rules(page)).toBeVisible();

  await play.button("New game").click();
  await play.button("More kinds").click();
  await play.button("6×6").click();
  await play.button("Thermo").click();
  await audit(page, "mixing rules");
  await play.dialog.getByRole("button", { name: /^Easy/ }).click();
  await expect(rules(page)).toContainText("Digits rise along a thermometer");
  await play.button("New game").click();
  await play.button("Daily killer").click();
  await expect(play.cell(0)).toHaveAttribute("aria-label", /cage \d+ of/);
});

test("a cage shows its combinations and its faults, and they are kept", async ({ play, page }) => {
  await play.openVariant(SMALL_KILLER);
  await play.button("Got it").click();
  await play.cell(10).click();
  const sums = page.getByRole("group", { name: "Sums" });
  await expect(sums.getByRole("button")).toHaveText(["134"]);
  await sums.getByRole("button").click();
  await play.type(0, "4");
  await expect(play.cell(0)).toHaveAttribute(
    "aria-label",
    /^Row 1, column 1, 4, conflict, broken cage 3 of 2 cells/,
  );
  await expect(page.locator(".broken text")).toHaveText("3");
  await play.press("Shift+ArrowRight", "Shift+ArrowRight");
  await expect(sums).toContainText("Sum 6");
  expect(await play.explain()).toBe("A wrong digit");
  await expect(play.hint).toContainText("it breaks the rule of its cage");

  await page.reload();
  await play.cell(11).click();
  await expect(sums.getByRole("button")).toHaveAttribute("aria-pressed", "true");
  await play.menu("Share");
  await play.button("My position").click();
  await play.button("SudokuPad").click();
  await expect(play.button("My position")).toHaveAttribute("aria-pressed", "false");
  await play.button("My position").click();
  await expect(play.button("Link")).toHaveAttribute("aria-pressed", "true");
  const link = await play.dialog.getByRole("textbox").inputValue();
  expect(link).toContain(`#/play?p=${SMALL_KILLER}&e=4`);
  const svg = await downloaded(page, () => play.button("Save SVG").click());
  expect(svg.toString()).toContain("stroke-dasharray");
});

test("a finished killer has its review, and times of its own", async ({ play, page }) => {
  await play.openVariant(SMALL_KILLER);
  await play.type(0, "h");
  await expect(play.hint).toBeVisible();
  await play.fill("1234341221434321");
  await expect(play.solved).toBeVisible();
  await play.button("Review").click();
  await expect(page.locator(".drawn")).toBeVisible();
  await expect(page.locator(".moments li")).toHaveCount(1);
  await play.progress("Skills");
  await expect(page.getByRole("heading", { name: "4×4 Killer" })).toBeVisible();
});

test("a puzzle with a foreign rule is played from its drawing", async ({ play, page }) => {
  await play.open();
  await play.bring("paste", foreignPuzzle({ solution: [..."1234341221434321"].map(Number) }));
  await expect(rules(page)).toContainText("<b>Odd one</b>");
  await expect(rules(page)).toContainText("By A. Setter.Orange lines zip.");
  await expect(page.locator(".board .in-own")).toHaveCount(1);
  await audit(page, "a drawn puzzle");
  await play.type(0, "2");
  await play.button("Check").click();
  await expect(play.message).toContainText("One digit is wrong");
  await play.press("h");
  await expect(play.hint).toContainText(/Hints are off.*zipperline/);
  await page.reload();
  await expect(page.locator(".board .in-own")).toHaveCount(1);
  await play.type(0, "1");
  await play.type(1, "2");
  await expect(play.solved).toBeVisible();
});

test("a lesson for another rule has an example, and practice", async ({ play, page, site }) => {
  await page.goto(`${site}#/learn`);
  await page.getByText("Other rules").click();
  await page.getByRole("link", { name: /^Thermo/ }).click();
  await expect(page.locator(".drawn .cell.area").first()).toBeVisible();
  await audit(page, "a lesson");
  await play.button("Practise").click();
  await expect(page.locator(".task")).toContainText("Thermo");
  await play.explain();
  await play.press("h");
  await expect(page.locator(".round i.helped")).toHaveCount(1);
});

test("a class set of killers has QR codes, and its address makes it again", async ({
  play,
  page,
  site,
}) => {
  await page.goto(`${site}#/print`);
  await page.getByText("Kind: Classic").click();
  await play.button("Killer").click();
  await page.getByRole("switch", { name: /^Class set/ }).check();
  await page.getByRole("switch", { name: /^QR codes/ }).check();
  await expect(page).toHaveURL(/rules=killer&set=C.*qr=on/);
  await audit(page, "printing killers");
  const first = await downloaded(page, () => play.button("Make PDF").click());
  await page.reload();
  await expect(page.getByText("Kind: Killer")).toBeVisible();
  expect((await downloaded(page, () => play.button("Make PDF").click())).equals(first)).toBe(true);
});

test("the widget takes a size and rules", async ({ play, page, site }) => {
  site = `${site}embed.html`;
  await page.goto(`${site}?size=6&rules=x,killer`);
  await expect(play.cells).toHaveCount(36);
  await expect(rules(page)).toContainText("The digits in a cage differ");
  await audit(page, "a widget");
  await page.goto(`${site}?size=7`);
  await expect(page.getByRole("alert")).toContainText("size must be 4, 6, 8, 9, 12 or 16");
  await page.goto(`${site}?rules=zigzag`);
  await expect(page.getByRole("alert")).toContainText("zigzag");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  const isInView = async (page, selector) => {
    for (const element of await page.locator(selector).all())
      await expect(element).toBeInViewport({ ratio: 0.99 });
  };

  test("16×16 is zoomed and panned, and takes two figures", async ({ play, page }) => {
    await play.openVariant(KINDS["16×16"]);
    await play.button("Got it").click();
    await isInView(page, ".board, .keypad");
    const tops = await page.locator(".key").evaluateAll((keys) => keys.map((key) => key.offsetTop));
    expect(new Set(tops).size).toBe(2);
    await play.type(0, "1", "2");
    await expect(play.cell(0)).toHaveAttribute("aria-label", /^Row 1, column 1, 12/);
    await play.press("Control+z");
    await expect(play.cell(0)).toHaveAttribute("aria-label", "Row 1, column 1, empty");
    await play.button("Zoom").click();
    expect((await play.cell(0).boundingBox()).width).toBeGreaterThanOrEqual(44);
    await expect(play.cell(255)).not.toBeInViewport();
    await play.press("ArrowUp", "ArrowLeft");
    await expect(play.cell(255)).toBeInViewport({ ratio: 0.9 });
    await play.explain();
    await expect(page.locator(".cell.pattern").first()).toBeInViewport({ ratio: 0.9 });
    await audit(page, "16×16");
  });

  for (const colorScheme of ["light", "dark"]) {
    test(`clues, rules and hints fit, and axe finds nothing, in ${colorScheme}`, async ({
      play,
      page,
    }) => {
      await page.emulateMedia({ colorScheme });
      for (const kind of ["Killer", "Sandwich"]) {
        await play.openVariant(KINDS[kind]);
        await expect(rules(page)).toContainText(kind);
        await isInView(page, ".board, .rules-card, .keypad");
        await audit(page, `${kind}'s rules`);
        await play.type(0, "n", "5");
        await play.press("Escape");
        await play.cell(0).click();
        await play.button("Tools").click();
        await isInView(page, ".board, .keypad, .sums");
        await play.button("Tools").click();
        await play.explain();
        await isInView(page, ".board, .hint");
        await audit(page, `${kind}'s hint`);
      }
    });
  }
});
