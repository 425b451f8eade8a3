// Serves a built site compressed, through a line of 10 Mbit/s whose round trip takes 40 ms.
//
// The line is a proxy on loopback, so that it slows the page and its workers alike.

import { readFileSync, readdirSync } from "node:fs";
import { connect, createServer } from "node:net";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { serve } from "../../tests/e2e/server.js";

const ROUND_TRIP_MS = 40;
const BYTES_A_MS = 10e6 / 8 / 1000;
/** Connections take turns on the line, in pieces of this size. */
const PIECE_BYTES = 8192;

/** @param {string} folder */
export async function serveSlowly(folder) {
  const site = await serve(folder);
  for (const name of readdirSync(folder, { recursive: true }).filter((name) => extname(name))) {
    const body = gzipSync(readFileSync(join(folder, name)));
    site.overrides.set(name, (reply) => ({ ...reply, body, headers: { "content-encoding": "gzip" } }));
  }
  const url = new URL(site.url);
  const hostPort = Number(url.port);
  /** When the line will have carried all that it has been given. */
  let freeAt = 0;

  const proxy = createServer({ noDelay: true }, async (browser) => {
    const host = connect({ port: hostPort, host: url.hostname, noDelay: true });
    browser.on("error", () => {}).on("close", () => host.end());
    // A connection's handshake takes a round trip, and so does each request on it.
    await sleep(ROUND_TRIP_MS);
    browser.on("data", (request) => setTimeout(() => host.write(request), ROUND_TRIP_MS));
    for await (const reply of host) {
      for (let at = 0; at < reply.length; at += PIECE_BYTES) {
        const piece = reply.subarray(at, at + PIECE_BYTES);
        // A timer that wakes late must not narrow the line.
        freeAt = Math.max(freeAt, performance.now() - 2) + piece.length / BYTES_A_MS;
        await sleep(freeAt - performance.now());
        browser.write(piece);
      }
    }
    browser.end();
  });
  await new Promise((listening) => proxy.listen(0, url.hostname, listening));
  url.port = proxy.address().port;
  return { url: url.href, close: () => (proxy.close(), site.close()) };
}
