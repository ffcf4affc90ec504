// What the entry points share: loading files, calling into WebAssembly, and errors.

export class NonetError extends Error {
  name = "NonetError";

  /**
   * @param {import("./index.js").ErrorCode} code
   * @param {string} message
   * @param {{ line?: number | null, cause?: unknown }} [details]
   */
  constructor(code, message, { line = null, ...options } = {}) {
    super(message, options);
    this.code = code;
    this.line = line;
  }
}

/**
 * One of the package's own files.
 * @param {URL} url
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function readFile(url) {
  // Not by `import`, which a bundler would try to follow.
  const { process } = /** @type {any} */ (globalThis);
  if (url.protocol === "file:") return process.getBuiltinModule("node:fs/promises").readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Gives a function that loads the module when it is first needed, and again after a failure.
 * @template Module
 * @param {() => Promise<Module>} load
 * @returns {(call: (module: Module) => string) => Promise<any>}
 */
export function caller(load) {
  /** @type {Promise<Module> | undefined} */
  let loading;
  return async (call) => {
    const module = await (loading ??= load().catch((cause) => {
      loading = undefined;
      const advice = 'With Vite 7 or older, add "nonet-sudoku" to optimizeDeps.exclude.';
      throw new NonetError("load-failed", `Nonet's WebAssembly did not load. ${advice}`, { cause });
    }));
    try {
      return JSON.parse(call(module));
    } catch (thrown) {
      if (thrown instanceof NonetError) throw thrown;
      if (typeof thrown !== "string")
        throw new NonetError("internal", String(thrown), { cause: thrown });
      const { code, message, line } = JSON.parse(thrown);
      throw new NonetError(code, message, { line });
    }
  };
}
