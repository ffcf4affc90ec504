// Times hints and new puzzles of every size and rule in Chromium. The argument is the data folder.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inBlankPage } from "./server.js";

/** Hints are timed on every puzzle whose place in its set is a multiple of this. */
const EVERY = 10;
const SEEDS = 40;

/** @type {(times: number[], share: number) => string} */
const percentile = (times, share) => {
  const sorted = times.toSorted((a, b) => a - b);
  return sorted[Math.ceil(share * times.length) - 1].toFixed(1).padStart(9);
};

await inBlankPage(async (page, version) => {
  const [sets, rules] = await page.evaluate(async () => {
    window.peer = await import("./nonet_peer.js");
    await window.peer.default();
    return [window.peer.variant_sets(), window.peer.rule_names()];
  });
  const call = (name, ...input) =>
    page.evaluate(([name, input]) => [...window.peer[name](...input)], [name, input]);

  console.log(`A new puzzle in Chromium ${version}, ms at 95%: easy, medium, hard`);
  const kinds = [...rules, "killer,x"].map((names) => [9, names.split(",")]);
  for (const [side, names] of [...kinds, [12, []], [16, []]]) {
    let row = `${side} ${names}`.padEnd(14);
    for (const level of ["easy", "medium", "hard"])
      row += percentile(await call("time_generating", side, names, level, SEEDS), 0.95);
    console.log(row);
  }

  console.log("A hint, ms: median, 99%, slowest");
  const report = (name, times) =>
    console.log(name.padEnd(14) + [0.5, 0.99, 1].map((at) => percentile(times, at)).join(""));
  const all = [];
  for (const set of sets) {
    const file = readFileSync(join(process.argv[2], "variants", `${set}.jsonl`), "utf8");
    const [lines, times] = [file.trim().split("\n"), []];
    for (const line of lines.filter((_, index) => index % EVERY === 0))
      times.push(...(await call("time_hints", line)));
    report(set, times);
    all.push(...times);
  }
  report("all", all);
}, "target/peer/site");
