// Times the npm package in Node beside sudoku-gen and sudoku-core, in one run.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import * as core from "sudoku-core";
import { getSudoku } from "sudoku-gen";
import { installPackage } from "./installed-package.js";

const COUNT = 50;
/** A library that is slower than this makes fewer. */
const MOST_MS = 5000;
/** One puzzle may take sudoku-core many minutes. */
const LONGEST_MS = 30_000;
const LEVELS = ["easy", "medium", "hard", "expert"];

const project = installPackage();
const nonet = await import(pathToFileURL(join(project, "node_modules/nonet-sudoku/index.js")));
const started = performance.now();
await nonet.generate();
console.log(
  `Node ${process.version}; Nonet's first call takes ${(performance.now() - started).toFixed(0)} ms`,
);
rmSync(project, { recursive: true });

const toBoard = (line) => [...line].map((cell) => Number(cell) || null);
const toLine = (board) => board.map((digit) => digit ?? ".").join("");

/** Each item's result, and the mean time for one. */
async function timed(items, run) {
  const [results, start] = [[], performance.now()];
  for (const item of items) if (performance.now() - start < MOST_MS) results.push(await run(item));
  return [results, (performance.now() - start) / results.length];
}

const makers = {
  Nonet: async (level, seed) => (await nonet.generate({ level, seed })).puzzle,
  "sudoku-gen": (level) => getSudoku(level).puzzle.replaceAll("-", "."),
  "sudoku-core": (level) =>
    toLine(runInNewContext("core.generate(level)", { core, level }, { timeout: LONGEST_MS })),
};
const [making, solving] = [[], []];
for (const level of LEVELS) {
  let own;
  for (const [maker, make] of Object.entries(makers)) {
    const seeds = [...Array(COUNT).keys()];
    const [puzzles, ms] = await timed(seeds, (seed) => make(level, seed)).catch((error) => {
      if (error.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
      making.push({ level, maker, ms: `over ${LONGEST_MS}` });
      return [];
    });
    if (!puzzles) continue;
    own ??= ms;
    const [solved, nonetMs] = await timed(puzzles, nonet.solve);
    const [grades] = await timed(
      puzzles.filter((_, index) => solved[index].solution),
      nonet.grade,
    );
    making.push({
      level,
      maker,
      ms: ms.toPrecision(3),
      "× Nonet's": (ms / own).toPrecision(2),
      made: puzzles.length,
      proper: grades.length,
      "different efforts": new Set(grades.map(({ effort }) => effort)).size,
      "at Nonet's level": grades.filter((grade) => grade.level === level).length,
    });
    const [boards, coreMs] = await timed(puzzles, (puzzle) => core.solve(toBoard(puzzle)).board);
    solving.push({
      puzzles: `${maker}, ${level}`,
      "Nonet ms": nonetMs.toPrecision(3),
      "sudoku-core ms": coreMs.toPrecision(3),
      ratio: (coreMs / nonetMs).toFixed(0),
      "sudoku-core tries": boards.length,
      "sudoku-core solves": boards.filter(
        (board, at) => board && toLine(board) === solved[at].solution,
      ).length,
    });
  }
}
console.log(`Generating up to ${COUNT} puzzles a level. Nonet's time includes rating each.`);
console.table(making);
console.log("Solving them. sudoku-gen has no solver.");
console.table(solving);
