// The page's side of the service worker. `src/platform/offline.rs` calls it.
/* global nonetWhenIdle */
(() => {
  /** Registering waits this long, so that its downloads do not slow the first board. */
  const DELAY_MS = 1500;
  /** An installed app may stay open for weeks, so it looks for an update when it comes into view. */
  const CHECK_MS = 3_600_000;
  const FIRST_RETRY_MS = 2000;
  const LONGEST_RETRY_MS = 300_000;
  const STALL_MS = 2000;
  const MOST_STALLS = 2;

  /** @type {"downloading" | "retrying" | "ready" | "impossible"} */
  let copyState = "downloading";

  /** @param {number} milliseconds */
  const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

  /** One try. It gives the registration if a whole release is kept, and throws if none can ever be. */
  async function install() {
    const workers = navigator.serviceWorker;
    const registration = await workers.register("service-worker.js").then(
      (made) => made ?? Promise.reject(new Error("service workers are switched off")),
      // A `TypeError` is a download that failed.
      (error) => (error instanceof TypeError ? workers.getRegistration() : Promise.reject(error)),
    );
    const worker = registration?.installing ?? registration?.waiting;
    while (!registration?.active && worker && worker.state !== "redundant") {
      await new Promise((changed) =>
        worker.addEventListener("statechange", changed, { once: true }),
      );
    }
    return registration?.active ? registration : undefined;
  }

  async function register() {
    // Only a release has a policy, and only a release may be kept.
    if (!document.querySelector("meta[http-equiv]")) throw new Error("this is not a release");
    if (!navigator.serviceWorker.controller) {
      await sleep(DELAY_MS);
      await nonetWhenIdle();
    }
    for (let wait = FIRST_RETRY_MS; ; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
      const registration = await install();
      copyState = registration ? "ready" : "retrying";
      if (registration) return registration;
      const online = new Promise((resolve) => addEventListener("online", resolve, { once: true }));
      await Promise.race([sleep(wait), online]);
    }
  }

  /** @type {Promise<ServiceWorkerRegistration | undefined>} None where there can be none. */
  const registered = register().catch(() => void (copyState = "impossible"));

  // An installed app is granted this without a prompt. A tab asks once it has a move to lose.
  if (matchMedia("(display-mode: standalone)").matches) navigator.storage?.persist();

  /**
   * @param {ServiceWorker} worker
   * @param {OfflineRequest} request
   * @returns {Promise<boolean>}
   */
  function ask(worker, request) {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(request, [port2]);
    return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  }

  /** @param {() => void} listener Called when a reload, by `applyUpdate`, would bring a new release. */
  async function onUpdate(listener) {
    const registration = await registered;
    if (!registration) return;
    const look = () => {
      if (registration.waiting && registration.active) listener();
      registration.installing?.addEventListener("statechange", look, { once: true });
    };
    look();
    registration.addEventListener("updatefound", look);
    let checked = Date.now();
    document.addEventListener("visibilitychange", () => {
      if (document.hidden || Date.now() - checked < CHECK_MS) return;
      checked = Date.now();
      registration.update().catch(() => {});
    });
  }

  /**
   * In Chromium, a fetch that meets the old worker as it stops will stall the handover. A reload
   * frees it but still shows the old release, so that page takes the update up again.
   */
  async function applyUpdate(stalls = 0) {
    const waiting = (await registered)?.waiting;
    // Another tab may have let it take over already.
    if (!waiting) return location.reload();
    waiting.addEventListener(
      "statechange",
      () => waiting.state === "activated" && location.reload(),
    );
    setTimeout(() => {
      if (waiting.state !== "installed" || stalls >= MOST_STALLS) return;
      history.replaceState({ stalls: stalls + 1 }, "");
      location.reload();
    }, STALL_MS);
    await ask(waiting, "take over");
  }

  if (history.state?.stalls) {
    applyUpdate(history.state.stalls);
    history.replaceState(null, "");
  }

  /**
   * Whether the scanner works offline.
   * @param {boolean} fetchIt
   */
  async function keepScanner(fetchIt) {
    const worker = (await registered)?.active;
    return worker ? ask(worker, fetchIt ? "keep scanner" : "has scanner") : false;
  }

  /**
   * A service worker that is running keeps the file as it passes. One that is yet to install
   * fetches it if any cache has an entry by its name.
   * @param {string} name
   */
  function keepFile(name) {
    if (navigator.serviceWorker?.controller) return;
    const marks = globalThis.caches?.open(`nonet ${new URL(".", location.href)} wanted`);
    marks?.then((cache) => cache.put(name, new Response())).catch(() => {});
    // One that is installing now has already looked.
    const pass = () => fetch(name).catch(() => {});
    navigator.serviceWorker?.addEventListener("controllerchange", pass, { once: true });
  }

  Object.assign(globalThis, {
    nonetOffline: { onUpdate, applyUpdate, keepScanner, keepFile, copyState: () => copyState },
  });
})();
