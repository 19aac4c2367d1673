import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { serve } from "./server.js";

const BYTES_A_MILLISECOND = 200; // 1.6 Mbit/s
const LATENCY_MS = 150;
const PACKET_BYTES = 4000;

/** Serves a folder gzipped, over one slow link that all requests share, a worker's too. A file can be held back until `release`. */
export async function serveSlowly(folder, { holding } = {}) {
  const { promise: released, resolve: release } = Promise.withResolvers();
  const zipped = new Map();
  let [bytes, freeAt] = [0, 0];
  const headers = { "Content-Encoding": "gzip", "Cache-Control": "max-age=600" };
  const send = async (response, plain) => {
    const { url } = response.req;
    const latency = sleep(LATENCY_MS);
    if (!zipped.has(url)) zipped.set(url, gzipSync(plain));
    await latency;
    if (holding && url.endsWith(holding)) await released;
    const body = zipped.get(url);
    for (let start = 0; start < body.length; start += PACKET_BYTES) {
      const packet = body.subarray(start, start + PACKET_BYTES);
      freeAt = Math.max(freeAt, performance.now() - 2) + packet.length / BYTES_A_MILLISECOND;
      await sleep(freeAt - performance.now());
      bytes += packet.length;
      response.write(packet);
    }
    response.end();
  };
  const site = await serve(folder, { headers, send });
  return { ...site, release, bytesSent: () => bytes };
}
