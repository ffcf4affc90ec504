// `index.d.ts` documents these.
import { NonetError, caller, readFile } from "./runtime.js";
import start, * as engine from "./wasm/engine.js";

export { NonetError };

const call = caller(async () =>
  start({ module_or_path: await readFile(new URL("./wasm/engine_bg.wasm", import.meta.url)) }),
);

/** @param {import("./index.js").PuzzleInput} puzzle */
function textOf(puzzle) {
  const text = typeof puzzle === "string" ? puzzle : puzzle?.puzzle;
  if (typeof text === "string") return text;
  throw new NonetError("bad-puzzle", "a puzzle is a text, or an object with one as its `puzzle`");
}

/**
 * The options' digits and eliminations, or else those that the puzzle's object has, as JSON.
 * @param {import("./index.js").PuzzleInput} puzzle
 * @param {import("./index.js").Progress} options
 */
function progressOf(puzzle, options) {
  const { digits, ruled_out } = { ...(typeof puzzle === "string" ? {} : puzzle), ...options };
  return JSON.stringify({ digits, ruled_out });
}

/**
 * A misspelt option is refused, since leaving it out would give a wrong answer in silence.
 * @template {object} Options
 * @param {Options} options
 * @param {(keyof Options)[]} names
 */
function checked(options, names) {
  if (typeof options !== "object" || !options)
    throw new NonetError("bad-option", "options are an object");
  const unknown = Object.keys(options).find((name) => !names.some((own) => own === name));
  if (!unknown) return options;
  throw new NonetError("bad-option", `there is no option ${unknown}, only ${names.join(", ")}`);
}

/** @type {typeof import("./index.js").parse} */
export const parse = (text) =>
  call(() =>
    engine.parse(text instanceof Uint8Array ? text : new TextEncoder().encode(textOf(text))),
  );

/** @type {typeof import("./index.js").solve} */
export const solve = (puzzle) => call(() => engine.solve(textOf(puzzle)));

/** @type {typeof import("./index.js").generate} */
export const generate = (options = {}) =>
  call(() => {
    checked(options, ["level", "size", "rules", "technique", "givens", "symmetry", "seed"]);
    const seed = options.seed ?? crypto.getRandomValues(new BigUint64Array(1))[0];
    return engine.generate(JSON.stringify({ ...options, seed: String(seed) }));
  });

/** @type {typeof import("./index.js").grade} */
export const grade = (puzzle) => call(() => engine.grade(textOf(puzzle)));

/** @type {typeof import("./index.js").hint} */
export const hint = (puzzle, options = {}) =>
  call(() => {
    const { uniqueness = true } = checked(options, ["digits", "ruled_out", "uniqueness"]);
    return engine.hint(textOf(puzzle), progressOf(puzzle, options), uniqueness);
  });

/** @type {typeof import("./index.js").steps} */
export const steps = (puzzle, options = {}) =>
  call(() => engine.steps(textOf(puzzle), checked(options, ["uniqueness"]).uniqueness ?? true));

/** @type {typeof import("./index.js").toSvg} */
export const toSvg = (puzzle, options = {}) =>
  call(() => {
    const { solution = false } = checked(options, ["digits", "solution"]);
    return engine.to_svg(textOf(puzzle), progressOf(puzzle, options), solution);
  });
