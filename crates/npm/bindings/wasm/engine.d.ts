// What wasm-bindgen makes of `src/bin/engine.rs`, so that the package is type-checked without a build.
export default function start(options: { module_or_path: BufferSource }): Promise<unknown>;
export function parse(text: Uint8Array): string;
export function solve(puzzle: string): string;
export function generate(options: string): string;
export function grade(puzzle: string): string;
export function steps(puzzle: string, uniqueness: boolean): string;
export function hint(puzzle: string, progress: string, uniqueness: boolean): string;
export function to_svg(puzzle: string, progress: string, isSolved: boolean): string;
