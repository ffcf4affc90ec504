// Times the release build's engine worker in Chromium, from request to reply.
import { inBlankPage } from "./server.js";

const PUZZLES = 500;
const TARGETS_MS = { easy: 50, medium: 50, hard: 50, expert: 300, master: "", extreme: "" };

/** Runs in the page. Each puzzle is sent back to be solved and graded, outside the timing. */
async function timeLevel([level, count]) {
  const worker = new Worker("engine-loader.js");
  const run = await window.connect(worker);
  const times = [];
  for (let seed = 0; seed < count; seed++) {
    const started = performance.now();
    const made = await run("generate", { recipe: { level, symmetry: "rotational" }, seed });
    times.push(performance.now() - started);
    const graded = await run("open", made.definition);
    if (graded.level !== level || graded.solution !== made.solution) {
      throw new Error(`${made.definition[0]} is not a proper ${level} puzzle`);
    }
  }
  worker.terminate();
  return times.sort((a, b) => a - b);
}

await inBlankPage(async (page, version) => {
  const rows = {};
  for (const [level, target] of Object.entries(TARGETS_MS)) {
    const times = await page.evaluate(timeLevel, [level, PUZZLES]);
    const at = (share) => Number(times[Math.ceil(share * PUZZLES) - 1].toFixed(1));
    rows[level] = { median: at(0.5), "95%": at(0.95), slowest: at(1), "target for 95%": target };
  }
  console.log(`Generating in Chromium ${version}, ms, ${PUZZLES} puzzles a level`);
  console.table(rows);
});
