// Keeps one whole release for use offline. scripts/finish-page fills in this line.
const RELEASE = { name: "", files: [""] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other copies of the page on the same host share the caches.
const PREFIX = `bridge-torch ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.name;
const PATIENCE_MS = 3000;

async function install() {
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "no-cache" })));
    const page = await (await cache.match("./"))?.text();
    if (!page?.includes(RELEASE.name)) throw new Error("The host is between two releases");
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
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
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function page(request) {
  const kept = await caches.match("./", { cacheName: CACHE });
  const fresh = fetch(request, { cache: "no-cache" });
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
  const kept = (await caches.match(request, { cacheName: CACHE })) ?? (await caches.match(request));
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0];
  const { scope } = worker.registration;
  if (path === scope || path === `${scope}index.html`) {
    event.respondWith(page(request));
  } else if (request.method === "GET" && path.startsWith(scope)) {
    event.respondWith(file(request));
  }
});
