import { PHONE, audit, downloaded, expect, test } from "./fixtures.js";
import { EASY, EASY_SOLUTION, MEDIUM } from "./puzzles.js";

const P = "...5.93.891...3.5...82....1.7.6....2.2.971.3.4....5.1.7....61...4.7...835.21.8...";
const shared = (play) => play.dialog.getByRole("textbox").inputValue();
const said = (play) => play.dialog.getByRole("status");

async function elsewhere(play, browser) {
  const context = await browser.newContext({ serviceWorkers: "block" });
  return new play.constructor(await context.newPage(), play.site);
}

async function importFile(play, buffer) {
  await play.more("Back up");
  const file = { name: "nonet-backup.json", mimeType: "application/json", buffer };
  await play.dialog.locator("input").setInputFiles(file);
  await expect(said(play)).toHaveText(/\.$/);
  const text = await said(play).textContent();
  await play.press("Escape");
  await play.goTo("Play");
  return text;
}

async function exportFile(play) {
  await play.more("Back up");
  const file = await downloaded(play.page, () => play.button("Export").click());
  await play.press("Escape");
  await play.goTo("Play");
  return file;
}

test("a link carries the puzzle, or the position with its notes", async ({
  play,
  page,
  browser,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await play.open(EASY);
  await play.type(2, "2");
  await play.type(3, "Control+4", "Shift+Digit9");
  const labels = await play.labels();
  await play.menu("Share");
  expect(await shared(play)).toBe(`${play.site}#/play?p=${EASY.replaceAll(".", "0")}`);
  await play.press("5");
  await play.button("My position").click();
  await play.button("Copy").click();
  await expect(said(play)).toHaveText("Copied.");

  const friend = await elsewhere(play, browser);
  await friend.page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect.poll(() => friend.labels()).toEqual(labels);
  await friend.type(5, "4");
  await friend.reload();
  await friend.expectCell(5, "4");
  await friend.page.goto((await shared(play)).slice(0, -3));
  await expect(friend.alert).toContainText("damaged or cut short");
});

test("each kind of text pastes back as the same puzzle", async ({ play }) => {
  for (const form of ["One line", "Grid"]) {
    await play.open(EASY);
    await play.menu("Share");
    await play.button(form).click();
    const text = await shared(play);
    await play.press("Escape");
    await play.open(MEDIUM);
    await play.bring("paste", text);
    await expect.poll(() => play.givens()).toBe(EASY);
  }
  await play.menu("Share");
  await play.button("Candidates").click();
  expect(await shared(play)).toMatch(/^\| 3 +7 +2 +\| 49 /m);
});

test("every form of a position pastes back whole, and prints with its entries", async ({
  play,
  page,
  browser,
}) => {
  await play.open(P);
  await play.menu("Share");
  await play.button("Candidates").click();
  const texts = [[await shared(play), await play.labels()]];
  await play.press("Escape");
  for (const [cell, digit] of ["2", "6", "7"].entries()) await play.type(cell, digit);
  await play.type(4, "Control+4", "Shift+Digit8", "v", "3");
  await play.menu("Share");
  await play.button("My position").click();
  for (const form of ["Link", "One line", "Grid", "Candidates"]) {
    await play.button(form).click();
    texts.push([await shared(play), await play.labels()]);
  }
  const friend = await elsewhere(play, browser);
  for (const [text, labels] of texts) {
    await friend.open(EASY);
    await friend.bring("paste", text);
    await expect.poll(() => friend.labels(), text).toEqual(labels);
  }
  await play.dialog.getByRole("link", { name: "Print" }).click();
  await expect(page).toHaveURL(/#\/print\?p=\d+&e=267.*&set=/);
});

test("a backup brings settings, and a bad game in it stops no other", async ({ play, browser }) => {
  await play.open(EASY);
  await play.button("Tools").click();
  await play.button("Auto").click();
  const backup = JSON.parse(await exportFile(play));
  backup.games.push(null, { ...backup.games[0], id: "odd" });

  const other = await (await elsewhere(play, browser)).open(MEDIUM);
  await other.bring("drop", JSON.stringify(backup), "backup.json");
  await expect(said(other)).toContainText("Imported 3 games; 0 already here. 2 were damaged");
  await expect(other.cell(1)).toHaveAttribute("aria-label", /centre notes/);
  await other.button("Keep my earlier settings").click();
  await other.expectCell(1, "empty");
  await other.press("Escape");
  await other.menu("Your games");
  await expect(other.dialog.getByText("Set aside")).toHaveCount(2);
});

test("a game finished on another device comes back as one game", async ({ play, browser }) => {
  await play.open(EASY);
  await play.type(2, "2");
  const other = await (await elsewhere(play, browser)).open(MEDIUM);
  await importFile(other, await exportFile(play));
  await play.press("p", "p");
  await other.open(EASY);
  await other.fill(EASY_SOLUTION);
  await importFile(play, await exportFile(other));
  await expect(play.solved).toBeVisible();
  await play.menu("Your games");
  await expect(play.dialog.getByRole("listitem")).toHaveText([/Medium/]);
});

test("a saved PNG scans back, and the SVG has a figure for each given", async ({ play, page }) => {
  await play.open(EASY);
  await play.menu("Share");
  const svg = await downloaded(page, () => play.button("Save SVG").click());
  expect(svg.toString().match(/<use /g)).toHaveLength(EASY.replaceAll(".", "").length);
  const png = await downloaded(page, () => play.button("Save PNG").click());
  await play.press("Escape");
  await play.open(MEDIUM);
  await play.bring("drop", [...png], "puzzle.png", "image/png");
  await expect(page.getByRole("heading", { name: "Got it" })).toBeVisible({ timeout: 60_000 });
  expect(await play.givens()).toBe(EASY);
});

test("a backup brings games and statistics to another device, and drops nothing there", async ({
  play,
  page,
  browser,
}) => {
  await play.open(EASY);
  await play.fill(EASY_SOLUTION);
  await expect(page.locator(".finish")).toContainText("Day streak1");
  await play.open(MEDIUM);
  await play.type(1, "1");
  const backup = await exportFile(play);

  const other = await elsewhere(play, browser);
  await other.open(MEDIUM);
  await other.type(1, "8");
  expect(await importFile(other, backup)).toBe("Imported 2 games; 0 already here.");
  expect(await importFile(other, backup)).toBe("Imported 0 games; 2 already here.");
  expect(await importFile(other, backup.subarray(0, 200))).toContain("damaged or cut short");
  await other.expectCell(1, "8");
  await other.progress("Skills");
  await expect(other.page.getByRole("row", { name: /^Easy 1 / })).toBeVisible();
  await other.goTo("Play");
  await other.menu("Your games");
  await expect(other.dialog.getByRole("listitem")).toHaveCount(2);
  await other.dialog.getByRole("button", { name: /today/ }).click();
  await other.expectCell(1, "1");
  await other.button("Undo").click();
  await other.expectCell(1, "empty");

  await other.bring("drop", (await exportFile(play)).toString(), "nonet-backup.json");
  await expect(said(other)).toContainText("Imported");
});

test("a game that could not be stored is still exported", async ({ play, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await play.open(EASY);
  await play.type(2, "2");
  await expect(play.alert).toContainText("Not saving");
  const { games } = JSON.parse(await exportFile(play));
  expect(games.map((game) => JSON.parse(game.summary).digits[2])).toEqual(["2"]);
});

test("a picture whose worker cannot be downloaded says so", async ({ play, context }) => {
  await play.open(EASY);
  await context.route("**/documents*", (route) => route.abort());
  await play.menu("Share");
  await play.button("Save SVG").click();
  await expect(play.dialog.getByRole("status")).toContainText("did not load");
});

test.describe("on a dark phone", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("axe finds nothing in the dialogs", async ({ play, page }) => {
    await play.open(EASY);
    for (const name of ["Share", "Embed", "Back up"]) {
      await (name === "Back up" ? play.more(name) : play.menu(name));
      await expect(play.dialog.getByRole("heading", { name })).toBeVisible();
      await audit(page);
      await play.button("Close").tap();
    }
  });
});
