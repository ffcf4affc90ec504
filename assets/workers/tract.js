// What the two workers that run on tract share: its module, and a download that reports progress.
/* global reportProgress, versioned */
/* exported loadTract */

/** Roughly. The server's own lengths are of the compressed files, so they are no guide. */
const UNPACKED_BYTES = 9.1e6;

/**
 * Starts the module, and returns the models' bytes. It reports progress in per cent.
 * @param {string[]} models
 */
async function loadTract(models) {
  let received = 0;
  /** @param {string} name */
  async function download(name) {
    const response = await fetch(versioned(name));
    if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        received += chunk.length;
        reportProgress(Math.min(99, (100 * received) / UNPACKED_BYTES));
        stream.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
  }

  importScripts(versioned("scanner.js"));
  const [code, ...files] = await Promise.all(["scanner_bg.wasm", ...models].map(download));
  await wasm_bindgen({ module_or_path: code });
  return files;
}
