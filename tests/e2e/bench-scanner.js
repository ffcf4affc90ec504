// Times the release build's scanner worker in Chromium, from a 12-megapixel file to its answer.
import { readFileSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { inBlankPage } from "./server.js";

const ROUNDS = 5;
const photos = resolve(process.argv[2] ?? "../shared", "photos");

function labelledPhotos() {
  const rows = readFileSync(join(photos, "labels.tsv"), "utf8").split("\n");
  return readdirSync(join(photos, "large/wicht")).map((name) => ({
    base64: readFileSync(join(photos, "large/wicht", name), "base64"),
    digits: rows.find((row) => row.startsWith(`large/wicht/${name}`)).split("\t")[3],
  }));
}

/** Runs in the page. The first round warms the worker up, and is not counted. */
async function timeScans([labelled, rounds]) {
  // The loader as shipped, and a way to ask how large its wasm memory has grown.
  const source = `
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (...what) => {
      const made = await instantiate(...what);
      const channel = new BroadcastChannel("memory");
      channel.onmessage = () => channel.postMessage(made.instance.exports.memory.buffer.byteLength);
      return made;
    };
    const [load, get] = [importScripts, fetch];
    importScripts = (...names) => load(...names.map((name) => "${location.href}" + name));
    fetch = (name) => get("${location.href}" + name);
    importScripts("scanner-loader.js");`;
  const run = await window.connect(new Worker(URL.createObjectURL(new Blob([source]))));

  const times = [];
  for (const { base64, digits } of labelled) {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const bitmap = await createImageBitmap(new Blob([bytes]));
    const scale = Math.sqrt(12e6 / (bitmap.width * bitmap.height));
    const canvas = new OffscreenCanvas(bitmap.width * scale, bitmap.height * scale);
    canvas.getContext("2d").drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    const file = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 });
    for (let round = 0; round <= rounds; round++) {
      const started = performance.now();
      const [{ reading }] = await run("read", { corners: null }, file);
      if (round > 0) times.push(performance.now() - started);
      if (reading.digits !== digits) throw new Error(`misread as ${reading.digits}`);
    }
  }
  const channel = new BroadcastChannel("memory");
  const memory = new Promise((done) => (channel.onmessage = ({ data }) => done(data)));
  channel.postMessage(null);
  return { times: times.sort((a, b) => a - b), memory: await memory };
}

await inBlankPage(async (page, version) => {
  const { times, memory } = await page.evaluate(timeScans, [labelledPhotos(), ROUNDS]);
  const [median, slowest] = [times[times.length >> 1], times.at(-1)].map(Math.round);
  console.log(`Scanning 12 megapixels in Chromium ${version}, ${times.length} scans`);
  console.log(`median ${median} ms (target 1,000), slowest ${slowest} ms`);
  console.log(`wasm memory ${Math.round(memory / 1e6)} MB (target 400)`);
});
