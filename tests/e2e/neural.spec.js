import { PHONE, audit, expect, test } from "./fixtures.js";
import { EASY, EASY_SOLUTION, SKYSCRAPER, example } from "./puzzles.js";

const SLOW = { timeout: 90_000 };
const status = (page) => page.locator(".summary").getByRole("status");
const tree = (page) => page.getByRole("list", { name: "Guess tree" });
const open = (play, puzzle) => play.page.goto(`${play.site}#/lab/neural?p=${puzzle}`);

async function runToTheEnd(play, ending = "The grid has been checked, and it is right.") {
  await play.button("Top").click();
  await play.button("Run").click();
  await expect(status(play.page)).toContainText(ending, SLOW);
}

test.slow();

test("the model loads on first use, and plays token by token", async ({ play, page }) => {
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  await open(play, EASY);
  await expect(page.getByRole("row", { name: /Singles/ })).toContainText("1");
  expect(urls.join()).not.toMatch(/onnx|scanner/);

  await play.button("Step").click();
  await expect(status(page)).toContainText(/It places \d in row/, SLOW);
  expect(await page.locator(".heat span").count()).toBeGreaterThan(1);
  expect(await play.digits()).toBe(EASY);
  await runToTheEnd(play);
  expect(await play.digits()).toBe(EASY_SOLUTION);
  await expect(tree(page)).toBeHidden();
});

test("the guess tree has its dead ends, and leads to each guess's backdoors", async ({
  play,
  page,
}) => {
  // Its first given is wrong, and singles cannot show that, so every guess must fail.
  await open(play, `1${example("nested-net").slice(1)}`);
  await runToTheEnd(play, "it holds that there is no solution");
  const deadEnds = page.locator(".figures div", { hasText: "Dead ends" }).locator("dd");
  await expect(deadEnds).not.toHaveText("0");
  await expect(tree(page).getByText("dead end")).toHaveCount((await deadEnds.textContent()) - 1);
  await tree(page).getByRole("button").last().click();
  await expect(status(page)).toContainText("It guesses");

  await page.getByRole("textbox").fill(SKYSCRAPER);
  await expect(tree(page)).toBeHidden();
  await play.button("Verified").click();
  await runToTheEnd(play);
  await tree(page)
    .getByRole("button", { name: /backdoor/ })
    .click();
  await expect(status(page)).toContainText("That is a backdoor");
  await expect(page.locator(".heat .hot.backdoor").first()).toBeVisible();
});

test("a failed download is explained, and Run tries again", async ({ play, context }) => {
  await context.route("**/sudoku-guess.onnx*", (route) => route.abort());
  await open(play, EASY);
  await play.button("Run").click();
  await expect(play.alert).toContainText("check your connection", SLOW);
  await context.unrouteAll();
  await runToTheEnd(play);
});

test.describe("on a dark phone", () => {
  test.use({ ...PHONE, colorScheme: "dark" });
  test("a guess is accessible", async ({ play, page }) => {
    await open(play, SKYSCRAPER);
    await runToTheEnd(play);
    await tree(page).getByRole("button").first().click();
    await audit(page);
  });
});
