// How a release is loaded: the sliders first, and then the other parts.
import { sizes } from "./support/first-load.js";
import { DIST, expect, test } from "./support/fixtures.js";
import { button, press, slider, timeOf, verdict } from "./support/page.js";

const PARTS = /split_\w+\.wasm$|chunk_\d+\.wasm$/;

// They do not wait for the worker: schedules.spec.js holds that a small puzzle never asks for one.
test("what the sliders wait for is at most 487 KB gzipped, and the worker 795 KB", () => {
  expect(sizes(DIST).page).toBeLessThanOrEqual(487_000);
  expect(sizes(DIST).worker).toBeLessThanOrEqual(795_000);
});

test("the page's code is asked for once, and from the HTML, and the other parts follow unasked", async ({ page, open }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url().split("/").at(-1)));
  await open("");
  expect(asked.filter((name) => name.startsWith("page")).sort()).toEqual(["page.js", "page_bg.wasm"]);
  const initiator = () => performance.getEntriesByType("resource").find(({ name }) => name.endsWith("page_bg.wasm")).initiatorType;
  expect(await page.evaluate(initiator)).toBe("link");
  await expect.poll(() => asked.filter((name) => name.startsWith("split_")).length).toBe(6);
});

test("the sliders work without the other parts, each of which says so and can be tried again", async ({ page, open, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.route(PARTS, (route) => route.abort());
  await open("");
  await slider(page, timeOf("D")).fill("9");
  await expect(verdict(page)).toContainText("16 min");
  await press(page, "Play");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.unroute(PARTS);
  await press(page, "Try again");
  await expect(button(page, "Hint")).toBeVisible();
  await press(page, "Share");
  await expect(button(page, "Copy link")).toBeVisible();
});
