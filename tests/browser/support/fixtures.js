import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { isRunning } from "./page.js";
import { origins, serve } from "./server.js";

export { expect };

/** The folder of the release page: `dist/`, unless the setting PAGE names another. */
export const DIST = process.env.PAGE ?? fileURLToPath(new URL("../../../dist", import.meta.url));

/** Marks one of the few tests that `scripts/test` runs. Each must pass on the quick build. */
export const JOURNEY = { tag: "@journey" };

/** When every test starts, unless it sets the clock itself. It is the day of puzzle 363. */
export const NOW = Date.parse("2026-12-29T12:00Z");

// Playwright's own clock would also replace the timers and the animation frames.
function startDateAt(start) {
  const Real = Date;
  const shift = start - Real.now();
  window.Date = class extends Real {
    static now = () => Real.now() + shift;
    constructor(...parts) {
      super(...(parts.length ? parts : [Real.now() + shift]));
    }
  };
}

export const test = base.extend({
  site: [
    async ({}, use) => {
      if (!existsSync(join(DIST, "index.html"))) throw new Error("No page: run scripts/build");
      const site = await serve(DIST);
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site.url),

  // Patterns for the errors that a test provokes. Push to it, or set it with `test.use`, which
  // needs a list of several wrapped: `[[/one/, /two/], { scope: "test" }]`.
  expectedErrors: [({}, use) => use([]), { option: true }],

  // A test that installs Playwright's clock turns this off.
  startsAtNow: [true, { option: true }],

  // Every test also checks that the page ran cleanly and kept to its own server.
  cleanRun: [
    async ({ context, expectedErrors, startsAtNow }, use) => {
      const errors = [];
      context.on("console", (message) => {
        if (message.type() === "error")
          errors.push(`${message.text()} (${message.location().url})`);
      });
      context.on("weberror", (thrown) => errors.push(`Uncaught ${thrown.error()}`));
      context.on("request", (request) => {
        const { protocol, origin, href } = new URL(request.url());
        if (protocol === "data:" || origins.has(origin)) return;
        errors.push(`Request to another origin: ${href}`);
      });
      if (startsAtNow) await context.addInitScript(startDateAt, NOW);
      await context.addInitScript(() => {
        addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
          console.error(`Content Security Policy: ${violatedDirective} blocked ${blockedURI}`);
        });
      });

      await use();

      const unexpected = errors.filter((error) => !expectedErrors.some((it) => it.test(error)));
      expect(unexpected, "errors in the browser").toEqual([]);
    },
    { auto: true },
  ],

  // Loads the page afresh with a fragment such as "#times=1,2", or a path, and waits for its answer. The
  // usual one is the classic in Watch, and "" is the front door.
  open: ({ page }, use) =>
    use(async (fragment = "#mode=watch") => {
      // A change of fragment alone would keep the running page.
      if (page.url() !== "about:blank") await page.goto("about:blank");
      await page.goto(`./${fragment}`);
      await isRunning(page);
      await expect(page.locator("#verdict")).toBeVisible();
    }),
});
