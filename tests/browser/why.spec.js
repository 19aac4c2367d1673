import { JOURNEY, expect, test } from "./support/fixtures.js";
import {
  PHONE,
  button,
  dragTo,
  fragment,
  press,
  scene,
  settled,
  slider,
  timeOf,
  upTo,
} from "./support/page.js";

const chapter = (page, title) =>
  page.locator(".chapter", { has: page.getByRole("heading", { name: title }) });

test(
  "three plans stand on one scale, with where each loses its time",
  JOURNEY,
  async ({ page, open }) => {
    await open("#times=1,20,21,22&chapter=plans");
    const plans = chapter(page, "Three plans");
    await expect(plans.locator(".plan .total")).toHaveText(["65 min", "83 min", "65 min"]);
    await expect(plans).toContainText("Always pairing loses 18 min");
  },
);

for (const [where, options, name] of [
  ["the editor", {}, timeOf("B")],
  ["a phone", PHONE, "Drag B to tip the balance"],
]) {
  test.describe(`on ${where}`, () => {
    test.use(options);

    test("the decision flips under a drag", async ({ page, open }) => {
      await open("#times=1,2,5,10&mode=why");
      const decision = page.locator("#decision");
      await expect(decision).toHaveText("Together wins, by 2 min.");
      await dragTo(page, slider(page, name), 3);
      await expect(decision).toContainText("tie");
      await page.mouse.up();
      await dragTo(page, slider(page, name), 4);
      await expect(decision).toHaveText("Escorted wins, by 2 min.");
    });
  });
}

test("the chapters stay on show, and keep up, through a drag that never rests", async ({
  page,
  open,
}) => {
  await open(`#times=${upTo(12)}&chapter=plans`);
  await expect(page.locator(".losses")).toBeVisible();
  await settled(page);
  const seen = await slider(page, timeOf("L")).evaluate(async (input) => {
    // However slow this machine's frames, the slider never counts as still.
    const later = setTimeout;
    window.setTimeout = (work, delay) => later(work, delay > 100 ? 1e6 : delay);
    const wordings = new Set();
    for (let step = 0; step < 60 || wordings.size < 3; step++) {
      input.value = 13 + (step % 17);
      input.dispatchEvent(new InputEvent("input", { bubbles: true }));
      await new Promise(requestAnimationFrame);
      const bars = document.querySelector(".chapter .timeline");
      wordings.add(getComputedStyle(bars).visibility === "hidden" ? "hidden" : bars.textContent);
    }
    return [...wordings];
  });
  expect(seen).not.toContain("hidden");
});

test("the rounds unfold to the total, and one that is chosen plays in the scene", async ({
  page,
  open,
}) => {
  await open("#times=1,6,10,13,15,16,17&chapter=rounds&torch=20");
  const rounds = page.locator(".rounds button");
  await expect(rounds).toHaveText([/together.*30 min/, /together.*58 min/, /finish.*75 min/]);
  await rounds.nth(1).press("Enter");
  await expect(scene(page)).toHaveAttribute("aria-label", /Crossing 5/);
  await expect(rounds.nth(1)).toHaveAttribute("aria-pressed", "true");
  await expect(rounds.nth(1)).toBeFocused();
  await press(page, "Why nothing is quicker", "0 pairs");
  await expect.poll(fragment(page)).toMatch(/^#mode=why&.*&chapter=proof&/);
  await expect(chapter(page, "Why nothing is quicker")).toContainText("The layers come to 82 min");
});

test("sliders shade the range that fits, except in Play", async ({ page, open }) => {
  await open("#times=1,2,5,10&torch=19");
  await expect(slider(page, timeOf("B"))).toHaveAccessibleDescription(/up to 2.666$/);
  await open("#times=1,2,5,10&weights=50,60,90,100&load=160&torch=21");
  await expect(slider(page, timeOf("C"))).toHaveAccessibleDescription(/up to 7$/);
  await button(page, "Play").click();
  await page.getByText("Change the puzzle").click();
  await expect(slider(page, timeOf("C"))).toHaveAccessibleDescription("");
});

test("a position on the map shows in the scene, with its time to go", async ({ page, open }) => {
  await open("#chapter=search");
  await page.getByLabel("Show the finished map").check();
  await page.getByRole("button", { name: /^C and D across, torch on the near bank/ }).click();
  await expect(scene(page)).toHaveAttribute("aria-label", "2 of 4 across, with 2 min to go.");
  await expect(page.locator(".gauge")).toHaveText("2 min to go from here");
});

test("no argument is shown that does not apply", async ({ page, open }) => {
  const details = page.locator(".details");
  for (const [link, words] of [
    ["times=1,1,4,4,4&capacity=3", "more crossings are quicker"],
    ["times=1,2,5,10&weights=50,60,90,100&load=160", "No formula holds"],
    ["times=7", "only to walk across"],
    ["times=1,2&capacity=1", "holds only one"],
    [`times=${upTo(60)}&capacity=4`, "Backhouse"],
  ]) {
    await open(`#${link}&chapter=proof`);
    await expect(details).toContainText(words);
    await expect(details).not.toContainText(/Rote|balance/);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the one idea takes under two screens, and the rest is folded", async ({ page, open }) => {
    await open("#mode=why");
    await expect(page.locator("#decision")).toBeVisible();
    expect((await page.locator(".details").boundingBox()).height).toBeLessThan(2 * 640);
    await expect(page.locator(".deeper").getByRole("button", { expanded: false })).toHaveCount(5);
  });
});
