// Typing in the editor's fields.
import { JOURNEY, expect, test } from "./support/fixtures.js";
import {
  button,
  field,
  fragment,
  frames,
  slider,
  timeOf,
  typeOver,
  upTo,
  verdict,
} from "./support/page.js";

test(
  "a field keeps what is typed, and text that is refused changes nothing",
  JOURNEY,
  async ({ page, open }) => {
    await open("#times=1,2,5,10");
    const b = field(page, timeOf("B"));
    for (const [text, total] of [
      ["1.", "14"],
      ["1,5", "15.5"],
    ]) {
      await b.fill(text);
      await expect(verdict(page)).toContainText(`${total} min`);
      await expect(b).toHaveValue(text);
    }
    await expect(slider(page, timeOf("B"))).toHaveValue("1.5");
    for (const [text, cause] of [
      ["", "missing"],
      ["-2", "negative"],
      ["0.0001", "3 decimals"],
      ["2000000000", "limit"],
    ]) {
      await b.fill(text);
      await expect(b).toHaveAccessibleDescription(new RegExp(cause));
      await expect(b).toHaveValue(text);
      await expect(verdict(page)).toContainText("17 min");
    }
    await b.press("Escape");
    await expect(b).toHaveValue("2");
  },
);

test("in every field, a refused value and Escape restore what was there on focus", async ({
  page,
  open,
}) => {
  const link = "#times=1,2,5,10&weights=50,60,70,80&load=200&torch=18";
  await open(link);
  const fields = [
    [timeOf("D"), "10"],
    ["Torch", "18"],
    ["Bridge holds", "2"],
    ["Bridge bears", "200"],
    ["Weight of C", "70"],
    ["Name of A", "A"],
  ];
  for (const [name, value] of fields) {
    const control = await field(page, name).elementHandle();
    const typed = name.startsWith("Name") ? "x".repeat(41) : "3o";
    await control.selectText();
    await page.keyboard.type(typed);
    await page.keyboard.press("Tab");
    await expect(page.getByRole("alert"), name).toBeVisible();
    await expect(field(page, name)).toHaveValue(value);

    await control.selectText();
    await page.keyboard.type("33");
    await expect.poll(fragment(page), name).toContain("33");
    await page.keyboard.press("Escape");
    await expect(field(page, name)).toHaveValue(value);
    await expect.poll(fragment(page), name).toBe(link);
  }
  await expect(button(page, "Undo edit")).toBeDisabled();
});

test("a time like 1:30 is read as a list reads it, and no key is dropped on a slow CPU", async ({
  page,
  context,
  open,
}) => {
  test.slow();
  await open(`#times=${upTo(20)}`);
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 12 });
  for (const [name, text, time] of [
    ["D", "1:30", "1.5"],
    ["E", "2 min 15 s", "2.25"],
    ["F", "12.125", "12.125"],
  ]) {
    await typeOver(field(page, timeOf(name)), text);
    await expect(field(page, timeOf(name))).toHaveValue(text);
    await page.keyboard.press("Tab");
    await expect(field(page, timeOf(name))).toHaveValue(time);
  }
  await expect.poll(fragment(page)).toContain("times=1,2,3,1.5,2.25,12.125,7,");
});

test("in a field, the keyboard and the browser's menu undo the whole edit", async ({
  page,
  open,
}) => {
  await open();
  const torch = field(page, "Torch");
  await typeOver(torch, "20");
  await torch.press("Enter");
  await torch.press("Control+Z");
  await expect(torch).toHaveValue("17");
  await torch.press("Control+Shift+Z");
  await expect(torch).toHaveValue("20");
  await torch.evaluate((input) =>
    input.dispatchEvent(
      new InputEvent("beforeinput", { inputType: "historyUndo", bubbles: true, cancelable: true }),
    ),
  );
  await expect(torch).toHaveValue("17");
});

test("in German a field reads and writes a decimal comma, and asks about a doubtful point", async ({
  page,
  open,
}) => {
  await open("#times=1,2,5,10&lang=de");
  const b = page.locator(".people input.number").nth(1);
  for (const text of ["2,125", "0,125"]) {
    await typeOver(b, text);
    await b.press("Enter");
    await expect(b).toHaveValue(text);
    await expect.poll(fragment(page)).toContain(`times=1,${text.replace(",", ".")},5`);
  }
  await typeOver(b, "1.500");
  await button(page.getByRole("alert"), "1500").click();
  await expect.poll(fragment(page)).toContain("times=1,1500,5");
});

test("a time is no fault while it is being typed, and an input method keeps its Escape", async ({
  page,
  open,
}) => {
  await open("#times=1,2,5,10");
  await field(page, timeOf("B")).selectText();
  for (const key of "1:30") {
    await page.keyboard.type(key);
    await frames(page, 2);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  await field(page, "Name of A").fill("李");
  // As Safari sends it when a composition ends.
  await field(page, "Name of 李").dispatchEvent("keydown", { key: "Escape", keyCode: 229 });
  await frames(page, 2);
  await expect(field(page, "Name of 李")).toHaveValue("李");
});
