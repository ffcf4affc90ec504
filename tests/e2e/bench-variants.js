// Runs benches/peer's race on variants in Chromium. The argument is the data folder.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inBlankPage } from "./server.js";

const read = (name) => readFileSync(join(process.argv[2], "variants", name), "utf8");

await inBlankPage(async (page, version) => {
  const sets = await page.evaluate(async () => {
    window.peer = await import("./nonet_peer.js");
    await window.peer.default();
    return window.peer.variant_sets();
  });
  const input = [sets.map((set) => read(`${set}.jsonl`)), read("peer.tsv")];
  const table = await page.evaluate((input) => window.peer.race_variants(...input), input);
  console.log(`Variants, in Chromium ${version}\n${table}`);
}, "target/peer/site");
