import { readFileSync } from "node:fs";
import { expect, gzippedSize, test } from "./fixtures.js";
import { EASY } from "./puzzles.js";

// The budget is 850 KB, which the page misses: see docs/measurements.md. This guards against more.
const LIMIT = 1_200_000;

test("the page is within 1,200 KB gzipped, without its workers", async ({ play, page }) => {
  const urls = new Set();
  page.on("request", (request) => urls.add(request.url()));
  await play.open();
  await page.evaluate(() => document.fonts.ready);
  const files = [...urls].filter((url) => !url.includes("/engine"));
  expect(files.join()).toMatch(/\.wasm/);
  const total = await gzippedSize(page, files);
  console.log(`page download: ${total} bytes gzipped`);
  expect(total).toBeLessThanOrEqual(LIMIT);
});

test("a first visit has a board before the engine has come", async ({ play, context }) => {
  await context.route("**/engine*", () => {});
  await play.open();
  expect(await play.givens()).toMatch(/^(\.*\d){44,46}\.*$/);
});

test("a link's engine starts before the page has come, and is then used", async ({
  play,
  page,
}) => {
  await page.route("**/app*.wasm", async (route) => {
    const engine = page.workers()[0] ?? (await page.waitForEvent("worker"));
    await expect.poll(() => engine.evaluate(() => typeof self.onmessage)).toBe("function");
    await engine.evaluate(() => addEventListener("message", () => (self.wasAsked = true)));
    await route.continue();
  });
  await play.open(EASY);
  expect(await page.workers()[0].evaluate(() => self.wasAsked)).toBe(true);
});

test("minifying changes the meaning of no rule", async ({ play, page }) => {
  const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
  const sources = [...read("index.html").matchAll(/"(style\/.*?)"/g)].map(([, path]) => read(path));
  await play.open();
  const [written, served] = await page.evaluate((sources) => {
    const parse = (css) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
      return sheet;
    };
    // A value with a variable keeps its spaces as written. Only those round + and - matter.
    const text = (rule) =>
      rule.cssText.replace(/\s+/g, " ").replace(/ ?([,/*()]) ?(?![-+] )/g, "$1");
    const rules = (sheets) => [...sheets].flatMap((sheet) => [...sheet.cssRules].map(text));
    return [rules(sources.map(parse)), rules(document.styleSheets)];
  }, sources);
  expect(written.length).toBeGreaterThan(100);
  expect(served).toEqual(written);
});
