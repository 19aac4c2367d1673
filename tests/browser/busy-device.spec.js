// Buttons that are pressed before the page has drawn what the last press did.
import { expect, test } from "./support/fixtures.js";
import { button, field, fragment } from "./support/page.js";

/** Yew rests once it has drawn for 16 ms. Here every moment is that long, and no rest ends. */
function stallDrawing() {
  const [{ now }, { setTimeout }] = [Date, window];
  const resting = [];
  let lost = 0;
  Date.now = () => now() + (lost += 16);
  window.setTimeout = (work, wait) => (wait === 0 ? resting.push(work) : setTimeout(work, wait));
  return () => {
    Date.now = now;
    window.setTimeout = setTimeout;
    for (const work of resting) work();
    return resting.length;
  };
}

async function whileBusy(page, act) {
  const resume = await page.evaluateHandle(stallDrawing);
  await act();
  expect(await resume.evaluate((it) => it()), "rests that were held").toBeGreaterThan(0);
}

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
