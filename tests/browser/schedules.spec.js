import { JOURNEY, expect, test } from "./support/fixtures.js";
import {
  addWeightLimit,
  button,
  field,
  fragment,
  settled,
  slider,
  timeOf,
  upTo,
  verdict,
} from "./support/page.js";

const count = (page) => page.locator('[aria-busy="false"] #count');
const listed = (page) => page.locator('[aria-busy="false"] .listed button');
// Many different totals and a long torch: the count runs until its limit on work.
const LONG_COUNT =
  "#times=1.001,2.013,3.107,5.311,7.019,11.003,13.577,17.171,19.991,23.003&torch=900";

test("the count follows the sliders", async ({ page, open }) => {
  await open();
  for (const [torch, words] of [
    ["17", "2 schedules"],
    ["16", "No schedule"],
    ["19", "14 schedules"],
    ["25", "922 schedules"],
  ]) {
    await slider(page, "Torch").fill(torch);
    await expect(count(page)).toContainText(words);
  }
  await field(page, "Torch").fill("100");
  await expect(count(page)).toContainText("35,470,172,178,342,307,378 schedules");
  await expect(listed(page)).toHaveCount(8);
});

test(
  "a listed schedule plays when it is chosen, and goes into the link",
  JOURNEY,
  async ({ page, open }) => {
    await open("#times=1,2,5,10&torch=19");
    await button(page, "Next").press("Enter");
    await expect(listed(page)).toHaveCount(6);
    await expect(button(page, "Next")).toBeFocused();
    await button(page, "Previous").click();
    await expect(listed(page)).toHaveCount(8);
    await expect(listed(page).first()).toHaveAttribute("aria-pressed", "true");
    await listed(page).nth(1).click();
    await expect(listed(page).nth(1)).toHaveAttribute("aria-pressed", "true");
    await expect(listed(page).first()).toHaveAttribute("aria-pressed", "false");
    await expect(button(page, "Chosen")).toHaveAttribute("aria-pressed", "true");
    await expect(button(page, "Pause animation")).toBeVisible();
    await expect(page.locator("#scene")).toBeInViewport();
    await expect.poll(fragment(page)).toBe("#times=1,2,5,10&moves=AB-B-CD-A-AB&torch=19");
    await page.reload();
    await expect(page.locator("#schedule tbody tr").nth(1)).toContainText(/2 back\s*B/);
  },
);

test("a weight limit holds for the verdict, the plans and the count", async ({ page, open }) => {
  await open("#times=1,2,5,10");
  await addWeightLimit(page);
  await field(page, "Weight of D").fill("75");
  await field(page, "Weight of A").fill("60");
  await expect(verdict(page)).toContainText("19 min");
  await expect(page.locator(".plan .total")).toHaveText(["19 min"]);
  await expect(count(page)).toContainText("6 schedules");
  await field(page, "Bridge bears").fill("74");
  await expect(verdict(page)).toContainText("D alone weighs more");
});

test("16 people with a weight limit are solved in the worker", JOURNEY, async ({ page, open }) => {
  await open(`#times=${upTo(16)}&weights=${upTo(16)}&load=136&capacity=16&torch=15`);
  await expect(verdict(page)).toContainText("16 min: short by 1 min. Only 15 of the 16", {
    timeout: 30_000,
  });
  await slider(page, timeOf("P")).fill("14");
  await expect(verdict(page)).not.toContainText("16 min");
  await expect(verdict(page)).toContainText("across in 15 min", { timeout: 30_000 });
});

test("an edit cancels a long count", async ({ page, open }) => {
  let ended = 0;
  page.on("worker", (worker) => worker.on("close", () => ended++));
  await open(LONG_COUNT);
  // The count lasts only a second or two, so the edit is made from within the page, at its first progress.
  await field(page, "Torch").evaluate(async (input) => {
    while (!/Counting… \d+%/.test(document.body.textContent))
      await new Promise(requestAnimationFrame);
    input.focus();
    input.value = "1";
    input.dispatchEvent(new InputEvent("input", { bubbles: true }));
  });
  await expect(count(page)).toContainText("No schedule");
  await expect.poll(() => ended).toBeGreaterThan(0);
});

test("a count past the limit says so", async ({ page, open }) => {
  test.slow();
  await open(LONG_COUNT);
  await expect(page.getByText("past the limit on time and memory")).toBeVisible({
    timeout: 150_000,
  });
});

test("the page recovers from a worker that dies, or cannot be loaded", async ({
  page,
  context,
  open,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to (load|fetch)/);
  await context.route("**/worker_bg.wasm", (route) => route.abort());
  // With a bridge for all nine, only they together fit the torch.
  await open(`#times=${upTo(9)}&capacity=9&torch=9`);
  await expect(page.getByRole("alert").first()).toContainText("background solver stopped");
  await context.unrouteAll();
  await button(page, "Try again").first().click();
  await expect(count(page)).toContainText("1 schedule");

  await settled(page);
  const endOnceLoaded = async () => {
    while (!self.onmessage) await new Promise((resolve) => setTimeout(resolve));
    self.close();
  };
  await Promise.allSettled(page.workers().map((worker) => worker.evaluate(endOnceLoaded)));
  await slider(page, "Torch").fill("8");
  await expect(count(page)).toContainText("No schedule", { timeout: 45_000 });
});

test("eight people need no worker in any mode", async ({ page, open }) => {
  const workers = [];
  page.on("worker", (worker) => workers.push(worker.url()));
  for (const rules of ["", "&capacity=3", `&weights=${upTo(8)}&load=12`]) {
    await open(`#times=${upTo(8)}${rules}`);
    await expect(count(page)).toContainText("schedule");
    await button(page, "Why").click();
    await page.locator(".chapter").last().scrollIntoViewIfNeeded();
    await settled(page);
    await button(page, "Play").click();
    await button(page, "Hint").click();
    await settled(page);
  }
  expect(workers).toEqual([]);
});
