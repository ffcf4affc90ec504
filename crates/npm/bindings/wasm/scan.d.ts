// What wasm-bindgen makes of `src/bin/scan.rs`, so that the package is type-checked without a build.
export default function start(options: { module_or_path: BufferSource }): Promise<unknown>;
export class Scanner {
  constructor(cells: Uint8Array, corners: Uint8Array, marks: Uint8Array);
  read_file(file: Uint8Array, all: boolean): string;
  read_pixels(rgba: Uint8Array, width: number, height: number, all: boolean): string;
}
