// A page on another site, with widgets in it.
import { createServer } from "node:http";
import { test as base } from "./fixtures.js";
import { PlayPage } from "./play-page.js";

/** `blog(html)` shows the HTML on a second origin, and gives each of its widgets as a player meets it. */
export const test = base.extend({
  blog: async ({ page, site, origins }, use) => {
    let body = "";
    const server = createServer((_, response) => {
      response.writeHead(200, { "content-type": "text/html; charset=utf-8" });
      response.end(`<!doctype html><html lang="en"><title>Blog</title><link rel="icon" href="data:,">
        <script>heard = []; for (const type of ["ready", "resize", "progress", "change", "solved"])
          addEventListener("nonet-" + type, (event) => heard.push(event.detail))</script>
        <input autofocus aria-label="Search">${body}`);
    });
    await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
    await use(async (html, name = "localhost") => {
      const origin = `http://${name}:${server.address().port}`;
      origins.push(origin);
      body = html;
      await page.goto(origin);
      const frames = await page.locator("iframe").all();
      return frames.map((frame) =>
        Object.assign(new PlayPage(frame.contentFrame(), site), {
          press: (key) => page.keyboard.press(key),
        }),
      );
    });
    server.closeAllConnections();
    server.close();
  },
});

export const element = (site, ...attributes) =>
  `<script src="${site}widget.js"></script>` +
  attributes.map((each) => `<nonet-sudoku ${each}></nonet-sudoku>`).join("");
export const frame = (site, options, more = "") =>
  `<iframe src="${site}embed.html${options}" width="420" height="690" ${more}></iframe>`;
export const heard = (page, type) =>
  page.evaluate((wanted) => window.heard.filter((message) => message.type === wanted), type);
