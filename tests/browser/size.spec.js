import { sizes } from "./support/first-load.js";
import { DIST, expect, test } from "./support/fixtures.js";

test("a first visit, with its worker, is at most 650 KB gzipped", () => {
  const { page, worker } = sizes(DIST);
  expect(page + worker).toBeLessThanOrEqual(650_000);
});
