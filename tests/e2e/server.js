// Serves the release build on loopback under a sub-path, as a static host would.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const PREFIX = "/games/nonet";

/** Starts on a free port. */
export async function serveSite() {
  const files = sirv(fileURLToPath(new URL("../../dist", import.meta.url)), { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${PREFIX}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(PREFIX.length);
    files(request, response);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}${PREFIX}/`, close };
}

/** `cargo xtask` finds the browser and names it in CHROMIUM. */
export const launchOptions = { executablePath: process.env.CHROMIUM };
