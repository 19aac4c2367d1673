// Times the command line, and the JavaScript package beside it: node commands.js COMMAND TARBALL
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { upTo } from "../support/page.js";
import { IMPOSSIBLE } from "./puzzles.js";

const [command, tarball] = process.argv.slice(2);

function run(words, input) {
  const { status, stdout, stderr } = spawnSync(command, words, {
    input,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  if (status !== 0 && status !== 1) throw new Error(stderr);
  return stdout;
}

/** Prints and returns the least of three tries. */
function time(what, work, beside) {
  const once = () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  };
  const least = Math.min(once(), once(), once());
  console.log(`| ${what} | ${least.toFixed(0)} | ${beside ? (least / beside).toFixed(2) : ""} |`);
  return least;
}

console.log("| what | ms | ratio |\n|---|---|---|");

for (const level of ["easy", "medium", "hard"]) {
  time(`1,000 ${level} puzzles with twists`, () =>
    run(["generate", "--twists", "--level", level, "--count", "1000", "--seed", "1"]),
  );
}

const puzzles = run([
  "generate",
  "--twists",
  "--level",
  "hard",
  "--count",
  "1000",
  "--seed",
  "1",
  "--json",
])
  .trim()
  .split("\n");
const letters = (people) => people.map((person) => String.fromCharCode(65 + person)).join("");
const answers = puzzles
  .map(JSON.parse)
  .map(({ link, crossings }) =>
    JSON.stringify({ link, answer: `ANSWER: ${crossings.map(letters).join(" ")}` }),
  );
time("scoring 1,000 answers to hard puzzles", () => run(["score"], answers.join("\n")));

const prose = (times) =>
  "A and B shuffle over (2 min), and then both of them jog back. ".repeat(times);
const check = (text) =>
  spawnSync(command, ["check", "1 2 5 10", "--schedule-file", "-"], { input: text });
const tenth = time("drafting an answer of 100 KB", () => check(prose(1600)));
time("the same for 1 MB", () => check(prose(16_000)), tenth);

time("16 people and 200 twists: which must go", () => run(["solve", IMPOSSIBLE]));

const folder = mkdtempSync(join(tmpdir(), "bridge-torch-"));
execFileSync("tar", ["-xzf", tarball, "-C", folder]);
const { default: init, solve } = await import(pathToFileURL(join(folder, "package/node.js")));
await init();
const times = upTo(100_000).split(",").map(Number);
const lines = times.join("\n");
const native = time("100,000 people, on the command line", () =>
  run(["solve", "--file", "-", "--json"], lines),
);
time("the same in the package", () => solve({ times }), native);
rmSync(folder, { recursive: true });
