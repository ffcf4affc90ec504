// The one protocol between the page and its workers. `src/workers/connection.rs` is the page's end.
//
// The page sends [job name, job as JSON, ...files], one job at a time. Before a job it may send
// ["language", tag, catalogue], which has no reply. A worker sends:
//   ["ready", build]              once, when it can take jobs
//   ["progress", number]          any number of times, as it starts or during a job
//   ["reply", JSON, ...files]     once for each job
//   ["failed", detail]            if it could not start, or has crashed; the page then ends it
/* exported serve, reportProgress, versioned */

/** `cargo xtask dist` writes the release's id here, so that a page knows a worker of its own. */
const BUILD = "dev";

/**
 * Workers' files have no hashes in their names, so the page's query keeps stale copies out.
 * @param {string} name
 */
function versioned(name) {
  return name + location.search;
}

/** @param {number} amount */
function reportProgress(amount) {
  postMessage(["progress", amount]);
}

/** @param {() => Promise<JobHandler>} start */
async function serve(start) {
  /** @param {unknown} error */
  const fail = (error) => postMessage(["failed", String(error)]);
  try {
    const handle = await start();
    onmessage = async ({ data: [name, json, ...files] }) => {
      try {
        if (name === "language") return wasm_bindgen.setLanguage?.(json, files[0]);
        postMessage(["reply", ...(await handle(name, json, files))]);
      } catch (error) {
        fail(error);
      }
    };
    postMessage(["ready", BUILD]);
  } catch (error) {
    fail(error);
  }
}
