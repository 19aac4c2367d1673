import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** Gzipped bytes of what a first visit in English needs before the sliders work, and of the worker. */
export function sizes(dist) {
  const folder = readdirSync(dist).find((name) => name.startsWith("app-"));
  const files = [
    "index.html",
    "icons/icon.svg",
    ...readdirSync(join(dist, folder)).map((name) => join(folder, name)),
  ];
  const total = (names) =>
    names.reduce((sum, name) => sum + gzipSync(readFileSync(join(dist, name))).length, 0);
  const isWorker = (name) => /worker[^/]*$/.test(name);
  const isLater = (name) =>
    /(split_\w+|chunk_\d+)\.wasm$|later\.\w+$|(es|zh|de|fr)\.ftl$|shell\.html$/.test(name);
  return {
    page: total(files.filter((name) => !isWorker(name) && !isLater(name))),
    worker: total(files.filter(isWorker)),
  };
}
