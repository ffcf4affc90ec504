// Keeps one whole release for use offline. A new release waits until the page asks for it.

/**
 * `cargo xtask dist` fills this in. `core` is fetched at once, and the others when they are
 * wanted: `extras` are languages and large fonts. Each maps a file to its SHA-256, in hex.
 * @type {{ version: string } & Record<"core" | "scanner" | "neural" | "extras", Record<string, string>>}
 */
const RELEASE = { version: "", core: {}, scanner: {}, neural: {}, extras: {} };
const FILES = { ...RELEASE.core, ...RELEASE.scanner, ...RELEASE.neural, ...RELEASE.extras };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
/** Other copies of Nonet may share the origin. */
const PREFIX = `nonet ${SCOPE} `;
const CACHE = PREFIX + RELEASE.version;

/**
 * Stores a response only if it is this release's file, so that no two releases are ever mixed.
 * @param {string} name
 * @param {Response | undefined} response
 */
async function store(name, response) {
  if (!response?.ok) return false;
  const body = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hex !== FILES[name]) return false;
  // A new response, because one that was redirected may not answer a navigation.
  const type = name.endsWith(".html") ? "text/html" : response.headers.get("content-type");
  const headers = { "content-type": type ?? "" };
  await (await caches.open(CACHE)).put(SCOPE + name, new Response(body, { headers }));
  return true;
}

/** @param {string} name */
function stored(name) {
  return caches.match(SCOPE + name, { cacheName: CACHE });
}

/**
 * Takes each file from an older release if it has not changed, and otherwise from the host.
 * @param {string[]} names
 */
async function keep(names) {
  const fetched = names.map(async (name) => {
    if ((await stored(name)) || (await store(name, await caches.match(SCOPE + name)))) return;
    // Some hosts add to every HTML file, so each page has a twin that they leave alone.
    for (const source of new Set([name, name.replace(/\.html$/, ".txt")])) {
      const response = await fetch(`${source}?v=${RELEASE.version}`, { cache: "no-cache" });
      if (await store(name, response)) return;
    }
    throw new Error(`the host does not have this release's ${name}`);
  });
  await Promise.all(fetched);
}

async function install() {
  const [core, scanner, neural] = [RELEASE.core, RELEASE.scanner, RELEASE.neural].map(Object.keys);
  const hadScanner = await caches.match(`${SCOPE}scanner_bg.wasm`);
  const hadNeural = await caches.match(`${SCOPE}sudoku-rules.onnx`);
  const extras = [];
  for (const name of Object.keys(RELEASE.extras))
    if (await caches.match(SCOPE + name)) extras.push(name);
  await keep([...core, ...extras, ...(hadScanner ? scanner : []), ...(hadNeural ? neural : [])]);
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {FetchEvent} event
 * @param {string} name
 */
async function respond(event, name) {
  const kept = await stored(name);
  if (kept) return kept;
  const response = await fetch(event.request);
  event.waitUntil(store(name, response.clone()).catch(() => {}));
  return response;
}

/** @param {OfflineRequest} request */
async function answer(request) {
  const scanner = Object.keys(RELEASE.scanner);
  if (request === "take over") await worker.skipWaiting();
  if (request === "keep scanner") await keep(scanner).catch(() => {});
  return (await Promise.all(scanner.map(stored))).every(Boolean);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  event.waitUntil(answer(event.data).then((hasScanner) => event.ports[0]?.postMessage(hasScanner)));
});
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const name = address.slice(SCOPE.length) || "index.html";
  if (address.startsWith(SCOPE) && Object.hasOwn(FILES, name))
    event.respondWith(respond(event, name));
});
