import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";

// Nothing is served from the root, so an absolute path in the page fails its tests.
const BASE = "/some/where/";

const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".ico": "image/x-icon",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** The origin of every server started by this process. */
export const origins = new Set();

/** The path from the site's folder. */
function pathOf(url) {
  const path = posix.normalize(decodeURIComponent(url.split("?")[0]));
  if (!path.startsWith(BASE)) throw new Error(`${path} is outside ${BASE}`);
  return path.slice(BASE.length);
}

/**
 * Serves a folder on a free loopback port. Given a function, it asks for the folder at each
 * request, so that a test can publish a new release.
 *
 * @param {string | (() => string)} folder
 * @param {object} [host]
 * @param {Record<string, string>} [host.headers] Sent with every file.
 * @param {Record<string, string>} [host.types] By extension, in place of the right ones.
 * @param {(path: string, response: Response) => unknown} [host.intercept] Gives something true if the request is its own to answer.
 * @param {(response: Response, body: Buffer) => void} [host.send]
 * @returns {Promise<{ url: string, close: () => Promise<void> }>}
 * @typedef {import("node:http").ServerResponse} Response
 */
export async function serve(
  folder,
  { headers, types, intercept, send = (response, body) => response.end(body) } = {},
) {
  const server = createServer(async (request, response) => {
    try {
      const path = pathOf(request.url);
      if (intercept?.(path, response)) return;
      const file = join(
        typeof folder === "function" ? folder() : folder,
        path,
        /(^|\/)$/.test(path) ? "index.html" : "",
      );
      const body = await readFile(file);
      const type = { ...TYPES, ...types }[extname(file)] ?? "application/octet-stream";
      send(response.writeHead(200, { "Content-Type": type, ...headers }), body);
    } catch {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found");
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const origin = `http://127.0.0.1:${server.address().port}`;
  origins.add(origin);
  return {
    url: origin + BASE,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
