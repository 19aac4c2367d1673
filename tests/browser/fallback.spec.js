import { expect, test } from "./support/fixtures.js";
import { button, verdict } from "./support/page.js";

test("while it loads, the page tells the puzzle", async ({ page }) => {
  const { promise: released, resolve: release } = deferred();
  await page.route("**/page_bg.wasm", async (route) => released.then(() => route.continue()));
  await page.goto("./");
  await expect(page.getByText("Lighting the torch")).toBeVisible();
  await expect(page.getByText("Four people come to a bridge")).toBeVisible();
  release();
  await expect(verdict(page)).toBeVisible();
  await expect(page.locator("#fallback")).toBeHidden();
});

test("without WebAssembly it says so", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
});

test("after a panic it says so, and a reload brings the puzzle back", async ({ page, open, expectedErrors }) => {
  expectedErrors.push(/panicked|unreachable/);
  await open("#times=1,2,5,8");
  await button(page, "Puzzles").evaluate((puzzles) => {
    document.createElement = Node.prototype.cloneNode = () => {
      throw new Error("refused");
    };
    puzzles.click();
  });
  await expect(page.getByRole("alert")).toContainText("Something went wrong");
  await page.getByRole("link", { name: "reload it" }).click();
  await expect(verdict(page)).toContainText("15 min");
});

test("the policy allows no inline script", async ({ page, open, expectedErrors }) => {
  expectedErrors.push(/Content.Security.Policy/);
  await open();
  const ran = await page.evaluate(() => {
    const script = document.createElement("script");
    script.textContent = "window.ran = true";
    document.body.append(script);
    return "ran" in window;
  });
  expect(ran).toBe(false);
});

function deferred() {
  let resolve;
  return { promise: new Promise((settle) => (resolve = settle)), resolve };
}
