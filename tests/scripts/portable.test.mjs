// What the scripts and settings must avoid in order to work on systems where no test runs.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const root = new URL("../../", import.meta.url);
const read = (file) => readFileSync(new URL(file, root), "utf8");

// Each pattern comes with a line that it must catch.
const NOT_ON_MACOS = [
  ["an empty alternative", /\(\||\|\)/, "sed -E '/^(a|)$/d'"],
  ["a GNU escape", /\b(sed|grep) .*\\[sSwWb+?|<>]/, String.raw`sed 's/\s//'`],
  ["a sed block that lacks its last semicolon", /\bsed .*[^;]\}'/, "sed -n '/a/{p;q}'"],
  [
    "a GNU option",
    /\b(sed -\w*[irz]|grep -\w*P|readlink -f|stat -c|date -d|head -n ?-|find .* -printf|tar .*--(wildcards|transform))/,
    "sed -i s/a/b/ f",
  ],
  ["a GNU program", /(^|[;|&(])\s*(timeout|nproc|tac|realpath)\b/, "jobs=$(nproc)"],
  [
    "a builtin of bash 4",
    /\b(mapfile|readarray|coproc|(declare|local) -[Agln]|wait -n|globstar)\b/,
    "local -A sums",
  ],
  ["syntax of bash 4", /\$\{\w+(,|\^|@|\[-)|\|&|&>>|;;?&|\[\[ -v/, "echo ${name,,}"],
];

for (const [what, pattern, example] of NOT_ON_MACOS) {
  test(`no script has ${what}, which macOS refuses`, () => {
    assert.match(example, pattern);
    const lines = readdirSync(new URL("scripts", root)).flatMap((name) =>
      read(`scripts/${name}`).split("\n"),
    );
    assert.deepEqual(
      lines.filter((line) => !/^\s*#/.test(line) && pattern.test(line)),
      [],
    );
  });
}

test("plain trunk needs no shell, and has a release's other settings", () => {
  assert.doesNotMatch(read("Trunk.toml"), /hooks/);
  assert.ok(
    read("Trunk.release.toml").includes(read("Trunk.toml")),
    "Trunk.release.toml must repeat Trunk.toml",
  );
});

test("a checkout on Windows keeps its line endings", () => {
  assert.match(read(".gitattributes"), /^\* text=auto eol=lf$/m);
});

test("without npm, build-js says how to get it", () => {
  const bin = mkdtempSync(join(tmpdir(), "bridge-torch-"));
  for (const program of ["bash", "dirname", "uname"]) {
    symlinkSync(
      execFileSync("bash", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim(),
      join(bin, program),
    );
  }
  const { status, stderr } = spawnSync("bash", ["scripts/build-js"], {
    cwd: root,
    env: { PATH: bin, HOME: bin },
    encoding: "utf8",
  });
  rmSync(bin, { recursive: true });
  assert.equal(status, 1);
  assert.match(
    stderr,
    /npm, which packs the package. Run this, then try again:\n {2}(sudo apt-get|brew) install/,
  );
});
