// A puzzle of each kind is played to the finish by hints, across a reload.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { ENGINES } from "./browsers.js";
import { KINDS } from "./kinds.js";
import { serveSite } from "./server.js";

/** Nonet makes no new puzzles with these clues, so they come from the lessons. */
const LESSONS =
  /^(odd-even|negative-constraint|whisper-high-low|renban-run|palindrome|between-bounds|region-sum|little-killer-sum|quadruple)\t(\S+)/gm;

function puzzles() {
  const stock = new URL("../../crates/generator/src/practice/puzzles.tsv", import.meta.url);
  const lines = [...readFileSync(stock, "utf8").matchAll(LESSONS)];
  const lessons = Object.fromEntries(lines.map(([, name, line]) => [name, line]));
  expect(Object.keys(lessons)).toHaveLength(9);
  return Object.entries({ ...KINDS, ...lessons });
}

/** Runs in the page: presses H until this many hints have been applied, or the puzzle is solved. */
function applyHints(most) {
  window.outcome = null;
  // A trap ends one task, and the rest of the page would go on without it.
  addEventListener("error", ({ error }) => (window.outcome = `${error}\n${error?.stack}`));
  const press = () => dispatchEvent(new KeyboardEvent("keydown", { key: "h", code: "KeyH" }));
  const stage = () => document.querySelector(".hint .primary")?.dataset.stage;
  const changed = (before) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (stage() === before) return;
        observer.disconnect();
        resolve();
      });
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    });
  (async () => {
    for (let presses = 0; presses < 3 * most && !document.querySelector(".finish"); presses++) {
      const next = changed(stage());
      press();
      await next;
      if (stage() === "Try again") return document.querySelector(".hint").innerText;
    }
    return document.querySelector(".finish h2")?.textContent ?? "Unfinished";
  })().then((outcome) => (window.outcome ??= outcome));
}

const labels = () => [...document.querySelectorAll(".cell")].map((cell) => cell.ariaLabel).join();

for (const name of ["Chromium", "WebKit"]) {
  test(`${name} plays a puzzle of each kind to the finish by hints`, async () => {
    test.setTimeout(400_000);
    test.skip(name === "WebKit" && process.platform !== "linux", "WebKitGTK needs Linux");
    const [site, engine] = await Promise.all([serveSite(), ENGINES[name]()]);
    try {
      const tab = await engine.newWindow();
      for (const [kind, line] of puzzles()) {
        await test.step(kind, async () => {
          await tab.goto(`${site.url}#/play?p=${line}`);
          await tab.until(true, () => Boolean(document.querySelector(".rules-card")));
          const start = await tab.run(labels);
          await tab.run(applyHints, 3);
          await tab.until("Unfinished", () => window.outcome);
          const reached = await tab.run(labels);
          expect(reached).not.toBe(start);
          await tab.reload();
          await tab.until(reached, labels);
          await tab.run(applyHints, 1000);
          await tab.until("Solved", () => window.outcome);
        });
      }
    } finally {
      await engine.close();
      site.close();
    }
  });
}
