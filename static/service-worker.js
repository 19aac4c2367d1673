// Keeps one whole release for use offline. The site's builder puts RELEASE and download.js before this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
// Other copies of the page on the same host share the caches.
const PREFIX = `bridge-torch ${SITE} `;
const CACHE = PREFIX + RELEASE.name;
const PATIENCE_MS = 3000;

/**
 * A file has one form, whatever the host's `Vary` says. Heeding `Vary: Origin` would lose the modules.
 *
 * @param {RequestInfo} request
 * @param {string} [cacheName] Without it, every cache is searched.
 */
const findKept = (request, cacheName) => caches.match(request, { cacheName, ignoreVary: true });

/** @param {string} file */
async function keepFile(file) {
  if (await findKept(SITE + file, CACHE)) return;
  // The files of the release's own folder never change.
  const response = await download(
    SITE + file,
    file.startsWith(RELEASE.name) ? "default" : "no-cache",
  );
  const isPage = file === "" || file === RELEASE.shell;
  if (isPage && !(await response.clone().text()).includes(RELEASE.name)) {
    throw new Error("The host is between two releases");
  }
  const cache = await caches.open(CACHE);
  await cache.put(SITE + file, response);
}

/**
 * Fetches what is missing, a file at a time so that the page's own downloads are not crowded out.
 *
 * @returns {Promise<boolean>} Whether the release is then whole.
 */
async function fill() {
  let isWhole = true;
  for (const file of RELEASE.files) {
    try {
      await keepFile(file);
    } catch {
      isWhole = false;
    }
  }
  return isWhole;
}

let filling = Promise.resolve(true);

/** Fills the cache once any fill that is under way has ended. */
function keepRelease() {
  filling = filling.then(fill);
  return filling;
}

// A first release starts even with gaps, which any request then fills. A later one must be whole
// before it replaces a release that is.
async function install() {
  // A file that failed gets one more try.
  const isWhole = (await keepRelease()) || (await keepRelease());
  if (!isWhole && worker.registration.active) {
    await caches.delete(CACHE);
    throw new Error("The release could not be fetched");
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
 * The front door is kept as it is. One shell stands in for every other page, since the page's code
 * can tell from the address what to show.
 *
 * @param {string} path
 * @returns {Promise<Response | undefined>}
 */
async function keptPage(path) {
  if (path === "") return findKept(SITE, CACHE);
  const shell = await findKept(SITE + RELEASE.shell, CACHE);
  if (!shell) return undefined;
  const html = await shell.text();
  return new Response(html.replaceAll(RELEASE.siteInShell, SITE), shell);
}

/**
 * The newest page if the network gives it in good time, and otherwise the one that is kept.
 * Each names its own folder of code, so neither can meet the other's worker.
 *
 * @param {FetchEvent} event
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function servePage(event, path) {
  const kept = await keptPage(path);
  const fresh = fetch(event.request, { cache: "no-cache" });
  // Any site on the same host may have emptied the cache.
  event.waitUntil(fresh.then(keepRelease, () => {}));
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  const sound = fresh
    .then((response) => (response.status < 400 ? response : kept))
    .catch(() => kept);
  return Promise.race([sound, late]);
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function serveFile(event, path) {
  const kept = (await findKept(event.request, CACHE)) ?? (await findKept(event.request));
  if (!kept && RELEASE.files.includes(path)) event.waitUntil(keepRelease());
  return kept ?? fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(SITE)) return;
  const path = url.slice(SITE.length).split(/[?#]/)[0];
  const folder = path.replace(/index\.html$/, "");
  const page = RELEASE.pages.find((each) => each === folder || each === `${folder}/`);
  event.respondWith(page === undefined ? serveFile(event, path) : servePage(event, page));
});
