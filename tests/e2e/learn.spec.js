import { PHONE, audit, expect, test } from "./fixtures.js";
import { EASY, example } from "./puzzles.js";

const shown = (page, name) => page.getByRole("region", { name, exact: true });

// Practice positions come from Math.random, and a few have a second answer where a test expects none.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    let state = 1;
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  }),
);

async function openLesson(play, id) {
  await play.page.goto(`${play.site}#/learn/${id}`);
  await expect(shown(play.page, "Example")).toBeVisible();
}

async function practise(play, id) {
  await openLesson(play, id);
  await play.button("Practise").click();
  await expect(play.page.getByText("Select a cell")).toBeVisible();
}

/** The cell and digit that the hint would place or remove. It leaves the hint closed. */
async function answer(play) {
  await play.explain();
  const found = (await play.labels()).map((label) => label.match(/hint (?:places|removes) (\d)/));
  await play.press("Escape");
  const cell = found.findIndex(Boolean);
  return [cell, found[cell][1]];
}

test("the contents give the rules, and every lesson opens on its example", async ({
  play,
  page,
}) => {
  test.slow();
  await play.open(EASY);
  await page.getByRole("link", { name: "Learn" }).click();
  await expect(page.getByRole("heading", { name: "Learn", exact: true })).toBeFocused();
  const [rules, ...names] = await page.locator(".chapter a b").allTextContents();
  expect(rules).toBe("How to play");
  expect(names.length).toBeGreaterThan(50);
  await page.getByRole("link", { name: /^Full house/ }).click();
  for (const name of names) {
    await expect(page.getByRole("heading", { name, exact: true })).toBeFocused();
    await expect(shown(page, "Example").locator("p")).toContainText(".");
    await expect(page.locator(".removed, .proposed, .placed").first()).toBeVisible();
    if (name !== names.at(-1)) await page.getByRole("link", { name: /^Next/ }).click();
  }
  await play.goTo("Play");
  await expect.poll(() => play.digits()).toBe(EASY);
});

test("an unknown lesson leads to the contents", async ({ play, page }) => {
  await page.goto(`${play.site}#/learn/guessing`);
  await expect(page.getByRole("heading", { name: "Learn", exact: true })).toBeVisible();
});

test("a hint links to its lesson, and Back returns to the hint", async ({ play, page }) => {
  await play.open(example("skyscraper"));
  await play.hintsUntil("Skyscraper");
  await play.hint.getByRole("link", { name: "Skyscraper: open the lesson" }).click();
  await expect(page.getByText("How to spot it")).toBeVisible();
  await page.goBack();
  await expect(play.hint.getByRole("heading")).toHaveText("Skyscraper");
});

test("an example can be walked, but not changed", async ({ play, page }) => {
  await openLesson(play, "xy-chain");
  const before = await play.labels();
  await play.type(
    before.findIndex((label) => label.includes("empty")),
    "5",
    "Escape",
    "h",
  );
  expect(await play.labels()).toEqual(before);
  await play.button("Walk through").click();
  await expect(shown(page, "Example")).toContainText(/Suppose row .* is not an? \d\.1 of/);
});

test("practice takes back a wrong answer, and explains a right one", async ({ play, page }) => {
  await practise(play, "naked-pair");
  const [cell, digit] = await answer(play);
  const start = await play.labels();
  await play.explain();
  const keys = (await play.labels()).map((label) => label.match(/hint uses (\d) (\d)/));
  await play.press("Escape");
  const key = keys.findIndex(Boolean);

  // One of the pair's two digits is the cell's own.
  const verdicts = [];
  for (const wrong of keys[key].slice(1)) {
    await play.type(key, wrong);
    await expect
      .poll(() => page.locator(".task b").allTextContents())
      .not.toEqual(verdicts.slice(-1));
    await expect.poll(() => play.labels()).toEqual(start);
    verdicts.push(await page.locator(".task b").textContent());
  }
  expect(verdicts.join()).toContain("That one belongs there.");

  await play.type(cell, digit);
  await expect(shown(page, /^Right/)).toContainText("use up the two digits");
  await play.button("Next position").click();
  await expect(page.getByText("Select a cell")).toBeVisible();
  expect(await play.labels()).not.toEqual(start);
});

test("practice on a single is answered with a digit, and can be played on", async ({
  play,
  page,
}) => {
  await practise(play, "hidden-single");
  const [cell, digit] = await answer(play);
  await play.cell(cell).click();
  await play.key((digit % 9) + 1).click();
  await expect(page.locator(".task")).toContainText("That digit does not go there.");
  await play.button("Hint").click();
  await expect(page.locator(".task")).not.toContainText("That digit does not go there.");
  await play.key(digit).click();
  await expect(shown(page, /^Right/)).toBeVisible();
  const givens = await play.givens();
  await play.button("Play on from here").click();
  await expect(page).toHaveURL(/#\/play$/);
  await expect.poll(() => play.givens()).toBe(givens);
  await play.expectCell(cell, digit);
  expect(await page.evaluate(() => localStorage["nonet.settings"] ?? "")).not.toContain(
    'candidates":true',
  );
});

test("the rarest technique can be practised", async ({ play }) => {
  await practise(play, "nested-net");
  expect(await play.explain()).toBe("Nested net");
});

test("leaving while a position is being found does no harm", async ({ play, page }) => {
  await openLesson(play, "death-blossom");
  await play.button("Practise").click();
  await page.getByRole("link", { name: /^Next/ }).click();
  await expect(shown(page, "Example")).toBeVisible();
});

test.describe("on a dark phone", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("axe finds nothing, and nothing is wider than the screen", async ({ play, page }) => {
    await page.goto(`${play.site}#/learn`);
    await expect(page.getByRole("heading", { name: "Learn", exact: true })).toBeVisible();
    await audit(page);
    await openLesson(play, "multi-colouring");
    await audit(page);
    await openLesson(play, "als-chain");
    await play.button("Walk through").tap();
    await audit(page);
    await practise(play, "x-wing");
    await audit(page);
  });
});
