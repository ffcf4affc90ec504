import { readFileSync } from "node:fs";
import { PHONE, audit, downloaded, expect, test } from "./fixtures.js";
import { KINDS } from "./kinds.js";
import { EASY, MEDIUM } from "./puzzles.js";

const pages = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\n/g).length;
const preview = (page) => page.getByRole("img", { name: "Preview of the first page" });
const make = (play) => downloaded(play.page, () => play.button("Make PDF").click());

test("an order is previewed as it is filled in, and comes as a PDF", async ({ play, page }) => {
  await page.goto(`${play.site}#/print`);
  const first = await preview(page).getAttribute("src");
  await page.getByLabel("Title").fill("Año nuevo");
  await expect(preview(page)).not.toHaveAttribute("src", first);
  await page.getByRole("spinbutton").fill("7");
  for (const name of ["Hard", "2", "A4", "Own file"]) await play.button(name).click();
  const pdf = await make(play);
  expect(pages(pdf)).toBe(4);
  expect(pdf.toString("latin1")).toContain("/MediaBox [0 0 595.28 841.89]");
  const solutions = page.getByRole("link", { name: "Download the solutions" });
  await expect(solutions).toBeFocused();
  expect(pages(await downloaded(page, () => solutions.click()))).toBe(2);
  await play.button("Letter").click();
  await expect(solutions).toBeHidden();
});

test("the form outlasts a reload, and a visit to the game", async ({ play, page }) => {
  await page.goto(`${play.site}#/print`);
  await page.getByLabel("Title").fill("Class 4B");
  await page.getByRole("spinbutton").fill("30");
  await play.button("Own file").click();
  await page.getByRole("switch", { name: /^Class set/ }).check();
  await expect(play.button("1")).toHaveAttribute("aria-pressed", "true");
  await play.goTo("Play");
  await expect(play.cells).toHaveCount(81);
  await page.goBack();
  await page.reload();
  await expect(page.getByLabel("Title")).toHaveValue("Class 4B");
  await expect(page.getByRole("spinbutton")).toHaveValue("30");
  await expect(play.button("Own file")).toHaveAttribute("aria-pressed", "true");
});

test("the puzzle on the board can be printed as a class set", async ({ play, page }) => {
  await play.open(EASY);
  await play.menu("Share");
  await play.dialog.getByRole("link", { name: "Print" }).click();
  await expect(preview(page)).toBeVisible();
  expect(pages(await make(play))).toBe(2);
  await page.getByRole("switch", { name: /^Class set/ }).check();
  await page.getByLabel("Pupils").fill("30");
  expect(pages(await make(play))).toBe(35);
});

test("a bad order says why, and a long one shows progress and can be cancelled", async ({
  play,
  page,
}) => {
  await page.goto(`${play.site}#/print`);
  const refusal = page.locator(".refusal");
  await page.getByRole("spinbutton").fill("1001");
  await expect(refusal).toHaveText("One PDF holds 1 to 1,000 puzzles, not 1001.");
  for (const count of ["2.5", "-3"]) {
    await page.getByRole("spinbutton").fill(count);
    await expect(refusal).toHaveText(
      `The number must be a whole one from 1 to 1,000, not ${count}.`,
    );
  }
  await page.getByRole("spinbutton").fill("1000");
  await play.button("Easy").click();
  await expect(refusal).toHaveText("Choose at least one level.");
  await play.button("Extreme").click();
  await play.button("Make PDF").click();
  await expect.poll(() => page.getByRole("progressbar").getAttribute("value")).toMatch(/^[1-9]/);
  await play.button("Cancel").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await page.getByRole("spinbutton").fill("1");
  expect(pages(await make(play))).toBe(2);
});

