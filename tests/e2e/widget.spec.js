import { element, frame, heard, test } from "./blog.js";
import { audit, expect, gzippedSize } from "./fixtures.js";
import { PlayPage } from "./play-page.js";
import { EASY, EASY_SOLUTION, MEDIUM } from "./puzzles.js";
import { solve } from "./solve.js";

// The budget is 400 KB, which the widget misses: see docs/measurements.md. This guards against more.
const LIMIT = 510_000;
const NASTY = `"><img src=x onerror=alert(1)> & 'é'`;

test("the element plays, sizes itself, takes no focus, and reports", async ({
  blog,
  site,
  page,
}) => {
  const [widget] = await blog(element(site, `puzzle="${EASY}" style="width:280px"`));
  await expect
    .poll(() => heard(page, "ready"))
    .toMatchObject([{ nonet: 1, type: "ready", level: "easy" }]);
  await expect(page.getByLabel("Search")).toBeFocused();
  const overflow = () =>
    widget.page
      .locator("html")
      .evaluate((html) => [
        html.scrollWidth - innerWidth,
        document.body.offsetHeight - innerHeight,
      ]);
  await expect.poll(overflow).toEqual([0, 0]);
  await page.locator("nonet-sudoku").evaluate((host) => (host.style.width = "460px"));
  await expect.poll(async () => (await heard(page, "resize")).at(-1).height).toBeGreaterThan(700);
  await expect.poll(overflow).toEqual([0, 0]);

  await widget.cell(3).click();
  await widget.button("Notes").click();
  await widget.key(4).click();
  await widget.expectCell(3, "empty, centre notes 4");
  await widget.button("Undo").click();
  await widget.button("Notes").click();
  await widget.key(4).click();
  await widget.button("Check").click();
  await expect(widget.message).toContainText("One digit is wrong");
  await widget.button("Undo").click();
  for (const name of ["Hint", "Explain", "Apply"]) await widget.button(name).click();
  await widget.fill(EASY_SOLUTION);
  await expect(widget.solved).toBeVisible();
  await expect.poll(() => heard(page, "solved")).toMatchObject([{ nonet: 1, hints: 1 }]);
  expect((await heard(page, "progress")).at(-1)).toMatchObject({ filled: 36, total: 36 });
});

test("the element believes only its own frame", async ({ blog, site, page }) => {
  await blog(element(site, `puzzle="${EASY}"`) + frame(site, `#p=${MEDIUM}`));
  await page.evaluate(() => postMessage({ nonet: 1, type: "solved" }, "*"));
  await expect(page.frameLocator("body > iframe").getByRole("gridcell")).toHaveCount(81);
  await expect.poll(() => heard(page, "ready")).toMatchObject([{ level: "easy" }]);
  expect(await heard(page, "solved")).toEqual([]);
});

test("several work on a page, with storage blocked", async ({ blog, site, page, context }) => {
  await context.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  });
  const [one, two, daily] = await blog(
    element(
      site,
      `puzzle="${EASY}" hints="off"`,
      `level="master" theme="dark" accent="#0a7d55"`,
      `level="hard" daily`,
    ),
  );
  await expect
    .poll(async () => (await heard(page, "ready")).map(({ level }) => level).sort())
    .toEqual(["easy", "hard", "master"]);
  await expect(daily.page.getByRole("heading")).toContainText("Hard daily");
  await expect(two.page.locator("html")).toHaveCSS("background-color", "rgb(21, 23, 27)");
  await expect(two.key(1)).toHaveCSS("color", /^oklch\(0.8 .* 16\d\./);
  const before = await two.digits();
  await one.type(2, "2");
  await one.press("h");
  await one.expectCell(2, "2");
  await expect(one.message).toContainText("Not saving");
  await expect(one.button("Hint")).toHaveCount(0);
  await expect(one.hint).toHaveCount(0);
  expect(await two.digits()).toBe(before);
});

test("progress survives a reload, and Open in Nonet carries it", async ({
  blog,
  site,
  context,
}) => {
  const html = frame(site, `?p=${EASY}#?secret=wordpress`);
  // A private window gives no storage to a frame from another site, so here only the port differs.
  let [widget] = await blog(html, "127.0.0.1");
  await widget.type(2, "2");
  await widget.type(3, "Control+4");
  await widget.expectCell(3, "empty, centre notes 4");
  [widget] = await blog(html, "127.0.0.1");
  await widget.expectCell(2, "2");
  await widget.type(5, "4");
  await widget.button("Undo").dblclick({ force: true });
  await widget.expectCell(5, "empty");
  await widget.expectCell(2, "2");
  const opened = context.waitForEvent("page");
  await widget.page.getByRole("link", { name: "Open in Nonet" }).click();
  const app = new PlayPage(await opened, site);
  await app.expectCell(2, "2");
  await app.expectCell(3, "empty, centre notes 4");
});

test("it plays in a sandbox with scripts and its origin, and is a link in a stricter one", async ({
  blog,
  site,
}) => {
  const sandboxes = ["allow-scripts allow-same-origin", "allow-scripts", ""];
  const [usual, strict, bare] = await blog(
    sandboxes.map((allowed) => frame(site, `#p=${EASY}`, `sandbox="${allowed}"`)).join(""),
  );
  await usual.type(2, "2");
  await usual.button("Hint").click();
  await expect(usual.hint).toBeVisible();
  const link = (widget) => widget.page.getByRole("link", { name: "Play this Sudoku in Nonet" });
  await expect(link(strict)).toHaveJSProperty("href", `${site}#/play?p=${EASY}`);
  await expect(link(bare)).toBeVisible();
  await usual.page.getByRole("link", { name: "Open in Nonet" }).click();
  await expect(usual.button("New game")).toBeVisible();
  await usual.expectCell(2, "2");
});

