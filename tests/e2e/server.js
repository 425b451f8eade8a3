// Serves a built site on loopback, under a sub-path and with no special headers, as a static host would.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const PREFIX = "/courses/ai/slidelab/";
/** The site is also served in this folder of itself, as a second deployment on the origin. */
export const COPY = "copy/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * Starts a server on a free port. To play a faulty host, put in `overrides`, under a file's name, a
 * function that changes its reply.
 *
 * @typedef {{ status: number, type: string, body: Buffer | string, headers?: object }} Reply
 * @param {string} folder
 */
export async function serve(folder) {
  /** @type {Map<string, (reply: Reply) => Reply>} */
  const overrides = new Map();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://localhost");
    const name = pathname.slice(PREFIX.length).replace(COPY, "").replace(/(?<=^|\/)$/, "index.html");
    const body = pathname.startsWith(PREFIX) && (await readFile(join(folder, name)).catch(() => null));
    const found = { status: body ? 200 : 404, type: TYPES[extname(name)] ?? "text/plain", body: body || "" };
    const reply = overrides.get(name)?.(found) ?? found;
    response.writeHead(reply.status, { "content-type": reply.type, ...reply.headers }).end(reply.body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${PREFIX}`, overrides, close };
}
