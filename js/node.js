// Node cannot fetch a file, so here the module is read.
import { readFile } from "node:fs/promises";
import load from "./index.js";

export { check, count, generate, solve, tell } from "./index.js";

/**
 * @param {import("./index.d.ts").Source} source
 * @returns {Promise<import("./index.d.ts").Source>} A file's bytes, or any other source as it is.
 */
async function read(source) {
  const isAddress = typeof source === "string" || source instanceof URL;
  if (!isAddress || /^(https?|data):/.test(String(source))) return source;
  return readFile(String(source).startsWith("file:") ? new URL(source) : source);
}

/**
 * @param {import("./index.d.ts").Source} [source]
 * @returns {Promise<void>}
 */
export default function init(source = new URL("wasm_bg.wasm", import.meta.url)) {
  return load(read(source));
}
