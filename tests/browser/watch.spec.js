import { expect, test } from "./support/fixtures.js";
import {
  PHONE,
  button,
  dragTo,
  frames,
  press,
  scene,
  settled,
  slider,
  timeOf,
  upTo,
  verdict,
} from "./support/page.js";

const current = (page) => page.locator("#schedule tr[aria-current]");

test("Watch plays the classic once, then draws nothing", async ({ page, open }) => {
  await open();
  await expect(verdict(page)).toHaveText("Everyone is across in 17 min, with nothing to spare.");
  await expect(button(page, "Pause animation")).toBeVisible();
  await press(page, "Speed and more", "4×");
  await expect(scene(page)).toHaveAttribute("aria-label", /4 of 4 are across/, { timeout: 20_000 });
  await expect(button(page, "Play animation")).toBeVisible();
  await settled(page);
  await expect(page.locator("#said-verdict")).toContainText("17 min");
  await expect(page.locator("#said-crossing")).toContainText("4 of 4");

  await page.waitForFunction(() => document.getAnimations().length === 0);
  await page.evaluate(() => {
    window.activity = 0;
    window.nextFrame = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = () => window.activity++;
    new MutationObserver(() => window.activity++).observe(document, {
      subtree: true,
      attributes: true,
      childList: true,
    });
  });
  const activity = await page.evaluate(async () => {
    for (let frame = 0; frame < 30; frame++) await new Promise(window.nextFrame);
    return window.activity + document.getAnimations().length;
  });
  expect(activity).toBe(0);
});

test("the obvious plan's light dies with A and D on the bridge", async ({ page, open }) => {
  await open();
  await press(page, "Obvious", "Speed and more", "To the end");
  await expect(scene(page)).toHaveAttribute("data-dark", "true");
  await expect(verdict(page)).toHaveText(
    "This plan takes 19 min: 2 min too long. The best takes 17 min.",
  );
  const bridge = await page.locator(".deck").boundingBox();
  const walkers = page.locator(".figure[data-walking] .tag");
  await expect.poll(() => walkers.allTextContents().then((it) => it.sort())).toEqual(["A", "D"]);
  for (const walker of await walkers.all()) {
    const { x, width } = await walker.boundingBox();
    expect(x).toBeGreaterThan(bridge.x);
    expect(x + width).toBeLessThan(bridge.x + bridge.width);
  }
});

test("where not everyone gets across, the best plan plays until the torch dies, and those who can cross are offered", async ({
  page,
  open,
}) => {
  await open("#times=1,2,5,10&torch=12");
  await expect(verdict(page)).toContainText("Only 3 of the 4 can get across, taking 8 min.");
  await press(page, "Speed and more", "To the end");
  await expect(scene(page)).toHaveAttribute(
    "aria-label",
    "The torch goes out with C and D on the bridge.",
  );
  await press(page, "Watch the most who can cross", "To the end");
  await expect(button(page, "Most")).toHaveAttribute("aria-pressed", "true");
  await expect(scene(page)).toHaveAttribute("aria-label", "After 8 min, 3 of 4 are across.");
  await button(page, "Obvious").click();
  await slider(page, "Torch").fill("14");
  await expect(verdict(page)).toContainText(
    "This plan takes 19 min: 5 min too long. The best takes 17 min: short by 3 min. Only 3 of the 4",
  );
});

test.describe("with reduced motion", () => {
  test.use({ reducedMotion: "reduce" });

  test("nothing plays by itself, and keys and the scrubber move the scene and the table", async ({
    page,
    open,
  }) => {
    await open();
    await frames(page, 5);
    await expect(button(page, "Play animation")).toBeVisible();
    await page.keyboard.press("ArrowRight");
    await expect(current(page)).toContainText("2 back");
    await slider(page, "Timeline").fill("500");
    await expect(current(page)).toContainText(/3 over\s*CD\s*10 min\s*13 min\s*A\s*BCD/);
    expect((await page.locator(".figure[data-walking] .tag").allTextContents()).sort()).toEqual([
      "C",
      "D",
    ]);
    await page.keyboard.press("ArrowRight");
    await expect(current(page)).toContainText("4 back");
    await page.keyboard.press("Space");
    await expect(button(page, "Pause animation")).toBeVisible();
    await expect(current(page)).toContainText("5 over");
    await expect(page.locator(".figure[data-walking]")).toHaveCount(0);
  });
});

test("on a laptop, all that matters is on the first screen", async ({ page, open }) => {
  await open();
  for (const part of [
    scene(page),
    verdict(page),
    page.locator(".timeline"),
    slider(page, timeOf("D")),
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the scene and the verdict stay in view, and no row moves, during a drag", async ({
    page,
    open,
  }) => {
    await open(`#times=${upTo(12)}&torch=68`);
    const last = slider(page, timeOf("L"));
    await last.scrollIntoViewIfNeeded();
    const before = await last.boundingBox();
    await dragTo(page, last, 15);
    await expect(verdict(page)).toContainText("short by");
    await expect(scene(page)).toBeInViewport({ ratio: 1 });
    await expect(verdict(page)).toBeInViewport({ ratio: 1 });
    expect(await last.boundingBox()).toEqual(before);
  });
});

test("the schedule, out of sight during a drag, is whole and up to date once the slider rests", async ({
  page,
  open,
}) => {
  await open(`#times=${upTo(20)}`);
  const lastRow = page.locator("#schedule tr").last();
  await expect(lastRow).toContainText("155 min");
  await dragTo(page, slider(page, timeOf("A")), 0);
  await expect(verdict(page)).toContainText("145 min");
  // Rows grow as they come near the screen, so one scroll may fall short.
  await expect(async () => {
    await lastRow.scrollIntoViewIfNeeded();
    await expect(lastRow).toBeInViewport({ timeout: 1000 });
  }).toPass({ timeout: 20_000 });
  await expect(lastRow).toContainText("145 min");
});

test("the theme follows the system until one is chosen", async ({ page, open }) => {
  const root = page.locator("html");
  await open();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(root).toHaveAttribute("data-theme", "dark");
  await button(page, "Switch theme").click();
  await page.reload();
  await expect(root).toHaveAttribute("data-theme", "light");
});

test("only someone who may carry the torch holds it", async ({ page, open }) => {
  await open("#times=1,2,5,10&carriers=A&moves=AD");
  await slider(page, "Timeline").fill("500");
  await expect(page.locator(".figure[data-torch] .tag")).toHaveText("A");
});
