// The main job, on what a phone's browser leaves of its screen.
import { JOURNEY, expect, test } from "./support/fixtures.js";
import {
  FOLLOWS,
  PHONE,
  button,
  dragTo,
  field,
  fragment,
  person,
  press,
  scene,
  slider,
  timeOf,
  verdict,
} from "./support/page.js";

test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

async function expectOnFirstScreen(page, names = "ABCD") {
  const sliders = [...[...names].map(timeOf), "Torch"].map((name) => slider(page, name));
  for (const part of [scene(page), verdict(page), ...sliders])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  for (const control of sliders)
    expect((await control.boundingBox()).height).toBeGreaterThanOrEqual(44);
  expect(await page.evaluate(() => scrollY)).toBe(0);
}

async function tapInOnePlace(page, control, times) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  for (let tap = 0; tap < times; tap++) {
    await page.touchscreen.tap(x + width * 0.8, y + height / 2);
    // A busy page draws over several tasks, and a finger is slower than that.
    await page.evaluate(() => new Promise(requestIdleCallback));
  }
}

test(
  "a first visitor sees the riddle, drags B, watches, and sends a link that a friend can try",
  JOURNEY,
  async ({ page, open }) => {
    await page.addInitScript(() => (navigator.share = async (data) => void (window.sent = data)));
    await open("");
    await expect(verdict(page)).toContainText("Can you get everyone across in 17 min?");
    await expectOnFirstScreen(page);
    await expect(page.getByLabel(FOLLOWS)).toBeInViewport({ ratio: 1 });
    const b = slider(page, timeOf("B"));
    const before = await b.boundingBox();
    expect(before.width).toBeGreaterThan(195);

    await dragTo(page, b, 4);
    await page.mouse.up();
    await expect(verdict(page)).toHaveText("Everyone is across in 21 min, with nothing to spare.");
    await expect(button(page, "Pause animation")).toBeVisible();
    expect(await b.boundingBox()).toEqual(before);
    await expectOnFirstScreen(page);

    await button(page, "Share").tap();
    await expect(button(page, "Send…")).toBeInViewport({ ratio: 1 });
    await button(page, "Send…").tap();
    const { text, url } = await (await page.waitForFunction(() => window.sent)).jsonValue();
    expect([text, new URL(url).hash]).toEqual([
      "Can you get everyone across in 21 min?",
      "#mode=ask&times=1,4,5,10",
    ]);
    await expect(page.getByRole("alert")).toHaveCount(0);

    await page.evaluate(() => localStorage.clear());
    await open(new URL(url).hash);
    await expect(verdict(page)).toHaveText("Can you get everyone across in 21 min?");
    // Here the obvious plan is a best one, so nothing may play.
    await expect(button(page, "Play animation")).toBeDisabled();
    await expect(page.locator("#schedule")).toHaveCount(0);
    await expectOnFirstScreen(page);
    await page.reload();
    await button(page, "Try it").tap();
    await expect(person(page, "B")).toBeVisible();
  },
);

test(
  "a link's torch stays, the torch can be set too short in one drag, and no slider moves",
  JOURNEY,
  async ({ page, open }) => {
    await open("#names=Ann,Bo,Cy,Di&times=1,2,5,10&torch=17");
    await expectOnFirstScreen(page, ["Ann", "Bo", "Cy", "Di"]);
    await slider(page, timeOf("Bo")).fill("4");
    await expect(verdict(page)).toContainText("short by 4 min");
    await open("");
    const before = await slider(page, "Torch").boundingBox();
    await dragTo(page, slider(page, "Torch"), 12);
    await expect(verdict(page)).toContainText("short by 5 min");
    await expect(page.getByLabel(FOLLOWS)).not.toBeChecked();
    expect(await slider(page, "Torch").boundingBox()).toEqual(before);
  },
);

test(
  "Share says that a puzzle cannot be done, offers a torch that is enough, and reports a failure",
  JOURNEY,
  async ({ page, open }) => {
    await page.addInitScript(
      () => (navigator.share = () => Promise.reject(new DOMException("no", "NotAllowedError"))),
    );
    await open("#times=1,4,5,10&torch=17");
    await press(page, "Share");
    await expect(page.getByRole("dialog")).toContainText("a torch of 17 min is too short");
    await press(page, "Use a torch that is enough", "Send…");
    await expect(field(page, "Link")).toHaveValue(/#mode=ask&times=1,4,5,10&torch=21$/);
    await expect(page.getByRole("dialog")).toContainText("would not send it");
  },
);

test("after Show me the focus is on Pause", async ({ page, open }) => {
  await open("");
  await button(page, "Show me").press("Enter");
  await expect(button(page, "Pause animation")).toBeFocused();
});

for (const [where, viewport] of [
  ["a phone", { width: 390, height: 664 }],
  ["a laptop", { width: 1280, height: 720 }],
]) {
  test.describe(`taps in one place, on ${where}`, () => {
    test.use({ viewport, reducedMotion: "reduce" });

    test("three on Add person add three people", JOURNEY, async ({ page, open }) => {
      await open("");
      await tapInOnePlace(page, button(page, "Add person"), 3);
      await expect.poll(fragment(page)).toBe("#times=1,2,5,10,11,12,13");
    });

    test("a second one falls through to nothing", async ({ page, open }) => {
      // However slow this machine is, the second tap comes in time.
      await page.addInitScript(() => {
        const later = setTimeout;
        window.setTimeout = (work, delay) => later(work, delay === 500 ? 2000 : delay);
      });
      await open("");
      await tapInOnePlace(page, button(page, "Show me"), 2);
      await expect(scene(page)).toHaveAttribute("aria-label", /^Crossing 1: A and B/);
      await tapInOnePlace(page, button(page, "Add a twist"), 2);
      await press(page, "Someone is never alone.");
      await button(page.getByRole("dialog"), "B").click();
      await tapInOnePlace(page, button(page, "Add this twist"), 2);
      await expect(page.getByRole("dialog")).toBeHidden();
      await expect.poll(fragment(page)).toBe("#times=1,2,5,10&timid=B");

      await open("#times=1,2,5,10&moves=AD&mode=play&torch=17");
      await person(page, "D").tap();
      await tapInOnePlace(page, button(page, /^Cross/), 2);
      await expect(verdict(page)).toHaveText("The torch has gone out.");
    });
  });
}

test("names of wide letters are whole, and so is a total that is longer than any time", async ({
  page,
  open,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open("#names=Mum,Max,Dad,Dot,Wim&times=1,3,6,7,8");
  const cut = await page
    .locator(".sliders input:not([type=range], [type=checkbox])")
    .evaluateAll((all) => all.map((box) => box.scrollWidth - box.clientWidth));
  expect(cut).toEqual(Array(11).fill(0));
  const names = await page
    .locator(".scene .caption text:first-of-type")
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  expect(names).toHaveLength(5);
  const overlaps = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(
    names.filter((name, index) => names.slice(0, index).some((other) => overlaps(name, other))),
  ).toEqual([]);
});
