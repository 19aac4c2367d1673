// The picture tells the rules: looks, lit rules, the tall scene and the famous puzzles.
import { JOURNEY, expect, test } from "./support/fixtures.js";
import { button, download, fragment, person, press, share, verdict } from "./support/page.js";

const looks = (page) => () =>
  page
    .locator("#scene .figure")
    .evaluateAll((all) => all.map(({ dataset }) => `${dataset.figure}-${dataset.colour}`));

test("a look is chosen in the editor, and survives a removal and a reload", async ({
  page,
  open,
}) => {
  await open("#names=Al,Bo,Cy&times=1,2,5&mode=why");
  await press(page, "Look of Cy", "Dog", "Tan", "Close", "Remove Al");
  await expect.poll(fragment(page)).toContain("looks=bobble-green,dog-tan");
  await page.reload();
  await expect.poll(looks(page)).toEqual(["bobble-green", "dog-tan"]);
});

test("an unknown look gets a notice and the usual one", async ({ page, open }) => {
  await open("#times=1,2&looks=dragon-gold,wolf-red&mode=why");
  await expect(page.locator(".notice")).toContainText("“dragon-gold” is not a known look");
  await expect.poll(looks(page)).toEqual(["cap-blue", "wolf-red"]);
});

test("a rule and its people light each other, by pointer and by keyboard", async ({
  page,
  open,
}) => {
  await open("#times=1,2,5,10&apart=CD&timid=B&mode=play");
  await page.locator('li[data-rule="0"]').hover();
  await expect(page.locator(".figure[data-lit] .tag")).toHaveText(["C", "D"]);
  await person(page, "B").focus();
  await expect(page.locator(".twist-list .twist[data-lit]")).toHaveText("B is never alone.");
  await expect(page.locator(".twist-list")).toContainText("on both banks and on the bridge");
});

test(
  "a famous puzzle is two taps away, counts crossings, and has its impossible size one tap on",
  JOURNEY,
  async ({ page, open }) => {
    await open("");
    await press(page, "Puzzles", "Missionaries and cannibals");
    await expect(verdict(page)).toContainText("in 11 crossings");
    await expect(page.locator("#scene")).not.toContainText("min");
    await page.reload();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Missionaries and cannibals");
    await press(page, "4 + 4, 2 at a time: none", "Watch", "Show the answer");
    await expect(verdict(page)).toContainText("impossible");
  },
);

test("a saved picture is well formed for any name", async ({ page, open }) => {
  await open("#names=A%EF%BF%BFl,%3Cb%3E%26&times=1,2");
  await share(page, "Pictures");
  const svg = (await download(page, "Save as SVG")).toString();
  const parsed = await page.evaluate(
    (text) => new DOMParser().parseFromString(text, "image/svg+xml").documentElement.textContent,
    svg,
  );
  expect(parsed).toContain("Al takes 1 min. <b>& takes 2 min.");
  expect(parsed).not.toContain("error");
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true });

  test("the last lesson is played without scrolling, and each of eight is a finger's size", async ({
    page,
    open,
  }) => {
    await open("");
    await press(page, "Puzzles", "The family outing");
    await expect(button(page, "Cross")).toBeInViewport({ ratio: 1 });
    const sizes = await page
      .locator(".choices button")
      .evaluateAll((all) => all.map((it) => Math.min(it.offsetWidth, it.offsetHeight)));
    expect(sizes).toHaveLength(8);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44);
  });
});
