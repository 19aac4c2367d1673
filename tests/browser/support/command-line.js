import { spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const binary = join(resolve(root, process.env.CARGO_TARGET_DIR ?? "target"), "debug/bridge-torch");

/** What `bridge-torch solve --json` prints for some arguments. */
export function solve(puzzle, input = "") {
  const { stdout, stderr, error } = spawnSync(binary, ["solve", ...puzzle, "--json"], {
    input,
    maxBuffer: 2 ** 28,
    encoding: "utf8",
  });
  if (error || !stdout) throw error ?? new Error(stderr);
  return JSON.parse(stdout);
}
