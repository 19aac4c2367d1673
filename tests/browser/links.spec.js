import { JOURNEY, expect, test } from "./support/fixtures.js";
import { button, field, fragment, slider, timeOf, verdict } from "./support/page.js";

test(
  "a copied link reopens the puzzle, and names stay text",
  JOURNEY,
  async ({ page, context, open }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await open();
    const names = { A: "<b>x", B: "a,b&c", C: "李" };
    for (const [letter, name] of Object.entries(names))
      await field(page, `Name of ${letter}`).fill(name);
    await slider(page, timeOf("D")).fill("8");
    await button(page, "Share").click();
    await page.getByLabel("Include the answer").check();
    await button(page, "Copy link").click();
    await expect(page.getByRole("dialog")).toContainText("Copied.");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await expect(field(page, "Link")).toHaveValue(link);

    await open(new URL(link).hash);
    await expect(verdict(page)).toContainText("15 min");
    for (const name of Object.values(names)) await expect(slider(page, timeOf(name))).toBeVisible();
    await expect(page.locator("#schedule")).toContainText("<b>x");
  },
);

test("without a clipboard the link can still be selected, and a share sheet is offered", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    navigator.share = async (data) => {
      window.shared = data.url;
      throw new DOMException("closed", "AbortError");
    };
  });
  await open("#times=3,4");
  await button(page, "Share").click();
  await button(page, "Copy link").click();
  await expect(page.getByRole("dialog")).toContainText("copy it yourself");
  await button(page, "Send…").click();
  expect(await page.evaluate(() => window.shared)).toMatch(/where\/#mode=ask&times=3,4$/);
});

test(
  "a damaged link names the part at fault, and the puzzle stays",
  JOURNEY,
  async ({ page, open }) => {
    await open("#times=1,2,5,8");
    await page.evaluate(() => (location.hash = "times=1,x,5"));
    await expect(page.getByRole("alert")).toContainText(
      "in “times”, at item 2, “x” is not a number",
    );
    await expect(verdict(page)).toContainText("15 min");
    await open("#times=1,2&capacity=0");
    await expect(page.getByRole("alert")).toContainText("capacity");
    await open("#mode=play&moves=AB-Z");
    await expect(page.getByRole("alert")).toContainText("“Z” is nobody’s letter");
    await expect(button(page, "Watch")).toHaveAttribute("aria-pressed", "true");
    await open("#times=1,2&colour=red&utm_source=chat");
    await expect(page.locator(".notice")).toContainText("“colour” is not a known key");
  },
);

test("a refused link leaves the address, so that a reload keeps the puzzle", async ({
  page,
  open,
}) => {
  await open("#times=1,2,5,8");
  for (const link of ["#tims=3,4,9", "#times=1,x&mode=play", "#garbage"]) {
    await page.evaluate((hash) => (location.hash = hash), link);
    await expect(field(page, "The link that was refused")).toHaveValue(link);
    await expect.poll(fragment(page)).toBe("#times=1,2,5,8");
    await expect(verdict(page)).toContainText("15 min");
  }
  await page.reload();
  await expect(verdict(page)).toContainText("15 min");
});

test("a percent-encoded link opens, names without times get a notice, and invisible names show", async ({
  page,
  open,
}) => {
  await open("#times%3D3%2C4%2C9");
  await expect(verdict(page)).toContainText("16 min");
  await open("#names=Ann,Bo,Cy,Di");
  await expect(page.locator(".notice")).toContainText("times are missing");
  await open("#names=%E2%80%8B,Bo%E2%80%8F&times=1,2");
  await expect(page.locator("#schedule .party")).toHaveText("ABo");
});

test("the address follows the puzzle at a path that starts with two slashes", async ({
  page,
  site,
}) => {
  await page.goto(site.url.replace("/some/", "//some/"));
  await slider(page, timeOf("D")).fill("8");
  await expect.poll(() => page.url()).toMatch(/\d\/\/some\/where\/#times=1,2,5,8$/);
});

test("Back returns to the puzzle as it was last edited", JOURNEY, async ({ page, open }) => {
  await open("?times=1,2,5,10&ref=mail");
  await slider(page, timeOf("D")).fill("12");
  await button(page, "Puzzles").click();
  await page.getByRole("button", { name: /The hare/ }).click();
  await expect(verdict(page)).toContainText("65 min");
  await page.goBack();
  await expect(verdict(page)).toContainText("19 min");
  expect(page.url()).toMatch(/\?ref=mail#times=1,2,5,12$/);
  await page.goForward();
  await expect
    .poll(fragment(page))
    .toBe("#mode=play&names=Hare,Moss,Fern,Slate&times=1,20,21,22&torch=65");
  await expect(verdict(page)).toContainText("65 min");
});

test("a flood of edits stays inside Safari's limit on writing the address", async ({
  page,
  open,
}) => {
  await open("#times=1,2");
  const writes = await field(page, timeOf("A")).evaluate(async (input) => {
    let count = 0;
    const replace = history.replaceState.bind(history);
    history.replaceState = (...parts) => (count++, replace(...parts));
    for (let time = 1; time <= 150; time++) {
      input.value = time;
      input.dispatchEvent(new InputEvent("input", { bubbles: true }));
      await new Promise(requestAnimationFrame);
    }
    return count;
  });
  expect(writes).toBeLessThan(100);
  await expect.poll(fragment(page)).toBe("#times=150,2");
});

test("other people's query keys are no error, and a damaged link spoils nothing", async ({
  page,
  open,
}) => {
  for (const query of ["?from=singlemessage", "?authuser=0"]) {
    await open(query);
    await expect(button(page, "Show me")).toBeVisible();
    await expect(page.locator(".notice")).toHaveCount(0);
  }
  for (const link of ["#tims=1,2,3&torch=9", "#names=Mum,Dad,Zo"]) {
    await open(link);
    await expect(page.locator(".notice")).toContainText("times are missing");
    await expect(button(page, "Show me")).toBeVisible();
  }
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
