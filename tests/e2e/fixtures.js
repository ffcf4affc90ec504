import { gzipSync } from "node:zlib";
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
  /** Uncaught errors and stray requests. A test that expects some empties the list. */
  faults: async ({ context, site }, use) => {
    const faults = [];
    context.on("weberror", (failure) => faults.push(failure.error().message));
    context.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(site).origin)
        faults.push(`request to ${request.url()}`);
    });
    await use(faults);
    expect(faults).toEqual([]);
  },
  play: async ({ page, site, faults }, use) => {
    expect(faults).toEqual([]);
    await use(new PlayPage(page, site));
  },
});
