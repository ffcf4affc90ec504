// A tap never lands on a control that has just appeared, and what matters is in view.
import { PHONE, expect, test } from "./fixtures.js";
import { EASY, EASY_SOLUTION, SKYSCRAPER, TECHNIQUES, example } from "./puzzles.js";
import { ScanPage, picture } from "./scan-page.js";

const LONG_SKYSCRAPER =
  "045002600302706005906053120001074069004609000269380700028930476407068002693007518";

test.use({ ...PHONE, viewport: { width: 390, height: 720 } });

async function doubleTap(target) {
  await target.tap({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  for (let tap = 0; tap < 2; tap++)
    await target.page().touchscreen.tap(x + width / 2, y + height / 2);
}

/** Whether a card has more to read with no sign of that, or a sign with no more. */
function isWronglySigned(card) {
  const box = card.querySelector(".scrolls");
  const hasMore = box.scrollHeight - box.clientHeight > 4;
  return hasMore !== getComputedStyle(box, "::after").content.includes("More");
}

test("a double tap on the last digit stops at the finish screen", async ({ play }) => {
  await play.open(EASY);
  const last = [...EASY].findIndex((digit, cell) => digit === "." && EASY_SOLUTION[cell] === "9");
  await play.fill(EASY_SOLUTION, [last]);
  await play.cell(last).tap();
  await doubleTap(play.key(9));
  await play.button("Menu").tap();
  await expect(play.dialog).toBeVisible();
  expect(await play.digits()).toBe(EASY_SOLUTION);
});

test("a double tap explains a hint, opens a dialog and deletes a game, and does no more", async ({
  play,
}) => {
  await play.open(EASY);
  await play.button("Hint").tap();
  await doubleTap(play.button("Explain"));
  await expect(play.button("Apply")).toBeVisible();
  await doubleTap(play.button("New game"));
  await play.dialog.getByRole("button", { name: /^Hard/ }).tap();
  await expect(play.dialog).toBeHidden();

  await play.menu("Your games");
  await doubleTap(play.button("Delete"));
  await expect(play.button("Undo delete")).toBeVisible();
  await play.reload();
  await play.menu("Your games");
  await play.dialog.getByText("Deleted in this tab").tap();
  await play.button("Undo delete").tap();
  await play.dialog.getByRole("button", { name: /^Easy 36 to go/ }).tap();
  await expect.poll(() => play.digits()).toBe(EASY);
});

test("a key that stays where it is takes every tap", async ({ play }) => {
  await play.open(EASY);
  for (const cell of [2, 3]) await play.type(cell, EASY_SOLUTION[cell]);
  await doubleTap(play.button("Undo"));
  await expect.poll(() => play.digits()).toBe(EASY);
});

for (const [width, height] of [
  [390, 720],
  [640, 360],
  [1280, 800],
]) {
  test(`at ${width}×${height}, Solve's Next step stays put`, async ({ play, page }) => {
    await page.setViewportSize({ width, height });
    await page.goto(`${play.site}#/solve?p=${SKYSCRAPER}`);
    const [next, places] = [play.button("Next step"), new Set()];
    await next.scrollIntoViewIfNeeded();
    for (let step = 0; step < 4; step++) {
      places.add(JSON.stringify(await next.boundingBox()));
      await next.tap();
    }
    expect([...places]).toHaveLength(1);
  });
}

test("Back closes a dialog, and a dialog leaves nothing in the history", async ({ play, page }) => {
  await page.goto(`${play.site}#/learn`);
  await play.goTo("Play");
  await play.menu("Share");
  await page.goBack();
  await expect(play.dialog).toBeHidden();

  await play.newGame("Hard");
  await expect(page).toHaveURL(/#\/play$/);
  await play.button("Menu").tap();
  await play.dialog.getByRole("link", { name: "Solve and analyse" }).tap();
  await expect(page).toHaveURL(/#\/solve/);
  await page.goBack();
  await expect(page.locator(".level")).toHaveText("Hard");
  await page.goBack();
  await expect(page).toHaveURL(/#\/learn$/);
});

test("a long explanation leads with its conclusion, in the page and the widget", async ({
  play,
  page,
}) => {
  for (const [address, width] of [
    ["#/play?", 390],
    ["embed.html#", 320],
  ]) {
    await page.setViewportSize({ width, height: 720 });
    await page.goto(`${play.site}${address}p=${LONG_SKYSCRAPER}`);
    await play.cell(0).tap();
    await play.hintsUntil("Skyscraper");
    await expect(play.hint.locator(".shown-words")).toHaveText(/^Rule out/);
    await expect.poll(() => play.hint.evaluate(isWronglySigned)).toBe(false);
  }
});

test("every lesson says so if there is more to read", async ({ play, page }) => {
  test.slow();
  for (const technique of TECHNIQUES) {
    await page.goto(`${play.site}#/learn/${technique}`);
    await expect.poll(() => play.givens()).toBe(example(technique));
    await expect.poll(() => page.locator(".hint").evaluate(isWronglySigned), technique).toBe(false);
  }
});

test("Scan's reason for failing is above its buttons", async ({ play, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const scan = await new ScanPage(play).open();
  await scan.input.setInputFiles(picture("fails-no-grid.jpg"));
  await expect(scan.verdict).toContainText("No Sudoku grid", { timeout: 60_000 });
  const [reason, bar] = await Promise.all(
    [scan.verdict, page.locator(".next-actions")].map((part) => part.boundingBox()),
  );
  expect(reason.y).toBeGreaterThanOrEqual(0);
  expect(reason.y + reason.height).toBeLessThanOrEqual(bar.y);
});

test("with 24 px text at 360 px, nothing is wider than the screen", async ({
  play,
  page,
  context,
}) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 640 });
  const devtools = await context.newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 24, fixed: 24 } });
  const inspect = async (state) => {
    const wide = await page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll("dialog, button, a")]
        .filter(
          (part) =>
            part.scrollWidth > part.clientWidth + 1 || part.getBoundingClientRect().right > 360.5,
        )
        .filter((part) => !part.closest(".tabs, .tools"))
        .map((part) => part.outerHTML.slice(0, 80)),
    );
    expect.soft(wide, state).toEqual([]);
  };
  await play.open(EASY);
  await expect(page.locator("html")).toHaveCSS("font-size", "24px");
  await play.button("Tools").tap();
  await inspect("play");
  await play.explain();
  await inspect("hint");
  await play.press("Escape");
  for (const item of ["Share", "Embed", "Your games", "Settings"]) {
    await play.menu(item);
    await expect(play.dialog.getByRole("heading", { name: item }).first()).toBeVisible();
    await inspect(item);
    await play.press("Escape");
  }
  for (const name of ["New game", "Menu"]) {
    await play.button(name).tap();
    await inspect(name);
    await play.press("Escape");
  }
  await play.fill(EASY_SOLUTION);
  await inspect("solved");
  await play.button("Review").tap();
  await expect(page.getByRole("slider")).toBeVisible();
  await inspect("game review");
  for (const item of ["Keyboard", "Back up"]) {
    await play.more(item);
    await expect(play.dialog).toBeVisible();
    await inspect(item);
    await play.press("Escape");
  }
  const labs = ["", "/compare", "/making", "/clues", "/neural"].map((tab) => `lab${tab}`);
  for (const address of [
    "open",
    "print",
    "progress",
    "progress/games",
    "progress/skills",
    "learn",
    "learn/rules",
    "learn/x-wing",
    `solve?p=${EASY}`,
    ...labs,
    "scan",
  ]) {
    await page.goto(`${play.site}#/${address}`);
    await page.waitForLoadState("networkidle");
    await expect(page.locator(".title")).toBeVisible();
    await inspect(address);
  }
  await new ScanPage(play).choose("small.png");
  await inspect("review");
});
