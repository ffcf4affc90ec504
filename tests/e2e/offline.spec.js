import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test as base, downloaded, expect } from "./fixtures.js";
import { EASY, MEDIUM } from "./puzzles.js";
import { ScanPage } from "./scan-page.js";
import { PlayPage } from "./play-page.js";
import { CUT, serveSite } from "./server.js";

const built = (name) => readFileSync(new URL(`../../dist/${name}`, import.meta.url), "utf8");
const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const isKept = (page) => page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((settled) => (installing.onstatechange = settled));
    return installing.state;
  });

/** Each test has a host of its own, which it can change or shut down. */
const test = base.extend({
  host: async ({ origins }, use) => {
    const host = await serveSite();
    origins.push(new URL(host.url).origin);
    await use(host);
    host.close();
  },
  play: ({ page, host }, use) => use(new PlayPage(page, host.url)),
});
test.use({ serviceWorkers: "allow" });

/** The files by which a next release differs: a mark on its page, and the list that names the page. */
function nextRelease() {
  const page = built("index.html").replace("<html ", "<html data-next ");
  const list = built("service-worker.js").replace(sha256(built("index.html")), sha256(page));
  return { "/index.html": page, "/service-worker.js": list.replace(/"version":"/, "$&next") };
}

test("after one visit, play, hints, lessons and print work with the host gone", async ({
  play,
  page,
  host,
}) => {
  await play.open(EASY);
  await isKept(page);
  host.close();
  await play.reload();
  expect(await play.explain()).toBe("Hidden single");
  await play.newGame("Master");
  await play.bring("paste", MEDIUM);
  await expect.poll(() => play.givens()).toBe(MEDIUM);
  await page.goto(`${host.url}#/learn/x-wing`);
  await play.button("Practise").click();
  await expect(page.getByText("Select a cell")).toBeVisible();
  await page.goto(`${host.url}#/print`);
  const pdf = await downloaded(page, () => play.button("Make PDF").click());
  expect(pdf.subarray(0, 4).toString()).toBe("%PDF");
  expect(host.requests.join()).not.toContain("scanner");
});

for (const [way, fetchIt] of Object.entries({
  "fetched from Settings": async (play) => {
    await play.menu("Settings");
    await play.button("Download").click();
  },
  used: async (play) => {
    await (await new ScanPage(play).open()).choose("newspaper.jpg");
    await play.goTo("Play");
    await expect
      .poll(() => play.page.evaluate(() => window.nonetOffline.keepScanner(false)))
      .toBe(true);
    await play.menu("Settings");
  },
})) {
  test(`the scanner works offline once it has been ${way}`, async ({ play, page, host }) => {
    await play.open(EASY);
    await fetchIt(play);
    await expect(play.dialog).toContainText("Kept on this device");
    await isKept(page);
    host.close();
    await play.reload();
    await (await new ScanPage(play).open()).choose("small.png");
    await expect(play.button("Play on")).toBeEnabled();
  });
}

test("an update arrives whole, asks first, and keeps the game", async ({ play, page, host }) => {
  await play.open(EASY);
  await isKept(page);
  await play.type(2, "2");

  // Half of it is on the host.
  Object.assign(host.replaced, nextRelease(), { "/index.html": undefined });
  expect(await lookForUpdate(page)).toBe("redundant");
  await expect(play.button("Update")).toBeHidden();

  Object.assign(host.replaced, nextRelease());
  expect(await lookForUpdate(page)).toBe("installed");
  await play.button("Later").click();
  await play.reload();
  await expect(page.locator("html")).not.toHaveAttribute("data-next");

  host.close();
  await play.type(3, "9");
  await play.button("Update").click();
  await expect(page.locator("html")).toHaveAttribute("data-next");
  await play.expectCell(2, "2");
  await play.expectCell(3, "9");
  expect(await play.explain()).toMatch(/single|house/);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("an update whose handover stalls still arrives", async ({ play, page, host }) => {
  await play.open(EASY);
  await isKept(page);
  await play.type(2, "2");
  Object.assign(host.replaced, nextRelease());
  await lookForUpdate(page);
  await page.evaluate(() => (ServiceWorker.prototype.postMessage = () => {}));
  await play.button("Update").click();
  await expect(page.locator("html")).toHaveAttribute("data-next");
  await play.expectCell(2, "2");
});

test("a host that adds to its pages still gets an offline copy", async ({ play, page, host }) => {
  for (const name of ["index.html", "embed.html"])
    host.replaced[`/${name}`] = built(name).replace("<head>", "<head>\n<!-- Hosted by us -->");
  await play.open(EASY);
  await isKept(page);
  host.close();
  await play.reload();
});

for (const file of ["/service-worker.js", "/documents.js"]) {
  test(`if ${file} fails on a first visit, the copy is tried again`, async ({ play, host }) => {
    host.replaced[file] = CUT;
    await play.open(EASY);
    await play.menu("Settings");
    await expect(play.dialog).toContainText("Not ready: the download failed");
    delete host.replaced[file];
    await expect(play.dialog).toContainText("Ready: play");
    host.close();
    await play.reload();
  });
}

test("it can be installed", async ({ play, page, context }) => {
  await play.open();
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send("Page.getAppManifest");
  const { display, icons } = JSON.parse(data);
  expect([errors, display]).toEqual([[], "standalone"]);
  for (const { src } of icons) expect((await page.request.get(play.site + src)).ok()).toBe(true);
});

test("once installed, it asks at once for its games to be kept", async ({ play, page }) => {
  await page.addInitScript(() => (navigator.storage.persist = () => (window.asked = true)));
  await play.open();
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  await page.addInitScript(() => {
    window.matchMedia = (query) => ({ matches: query.includes("standalone") });
  });
  await play.reload();
  expect(await page.evaluate(() => window.asked)).toBe(true);
});

test("no request in any flow carries a puzzle or a photo", async ({ play, page, host }) => {
  test.slow();
  await play.open(EASY);
  await play.explain();
  await play.newGame("Daily hard");
  await play.bring("paste", MEDIUM);
  await expect.poll(() => play.givens()).toBe(MEDIUM);
  await play.menu("Share");
  await downloaded(page, () => play.button("Save PNG").click());
  await play.press("Escape");
  await play.menu("Embed");
  await expect(page.frameLocator("iframe").getByRole("gridcell")).toHaveCount(81);
  await page.goto(`${host.url}#/print?p=${MEDIUM}`);
  await downloaded(page, () => play.button("Make PDF").click());
  await page.goto(`${host.url}#/learn/x-wing`);
  await play.button("Play on from here").click();
  await expect(play.button("Hint")).toBeVisible();
  await (await new ScanPage(play).open()).choose("handwritten.jpg");
  await play.button("Check my work").click();
  await isKept(page);

  // The host's own log, which has the workers' requests too: only names of files, and builds.
  expect(host.requests.join()).toContain("cells.onnx");
  for (const line of host.requests) {
    expect(line).toMatch(/^GET \/[\w./-]{0,40}(\?v=\w{1,16}(&attempt=\d)?)? /);
    expect(line).not.toMatch(/[\d.]{81}|content-length|cookie/);
  }
});

test("the policy stops the page and the widget from reaching another origin", async ({
  play,
  page,
  site,
  host,
}) => {
  for (const name of ["index.html", "embed.html"]) {
    await page.goto(host.url + name);
    await expect(play.cells).toHaveCount(81);
    const blocked = await page.evaluate(async (other) => {
      const violation = new Promise((resolve) =>
        addEventListener("securitypolicyviolation", resolve),
      );
      await fetch(other, { mode: "no-cors" }).catch(() => {});
      return (await violation).effectiveDirective;
    }, site);
    expect(blocked).toBe("connect-src");
    expect(built(name).match(/Content-Security-Policy" content="([^"]*)/)[1]).not.toMatch(
      /http|\*|data:|'unsafe-eval'/,
    );
    await expect(page.locator('meta[name="referrer"]')).toHaveAttribute("content", "no-referrer");
  }
});
