import { PHONE, expect, test } from "./fixtures.js";
import { EASY, SKYSCRAPER, example } from "./puzzles.js";

test("a hint says where to look, then why, and only then acts", async ({ play, page }) => {
  await play.open(EASY);
  await play.button("Hint").click();
  await expect(play.hint).toContainText("Look at the top-left box.");
  await expect(page.locator(".cell.area")).toHaveCount(9);
  expect((await play.labels()).join()).not.toContain("hint");

  await play.button("Hint").click();
  await expect(play.hint).toContainText(
    "Row 1, column 3 is a 2. The top-left box has only one place",
  );
  await play.expectCell(2, "empty, hint places 2");
  expect(await play.digits()).toBe(EASY);

  await play.button("Hint").click();
  await play.expectCell(2, "2");
  await expect(play.hint).toBeHidden();
});

test("making the move oneself closes the hint, and the next one moves on", async ({ play }) => {
  await play.open(EASY);
  await play.explain();
  await play.type(2, "2");
  await expect(play.hint).toBeHidden();
  await play.explain();
  await play.expectCell(2, "2");
});

test("a wrong digit comes first, then a true digit that was struck out", async ({ play }) => {
  await play.open(EASY);
  await play.button("Fill notes").click();
  await play.type(3, "Control+9");
  await play.type(8, "9");
  expect(await play.explain()).toBe("A wrong digit");
  await expect(play.hint).toContainText("The 9 in row 1, column 9 is wrong");
  await play.press("h");
  expect(await play.explain()).toBe("Ruled out too soon");
  await play.press("h");
  await play.expectCell(3, "empty, centre notes 4 9");
  expect(await play.explain()).toBe("Hidden single");
});

test("notes that lack the true digit are not a mistake", async ({ play }) => {
  await play.open(EASY);
  await play.type(3, "Control+4");
  expect(await play.explain()).toBe("Hidden single");
});

test("a pattern is drawn, and its elimination is not offered again", async ({ play, page }) => {
  await play.open(SKYSCRAPER);
  await play.hintsUntil("Skyscraper");
  await expect(page.locator(".links path")).toHaveCount(3);
  await expect(page.locator(".links .weak")).toHaveCount(1);
  await expect(page.locator(".note:is(.key, .false)")).toHaveCount(4);
  const text = await play.hint.textContent();
  const victim = (await play.labels()).findIndex((label) => label.includes("hint removes"));
  await play.press("h");
  await expect(play.cell(victim)).toHaveAccessibleName(/ruled out/);
  await play.reload();
  await play.explain();
  await expect(play.hint).not.toHaveText(text);
});

test("the hardest kind of puzzle has a hint too", async ({ play, page }) => {
  test.slow();
  await play.open(example("nested-net"));
  await expect(page.locator(".status")).toContainText("Extreme");
  await play.hintsUntil("Nested net");
  await expect(play.hint).toContainText(/Suppose row .* After \w+ steps, .* is left with no/);
});

test("a chain is walked one link at a time, each spoken and drawn as an arrow", async ({
  play,
  page,
}) => {
  await play.open(example("xy-chain"));
  await play.hintsUntil("XY-chain");
  const [links, fresh] = [page.locator(".links path"), page.locator(".links path:not(.past)")];
  const count = await links.count();
  await expect(links.nth(1)).toHaveCSS("marker-end", /arrow/);
  await play.button("Walk through").click();
  await expect(play.message).toHaveText(/^Suppose row \d, column \d is not an? \d\.$/);
  await expect(links).toHaveCount(0);
  for (let link = 1; link <= count; link++) {
    await (link % 2 ? play.press(".") : play.button("Next link").click());
    await expect(play.message).toHaveText(
      link % 2 ? /^Then it is .* its only other/ : /now has its \d, so row /,
    );
    await expect(play.hint.locator("p")).toContainText(await play.message.textContent());
    await expect(links).toHaveCount(link);
    await expect(fresh).toHaveCSS("stroke-dasharray", link % 2 ? "none" : /px/);
  }
  await play.press(".");
  await expect(play.message).toHaveText(/must be an? \d\. .*Rule out/);
  await play.press(",");
  await expect(play.hint).toContainText(`${count + 1} of ${count + 2}`);
  await play.button("Apply").click();
  await expect(play.message).toHaveText(/^Hint applied/);
});

test("a hint that needs notes offers to fill them in, and stays open", async ({ play }) => {
  const offer = play.hint.getByRole("button", { name: "Fill notes" });
  await play.open(example("naked-pair"));
  while ((await play.explain()).match(/single|house/)) {
    await expect(offer).toBeHidden();
    await play.press("h");
  }
  await expect(play.hint).toContainText("the dashed cell can be filled");
  await offer.click();
  await expect(offer).toBeHidden();
  await expect(play.button("Apply")).toBeVisible();
  const empty = (await play.labels()).filter((label) => label.includes("empty"));
  expect(empty.every((label) => label.includes("centre notes"))).toBe(true);
});

