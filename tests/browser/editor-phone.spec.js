// What stays in view while the editor is used on a phone.
import { expect, test } from "./support/fixtures.js";
import {
  PHONE,
  button,
  dragTo,
  field,
  scene,
  slider,
  timeOf,
  typeOver,
  upTo,
  verdict,
} from "./support/page.js";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the reason why Add person did nothing is in view", async ({ page, open }) => {
    await open(`#times=${upTo(16)}&weights=${upTo(16)}&load=40`);
    await button(page, "Add person").tap();
    await expect(page.getByRole("alert")).toContainText("up to 16 people");
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  });

  for (const [width, height] of [
    [375, 553],
    [844, 390],
    [667, 331],
    [568, 320],
  ]) {
    test(`at ${width}x${height}, the scene and the verdict are in view while any slider moves`, async ({
      page,
      open,
    }) => {
      await page.setViewportSize({ width, height });
      await open(`#times=${upTo(8)}&torch=36`);
      for (const [name, value] of [
        [timeOf("H"), 10],
        ["Torch", 20],
      ]) {
        await dragTo(page, slider(page, name), value);
        await expect(verdict(page)).toContainText("short by");
        for (const part of [scene(page), verdict(page), slider(page, name)])
          await expect(part).toBeInViewport({ ratio: 0.99 });
        await page.mouse.up();
      }
    });
  }
});

test.describe("on what a phone's browser leaves of its screen", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("one long name is whole, and leaves every slider its length", async ({ page, open }) => {
    const long = "Great-aunt Wilhelmina";
    await open(`#names=${long},Bo,Cy,Di&times=1,2,5,10`);
    for (const name of [long, "Bo"])
      expect((await slider(page, timeOf(name)).boundingBox()).width).toBeGreaterThan(195);
    expect(
      await field(page, `Name of ${long}`).evaluate((box) => box.scrollWidth - box.clientWidth),
    ).toBe(0);
    await expect(slider(page, "Torch")).toBeInViewport({ ratio: 0.99 });
  });

  test("a long name's field and button stay in line with the others", async ({ page, open }) => {
    for (const times of ["1,2,5", "1,2,1000000.125"]) {
      await open(`#names=Great-aunt Wilhelmina,Bo,Cy&times=${times}`);
      for (const control of [
        (name) => field(page, timeOf(name)),
        (name) => button(page, `Remove ${name}`),
      ]) {
        const { x, width } = await control("Bo").boundingBox();
        expect(await control("Great-aunt Wilhelmina").boundingBox()).toMatchObject({ x, width });
      }
    }
  });

  test("a posed puzzle's twists are in view, either way up", async ({ page, open }) => {
    await open("#mode=ask&times=1,2,5,10,12&apart=CD,DE&timid=B&carriers=AB");
    for (const size of [
      { width: 390, height: 664 },
      { width: 664, height: 340 },
    ]) {
      await page.setViewportSize(size);
      await expect(page.locator(".intro").getByText("B is never alone")).toBeInViewport({
        ratio: 0.99,
      });
    }
  });

  test("the reason why a value was refused comes into view", async ({ page, open }) => {
    await open("#times=1,2,5,10");
    await typeOver(field(page, "Torch"), "x");
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 0.99 });
  });

  test("a damaged link's message never covers the scene, and goes with the first edit", async ({
    page,
    open,
  }) => {
    await open("#times=1,x,5");
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
    await page.evaluate(() => scrollTo(0, 400));
    await expect(page.locator(".notice")).not.toBeInViewport();
    const before = await slider(page, timeOf("D")).boundingBox();
    await dragTo(page, slider(page, timeOf("D")), 8);
    expect(await slider(page, timeOf("D")).boundingBox()).toEqual(before);
    await page.mouse.up();
    await expect(page.locator(".notice")).toHaveCount(0);
  });
});
