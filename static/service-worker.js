// Keeps one whole release for use offline. scripts/finish-page fills in this line.
const RELEASE = { name: "", files: [""] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other copies of the page on the same host share the caches.
const PREFIX = `bridge-torch ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.name;
const PATIENCE_MS = 3000;

/**
 * A file has one form, whatever the host's `Vary` says. Heeding `Vary: Origin` would lose the modules.
 *
 * @param {RequestInfo} request
 * @param {string} [cacheName] Without it, every cache is searched.
 */
const find = (request, cacheName) => caches.match(request, { cacheName, ignoreVary: true });

// Fetches the release unless all of it is kept.
async function keep() {
  const kept = await Promise.all(RELEASE.files.map((file) => find(file, CACHE)));
  if (kept.every(Boolean)) return;
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
    const page = await (await find("./", CACHE))?.text();
    if (!page?.includes(RELEASE.name)) throw new Error("The host is between two releases");
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

// The release before this one stays, since a tab that runs it may yet start its worker.
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The newest page if the network gives it in good time, and otherwise the one that is kept.
 * Each names its own folder of code, so neither can meet the other's worker.
 *
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function page(event) {
  const kept = await find("./", CACHE);
  const fresh = fetch(event.request, { cache: "no-cache" });
  // Any site on the same host may have emptied the cache. If this fails, the next visit tries again.
  event.waitUntil(fresh.then((response) => (response.ok ? keep() : undefined)).catch(() => {}));
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  const sound = fresh.then((response) => (response.status < 400 ? response : kept)).catch(() => kept);
  return Promise.race([sound, late]);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function file(request) {
  const kept = (await find(request, CACHE)) ?? (await find(request));
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keep().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0];
  const { scope } = worker.registration;
  if (path === scope || path === `${scope}index.html`) {
    event.respondWith(page(event));
  } else if (request.method === "GET" && path.startsWith(scope)) {
    event.respondWith(file(request));
  }
});
