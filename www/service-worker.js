// Keeps one whole deployment for use offline. `deployment.txt` lists its files, each with its hash.
//
// On each visit the list is fetched again. If it has changed, every new file is fetched and checked
// before any is stored, and the page is stored last. The page names its code by version, so storing
// it is the one step that swaps deployments. The files of the deployment before stay, for open tabs.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const LIST = "deployment.txt";
/** The pages, by their addresses within the site: the app, and those of the lessons and the manual. */
const PAGES = /^((learn|manual)\/([^/]+\.html)?)?$/;
/** A visit waits this long for an update. One that takes longer is ready for the next visit. */
const PATIENCE_MILLISECONDS = 2500;

/** Several copies of the site may share an origin, so each has a cache of its own. */
const openCache = () => caches.open(`slidelab ${scope}`);

/**
 * Each file's address and hash. Empty if the text is not a list.
 *
 * @param {string} list
 */
const filesOf = (list) =>
  new Map([...list.matchAll(/^([0-9a-f]{64}) (\S+)$/gm)].map(([, hash, name]) => [new URL(name, scope).href, hash]));

/**
 * Fetches a file with this hash: from the browser's own cache if the page has just used it.
 *
 * @param {string} address
 * @param {string} hash
 */
async function download(address, hash) {
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(address, { cache });
    const body = await response.arrayBuffer();
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
    if ([...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("") === hash) {
      const type = address.includes(".wasm") ? "application/wasm" : response.headers.get("content-type");
      const headers = new Headers(response.headers);
      if (type) headers.set("content-type", type);
      return new Response(body, { headers });
    }
  }
  throw new Error(`${address} is not the file that ${LIST} lists`);
}

/** Takes the host's deployment whole, or else fails and changes nothing. Tells whether it has one. */
async function takeDeployment() {
  const response = await fetch(LIST, { cache: "no-cache" });
  if (!response.ok && response.status !== 404) throw new Error(`the host answered ${response.status}`);
  const [list, cache] = await Promise.all([response.text(), openCache()]);
  const kept = (await (await cache.match(LIST))?.text()) ?? "";
  const [files, before] = [filesOf(list), filesOf(kept)];
  if (files.size === 0) return false;
  if (list === kept) return true;

  const fresh = [...files].filter(([address, hash]) => before.get(address) !== hash);
  fresh.sort(([a], [b]) => Number(a === scope) - Number(b === scope));
  const responses = await Promise.all(fresh.map(([address, hash]) => download(address, hash)));
  for (const [index, [address]] of fresh.entries()) await cache.put(address, responses[index]);
  for (const { url } of await cache.keys()) {
    if (!files.has(url) && !before.has(url)) await cache.delete(url);
  }
  await cache.put(LIST, new Response(list));
  return true;
}

/** @type {Promise<boolean> | undefined} */
let updating;

/** As `takeDeployment`, but visits at the same time share one. */
const update = () => (updating ??= takeDeployment().finally(() => (updating = undefined)));

/**
 * Answers a visit with the latest whole deployment.
 *
 * @param {FetchEvent} event
 * @param {string} page
 */
async function visit(event, page) {
  const hosted = update().catch(() => true);
  event.waitUntil(hosted);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, true));
  if (await Promise.race([hosted, patience])) return keptOrFetched(page, event.request);
  // Something else is served here now, as happens on a developer's port.
  event.waitUntil(worker.registration.unregister());
  return fetch(event.request);
}

/**
 * @param {string} address
 * @param {Request} request
 */
async function keptOrFetched(address, request) {
  const kept = await openCache().then((cache) => cache.match(address, { ignoreVary: true })).catch(() => undefined);
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(update().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const page = url.replace(/((?<=\/)index\.html)?([?#].*)?$/, "");
  const isPage = mode === "navigate" && PAGES.test(page.slice(scope.length));
  event.respondWith(isPage ? visit(event, page) : keptOrFetched(url, event.request));
});