test("a setting keeps uniqueness out of hints", async ({ play }) => {
  await play.open(example("unique-rectangle-1"));
  await play.hintsUntil("Unique rectangle 1");
  await play.press("Escape");
  await play.menu("Settings");
  await play.dialog.getByRole("switch", { name: /^Uniqueness/ }).uncheck();
  await play.press("Escape");
  await expect(play.dialog).toBeHidden();
  await play.explain();
  await expect(play.hint).not.toContainText("two solutions");
});

test("a slow hint says so, and cancelling it stops the work", async ({ play, page }) => {
  await play.open(EASY);
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
      if (!request.includes("hint")) return post.call(this, request);
      Worker.prototype.postMessage = post;
      this.terminate = () => (window.stopped = true);
    };
  });
  await play.button("Hint").click();
  await play.button("Cancel").click();
  await expect(play.button("Cancel")).toBeHidden();
  expect(await page.evaluate(() => window.stopped)).toBe(true);
  expect(await play.explain()).toBe("Hidden single");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the digit can be entered while its explanation is open", async ({ play }) => {
    await play.open(EASY);
    await play.button("Hint").tap();
    await play.button("Explain").tap();
    await expect(play.key(2)).toBeInViewport({ ratio: 1 });
    await play.key(2).tap();
    await play.expectCell(2, "2");
  });

  test("the board and a walk fit, and its buttons stay put", async ({ play, page }) => {
    await play.open(example("als-chain"));
    await play.hintsUntil("ALS chain");
    await play.button("Walk through").tap();
    const place = await play.button("Next link").boundingBox();
    for (let beat = 0; beat < 4; beat++) {
      await play.button("Next link").tap();
      await expect(play.hint).toBeInViewport({ ratio: 1 });
      await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
      expect(await play.button("Next link").boundingBox()).toEqual(place);
    }
  });
});

test("hints need no network", async ({ play, context }) => {
  await play.open(EASY);
  await context.setOffline(true);
  expect(await play.explain()).toBe("Hidden single");
});

test("closing a hint returns the focus to the board, and applying one is spoken", async ({
  play,
}) => {
  await play.open(SKYSCRAPER);
  await play.hintsUntil("Skyscraper");
  await play.button("Apply").focus();
  await play.press("h");
  await expect(play.message).toHaveText(/^Hint applied. Row \d, column \d, empty, ruled out/);
  await expect(play.page.locator('[role="gridcell"]:focus')).toHaveCount(1);
});

test("the words point at the drawing, and screen readers get coordinates", async ({
  play,
  page,
}) => {
  await play.open(example("xy-wing"));
  await play.hintsUntil("XY-Wing");
  await expect(play.hint.locator(".shown-words")).toContainText("Cell A");
  await expect(play.hint.locator(".shown-words")).not.toContainText(/row \d, column/);
  await expect(page.locator("[data-letter]")).toHaveCount(3);
  await expect(page.locator(".edge i")).toHaveCount(18);
  const spoken = await play.hint.ariaSnapshot();
  expect(spoken).toMatch(/row \d, column \d/);
  expect(spoken).not.toContain("Cell A");
});

test("a setting gives r5c8 and Eureka notation", async ({ play }) => {
  await play.open(example("xy-chain"));
  await play.menu("Settings");
  await play.dialog.getByRole("switch", { name: /^Notation/ }).check();
  await play.press("Escape");
  await expect(play.dialog).toBeHidden();
  await play.hintsUntil("XY-chain");
  await expect(play.hint.locator(".shown-words")).toContainText(/r\dc\d/);
  await expect(play.hint.locator("code")).toHaveText(/^\(\d=\d\)r\dc\d-.* => r[\d,rc]+<>\d$/);
});

test("each branch of a forcing chain has its own colour and dashes", async ({ play, page }) => {
  await page.goto(`${play.site}#/learn/cell-forcing-chain`);
  await expect(page.locator(".links path").first()).toBeAttached();
  const styles = await page
    .locator(".links path")
    .evaluateAll((paths) =>
      paths
        .map((path) => getComputedStyle(path))
        .map(({ stroke, strokeDasharray }) => [stroke, strokeDasharray]),
    );
  const [colours, dashes] = [0, 1].map((part) => new Set(styles.map((style) => style[part])).size);
  expect(colours).toBeGreaterThan(1);
  expect(dashes).toBe(colours);
});
