export type Level = "easy" | "medium" | "hard" | "expert" | "master" | "extreme";
export type Size = 4 | 6 | 8 | 9 | 12 | 16;
/** The rules that `generate` takes. Puzzles from elsewhere may have others. */
export type Rule =
  | "x"
  | "windoku"
  | "jigsaw"
  | "killer"
  | "thermo"
  | "arrow"
  | "kropki"
  | "xv"
  | "sandwich"
  | "anti-knight"
  | "anti-king";
/** A technique's id, such as `hidden-single` or `x-wing`. */
export type Technique = string;
/** Row × size + column, from 0. */
export type Cell = number;
export type Candidate = [cell: Cell, digit: number];
/** One character a cell, row by row: `.` for an empty one, `A` for 10 and `G` for 16. */
export type Grid = string;

export interface Puzzle {
  /** 81 characters if it is classic, and otherwise Nonet's one-line form. */
  puzzle: string;
  size: Size;
  /** Empty for plain Sudoku. */
  rules: string[];
}

/** What a player has done. */
export interface Progress {
  /** Their grid, which may leave out the givens. `0` is an empty cell too. */
  digits?: Grid;
  /** The candidates that they, or earlier hints, have ruled out. */
  ruled_out?: Candidate[];
}

/** One puzzle in any text that `parse` reads, or anything that these functions have returned. */
export type PuzzleInput = string | ({ puzzle: string } & Progress);

export interface Parsed extends Puzzle, Required<Progress> {
  givens: Grid;
  title: string | null;
  author: string | null;
  /** Where it starts in the text, from 1. */
  line: number;
}

export type Solved = Puzzle &
  ({ solutions: 1; solution: Grid } | { solutions: 0 | 2; solution: null });

export interface Graded extends Puzzle {
  level: Level;
  /** On Sudoku Explainer's scale. Null unless the puzzle is classic. */
  rating: number | null;
  /** This and `effort` are null if Nonet cannot explain the puzzle to its end. */
  hardest: Technique | null;
  /** It rises with the time that a person needs. */
  effort: number | null;
}

export interface Generated extends Graded {
  givens: Grid;
  solution: Grid;
}

export interface GenerateOptions {
  level?: Level;
  size?: Size;
  rules?: Rule[];
  /** The hardest technique that a classic puzzle is to need. It sets the level. */
  technique?: Technique;
  /** The exact number, for a classic puzzle. */
  givens?: number;
  symmetry?: "rotational" | "mirror" | "diagonal" | "none";
  /** The same seed gives the same puzzle within one release. */
  seed?: number | bigint;
}

export type Colour = "blue" | "amber" | "green" | "purple";

/** What to draw over the board. README.md explains the roles. */
export interface Drawing {
  cells: { cell: Cell; role: "area" | "reach" | "pattern" | "witness" | "opens" }[];
  candidates: {
    cell: Cell;
    digit: number;
    role: "key" | "extra" | "true" | "false" | "place" | "remove" | "ruled-out" | Colour;
  }[];
  links: { from: Candidate; to: Candidate; role: "strong" | "weak"; branch?: Colour }[];
  /** The sets of cells that the words call A, B, C and so on. */
  groups: Cell[][];
}

export interface Step {
  technique: Technique;
  place: Candidate[];
  remove: Candidate[];
  text: string;
  drawing: Drawing;
}

export interface Steps extends Puzzle {
  steps: Step[];
  /** Says so if they stop short, which only a variant's can. */
  unfinished?: string;
}

export interface Hint extends Puzzle, Omit<Step, "technique"> {
  status: "step" | "wrong-digit" | "wrong-elimination" | "solved" | "stuck";
  /** The position that it is for. */
  digits: Grid;
  /** Null unless it is a step. */
  technique: Technique | null;
  title: string;
  /** Where to look, without giving it away, and the cells that this speaks of. */
  nudge: string;
  area: Cell[];
  /** The entry or the elimination that is wrong. */
  mistake: Candidate | null;
  /** A chain or a net, one link at a time. */
  walk: { text: string; drawing: Drawing }[];
}

export interface LogicOptions {
  /** Whether steps may rely on the puzzle having one solution. They may by default. */
  uniqueness?: boolean;
}

export type ErrorCode =
  | "bad-option"
  /** The text is not a puzzle. */
  | "bad-puzzle"
  /** The puzzle has a rule that Nonet cannot follow. */
  | "unknown-rule"
  | "no-solution"
  | "several-solutions"
  /** No puzzle meets those options. */
  | "cannot-generate"
  | "bad-image"
  /** The package's WebAssembly or models could not be fetched or started. */
  | "load-failed"
  /** A fault in Nonet. */
  | "internal";

/** Every function rejects with one of these, and with nothing else. */
export class NonetError extends Error {
  readonly code: ErrorCode;
  /** The line of the text that is at fault, from 1. */
  readonly line: number | null;
}

/** Every puzzle in a text or a file's bytes, with any progress that it holds. */
export function parse(text: string | Uint8Array): Promise<Parsed[]>;

/** `solutions` is 2 for more than one. */
export function solve(puzzle: PuzzleInput): Promise<Solved>;

/** A new puzzle with one solution, of exactly that level. By default it is an easy classic one. */
export function generate(options?: GenerateOptions): Promise<Generated>;

export function grade(puzzle: PuzzleInput): Promise<Graded>;

/** The next step from a position, or its first mistake. */
export function hint(puzzle: PuzzleInput, options?: Progress & LogicOptions): Promise<Hint>;

/** The whole solution from the givens, as a person would find it. */
export function steps(puzzle: PuzzleInput, options?: LogicOptions): Promise<Steps>;

/** The board with its clues, as an image that needs no font. */
export function toSvg(
  puzzle: PuzzleInput,
  options?: { digits?: Grid; solution?: boolean },
): Promise<string>;
