// Real touches, which the browser itself turns into scrolls, drags and taps.
import { JOURNEY, expect, test } from "./support/fixtures.js";
import {
  PHONE,
  button,
  field,
  fragment,
  scene,
  slider,
  swipe,
  timeOf,
  verdict,
} from "./support/page.js";

test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

test(
  "a swipe that starts on a slider scrolls, and changes nothing",
  JOURNEY,
  async ({ page, open }) => {
    for (const [name, value, share, across] of [
      [timeOf("D"), "10", 0.2, 0],
      [timeOf("D"), "10", 0.65, 60],
      ["Torch", "17", 0.9, -40],
    ]) {
      await open("");
      await swipe(page, slider(page, name), share, [across, -150]);
      expect(await page.evaluate(() => scrollY)).toBeGreaterThan(50);
      await expect(slider(page, name)).toHaveValue(value);
      await expect(verdict(page)).toContainText("Can you get everyone across in 17 min?");
      await expect(button(page, "Undo edit")).toBeDisabled();
    }
  },
);

test("an upward swipe that is too short to scroll is no tap either", async ({ page, open }) => {
  await open("");
  await swipe(page, slider(page, timeOf("D")), 0.2, [0, -12]);
  await expect(slider(page, timeOf("D"))).toHaveValue("10");
  await expect(button(page, "Undo edit")).toBeDisabled();
});

test(
  "a finger that moves sideways drags from anywhere on the track, and a tap sets the value",
  JOURNEY,
  async ({ page, open }) => {
    await open("");
    const d = slider(page, timeOf("D"));
    const { x, y, width, height } = await d.boundingBox();
    const at = (time) => 10 + ((width - 20) * time) / 15;
    await swipe(page, d, at(2) / width, [at(13) - at(2), -25]);
    await expect.poll(fragment(page)).toBe("#times=1,2,5,13");
    await page.touchscreen.tap(x + at(7), y + height / 2);
    await expect(field(page, timeOf("D"))).toHaveValue("7");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await button(page, "Undo edit").tap();
    await expect(d).toHaveValue("13");
  },
);

test("the timeline follows a finger that lands anywhere on it, but not one that scrolls", async ({
  page,
  open,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open();
  const timeline = slider(page, "Timeline");
  await swipe(page, timeline, 0.9, [-0.4 * (await timeline.boundingBox()).width, 0]);
  await expect(scene(page)).toHaveAttribute("aria-label", /^Crossing 3/);
  await expect(button(page, "Play animation")).toBeVisible();
  await swipe(page, timeline, 0.05, [0, -100]);
  await expect(scene(page)).toHaveAttribute("aria-label", /^Crossing 3/);
});
