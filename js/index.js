import load from "./wasm.js";

export { check, count, generate, solve, tell } from "./wasm.js";

/**
 * @param {import("./index.d.ts").Source | Promise<import("./index.d.ts").Source>} [source]
 * @returns {Promise<void>}
 */
export default async function init(source) {
  try {
    await load({ module_or_path: await source });
  } catch (cause) {
    const advice =
      'If a bundler has moved this script, give init() the file "bridge-torch/bridge-torch.wasm".';
    throw new Error(`The solver could not be loaded. ${advice}`, { cause });
  }
}
