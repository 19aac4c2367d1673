import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./support/browsers.js";

export default defineConfig({
  testMatch: "*.spec.js",
  outputDir: "test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  retries: 0,
  reporter: "list",
  use: {
    actionTimeout: 10_000,
    launchOptions: { executablePath: chromiumPath() },
    viewport: { width: 1280, height: 720 },
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
