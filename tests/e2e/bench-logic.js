// Times grading and hints in the release build's engine worker, in Chromium, from request to reply.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inBlankPage } from "./server.js";

const SETS = { "rated.tsv": { grade: 15, hint: 100 }, "rated-hardest.tsv": { hint: 2000 } };

/** Runs in the page. Each puzzle is graded, then finished by hints, which must agree with its solution. */
async function timeSet(puzzles) {
  const worker = new Worker("engine-loader.js");
  const run = await window.connect(worker);
  const times = { grade: [], hint: [], "hint past singles": [] };
  const ask = async (name, job) => {
    const started = performance.now();
    const reply = await run(name, job);
    return [reply, performance.now() - started];
  };
  for (const givens of puzzles) {
    const definition = [givens, {}];
    const [puzzle] = await ask("open", definition);
    times.grade.push((await ask("grade", definition))[1]);
    const digits = [...givens];
    const ruled_out = [];
    const isTrue = ([cell, digit]) => puzzle.solution[cell] === String(digit);
    while (digits.includes(".")) {
      const [hint, time] = await ask("hint", {
        puzzle: definition,
        digits: digits.join(""),
        ruled_out,
        is_proper: true,
      });
      if (!hint.place.every(isTrue) || hint.remove.some(isTrue))
        throw new Error(`a false hint for ${givens}`);
      times.hint.push(time);
      if (!/single|full-house/.test(hint.technique)) times["hint past singles"].push(time);
      for (const [cell, digit] of hint.place) digits[cell] = String(digit);
      ruled_out.push(...hint.remove);
    }
  }
  worker.terminate();
  return Object.entries(times).map(([job, all]) => {
    all.sort((a, b) => a - b);
    const at = (share) => all[Math.ceil(share * all.length) - 1];
    return [job, all.length, all.reduce((a, b) => a + b) / all.length, at(0.99), at(1)];
  });
}

function read(file) {
  const path = join(process.argv[2] ?? "../shared", "puzzles", file);
  try {
    return readFileSync(path, "utf8")
      .trim()
      .split("\n")
      .map((line) => line.slice(0, 81));
  } catch (cause) {
    throw new Error(`${path} is missing: name the data folder with --data`, { cause });
  }
}

await inBlankPage(async (page, version) => {
  const rows = {};
  for (const [file, targets] of Object.entries(SETS)) {
    for (const [job, count, ...times] of await page.evaluate(timeSet, read(file))) {
      const [mean, p99, slowest] = times.map((time) => Number(time.toFixed(1)));
      const target = targets[job] ? `${job === "grade" ? "mean" : "99%"} ${targets[job]}` : "";
      rows[`${file}: ${job}`] = { count, mean, "99%": p99, slowest, target };
    }
  }
  console.log(`Grading and hints in Chromium ${version}, ms`);
  console.table(rows);
});
