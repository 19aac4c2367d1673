// The editor's people, names and buttons.
import { JOURNEY, expect, test } from "./support/fixtures.js";
import { FOLLOWS, addWeightLimit, button, field, fragment, verdict } from "./support/page.js";

test("toggles and steps lose nothing, and leave no empty undo step", async ({ page, open }) => {
  await open("#times=1,2,5,10&weights=50,60,90,100&load=160");
  await button(page, "Remove the weight limit").click();
  await button(page, "Remove B").click();
  await addWeightLimit(page);
  await expect.poll(fragment(page)).toBe("#names=A,C,D&times=1,5,10&weights=50,90,100&load=160");

  await open("#times=1,2,5,10&capacity=1");
  await page.getByLabel(FOLLOWS).uncheck();
  await expect(field(page, "Torch")).toHaveValue("17");

  await open();
  await button(page, "Wider bridge").click();
  await button(page, "Narrower bridge").click();
  await expect(field(page, "Bridge holds")).toHaveValue("2");
  await expect(button(page, "Undo edit")).toBeDisabled();
});

test("a double click on Remove removes one person, and the others keep their looks", async ({
  page,
  open,
}) => {
  const looks = (within) =>
    page
      .locator(`${within} .who`)
      .evaluateAll((all) => all.map(({ dataset }) => dataset.colour + dataset.figure));
  await open("#names=Ann,Bo,Cy,Di&times=1,2,5,10&chapter=what-if");
  const [ann, , cy, di] = await looks(".people");
  await button(page, "Remove Bo").dblclick();
  await expect.poll(fragment(page)).toContain("names=Ann,Cy,Di&");
  await field(page, "Name of Cy").fill("Z");
  await expect(field(page, "Name of Z")).toBeVisible();
  expect(await looks(".people")).toEqual([ann, cy, di]);
  await expect.poll(() => looks(".subjects")).toEqual([ann, cy, di]);
});

test("a run of clicks on Remove goes on once the guard has lifted", async ({ page, open }) => {
  await open("#names=Ann,Bo,Cy,Di&times=1,2,5,10");
  await button(page, "Remove Bo").dblclick();
  await expect.poll(fragment(page)).toContain("names=Ann,Cy,Di&");
  await expect(page.locator(".shield")).toHaveCount(0);
  await page.mouse.down({ clickCount: 3 });
  await page.mouse.up({ clickCount: 3 });
  await expect.poll(fragment(page)).toContain("names=Ann,Di&");
});

test(
  "people are added, renamed and removed without renaming others",
  JOURNEY,
  async ({ page, open }) => {
    await open();
    await button(page, "Remove B").click();
    await button(page, "Add person").click();
    await field(page, "Name of C").fill("D");
    await field(page, "Torch").focus();
    await expect(field(page, "Name of D (2)")).toHaveValue("D (2)");
    await button(page, "Remove E").press("Enter");
    await expect(button(page, "Remove D")).toBeFocused();
    await button(page, "Wider bridge").click();
    await button(page, "Unit of time").click();
    await button(page, "h").click();
    await page.getByLabel(FOLLOWS).check();
    await expect
      .poll(fragment(page))
      .toBe("#names=A,D%20%282%29,D&times=1,5,10&looks=,brim-violet&capacity=3&unit=h");
    await expect(verdict(page)).toContainText("10 h");
  },
);

test("a long name is whole where there is room", async ({ page, open }) => {
  await open("#names=Bartholomew,Bo&times=1,2");
  for (const name of [
    field(page, "Name of Bartholomew"),
    page.locator("#schedule .party .who").first(),
  ]) {
    expect(await name.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  }
});

test("a short name is whole beside its slider", async ({ page, open }) => {
  for (const name of ["Adam", "Hugh", "NOO", "Bob"]) {
    await open(`#names=${name},B&times=1,2`);
    // A fraction of a pixel too few gives an ellipsis, and scrollWidth would round that away.
    const spare = await field(page, `Name of ${name}`).evaluate((box) => {
      const { fontWeight, fontSize, fontFamily, paddingLeft, borderLeftWidth } =
        getComputedStyle(box);
      const pen = document.createElement("canvas").getContext("2d");
      pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const frame = 2 * (parseFloat(paddingLeft) + parseFloat(borderLeftWidth));
      return box.getBoundingClientRect().width - frame - pen.measureText(box.value).width;
    });
    expect(spare, name).toBeGreaterThanOrEqual(0);
  }
});
