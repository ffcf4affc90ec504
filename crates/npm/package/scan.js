// `scan.d.ts` documents these.
import { NonetError, caller, readFile } from "./runtime.js";
import start, { Scanner } from "./wasm/scan.js";

export { NonetError };

const call = caller(async () => {
  // Each address is written out, so that a bundler finds the file.
  const [code, cells, corners, marks] = await Promise.all([
    readFile(new URL("./wasm/scan_bg.wasm", import.meta.url)),
    readFile(new URL("./models/cells.onnx", import.meta.url)),
    readFile(new URL("./models/corners.onnx", import.meta.url)),
    readFile(new URL("./models/marks.onnx", import.meta.url)),
  ]);
  await start({ module_or_path: code });
  return new Scanner(cells, corners, marks);
});

/**
 * @param {import("./scan.js").Picture} picture
 * @param {boolean} all
 * @returns {Promise<import("./scan.js").Scanned[]>}
 */
async function read(picture, all) {
  const source = picture instanceof Blob ? await picture.arrayBuffer() : picture;
  if (source instanceof ArrayBuffer || source instanceof Uint8Array)
    return call((scanner) => scanner.read_file(new Uint8Array(source), all));
  if (!ArrayBuffer.isView(source?.data))
    throw new NonetError("bad-image", "a picture is a file's bytes, a Blob or an ImageData");
  const { data, width, height } = source;
  return call((scanner) => scanner.read_pixels(new Uint8Array(data), width, height, all));
}

/** @type {typeof import("./scan.js").scan} */
export const scan = async (picture) => (await read(picture, false))[0];

/** @type {typeof import("./scan.js").scanAll} */
export const scanAll = (picture) => read(picture, true);
