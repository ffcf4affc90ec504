// The scanner worker. It downloads the scanner, decodes pictures with the browser's own decoders,
// and hands their pixels to the Rust code.
/* global loadTract, serve */
importScripts(`envelope.js${location.search}`, `tract.js${location.search}`);

/** Pictures are scaled down to this longer side before wasm sees them: its memory never shrinks. */
const READ_SIDE = 2048;
const OUTLINE_SIDE = 640;
const BOARD_SIDE = 540;
/** A picture with more pixels than this is scaled as it is decoded. */
const HUGE = 30e6;

/**
 * The reply for one of `ImageProblem`'s variants. It is thrown, as `inspect` throws its own.
 * @param {"undecodable" | "too_large_for_browser"} problem
 */
function refusal(problem) {
  return JSON.stringify({ Err: { image: problem } });
}

/**
 * @param {Blob | ImageBitmap} image
 */
async function decode(image) {
  if (image instanceof ImageBitmap) return image;
  // One byte past the limit is enough for the file to be refused.
  const start = await image.slice(0, 50_000_001).arrayBuffer();
  const [width, height] = wasm_bindgen.inspect(new Uint8Array(start));
  // EXIF may turn the picture, so only the shorter side is safe to ask for as its width.
  const resizeWidth = Math.min(width, height, READ_SIDE);
  try {
    return await createImageBitmap(
      image,
      width * height > HUGE ? { resizeWidth, resizeQuality: "medium" } : {},
    );
  } catch {
    throw refusal("undecodable");
  }
}

/**
 * Draws the bitmap on white, since puzzles from the web are often black lines on nothing.
 * @param {ImageBitmap} bitmap
 * @param {number} side
 */
function shrink(bitmap, side) {
  const scale = Math.min(1, side / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((size) => Math.ceil(size * scale));
  const context = canvas(width, height);
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "medium";
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return { context, width, rgba: context.getImageData(0, 0, width, height).data };
}

/**
 * @param {number} width
 * @param {number} height
 */
function canvas(width, height) {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw refusal("too_large_for_browser");
  return context;
}

/** @param {OffscreenCanvasRenderingContext2D} context */
function jpeg(context) {
  return context.canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 });
}

/**
 * Copies an answer out of wasm memory, and frees it there.
 * @param {wasm_bindgen.Answer} answer
 */
function take(answer) {
  const { reply, bytes } = answer;
  answer.free();
  return { reply, bytes };
}

/**
 * @param {wasm_bindgen.Scanner} scanner
 * @param {Parameters<JobHandler>} job
 * @returns {Promise<JobAnswer>}
 */
async function answer(scanner, [name, json, files]) {
  if (name === "pack") {
    const blobs = /** @type {Blob[]} */ (files);
    const contents = blobs.map(async (file) => new Uint8Array(await file.arrayBuffer()));
    const { reply, bytes } = take(wasm_bindgen.pack(name, json, await Promise.all(contents)));
    return [reply, new Blob([bytes], { type: "application/x-tar" })];
  }
  const bitmap = await decode(/** @type {Blob | ImageBitmap} */ (files[0]));
  const { context, width, rgba } = shrink(bitmap, name === "outline" ? OUTLINE_SIDE : READ_SIDE);
  const { reply, bytes } = take(scanner.answer(name, json, rgba, width, BOARD_SIDE));
  if (name === "outline") return [reply];

  // With no grid, there is still one board, which is blank.
  const length = 4 * BOARD_SIDE ** 2;
  const boards = Array.from({ length: Math.max(1, bytes.length / length) }, (_, index) => {
    const [board, pixels] = [canvas(BOARD_SIDE, BOARD_SIDE), new ImageData(BOARD_SIDE, BOARD_SIDE)];
    pixels.data.set(bytes.subarray(index * length, (index + 1) * length));
    board.putImageData(pixels, 0, 0);
    return board;
  });
  return [reply, ...(await Promise.all([context, ...boards].map(jpeg)))];
}

serve(async () => {
  const [cells, corners, marks] = await loadTract(["cells.onnx", "corners.onnx", "marks.onnx"]);
  const scanner = new wasm_bindgen.Scanner(cells, corners, marks);
  return (...job) =>
    answer(scanner, job).catch((thrown) => {
      // A thrown string is a refusal. Anything else is a crash.
      if (typeof thrown === "string") return [thrown];
      throw thrown;
    });
});
