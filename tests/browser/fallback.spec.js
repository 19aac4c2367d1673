import { expect, test } from "./support/fixtures.js";
import { button, verdict } from "./support/page.js";

test("without WebAssembly it says so", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
});

const UNLOADED = "The page could not be loaded. Check the connection, then reload.";
const messages = (page) => page.locator("#fallback [role]:visible");

for (const [fault, files, answer] of [
  ["boot.js is lost", "**/boot.js", (route) => route.abort()],
  [
    "boot.js is cut short",
    "**/boot.js",
    (route) => route.fulfill({ contentType: "text/javascript", body: "const root =" }),
  ],
  ["the WebAssembly is lost", "**/*.wasm", (route) => route.abort()],
]) {
  test(`when ${fault} it says so, and a reload brings the puzzle`, async ({
    page,
    expectedErrors,
  }) => {
    expectedErrors.push(/ERR_FAILED|Unexpected end of input/);
    await page.route(files, answer);
    await page.goto("./#times=1,2,5,8");
    await expect(messages(page)).toHaveText([UNLOADED], { useInnerText: true });
    await page.unroute(files);
    await page.getByRole("link", { name: "reload" }).click();
    await expect(verdict(page)).toContainText("15 min");
  });
}

for (const [what, files] of [
  ["every script", "**/*.js"],
  ["all of the code", "**/app-*/*"],
]) {
  test(`when ${what} is lost it says so, and nothing else`, async ({ page, expectedErrors }) => {
    expectedErrors.push(/ERR_FAILED/);
    await page.route(files, (route) => route.abort());
    await page.goto("./");
    await expect(messages(page)).toHaveText([UNLOADED], { useInnerText: true });
  });
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  test("it says so, and nothing else", async ({ page }) => {
    await page.goto("./");
    await expect(page.locator("noscript p")).toBeVisible();
    await expect(messages(page)).toHaveCount(0);
  });
});

test("after a panic it says so, and a reload brings the puzzle back", async ({
  page,
  open,
  expectedErrors,
}) => {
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
