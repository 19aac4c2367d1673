import { JOURNEY, expect, test } from "./support/fixtures.js";
import { PHONE, button, fragment, press, scene, slider, timeOf, upTo } from "./support/page.js";

const status = (page) => page.locator("#search .stepper").getByRole("status");
const row = (page, name) => page.locator("#search").getByRole("row", { name });

test(
  "a search is stepped, taken back, played and finished by keyboard, and follows the sliders",
  JOURNEY,
  async ({ page, open }) => {
    await open("#times=1,2,5,10&search=dijkstra");
    await expect(status(page)).toHaveText("Step 1. The start, after 0 min.");
    await expect(page.locator(".fates li")).toHaveCount(10);
    await button(page, "Next step").press("Enter");
    await expect(status(page)).toHaveText("Step 2. A across, torch on the far bank, after 1 min.");
    await expect(scene(page)).toHaveAttribute("aria-label", "1 of 4 across, after 1 min.");
    for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
    await expect(status(page)).toContainText("Step 3.");
    await button(page, "Play the search").press("Enter");
    await expect(status(page)).toContainText(/Step [5-9]/);
    await button(page, "Finish the search").press("Enter");
    await expect(status(page)).toContainText("Found: 17 min, in 5 crossings");
    await slider(page, timeOf("D")).fill("12");
    await expect(status(page)).toContainText("Found: 19 min");
    await button(page, "A*").press("Enter");
    await expect(page.locator("#search")).toContainText("full loads, slowest first");
    await expect.poll(fragment(page)).toBe("#mode=why&times=1,2,5,12&search=astar");
  },
);

test("the table says what each search found, under twists too, and what that teaches", async ({
  page,
  open,
}) => {
  await open("#times=1,2,5,10&torch=19&search=depth");
  await expect(row(page, /Depth-first/)).toContainText("19 min");
  await expect(page.locator("#search")).toContainText(
    "The first answer need not be the best: depth-first stops at 19 min, and the best is 17 min.",
  );
  await open("#times=1,2,5,10&apart=CD&search=astar");
  await expect(row(page, /Dijkstra/)).toContainText("19 min");
  await open("#times=1,1,4,4,4&capacity=3&search=breadth");
  await expect(page.locator("#search")).toContainText("3 are slower than 5");
});

test("a search that finds nothing says so, and more people get the table alone, where a long one stops", async ({
  page,
  open,
}) => {
  await open(`#times=${upTo(8)}&torch=30&search=depth`);
  await press(page, "Finish the search");
  await expect(status(page)).toContainText("Nothing was found.");
  await open(`#times=${upTo(12)}&search=depth`);
  await expect(row(page, /Depth-first/)).toContainText("stopped at the limit");
  await expect(button(page, "Finish the search")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const names of ["A,B,C,D,E", "Mum,Max,Dad,Dot,Wim"])
    test(`the map of ${names} fits the screen, and no two positions overlap`, async ({
      page,
      open,
    }) => {
      await open(`#names=${names}&times=1,3,6,8,12&search=dijkstra`);
      await press(page, "Finish the search");
      const boxes = await page
        .locator(".map button")
        .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
      expect(boxes).toHaveLength(57);
      const meet = (one, other) =>
        one !== other &&
        one.left < other.right &&
        other.left < one.right &&
        one.top < other.bottom &&
        other.top < one.bottom;
      expect(
        boxes.filter(
          (box) => box.left < 0 || box.right > 360 || boxes.some((other) => meet(box, other)),
        ),
      ).toEqual([]);
    });
});
