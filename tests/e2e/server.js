// Serves the release build on loopback under a sub-path, as a static host would.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import sirv from "sirv";
import { defineConnect } from "./bench-worker.js";

const ROOT = new URL("../../", import.meta.url);
const PREFIX = "/games/nonet";

/** In `replaced`, this breaks the connection. */
export const CUT = Symbol();

/**
 * Starts on a free port. It logs `requests`, and serves what is put in `replaced` by its path, with
 * any `headers`. A file with a `.gz` beside it is sent compressed.
 */
export async function serveSite(folder = "dist") {
  const files = sirv(fileURLToPath(new URL(folder, ROOT)), { dev: true, gzip: true });
  const [requests, replaced, headers] = [[], {}, {}];
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${PREFIX}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(PREFIX.length);
    requests.push(`${request.method} ${request.url} ${JSON.stringify(request.headers)}`);
    const [path] = request.url.split("?");
    if (replaced[path] === CUT) return request.socket.destroy();
    if (!replaced[path]) return files(request, response);
    const type = path.endsWith(".js") ? "text/javascript" : "text/html";
    response.writeHead(200, { "content-type": type, ...headers }).end(replaced[path]);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  const url = `http://127.0.0.1:${server.address().port}${PREFIX}/`;
  return { url, close, requests, replaced, headers };
}

/** `cargo xtask` finds the browser and names it in CHROMIUM, and for the tests any headless shell too. */
export const launchOptions = { executablePath: process.env.CHROMIUM_SHELL ?? process.env.CHROMIUM };

/** Runs `use(page, browserVersion)` on a page that is at the site's address, but is not the app. */
export async function inBlankPage(use, folder) {
  const site = await serveSite(folder);
  site.replaced["/blank"] = "<!doctype html>";
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${site.url}blank`);
    await page.evaluate((url) => history.replaceState(null, "", url), site.url);
    await page.evaluate(defineConnect);
    await use(page, browser.version());
  } finally {
    await browser.close();
    site.close();
  }
}
