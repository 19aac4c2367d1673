// What trunk's minifiers rewrite, and could break without an error.
import { expect, test } from "./support/fixtures.js";
import { verdict } from "./support/page.js";

test("digits keep one width, and the sprites keep SVG's capitals", async ({ page, open }) => {
  await open();
  await expect(verdict(page)).toHaveCSS("font-variant-numeric", "tabular-nums");
  expect(
    await page.locator("#sky").evaluate((sky) => sky instanceof SVGLinearGradientElement),
  ).toBe(true);
});
