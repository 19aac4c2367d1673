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
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** The origin of every server started by this process. */
export const origins = new Set();

function locate(folder, url) {
  const path = posix.normalize(decodeURIComponent(url.split("?")[0]));
  if (!path.startsWith(BASE)) throw new Error(`${path} is outside ${BASE}`);
  return join(folder, path.slice(BASE.length), path.endsWith("/") ? "index.html" : "");
}

/**
 * Serves a folder on a free loopback port. Given a function, it asks for the folder at each
 * request, so that a test can publish a new release.
 *
 * @param {string | (() => string)} folder
 * @param {Record<string, string>} headers Sent with every file.
 * @param {(response: import("node:http").ServerResponse, body: Buffer) => void} send
 * @returns {Promise<{ url: string, close: () => Promise<void> }>}
 */
export async function serve(folder, headers = {}, send = (response, body) => response.end(body)) {
  const server = createServer(async (request, response) => {
    try {
      const file = locate(typeof folder === "function" ? folder() : folder, request.url);
      const body = await readFile(file);
      const type = TYPES[extname(file)] ?? "application/octet-stream";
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
