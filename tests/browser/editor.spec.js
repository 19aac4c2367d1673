import { expect, test } from "./support/fixtures.js";
import { button, dragTo, field, fragment, slider, timeOf, verdict } from "./support/page.js";

test("a drag re-solves before the mouse is let go, and undoes as one step", async ({ page, open }) => {
  await open("#times=1,2,5,10");
  await dragTo(page, slider(page, timeOf("D")), 20);
  await expect(verdict(page)).toContainText("27 min");
  await expect(field(page, "Torch")).toHaveValue("27");
  await page.mouse.up();
  await expect.poll(fragment(page)).toBe("#times=1,2,5,20");
  await button(page, "Undo edit").click();
  await expect(field(page, timeOf("D"))).toHaveValue("10");
  await page.keyboard.press("Control+Shift+Z");
  await expect(slider(page, timeOf("D"))).toHaveValue("20");
});

test("a field keeps what is typed, and the last valid puzzle stays", async ({ page, open }) => {
  await open("#times=1,2,5,10");
  const b = field(page, timeOf("B"));
  for (const [text, total] of [["1.", "14"], ["1,5", "15.5"]]) {
    await b.fill(text);
    await expect(verdict(page)).toContainText(`${total} min`);
    await expect(b).toHaveValue(text);
  }
  await expect(slider(page, timeOf("B"))).toHaveValue("1.5");
  for (const [text, cause] of [["", "missing"], ["-2", "negative"], ["0.0001", "3 decimals"], ["2000000000", "limit"]]) {
    await b.fill(text);
    await expect(b).toHaveAccessibleDescription(new RegExp(cause));
    await expect(b).toHaveValue(text);
    await expect(verdict(page)).toContainText("15.5 min");
  }
  await b.press("Escape");
  await expect(b).toHaveValue("1.5");
});

test("a typed value stretches the sliders, which stay exact at any size", async ({ page, open }) => {
  await open("#times=1,2,5,10");
  await field(page, timeOf("D")).fill("250");
  await expect(slider(page, timeOf("D"))).toHaveValue("250");
  await expect(slider(page, timeOf("A"))).toHaveAttribute("max", "300");
  await field(page, timeOf("D")).fill("1000000000");
  await slider(page, timeOf("A")).press("End");
  await expect(field(page, timeOf("A"))).toHaveValue("1000000000");
});

test("people are added, renamed and removed without renaming others", async ({ page, open }) => {
  await open();
  await button(page, "Remove B").click();
  await button(page, "Add person").click();
  await field(page, "Name of C").fill("D");
  await field(page, "Torch").focus();
  await expect(field(page, "Name of D (2)")).toHaveValue("D (2)");
  await button(page, "Remove E").press("Enter");
  await expect(button(page, "Remove D")).toBeFocused();
  await button(page, "Wider bridge").click();
  await button(page, "h").click();
  await page.getByLabel("Just enough").check();
  await expect.poll(fragment(page)).toBe("#names=A,D%20%282%29,D&times=1,5,10&capacity=3&unit=h");
  await expect(verdict(page)).toContainText("10 h");
});
