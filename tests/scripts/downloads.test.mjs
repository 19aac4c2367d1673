// Runs the installers of scripts/tools.sh against a stand-in for the makers' releases, with an
// empty tool cache and a PATH that has no other way to install anything.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";

const root = new URL("../../", import.meta.url);
const shell = (command) =>
  execFileSync("bash", ["-c", command], { cwd: root, encoding: "utf8" }).trim().split("\n");
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");

const BASICS = shell(
  "command -v awk bash curl cut find grep gzip head mkdir mktemp mv rm sed sha256sum shasum tar tr || true",
);
const [trunk, actionlint] = shell(
  "source scripts/tools.sh; echo $TRUNK_VERSION; echo $ACTIONLINT_VERSION",
);
const bindgen = readFileSync(new URL("Cargo.lock", root), "utf8").match(
  /name = "wasm-bindgen"\nversion = "(.*)"/,
)[1];

const SYSTEMS = [
  { os: "Linux", machine: "x86_64", rust: "x86_64-unknown-linux-musl", go: "linux_amd64" },
  { os: "Linux", machine: "aarch64", rust: "aarch64-unknown-linux-musl", go: "linux_arm64" },
  { os: "Darwin", machine: "arm64", rust: "aarch64-apple-darwin", go: "darwin_arm64" },
];

/** How each tool's makers lay out a release. */
const RELEASES = {
  trunk: ({ rust }) => ({
    version: trunk,
    folder: `/trunk-rs/trunk/releases/download/v${trunk}/`,
    archive: `trunk-${rust}.tar.gz`,
    member: "trunk",
    sums: (archive, sum) => [`${archive}.sha256`, `${sum}\n`],
  }),
  "wasm-bindgen": ({ rust }) => ({
    version: bindgen,
    folder: `/wasm-bindgen/wasm-bindgen/releases/download/${bindgen}/`,
    archive: `wasm-bindgen-${bindgen}-${rust}.tar.gz`,
    member: `wasm-bindgen-${bindgen}-${rust}/wasm-bindgen`,
    sums: (archive, sum) => [`${archive}.sha256sum`, `${sum}  gh-release/${archive}\n`],
  }),
  actionlint: ({ go }) => ({
    version: actionlint,
    folder: `/rhysd/actionlint/releases/download/v${actionlint}/`,
    archive: `actionlint_${actionlint}_${go}.tar.gz`,
    member: "actionlint",
    sums: (archive, sum) => [
      `actionlint_${actionlint}_checksums.txt`,
      `${sha256("other")}  other.zip\n${sum}  ${archive}\n`,
    ],
  }),
};

function writeProgram(path, body) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
}

/** A system that lacks a tool, and a server with the tool's release. */
async function standIn(t, tool, { system = SYSTEMS[0], runs = true } = {}) {
  const home = mkdtempSync(join(tmpdir(), "bridge torch "));
  const [bin, cache] = [join(home, "bin"), join(home, "cache")];
  writeProgram(
    join(bin, "uname"),
    `case $1 in -m) echo ${system.machine};; -sm) echo ${system.os} ${system.machine};; *) echo ${system.os};; esac`,
  );
  writeProgram(join(bin, "cargo"), 'echo "cargo $* with CFLAGS=$CFLAGS" >&2; exit 1');
  for (const path of BASICS) symlinkSync(path, join(bin, path.split("/").pop()));
  mkdirSync(cache);

  const { version, folder, archive, member, sums } = RELEASES[tool](system);
  const program = `echo ${tool} ${version}`;
  writeProgram(join(home, member), runs ? program : "exit 1");
  const bytes = execFileSync("tar", ["-czf", "-", "-C", home, member]);
  const [sumsName, sumsText] = sums(archive, sha256(bytes));
  const paths = { archive: folder + archive, sums: folder + sumsName };
  const files = new Map([
    [paths.archive, bytes],
    [paths.sums, sumsText],
  ]);
  const server = createServer(({ url }, response) =>
    response.writeHead(files.has(url) ? 200 : 404).end(files.get(url)),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    server.close().closeAllConnections();
    rmSync(home, { recursive: true });
  });

  const env = {
    HOME: home,
    PATH: bin,
    XDG_CACHE_HOME: cache,
    BRIDGE_TORCH_RELEASES: `http://127.0.0.1:${server.address().port}`,
  };
  const script = `set -euo pipefail; source scripts/tools.sh; need_${tool.replace("-", "_")}; ${tool} --version`;
  const install = () =>
    new Promise((resolve) =>
      execFile("bash", ["-c", script], { cwd: root, env }, (_, stdout, stderr) =>
        resolve({ stdout, stderr }),
      ),
    );
  const kept = () =>
    readdirSync(cache, { recursive: true, withFileTypes: true })
      .filter((it) => it.isFile())
      .map((it) => it.name);
  return { files, paths, server, program, install, kept, answer: `${tool} ${version}\n` };
}

const FAULTS = {
  "a wrong sum": [
    /published sum/,
    ({ files, paths }) =>
      files.set(paths.sums, files.get(paths.sums).replace(/\w{64}(?=.*\n$)/, sha256("wrong"))),
  ],
  "no sum listed": [/published sum/, ({ files, paths }) => files.set(paths.sums, "")],
  "no file of sums": [/404/, ({ files, paths }) => files.delete(paths.sums)],
  "no archive": [/404/, ({ files, paths }) => files.delete(paths.archive)],
  "no connection": [
    /curl: \(\d+\)/,
    ({ server }) =>
      server.removeAllListeners("request").on("connection", (socket) => socket.destroy()),
  ],
};

for (const tool of Object.keys(RELEASES)) {
  for (const system of SYSTEMS) {
    test(`${tool} for ${system.os} on ${system.machine} is downloaded once, and not built`, async (t) => {
      const { install, kept, answer } = await standIn(t, tool, { system });
      const first = await install();
      assert.equal(first.stdout, answer, first.stderr);
      assert.doesNotMatch(first.stderr, /cargo/);
      assert.deepEqual(kept(), [tool]);
      assert.deepEqual(await install(), { stdout: answer, stderr: "" });
    });
  }

  for (const [fault, [complaint, cause]] of Object.entries(FAULTS)) {
    test(
      `${tool} with ${fault} is not installed, and the advice then works`,
      { timeout: 30_000 },
      async (t) => {
        const place = await standIn(t, tool);
        cause(place);
        const { stdout, stderr } = await place.install();
        assert.match(stderr, complaint);
        assert.deepEqual([stdout, place.kept()], ["", []]);
        if (tool !== "actionlint") assert.match(stderr, /^cargo install/m);

        writeProgram(join(stderr.match(/from it in\n +(.*)\n$/)[1], tool), place.program);
        assert.equal((await place.install()).stdout, place.answer);
      },
    );
  }
}

test("a trunk that does not run here is built instead, in a way that suits GCC 16", async (t) => {
  const { install, kept } = await standIn(t, "trunk", { runs: false });
  assert.match((await install()).stderr, /^cargo install --locked trunk .* -D__EVEX512__$/m);
  assert.deepEqual(kept(), []);
});

test("a browser that is a snap stops the tests early, with what to do", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "snap-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeProgram(join(folder, "chromium"), '#!/bin/sh\nexec /snap/bin/chromium "$@"\n');
  const find = `source scripts/tools.sh; (CHROMIUM=${folder}/chromium need_chromium) 2>&1 || echo stopped`;
  assert.match(shell(find).join(" "), /is a snap.*set CHROMIUM to its path\. stopped$/);
});
