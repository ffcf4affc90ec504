// Background work waits for a pause in the play, because on a slow phone it would delay the keys.
(() => {
  const PAUSE_MS = 1000;
  /** A player who never pauses still gets the work done. */
  const LONGEST_WAIT_MS = 10_000;

  let lastInput = -Infinity;
  for (const type of ["keydown", "pointerdown"]) {
    addEventListener(type, () => (lastInput = performance.now()), { capture: true, passive: true });
  }

  /** Resolves once there has been no input for a while, counted from this call. */
  async function nonetWhenIdle() {
    const start = performance.now();
    const due = () => Math.min(Math.max(start, lastInput) + PAUSE_MS, start + LONGEST_WAIT_MS);
    while (performance.now() < due()) {
      await new Promise((resolve) => setTimeout(resolve, due() - performance.now()));
    }
  }

  Object.assign(globalThis, { nonetWhenIdle });
})();
