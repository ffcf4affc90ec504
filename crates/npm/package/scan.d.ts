import type { Cell, Grid } from "./index.js";

export { NonetError } from "./index.js";

/** A JPEG, PNG, WebP, GIF or BMP file of up to 50 MB and 120 megapixels, or RGBA pixels such as an `ImageData`. */
export type Picture =
  | Blob
  | ArrayBuffer
  | Uint8Array
  | { data: Uint8Array | Uint8ClampedArray; width: number; height: number };

/** A classic 9×9 as it was read. Its grids and corners are null if no grid was found. */
export interface Scanned {
  /** With `check`, a person should compare the doubtful cells with the picture. */
  status: "sure" | "check" | "failed";
  /** The printed digits. */
  givens: Grid | null;
  /** Those and the handwritten ones, right or wrong. */
  digits: Grid | null;
  solution: Grid | null;
  doubtful: Cell[];
  /** The cells that were changed so that the givens have one solution. */
  repaired: Cell[];
  /** Each cell's pencil marks. */
  marks: Record<Cell, number[]>;
  unread_marks: Cell[];
  /** Which of the picture's puzzles this is, from 1, and how many it has. */
  number: number;
  puzzles: number;
  /** In pixels, clockwise from the puzzle's top left. */
  corners: [x: number, y: number][] | null;
  /** Why it failed. */
  advice:
    | "no-grid"
    | "cut-off"
    | "blurred"
    | "empty"
    | "not-classic"
    | "no-solution"
    | "several-solutions"
    | null;
  corner_network: boolean;
}

/** The picture's likeliest puzzle. */
export function scan(picture: Picture): Promise<Scanned>;

/** Every puzzle in it, in reading order. */
export function scanAll(picture: Picture): Promise<Scanned[]>;
