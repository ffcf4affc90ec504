// Work that can be done while the page's wasm downloads.

// A first visit need not wait for an empty database. `src/platform/game_storage.rs` reads this.
(async () => {
  const databases = await indexedDB.databases();
  Object.assign(globalThis, { nonetHasNoGames: databases.every(({ name }) => name !== "nonet") });
})().catch(() => {});

// A puzzle's link has no board until the engine has checked it, so the engine starts beside the page.
// `src/workers/connection.rs` takes the worker over.
(() => {
  if (!location.hash.startsWith("#/play?")) return;
  const engine = /[?&]p=n/.test(location.hash) ? "variants" : "engine";
  const address = `${engine}-loader.js?v=${document.documentElement.dataset.build}`;
  /** @type {Worker | undefined} */
  let waiting = new Worker(address);
  /** @type {Event | undefined} That it is ready, or that it failed. */
  let missed;
  waiting.onmessage = waiting.onerror = (/** @type {Event} */ event) => (missed = event);

  /** @param {string} wanted */
  function nonetStartedWorker(wanted) {
    const worker = waiting;
    if (!worker || wanted !== address) return undefined;
    waiting = undefined;
    worker.onmessage = worker.onerror = null;
    queueMicrotask(() => missed && worker.dispatchEvent(missed));
    return worker;
  }

  Object.assign(globalThis, { nonetStartedWorker });
})();
