// Times the release build's Transformer in Chromium: a whole puzzle, unaided, a message a token.
import { execFileSync } from "node:child_process";
import { inBlankPage } from "./server.js";

const PUZZLES = 41;

/** Runs in the page. */
async function timePuzzles(puzzles) {
  const run = await window.connect(new Worker("neural-loader.js"));
  const runs = [];
  for (const puzzle of puzzles) {
    const [tokens, started] = [[], performance.now()];
    for (;;) {
      const prediction = await run("predict", { puzzle, mode: "unaided", tokens });
      if (!prediction) break;
      tokens.push(prediction.token);
    }
    runs.push({ tokens, time: performance.now() - started });
  }
  return runs;
}

/** The grid that a transcript leaves. */
function replay(puzzle, tokens) {
  let grid = [...puzzle];
  const before = [];
  for (const token of tokens) {
    if (token.level) before.push([...grid]);
    if (token === "dead-end") grid = before.pop() ?? grid;
    if (token.act !== undefined) grid[Math.floor(token.act / 9)] = (token.act % 9) + 1;
  }
  return grid.join("");
}

const words = `run --quiet --locked --package nonet-generator --example minimal -- ${PUZZLES}`;
const lines = execFileSync("cargo", words.split(" "), { encoding: "utf8" }).trim().split("\n");
const made = lines.map((line) => line.split("\t"));

await inBlankPage(async (page, version) => {
  const puzzles = made.map(([puzzle]) => puzzle);
  const runs = await page.evaluate(timePuzzles, puzzles);
  const right = runs.filter(
    ({ tokens }, index) => replay(puzzles[index], tokens) === made[index][1],
  );
  const times = runs.map(({ time }) => Math.round(time)).sort((a, b) => a - b);
  console.log(`The Transformer in Chromium ${version}: ${right.length} of ${PUZZLES} solved`);
  console.log(`median ${times[(PUZZLES - 1) / 2]} ms (target 2,000); slowest ${times.at(-1)} ms`);
});
