import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const workflow = readFileSync(new URL("../../.github/workflows/pages.yml", import.meta.url), "utf8");

test("the page is published only after the tests pass", () => {
  assert.match(workflow, /\n {2}build:.*- run: scripts\/test\n.*- run: scripts\/test-thoroughly\n.*- run: scripts\/test-release\n.*upload-pages-artifact.*needs: build\n.*deploy-pages/s);
});

test("every action is built for Node 24", () => {
  const firstMajor = { "checkout": 5, "cache": 5, "configure-pages": 6, "upload-pages-artifact": 5, "deploy-pages": 5 };
  const actions = [...workflow.matchAll(/uses: (?:actions\/)?(\S+)@v?(\S+)/g)];
  assert.ok(actions.length > 0);
  for (const [line, name, major] of actions) assert.ok(parseInt(major) >= firstMajor[name], line);
});
