// What a host can do with the widget: style it, choose its controls, and save and load its game.
import { readFileSync } from "node:fs";
import { element, frame, heard, test } from "./blog.js";
import { ENGINES } from "./browsers.js";
import { audit, expect } from "./fixtures.js";
import { KINDS } from "./kinds.js";
import { EASY, EASY_SOLUTION, MEDIUM } from "./puzzles.js";
import { serveSite } from "./server.js";

const call = (page, method, argument) =>
  page
    .locator("nonet-sudoku")
    .evaluate((host, [name, value]) => host[name](value).catch(String), [method, argument]);

test("it takes its host's colours and web font, and follows them without losing the game", async ({
  blog,
  site,
  page,
}) => {
  const font = readFileSync(new URL("../../assets/fonts/serif.woff2", import.meta.url), "base64");
  const style = `<style>
    @font-face { font-family: "House Serif"; src: url(data:font/woff2;base64,${font}) }
    body { background: oklch(0.97 0.02 90); color: rgb(60 30 10); font-family: "House Serif", serif }
    body.night { --nonet-background: midnightblue; --nonet-color: #fec }</style>`;
  const [own, inheriting] = await blog(
    style +
      element(site, `puzzle="${EASY}"`, `background="inherit" color="inherit" font="inherit"`),
  );
  const html = inheriting.page.locator("html");
  await expect(html).toHaveCSS("background-color", "rgb(250, 245, 230)");
  await expect(html).toHaveCSS("color", "rgb(60, 30, 10)");
  await expect(inheriting.cell(0)).toHaveCSS("font-family", /^"House Serif"/);
  const loaded = () =>
    [...document.fonts]
      .filter((face) => face.status === "loaded")
      .map((face) => face.family)
      .join();
  await expect.poll(() => html.evaluate(loaded)).toContain("House Serif");

  await own.type(2, "2");
  await page.evaluate(() => document.body.classList.add("night"));
  await expect(own.page.locator("html")).toHaveCSS("background-color", "rgb(25, 25, 112)");
  await expect(own.page.locator("html")).toHaveCSS("color", "rgb(255, 238, 204)");
  await own.button("Undo").click();
  await own.expectCell(2, "empty");
  await page
    .locator("nonet-sudoku")
    .first()
    .evaluate((host) => host.setAttribute("color", "bluish"));
  await expect(own.page.getByRole("alert")).toContainText("color must be a colour");
  await page
    .locator("nonet-sudoku")
    .first()
    .evaluate((host) => host.removeAttribute("color"));
  await expect(own.page.getByRole("alert")).toHaveCount(0);
});

test("it stays legible whatever the colours", async ({ play, page }) => {
  for (const colours of [
    "background=777&color=888",
    "background=e00&accent=f00",
    "background=ff0&color=fff&theme=dark",
    "color=eee",
  ]) {
    await page.goto(`${play.site}embed.html?${colours}#p=${EASY}&clock`);
    await play.type(2, "7");
    await play.type(3, "Control+4");
    await audit(page, colours);
    await play.button("Hint").click();
    await play.button("Explain").click();
    await audit(page, `${colours}, with a hint`);
  }
});

test("controls can be hidden, and each level that the reader chooses keeps its game", async ({
  blog,
  site,
}) => {
  const html =
    element(site, `level-choice clock check="off" open-link="off" style="width:280px"`) +
    frame(site, `#p=${EASY}&level-choice`);
  let [fixed, widget] = await blog(html, "127.0.0.1");
  await expect(fixed.button("Check")).toBeVisible();
  await expect(fixed.page.getByRole("combobox").or(fixed.page.getByRole("timer"))).toHaveCount(0);
  await expect(widget.page.getByRole("timer")).toHaveText("0:00");
  await expect(widget.button("Check").or(widget.page.getByRole("link"))).toHaveCount(0);
  const games = {};
  for (const level of ["Easy", "Hard"]) {
    await widget.page.getByRole("combobox", { name: "Level" }).selectOption(level);
    await expect(widget.page.getByRole("heading")).toContainText(level);
    await widget.type((await widget.givens()).indexOf("."), "5");
    games[level] = await widget.digits();
  }
  [, widget] = await blog(html, "127.0.0.1");
  await expect.poll(() => widget.digits()).toBe(games.Hard);
  await widget.page.getByRole("combobox").selectOption("Easy");
  await expect.poll(() => widget.digits()).toBe(games.Easy);
});

