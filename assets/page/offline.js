// The page's side of the service worker. `src/platform/offline.rs` calls it.
/* global nonetWhenIdle */
(() => {
  /** Registering waits this long, so that its downloads do not slow the first board. */
  const DELAY_MS = 1500;
  /** An installed app may stay open for weeks, so it looks for an update when it comes into view. */
  const CHECK_MS = 3_600_000;
  const STALL_MS = 2000;
  const MOST_STALLS = 2;

  /** @returns {Promise<ServiceWorkerRegistration | undefined>} None where there can be none. */
  async function register() {
    // Only a release has a policy, and only a release may be kept.
    if (!document.querySelector("meta[http-equiv]")) return undefined;
    const workers = navigator.serviceWorker;
    if (!workers.controller) {
      await new Promise((resolve) => setTimeout(resolve, DELAY_MS));
      await nonetWhenIdle();
    }
    return workers.register("service-worker.js").catch(() => workers.getRegistration());
  }

  const registered = register().catch(() => undefined);

  // A browser that is short of room may clear a site's games. In a mere tab, asking can bring a prompt.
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
   * Whether the scanner works offline; null if nothing can, in this browser or at this address.
   * @param {boolean} fetchIt
   */
  async function keepScanner(fetchIt) {
    const registration = await registered;
    const worker = registration?.active ?? registration?.waiting ?? registration?.installing;
    return worker ? ask(worker, fetchIt ? "keep scanner" : "has scanner") : null;
  }

  Object.assign(globalThis, { nonetOffline: { onUpdate, applyUpdate, keepScanner } });
})();
