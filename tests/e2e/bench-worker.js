/**
 * Runs in the page, where it defines `connect(worker)`. That waits until the worker is ready, and gives
 * a function that runs one job on it, by the protocol in `assets/workers/envelope.js`.
 */
export function defineConnect() {
  window.connect = async (worker) => {
    const next = (wanted) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data: [kind, value] }) => {
          if (kind === wanted) resolve(value);
          if (kind === "failed") reject(new Error(value));
        };
      });
    await next("ready");
    return async (name, job, ...files) => {
      worker.postMessage([name, JSON.stringify(job), ...files]);
      const reply = JSON.parse(await next("reply"));
      if ("Err" in reply) throw new Error(JSON.stringify(reply.Err));
      return reply.Ok;
    };
  };
}
