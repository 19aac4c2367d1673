// Downloads one of the site's files whole, from a host that may go silent, give the wrong type, or
// answer with a page of its own. It defines globals, since the service worker cannot import.
if (!globalThis.download) {
  const PATIENCE_SECONDS = 10;

  /** The addresses that have failed, for which the browser's cache may hold the failure. */
  const distrusted = new Set();
  /** @type {Map<string, Promise<Response>>} The downloads that were begun before anyone asked. */
  const ahead = new Map();
  /** The chunks of all downloads. One that waits behind others on a slow link has not stalled. */
  let received = 0;

  /**
   * @param {string} url
   * @param {RequestCache} cache
   * @returns {Promise<[Headers, Blob]>}
   */
  const receive = async (url, cache) => {
    const patience = new AbortController();
    let seen = received;
    let silence = 0;
    // It counts ticks and not the time, which goes on while a phone has the page frozen.
    const watch = setInterval(() => {
      silence = received === seen ? silence + 1 : 0;
      seen = received;
      if (silence >= PATIENCE_SECONDS) patience.abort();
    }, 1000);
    try {
      const response = await fetch(url, { cache, signal: patience.signal });
      if (!response.ok || !response.body) throw new Error(`${url}: status ${response.status}`);
      const reader = response.body.getReader();
      const chunks = [];
      while (true) {
        const { done, value } = await reader.read();
        if (done) break;
        chunks.push(value);
        received += 1;
      }
      return [new Headers(response.headers), new Blob(chunks)];
    } finally {
      clearInterval(watch);
    }
  };

  /**
   * @param {string} url
   * @param {Blob} body
   * @returns {Promise<boolean>} Whether a web page has come in place of some other file.
   */
  const isImpostor = async (url, body) => {
    if (url.endsWith("/") || url.endsWith(".html")) return false;
    const start = await body.slice(0, 1000).text();
    return /^\s*<(?!svg)/.test(start);
  };

  globalThis.downloadAhead = (url) => {
    const response = download(url);
    // Whoever takes it hears of a failure.
    response.catch(() => {});
    ahead.set(url, response);
  };

  globalThis.download = async (url, cache = "default") => {
    const begun = ahead.get(url);
    ahead.delete(url);
    if (begun) return begun;
    const hasFailed = distrusted.has(url);
    // It stays distrusted unless it arrives whole.
    distrusted.add(url);
    const [headers, body] = await receive(url, hasFailed ? "reload" : cache);
    if (await isImpostor(url, body)) {
      if (hasFailed) throw new Error(`${url}: the host sent a web page`);
      return download(url);
    }
    distrusted.delete(url);
    if (url.endsWith(".wasm")) headers.set("Content-Type", "application/wasm");
    return new Response(body, { headers });
  };
}
