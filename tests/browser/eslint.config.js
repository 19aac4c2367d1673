// Run from the top of the repository, as scripts/test does: the patterns start there.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["tests/browser/test-results/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["static/*.js"],
    ignores: ["static/*worker*.js"],
    languageOptions: {
      globals: { ...globals.browser, download: "readonly", downloadAhead: "readonly" },
    },
  },
  { files: ["js/*.js"], languageOptions: { globals: globals["shared-node-browser"] } },
  {
    files: ["static/worker-boot.js"],
    languageOptions: { globals: { ...globals.worker, download: "readonly" } },
  },
  {
    files: ["static/service-worker.js"],
    languageOptions: {
      globals: { ...globals.serviceworker, download: "readonly", RELEASE: "readonly" },
    },
  },
  { files: ["tests/scripts/*.mjs"], languageOptions: { globals: globals.nodeBuiltin } },
  {
    // Tests run in Node, and hand functions to the browser.
    files: ["tests/browser/**/*.js"],
    languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } },
    // Playwright reads what a fixture needs from its first parameter, even when that is nothing.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
];
