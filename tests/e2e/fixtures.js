import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { PlayPage } from "./play-page.js";
import { serveSite } from "./server.js";

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export async function gzippedSize(page, urls) {
  let total = 0;
  for (const url of urls) total += gzipSync(await (await page.request.get(url)).body()).length;
  return total;
}

/** The contents of the file that the action downloads. */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return readFileSync(await download.path());
}

/** Asserts that axe finds nothing, and that nothing is wider than the screen. */
export async function audit(page, state) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.map(({ id, nodes: [node] }) => [id, node.html, node.failureSummary]);
  expect.soft(found, state).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, state).toBe(page.viewportSize().width);
}

/** Every test also fails on an uncaught error, or on a request to another origin. */
export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    async ({}, use) => {
      const { url, close } = await serveSite();
      await use(url);
      close();
    },
    { scope: "worker" },
  ],
  /** Where requests may go. A test that starts a server of its own adds it. */
  origins: ({ site }, use) => use([new URL(site).origin]),
  /** No test can switch this off. */
  strayRequests: [
    async ({ context, origins }, use) => {
      const stray = [];
      context.on("request", (request) => {
        if (!origins.includes(new URL(request.url()).origin)) stray.push(request.url());
      });
      await use();
      expect(stray).toEqual([]);
    },
    { auto: true },
  ],
  /** A test that causes uncaught errors on purpose calls this with a pattern for their messages. */
  allowErrors: [
    async ({ context }, use) => {
      const [errors, allowed] = [[], []];
      context.on("weberror", (failure) => errors.push(failure.error().message));
      await use((pattern) => allowed.push(pattern));
      expect(errors.filter((error) => !allowed.some((pattern) => pattern.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
  play: ({ page, site }, use) => use(new PlayPage(page, site)),
});