test("printing Play gives the board alone on one sheet", async ({ play, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await play.open(EASY);
  await play.explain();
  for (const format of ["A4", "Letter"]) {
    for (const landscape of [false, true]) {
      const margin = { top: "1in", bottom: "1in", left: "1in", right: "1in" };
      expect(pages(await page.pdf({ format, landscape, margin }))).toBe(1);
    }
  }
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  expect((await page.getByRole("grid").innerText()).replace(/\s/g, "")).toBe(
    EASY.replaceAll(".", ""),
  );
  await expect(play.cell(0)).toHaveCSS("color", "rgb(27, 28, 31)");
});

test("a set and its key can be made again from its address, or from its code", async ({
  play,
  page,
}) => {
  await page.goto(`${play.site}#/print`);
  await page.getByRole("spinbutton").fill("5");
  for (const name of ["Hard", "Own file"]) await play.button(name).click();
  await expect(page).toHaveURL(/set=13-5-.*solutions=file/);
  const [address, code] = [page.url(), await page.getByLabel("Set code").inputValue()];
  const sheets = await make(play);

  const later = await play.newTab();
  await later.page.goto(address);
  await expect(later.page.getByLabel("Set code")).toHaveValue(code);
  expect((await make(later)).equals(sheets)).toBe(true);

  await play.button("Other puzzles").click();
  await expect(page).not.toHaveURL(address);
  await page.getByRole("spinbutton").fill("7");
  await expect(page).toHaveURL(/set=13-7-/);
  await page.getByLabel("Set code").fill(code.replace("-5-", "-6-"));
  await play.press("Enter");
  await expect(page.locator(".banner")).toContainText("mistyped");
  await page.getByLabel("Set code").fill(code.toLowerCase());
  expect((await make(play)).equals(sheets)).toBe(true);
  await expect(page).toHaveURL(address);
  await expect(page.getByRole("spinbutton")).toHaveValue("5");
});

test("printing the Print page gives its sheet, and not its form", async ({ play, page }) => {
  await page.goto(`${play.site}#/print`);
  await expect(preview(page)).toBeVisible();
  expect(pages(await downloaded(page, () => play.press("Control+p")))).toBe(5);
  expect(pages(await page.pdf())).toBe(1);
  await page.emulateMedia({ media: "print" });
  await expect(preview(page)).toBeVisible();
  expect((await page.locator("body").innerText()).trim()).toBe("");
});

test("a paused game prints with its digits, and stays paused", async ({ play, page }) => {
  await play.open(EASY);
  await play.press("p");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  expect(await play.digits()).toBe(EASY);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  await expect(play.button("Resume")).toBeVisible();
});

test.describe("on a dark phone", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("axe finds nothing, and nothing is wider than the screen", async ({ play, page }) => {
    await page.goto(`${play.site}#/print`);
    await expect(preview(page)).toBeVisible();
    await make(play);
    await audit(page);
  });
});

test("a folded worksheet booklet is made from a lesson, and again from its address", async ({
  play,
  page,
}) => {
  await page.goto(`${play.site}#/learn/x-wing`);
  await page.getByRole("link", { name: "Print a worksheet" }).click();
  await expect(page.getByRole("combobox", { name: /^Technique/ })).toHaveValue("x-wing");
  for (const name of ["Booklet", "6×9 in"]) await play.button(name).click();
  await page.getByLabel("Puzzles", { exact: true }).fill("3");
  await page.getByRole("switch", { name: /^Fold order/ }).check();
  await page.getByText("Large print, numbers").click();
  await page.getByLabel("First number").fill("21");
  await page.getByRole("switch", { name: /^Footer/ }).uncheck();
  await expect(page).toHaveURL(/booklet=fold&start=21&footer=off/);
  await audit(page);
  const pdf = await make(play);
  expect(pdf.toString("latin1")).toContain("/MediaBox [0 0 864 648]");
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  expect((await make(play)).equals(pdf)).toBe(true);
});

test("a pasted list is printed whole, or saved as numbered images", async ({ play, page }) => {
  await play.open(EASY);
  await play.bring("paste", [EASY, KINDS.Killer, MEDIUM].join("\n"));
  await play.button("Print them all").click();
  await expect(page.getByRole("heading", { name: "Print these 3 puzzles" })).toBeVisible();
  await page.reload();
  await play.button("1").click();
  expect(pages(await make(play))).toBe(4);
  await play.button("Images").click();
  await page.getByLabel("Title").fill("Week 3");
  const zip = await downloaded(page, () => play.button("Make images").click());
  const names = new Set(zip.toString("latin1").match(/week-3-[\w-]+\.png/g));
  expect([...names]).toEqual(
    [1, 2, 3].flatMap((n) => [`week-3-${n}.png`, `week-3-${n}-solution.png`]),
  );
});

test("a list with a misread puzzle is not printed without it", async ({ play, page }) => {
  await play.open(EASY);
  await play.bring("paste", [EASY, MEDIUM.slice(1), MEDIUM].join("\n"));
  await play.button("Print them all").click();
  await expect(page.locator(".banner")).toContainText("Puzzle 2 cannot be printed");
});

test("Share saves a puzzle and its solution under names of their own", async ({ play, page }) => {
  const save = async () => {
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      play.button("Save SVG").click(),
    ]);
    return [
      file.suggestedFilename(),
      readFileSync(await file.path(), "utf8").match(/<use /g).length,
    ];
  };
  await play.open(EASY);
  await play.menu("Share");
  const [name] = await save();
  expect(name).toMatch(/^sudoku-\w{5}\.svg$/);
  await page.getByRole("switch", { name: /^Solution/ }).check();
  expect(await save()).toEqual([name.replace(".svg", "-solution.svg"), 81]);
});
