// Installs the JavaScript package in an empty project, and holds it to the command line, in Node and
// in Chromium, as it is and bundled. scripts/test-release runs it: node tests/browser/package-check.js TARBALL COMMAND
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { build } from "esbuild";
import { chromiumPath } from "./support/browsers.js";
import { serve } from "./support/server.js";

const [tarball, command] = process.argv.slice(2).map((path) => resolve(path));
const run = (...words) => execFileSync(command, words, { encoding: "utf8" }).trim();
const project = mkdtempSync(join(tmpdir(), "bridge-torch-"));
writeFileSync(join(project, "package.json"), '{ "type": "module" }');
writeFileSync(
  join(project, "main.js"),
  'export * from "bridge-torch"; export { default } from "bridge-torch";',
);
writeFileSync(join(project, "index.html"), "<!doctype html><title>Package</title>");
execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", tarball], { cwd: project });

async function use(address) {
  const { default: init, solve, check, count, tell, generate } = await import(address);
  await init();
  const refusal = (work) => {
    try {
      return work();
    } catch (error) {
      return error instanceof Error && error.message;
    }
  };
  return [
    [{ times: [1, -2] }, { times: [1], capacty: 3 }, null].map((puzzle) =>
      refusal(() => solve(puzzle)),
    ),
    ["", "#time=3,4", "#times=1,2&capcity=3"].map((link) => refusal(() => solve(link))),
    refusal(() => generate({ levle: "hard" })).split(";")[0],
    generate({ unsolvable: true, seed: 7 }),
    [undefined, { guess: true }].map(
      (options) =>
        check("#times=1,2,5,10", "A and B shuffle over, and A jogs back.", options).verdict,
    ),
    solve({ times: [1, 2, 5, 10] }),
    solve("#times=1,2,5,10&apart=CD"),
    solve({ times: [1], torch: "1999999999999999.999" }).torch,
    check({ times: [1, 2, 5, 10] }, "AB A CD B AB"),
    count("#times=1,2,5,10&torch=19"),
    solve({ times: [1, 2, 5, 10], far: "D", stay: "A" }),
    count({ times: [1, 1, 1, 1, 1, 1], outnumber: "ABC-DEF" }, { alike: true }),
    generate({ bothBanks: true, seed: 7 }),
    tell("#times=1,2", "de"),
    generate({ twists: true, seed: 7 }),
  ];
}

const expected = [
  [
    "-2 is negative; use 0 or more",
    "“capacty” is not a known key",
    "a puzzle is a link, or an object like { times: [1, 2, 5, 10] }",
  ],
  [
    "the times are missing, so it may have been cut short",
    ...["time", "capcity"].map(
      (key) => `“${key}” is not a known key; a link looks like #times=1,2,5,10`,
    ),
  ],
  "“levle” is not a known key",
  JSON.parse(run("generate", "--unsolvable", "--seed", "7", "--json")),
  ["unreadable", "unfinished"],
  JSON.parse(run("solve", "1 2 5 10", "--json")),
  JSON.parse(run("solve", "#times=1,2,5,10&apart=CD", "--json")),
  "1999999999999999.999",
  JSON.parse(run("check", "1 2 5 10", "--schedule", "AB A CD B AB", "--json")),
  Number(run("count", "#times=1,2,5,10&torch=19")),
  JSON.parse(run("solve", "#times=1,2,5,10&far=D&stay=A", "--json")),
  4,
  JSON.parse(run("generate", "--both-banks", "--seed", "7", "--json")),
  run("tell", "#times=1,2", "--lang", "de"),
  JSON.parse(run("generate", "--twists", "--seed", "7", "--json")),
];
assert.deepEqual(await use(pathToFileURL(join(project, "main.js")).href), expected);

writeFileSync(
  join(project, "bundled.js"),
  `
  import init from "bridge-torch";
  import solver from "bridge-torch/bridge-torch.wasm";
  export * from "bridge-torch";
  export default () => init(solver);
`,
);
const bundle = (entry, outfile, options) =>
  build({
    absWorkingDir: project,
    entryPoints: [entry],
    outfile,
    bundle: true,
    format: "esm",
    ...options,
  });
await bundle("bundled.js", "server/bundle.js", {
  platform: "node",
  loader: { ".wasm": "dataurl" },
});
await bundle("bundled.js", "browser/bundle.js", {
  loader: { ".wasm": "file" },
  publicPath: "browser",
});
await bundle("main.js", "server/lost.js", { platform: "node" });
assert.deepEqual(await use(pathToFileURL(join(project, "server/bundle.js")).href), expected);
await assert.rejects(
  use(pathToFileURL(join(project, "server/lost.js")).href),
  /give init\(\) the file/,
);

const [site, browser] = [
  await serve(project),
  await chromium.launch({ executablePath: chromiumPath() }),
];
const page = await browser.newPage();
await page.goto(site.url);
assert.deepEqual(
  await page.evaluate(use, `${site.url}node_modules/bridge-torch/index.js`),
  expected,
);
assert.deepEqual(await page.evaluate(use, `${site.url}browser/bundle.js`), expected);
await Promise.all([browser.close(), site.close()]);
rmSync(project, { recursive: true });
console.log("The package agrees with the command line, in Node and in Chromium, bundled or not");