test("time and hints add up over visits", async ({ blog, site, page }) => {
  const html = element(site, `puzzle="${EASY}" clock`);
  let [widget] = await blog(html, "127.0.0.1");
  await call(page, "load", { total_seconds: 600 });
  for (const name of ["Hint", "Explain", "Apply"]) await widget.button(name).click();
  [widget] = await blog(html, "127.0.0.1");
  await expect(widget.page.getByRole("timer")).toHaveText(/^10:/);
  for (const name of ["Hint", "Explain", "Apply"]) await widget.button(name).click();
  await widget.fill(EASY_SOLUTION);
  await expect
    .poll(() => heard(page, "solved"))
    .toMatchObject([{ hints: 1, total_hints: 2, solved: true }]);
  const [{ seconds, total_seconds }] = await heard(page, "solved");
  expect(total_seconds - seconds).toBeGreaterThanOrEqual(600);
});

test("a site saves a position from an event, and gives it back by attribute or by method", async ({
  blog,
  site,
  page,
}) => {
  let [widget] = await blog(element(site, `puzzle="${EASY}"`));
  await widget.type(2, "2");
  await widget.type(3, "Control+4");
  await expect.poll(() => heard(page, "change")).toHaveLength(2);
  const saved = (await heard(page, "change"))[1];
  [widget] = await blog(element(site, `puzzle="${saved.puzzle}" progress="${saved.progress}"`));
  await widget.expectCell(3, "empty, centre notes 4");

  [widget] = await blog(element(site, `puzzle="${MEDIUM}"`));
  expect(await call(page, "load", saved)).toMatchObject({
    puzzle: saved.puzzle,
    progress: saved.progress,
  });
  expect(await call(page, "load", { puzzle: "123" })).toContain("81 cells");
  expect(await call(page, "load", { puzzle: ".".repeat(81) })).toContain("more than one solution");
  expect(await call(page, "load", { total_hints: -1 })).toContain("whole numbers");
  await widget.expectCell(2, "2");
  expect(await call(page, "reset")).toMatchObject({
    puzzle: saved.puzzle,
    progress: "",
    total_seconds: 0,
  });
  await widget.expectCell(2, "empty");
  await call(page, "load", { puzzle: KINDS["6×6"] });
  await expect(widget.cells).toHaveCount(36);
  await widget.type(0, "2");
  await expect.poll(async () => (await heard(page, "change")).at(-1).progress).toMatch(/^e=2/);
  await page.locator("nonet-sudoku").evaluate((host) => (host.lang = "es"));
  await expect(widget.cell(0)).toHaveAccessibleName("Fila 1, columna 1, 2");
  await expect(widget.cells).toHaveCount(36);
});

// Playwright turns partitioning off, so this drives the browsers without it.
for (const name of ["Chromium", "Firefox", "WebKit"]) {
  test(`${name} plays on another site, with storage apart from Nonet's own`, async () => {
    test.skip(name === "WebKit" && process.platform !== "linux", "WebKitGTK needs Linux");
    const [site, blog, engine] = await Promise.all([serveSite(), serveSite(), ENGINES[name]()]);
    const page = `<!doctype html>${element(site.url, `puzzle="${EASY}"`)}`;
    [site.replaced["/post"], blog.replaced["/post"]] = [page, page];
    const elsewhere = `${blog.url.replace("127.0.0.1", "localhost")}post`;
    const progress = async () => (await document.querySelector("nonet-sudoku").read()).progress;
    try {
      const tab = await engine.newWindow();
      await tab.goto(elsewhere);
      await tab.until("", progress);
      const entry = `e=${"002".padEnd(81, "0")}`;
      await tab.run((own) => document.querySelector("nonet-sudoku").load({ progress: own }), entry);
      await tab.reload();
      await tab.until(entry, progress);
      await tab.goto(`${site.url}post`);
      await tab.until("", progress);
    } finally {
      await engine.close();
      [site, blog].forEach((server) => server.close());
    }
  });
}
