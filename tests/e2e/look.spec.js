import { PHONE, audit, expect, test } from "./fixtures.js";
import { EASY, EASY_SOLUTION, SKYSCRAPER } from "./puzzles.js";

/** Takes the page through each of its states, and inspects every one. */
async function tour(play, inspect) {
  await play.open(SKYSCRAPER);
  await inspect("start");
  await play.button("Tools").click();
  await play.type(0, "Shift+Digit3", "Shift+Digit9", "Control+4", "x");
  await play.type(1, "z", "9", "v", "2");
  await inspect("colours and conflicts");
  await play.press("Control+z", "Control+z", "c", "h");
  await expect(play.hint).toBeVisible();
  await inspect("nudge");
  await play.press("Escape");
  await play.hintsUntil("Skyscraper");
  await inspect("explanation");
  await play.press("p");
  await inspect("paused");
  await play.press("p");
  for (const item of ["Your games", "Settings"]) {
    await play.menu(item);
    await expect(play.dialog.locator("li, table, label, dl").first()).toBeVisible();
    await inspect(item);
    await play.press("Escape");
  }
  await play.press("?");
  await inspect("keys");
  await play.press("Escape");
  await play.button("Menu").click();
  await inspect("menu");
  await play.press("Escape");
  await play.button("New game").click();
  await play.dialog.getByText("By technique").click();
  await play.dialog.getByText("Options").click();
  await inspect("new game");
  await play.press("Escape");
  await play.page.goto(`${play.site}#/play?p=123`);
  await expect(play.alert).not.toBeEmpty();
  await inspect("bad link");
  await play.open(EASY);
  await play.fill(EASY_SOLUTION);
  await inspect("solved");
}

for (const [name, options] of [
  ["a light phone", { ...PHONE, colorScheme: "light" }],
  ["a dark desktop", { colorScheme: "dark" }],
]) {
  test.describe(name, () => {
    test.use({ ...options, contextOptions: { reducedMotion: "reduce" } });

    test("axe finds nothing", async ({ play, page }) => {
      test.slow();
      await tour(play, (state) => audit(page, state));
    });
  });
}

for (const [width, height] of [
  [360, 640],
  [412, 915],
  [640, 360],
  [768, 1024],
  [1366, 650],
  [1280, 800],
]) {
  test(`at ${width}×${height} all fits, the board stays put, and targets are 44 px`, async ({
    play,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const boards = new Set();
    await tour(play, async (state) => {
      const { board, overflow, small } = await page.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        const targets = document.querySelectorAll(
          "button, summary, nav a, label.row, .fields input",
        );
        const isSmall = (target) => target.offsetHeight > 0 && target.offsetHeight < 44;
        return {
          board: JSON.stringify(document.querySelector(".board").getBoundingClientRect()),
          overflow: [scrollWidth - innerWidth, scrollHeight - innerHeight],
          small: [...targets].filter(isSmall).map((target) => target.outerHTML),
        };
      });
      expect.soft({ overflow, small }, state).toEqual({ overflow: [0, 0], small: [] });
      if (!["bad link", "solved"].includes(state)) boards.add(board);
    });
    expect(boards.size).toBe(1);
  });
}

test.describe("zoom", () => {
  test.use(PHONE);

  test("a pinch on the board enlarges it, and changes nothing", async ({ play, page, context }) => {
    await play.open(EASY);
    const session = await context.newCDPSession(page);
    const fingers = (spread) => [-spread, spread].map((dx, id) => ({ x: 180 + dx, y: 200, id }));
    const touch = (type, touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", fingers(20));
    for (let spread = 30; spread <= 120; spread += 10) await touch("touchMove", fingers(spread));
    await touch("touchEnd", []);
    await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.5);
    expect(await play.selected()).toEqual([]);
  });

  test("nothing lets a double tap zoom", async ({ play, page }) => {
    await play.open(EASY);
    const actions = await page.evaluate(() => [
      ...new Set(
        [...document.querySelectorAll("body *")].map((e) => getComputedStyle(e).touchAction),
      ),
    ]);
    expect(actions).toEqual(["manipulation"]);
  });
});