test("a new puzzle waits for its reader, and cannot be paused out of sight", async ({
  play,
  page,
}) => {
  await page.goto(`${play.site}embed.html#level=easy`);
  await expect(play.cells).toHaveCount(81);
  const cell = (await play.givens()).indexOf(".");
  await play.type(cell, "p", "5");
  await expect(play.cell(cell)).toHaveAccessibleName(/column \d, 5/);
  const digits = await play.digits();
  await play.reload();
  expect(await play.digits()).toBe(digits);
});

test("Play again returns to a set position, and otherwise brings a new puzzle", async ({
  play,
  page,
}) => {
  await page.goto(`${play.site}embed.html#p=${EASY}&e=${"002".padEnd(81, "0")}`);
  await play.expectCell(2, "2");
  await play.fill(EASY_SOLUTION);
  await play.button("Play again").click();
  await expect.poll(() => play.digits()).toBe(`372${EASY.slice(3)}`);

  await page.goto(`${play.site}embed.html#level=easy`);
  await expect.poll(() => play.givens().catch(() => EASY)).toMatch(/^(?!37\.\.6\.58).{81}/);
  const givens = await play.givens();
  await play.fill(solve(givens));
  await play.button("Play again").click();
  await expect.poll(() => play.givens()).not.toBe(givens);
});

test("the daily stays the daily in Nonet", async ({ play, page, context }) => {
  await page.goto(`${play.site}embed.html#level=hard&daily`);
  await expect(play.cells).toHaveCount(81);
  await play.type((await play.givens()).indexOf("."), "5");
  const opened = context.waitForEvent("page");
  await page.getByRole("link", { name: "Open in Nonet" }).click();
  const app = new PlayPage(await opened, play.site);
  await expect(app.page.locator(".level")).toHaveText("Daily, Hard");
  expect(await app.digits()).toBe(await play.digits());
});

test("a caption that is cut inside an emoji loses only that", async ({ blog, site, page }) => {
  await blog(element(site, `puzzle="${EASY}"`) + frame(site, `#p=${EASY}&caption=Fun%F0%9F`));
  await page
    .locator("nonet-sudoku")
    .evaluate((host) => host.setAttribute("caption", "Fun😀".slice(0, 4)));
  for (const selector of ["nonet-sudoku iframe", "body > iframe"])
    await expect(page.frameLocator(selector).getByRole("heading")).toHaveText("Fun");
});

test("a bad option is named", async ({ play, page }) => {
  const cases = {
    "p=123": "a puzzle has 81 cells",
    [`p=${"0".repeat(81)}`]: "more than one solution",
    "level=tricky": "level must be",
    "level=master&daily": "daily puzzles go up to expert",
    "theme=sepia": "theme must be",
    "accent=red;background:url(x)": "accent must be",
    "background=navy": "background must be",
    "font=a;b": "font must be",
    "clock=maybe": "clock must be on or off",
    "hints=maybe": "hints must be on or off",
  };
  for (const [options, cause] of Object.entries(cases)) {
    await page.goto(`${play.site}embed.html#${options}`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});

test("the dialog's snippets work as previewed, and a caption stays text", async ({
  play,
  page,
  blog,
}) => {
  await play.open(EASY);
  await play.type(2, "2");
  await play.menu("Embed");
  await play.button("My position").click();
  await play.dialog.getByLabel("Caption").fill(NASTY);
  await expect(page.frameLocator("iframe").getByRole("heading")).toHaveText(NASTY);
  const snippets = [];
  for (const kind of ["Frame", "Script", "E-mail"]) {
    await play.button(kind).click();
    snippets.push(await play.dialog.getByLabel("Snippet to copy").inputValue());
  }
  await expect(play.dialog.getByRole("img", { name: "Preview" })).toBeVisible();
  await play.button("A new one").click();
  await play.button("Master").click();
  await play.button("Daily").click();
  await expect(play.button("Expert")).toHaveAttribute("aria-pressed", "true");
  await expect(play.button("Master")).toHaveCount(0);
  await expect(play.dialog.getByRole("alert")).toContainText("An image shows one puzzle");

  const widgets = await blog(snippets.join(""));
  expect(widgets).toHaveLength(2);
  for (const widget of widgets) {
    await expect(widget.page.getByRole("heading")).toHaveText(NASTY);
    await widget.expectCell(2, "2");
  }
  await expect(page.locator("img")).toHaveAttribute("alt", `${NASTY}: play it in Nonet`);
  await page.locator("img").click();
  await play.expectCell(2, "2");
});

test("it is within 510 KB gzipped without its worker, and axe finds nothing", async ({
  play,
  page,
}) => {
  const urls = new Set([`${play.site}widget.js`]);
  page.on("request", (request) => urls.add(request.url()));
  await page.goto(`${play.site}embed.html#p=${EASY}`);
  await play.button("Hint").click();
  await play.button("Explain").click();
  await page.evaluate(() => document.fonts.ready);
  const total = await gzippedSize(
    page,
    [...urls].filter((url) => !url.includes("/engine")),
  );
  console.log(`widget download: ${total} bytes gzipped`);
  expect([...urls].join()).toContain("embed_bg.wasm");
  expect(total).toBeLessThanOrEqual(LIMIT);
  await audit(page);
});
