import { JOURNEY, expect, test } from "./support/fixtures.js";
import {
  FOLLOWS,
  PHONE,
  addWeightLimit,
  button,
  dragTo,
  field,
  fragment,
  frames,
  scene,
  slider,
  timeOf,
  upTo,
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

async function typeOver(control, text) {
  await control.selectText();
  await control.pressSequentially(text);
}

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
