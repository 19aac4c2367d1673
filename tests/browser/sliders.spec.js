// Moving the editor's sliders.
import { JOURNEY, expect, test } from "./support/fixtures.js";
import {
  button,
  dragTo,
  field,
  fragment,
  frames,
  slider,
  timeOf,
  typeOver,
  verdict,
} from "./support/page.js";

test(
  "a drag re-solves before the mouse is let go, and undoes as one step",
  JOURNEY,
  async ({ page, open }) => {
    await open("#times=1,2,5,10");
    await dragTo(page, slider(page, timeOf("D")), 14);
    await expect(verdict(page)).toContainText("21 min");
    await expect(field(page, "Torch")).toHaveValue("21");
    await page.mouse.up();
    await expect.poll(fragment(page)).toBe("#times=1,2,5,14");
    await button(page, "Undo edit").click();
    await expect(field(page, timeOf("D"))).toHaveValue("10");
    await page.keyboard.press("Control+Shift+Z");
    await expect(slider(page, timeOf("D"))).toHaveValue("14");
  },
);

test(
  "a reload keeps a slider's last move, even while it is still held",
  JOURNEY,
  async ({ page, open }) => {
    await open("#times=1,2,5,10");
    // The address waits for a pause in the drag, which this keeps from ever coming.
    await page.evaluate(() => {
      const later = setTimeout;
      window.setTimeout = (work, delay) => later(work, delay > 100 ? 1e6 : delay);
    });
    await dragTo(page, slider(page, timeOf("D")), 14);
    await expect(verdict(page)).toContainText("21 min");
    expect(fragment(page)()).toBe("#times=1,2,5,10");
    await page.reload();
    await expect(verdict(page)).toContainText("21 min");
    expect(fragment(page)()).toBe("#times=1,2,5,14");
  },
);

test("a typed value stretches the sliders, which stay exact at any size", async ({
  page,
  open,
}) => {
  await open("#times=1,2,5,10");
  await field(page, timeOf("D")).fill("250");
  await expect(slider(page, timeOf("D"))).toHaveValue("250");
  await expect(slider(page, timeOf("A"))).toHaveAttribute("max", "400");
  await field(page, timeOf("D")).fill("1000000000");
  await slider(page, timeOf("A")).press("End");
  await expect(field(page, timeOf("A"))).toHaveValue("1000000000");
});

test("a slider that is let go at its end gets more room, and one odd time leaves the steps coarse", async ({
  page,
  open,
}) => {
  await open("#times=1.333,2,5,10");
  await slider(page, timeOf("B")).press("ArrowRight");
  await expect.poll(fragment(page)).toBe("#times=1.333,2.1,5,10");
  await slider(page, timeOf("D")).press("End");
  await expect(slider(page, timeOf("D"))).toHaveAttribute("max", "20");
});

test("a press on a thumb changes nothing, even just after a name was typed", async ({
  page,
  open,
}) => {
  await open("#times=1,2,5,10");
  await typeOver(field(page, "Name of A"), "Al");
  await dragTo(page, slider(page, timeOf("B")), 2);
  await frames(page, 3);
  await dragTo(page, slider(page, timeOf("B")), 2);
  await page.mouse.up();
  await expect.poll(fragment(page)).toBe("#names=Al,B,C,D&times=1,2,5,10");
});

test("the mouse finds a torch that is just enough, between two pixels", async ({ page, open }) => {
  await open("#times=1.25,2,5,21&torch=20");
  await dragTo(page, slider(page, "Torch"), 28.5);
  await expect(verdict(page)).toHaveText("Everyone is across in 28.25 min, with nothing to spare.");
});
