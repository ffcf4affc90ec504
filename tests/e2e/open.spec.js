import { readFileSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { PHONE, audit, expect, test } from "./fixtures.js";
import { EASY, MEDIUM } from "./puzzles.js";

const SAMPLES = fileURLToPath(new URL("../../crates/grid/tests/text/samples/", import.meta.url));
const sample = (name) => readFileSync(SAMPLES + name, "utf8");
const outcome = (page) => page.locator(".outcome");
const choose = (page, file) => page.locator('input[type="file"]').setInputFiles(file);

test("a puzzle pasted on Play goes onto the board, beside the game that was there", async ({
  play,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await play.open(EASY);
  await play.type(2, "2");
  await page.evaluate((text) => navigator.clipboard.writeText(text), `Try ${MEDIUM}\nGood luck!`);
  await play.press("ControlOrMeta+v");
  await expect.poll(() => play.givens()).toBe(MEDIUM);
  await play.menu("Share");
  await expect(play.button("Copy")).toBeVisible();
  await play.bring("paste", EASY);
  await play.expectCell(2, "2");
  await expect(play.dialog).toBeHidden();
});

test("a forum grid brings its candidates, and a dropped file its entries", async ({ play }) => {
  await play.open(EASY);
  await play.bring("paste", sample("hodoku-pencilmarks.txt"));
  await play.expectCell(2, "empty, centre notes 1 7 9");
  await play.bring("drop", sample("sadman-state.sdk"), "game.sdk");
  await play.expectCell(0, "6, given");
  await play.expectCell(1, "5");
});

test("the page reads every sample as expected.tsv says", async ({ play, page }) => {
  test.slow();
  const rows = sample("expected.tsv").trim().split("\n").slice(1);
  expect(rows).toHaveLength(readdirSync(SAMPLES).length - 1);
  await page.goto(`${play.site}#/open`);
  for (const [name, expected] of rows.map((row) => row.split("\t"))) {
    await page.getByRole("textbox").fill(EASY);
    await expect.poll(() => play.givens()).toBe(EASY);
    await choose(page, SAMPLES + name);
    const puzzles = expected.split(" ");
    // These are errors only to the classic reader: the page plays them with their rules.
    if (/^bad-(url-rule-in|url-even|tatham-variant)/.test(name))
      await expect(page.locator(".board-view.drawn"), name).toBeVisible();
    else if (expected === "ERROR")
      await expect(page.locator(".outcome.faulty"), name).toBeVisible();
    else if (puzzles.length > 1)
      await expect(page.getByRole("listitem"), name).toHaveCount(puzzles.length);
    else await expect.poll(() => play.givens(), name).toBe(expected);
  }
});

test("a near miss names its place, and can be corrected in the grid", async ({ play, page }) => {
  await play.open(MEDIUM);
  await play.bring("paste", EASY.replace("5", "S").match(/.{9}/g).join("\n"));
  await expect(outcome(page)).toContainText('Row 1, column 7 has "S"');
  await expect(page.getByRole("textbox")).toHaveValue(/^37..6.S8./);
  await play.type(6, "5");
  await expect(outcome(page)).toHaveText("Easy, with one solution.");
  await play.button("Play").click();
  await expect(play.button("Hint")).toBeVisible();
  expect(await play.givens()).toBe(EASY);
});

test("a broken rule is named and underlined, and cannot be played", async ({ play, page }) => {
  await play.open(EASY);
  await play.bring("paste", sample("bad-duplicate.txt"));
  await expect(outcome(page)).toContainText("row 1 has more than one 4");
  await play.expectCell(1, "4, given, conflict");
  await expect(play.button("Play")).toBeDisabled();
});

test("a file of many puzzles is a list, with its bad line in it and its titles as text", async ({
  play,
  page,
}) => {
  await play.open();
  const lines = [`${EASY} <b>bold</b>`, EASY.slice(1), ...Array(40).fill(MEDIUM)];
  await play.bring("drop", lines.join("\n"), "many.sdm");
  await expect(outcome(page)).toContainText("42 puzzles");
  await expect(page.getByRole("listitem").first()).toContainText("<b>bold</b>");
  await page
    .getByRole("button", { name: /Line 2: a puzzle has 81 cells, and this has 80/ })
    .click();
  await expect(play.cells).toHaveCount(81);
  await play.button("Back to the list").click();
  await play.button("Show more").click();
  await page.getByRole("button", { name: /^42\. / }).click();
  await expect.poll(() => play.givens()).toBe(MEDIUM);
});

test("a text past the limit is refused, and a paste into a field stays there", async ({
  play,
  page,
}) => {
  await page.goto(`${play.site}#/open`);
  await choose(page, {
    name: "big.txt",
    mimeType: "text/plain",
    buffer: Buffer.alloc(20_000_001, "1"),
  });
  await expect(outcome(page)).toContainText("limit of 20 MB");
  await page.goto(`${play.site}#/print`);
  const refused = await page.getByLabel("Title").evaluate((field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    return !field.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, EASY);
  expect(refused).toBe(false);
});

test.describe("on a dark phone", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("axe finds nothing, and nothing is wider than the screen", async ({ play, page }) => {
    await page.goto(`${play.site}#/open`);
    await choose(page, SAMPLES + "bad-letter.txt");
    await expect(outcome(page)).toContainText("Row 4");
    await audit(page);
    await choose(page, SAMPLES + "euler96.txt");
    await expect(outcome(page)).toContainText("3 puzzles");
    await audit(page);
  });
});

test("on a phone on its side, the grid and its keys show together", async ({ play, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await page.goto(`${play.site}#/open`);
  await play.button("Erase").scrollIntoViewIfNeeded();
  for (const part of [play.cell(0), play.cell(80), play.button("1")])
    await expect(part).toBeInViewport({ ratio: 1 });
});

test("a half-typed grid outlasts a reload", async ({ play, page }) => {
  await page.goto(`${play.site}#/open`);
  await play.type(0, "5", "ArrowRight", "3");
  await play.expectCell(1, "3, given");
  await play.reload();
  expect(await play.givens()).toBe("53".padEnd(81, "."));
});
