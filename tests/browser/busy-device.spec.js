// Presses that come while the page is still drawing what the last one did.
import { expect, test } from "./support/fixtures.js";
import { PHONE, button, field, fragment, press } from "./support/page.js";

/** Yew pauses once it has drawn for 16 ms. This makes every moment that long. */
function pauseAtEveryChance() {
  const { now } = Date;
  let lost = 0;
  Date.now = () => now() + (lost += 16);
}

/** Keeps back the timers of one length. The function that it gives runs them, and counts them. */
function holdTimers(length) {
  const { setTimeout } = window;
  const held = [];
  window.setTimeout = (work, wait) => (wait === length ? held.push(work) : setTimeout(work, wait));
  return () => {
    window.setTimeout = setTimeout;
    for (const work of held) work();
    return held.length;
  };
}

async function whileTimersAreHeld(page, length, act) {
  await page.evaluate(pauseAtEveryChance);
  const release = await page.evaluateHandle(holdTimers, length);
  await act();
  expect(await release.evaluate((it) => it()), "timers that were held").toBeGreaterThan(0);
}

/** Yew's pause is a timer of no length. */
const whileBusy = (page, act) => whileTimersAreHeld(page, 0, act);
/** The guard against double taps lasts 500 ms, which a slow machine may need for one step. */
const whileGuarded = (page, act) => whileTimersAreHeld(page, 500, act);

test("a double click on Remove removes one person", async ({ page, open }) => {
  await open("#names=Ann,Bo,Cy,Di&times=1,2,5,10");
  await whileBusy(page, () => button(page, "Remove Bo").dblclick());
  await expect(button(page, "Remove Bo")).toBeHidden();
  await expect.poll(fragment(page)).toContain("names=Ann,Cy,Di&");
});

test("each press of a stepper counts, by mouse and by key", async ({ page, open }) => {
  await open("#times=1,2,3,4,5,6,7,8");
  const wider = button(page, "Wider bridge");
  await whileBusy(page, () => wider.dblclick());
  await expect(field(page, "Bridge holds")).toHaveValue("4");
  await whileBusy(page, async () => {
    await wider.press("Enter");
    await wider.press("Enter");
  });
  await expect(field(page, "Bridge holds")).toHaveValue("6");
});

test("two twists that are removed in turn both stay away", async ({ page, open }) => {
  await open("#times=1,2,5,10&apart=CD&timid=B");
  await whileBusy(page, async () => {
    await button(page, /^Remove the twist/)
      .last()
      .press("Enter");
    await button(page, /^Remove the twist/)
      .first()
      .press("Enter");
  });
  await expect.poll(fragment(page)).toBe("#times=1,2,5,10");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  test("a dialog that closes late leaves the tapped spot covered", async ({ page, open }) => {
    await open();
    await press(page, "Add a twist", "Someone is never alone.");
    await button(page.getByRole("dialog"), "B").click();
    const add = button(page, "Add this twist");
    const { x, y, width, height } = await add.boundingBox();
    const spot = [x + width / 2, y + height / 2];
    const underFinger = () =>
      page.evaluate((at) => document.elementFromPoint(...at).className, spot);
    await whileGuarded(page, async () => {
      await add.tap();
      await expect(page.getByRole("dialog")).toBeHidden();
      await expect.poll(underFinger).toBe("shield");
    });
  });
});
