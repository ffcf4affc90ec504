import { readFileSync } from "node:fs";

// Made by Nonet. Tests name cells of EASY by number, so it must stay as it is.
export const EASY =
  "37..6.58..46135...19.728..396.....3.51.246.98.2.....642..319.56...65782..59.8..17";
export const EASY_SOLUTION =
  "372964581846135972195728643964871235513246798728593164287319456431657829659482317";
export const MEDIUM =
  "6.2.3.4597.4..2....5.68.......5..8.12...6...78.3..7.......75.1....4..5.3548.1.7.6";
export const SKYSCRAPER =
  "..9.8........5.71....416..51..84..3...3.6....26...7.....19..3.........6..75...9.4";

const EXAMPLES = readFileSync(
  new URL("../../crates/logic/src/examples.tsv", import.meta.url),
  "utf8",
);

export const TECHNIQUES = EXAMPLES.match(/^[\w-]+(?=\t)/gm);

/** A lesson's puzzle, whose hardest step is this technique. */
export function example(technique) {
  return Object.fromEntries(EXAMPLES.split("\n").map((line) => line.split("\t")))[technique];
}
