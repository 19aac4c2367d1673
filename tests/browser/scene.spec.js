// What only a browser can show of the scene: real text in its labels, the acts, and a phone's screen.
import { JOURNEY, NOW, expect, test } from "./support/fixtures.js";
import { button, field, person, press, scene } from "./support/page.js";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

async function stopClock(page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
}

test("a family is named on the first screen, and its names stay whole and apart as it crosses", async ({
  page,
  open,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install({ time: NOW });
  await open("#times=2,3,11,7");
  await expect(button(page, "Add person")).toBeInViewport({ ratio: 1 });
  const family = { A: "Mum", B: "Dad", C: "Grandma", D: "Oliver" };
  for (const [letter, name] of Object.entries(family))
    await field(page, `Name of ${letter}`).fill(name);
  await expect(scene(page).locator('[data-figure="granny"]')).toHaveCount(1);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await stopClock(page);
  await button(page, "Play animation").tap();
  const holders = [];
  for (let frame = 0; frame < 100; frame++) {
    await page.clock.runFor(220);
    const labels = await scene(page)
      .locator(".caption")
      .evaluateAll((all) =>
        all.map((it) => ({
          name: it.textContent,
          hasTorch: "torch" in it.dataset,
          box: it.querySelector("rect").getBoundingClientRect().toJSON(),
          width: it.querySelector("text").getBBox().width,
        })),
      );
    expect(labels.map(({ name }) => name).sort()).toEqual(Object.values(family).sort());
    expect(
      labels.filter(({ box, width }) => width > box.width || box.left < 0 || box.right > 390),
    ).toEqual([]);
    const holder = labels.find(({ hasTorch }) => hasTorch).name;
    if (holder !== holders.at(-1)) holders.push(holder);
  }
  expect(holders).toEqual(["Mum", "Grandma", "Dad"]);
});

test(
  "the wolf goes for the goat, and the crossing is wound back",
  JOURNEY,
  async ({ page, open }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await page.clock.install({ time: NOW });
    await open("");
    await press(page, "Puzzles", "The wolf, the goat and the cabbage");
    await person(page, "Farmer").tap();
    await person(page, "Cabbage").tap();
    const farmer = scene(page).locator('[data-figure="farmer"]');
    const home = await farmer.getAttribute("transform");
    await stopClock(page);
    await button(page, "Cross").tap();
    await page.clock.runFor(2700);
    await expect(page.locator("#advice")).toContainText("The wolf would eat the goat.");
    await expect(scene(page).locator('[data-mood="fierce"]')).toHaveAttribute(
      "data-figure",
      "wolf",
    );
    await expect(farmer).not.toHaveAttribute("transform", home);
    await page.clock.runFor(2500);
    await expect(scene(page).locator(".sign")).toHaveCount(0);
    await expect(farmer).toHaveAttribute("transform", home);
  },
);

const FIVE_COUPLES =
  "famous=couples&looks=man-blue,woman-blue,topper-red,buns-red,brim-yellow,woman-yellow,cap-green,buns-green,crown-violet,woman-violet&times=1,1,1,1,1,1,1,1,1,1&guard=B-CEGI-A,D-AEGI-C,F-ACGI-E,H-ACEI-G,J-ACEG-I&capacity=3&torch=11";
const LAST_LESSON = "times=1,1,1,1,1,1,1,1&carriers=ABG&guard=CD-B-A,EF-A-B,H-ABCDEF-G&torch=17";
const WOLF = "famous=wolf&times=1,1,1,1&carriers=A&guard=C-BD-A&torch=7";

for (const [width, height] of [
  [390, 664],
  [360, 560],
  [664, 340],
]) {
  test(`at ${width}x${height} a game has the screen to itself, in every language`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width, height });
    for (const language of ["en", "es", "zh", "de", "fr"]) {
      for (const link of [FIVE_COUPLES, LAST_LESSON, WOLF]) {
        await open(`#mode=play&lang=${language}&${link}`);
        for (const part of [".cross", ".picture", ".twist-list li:first-child", ".titled"]) {
          await expect(page.locator(part), `${part} in ${language}, ${link}`).toBeInViewport({
            ratio: 0.99,
          });
        }
        const [title, tools] = await Promise.all(
          [".titled", ".tools"].map((part) => page.locator(part).boundingBox()),
        );
        expect(title.x + title.width).toBeLessThanOrEqual(tools.x);
      }
    }
    await open(`#mode=play&lang=en&${WOLF}`);
    await expect(button(page, "Why")).toBeHidden();
    await button(page, "Modes, language and theme").tap();
    await expect(button(page, "Why")).toBeInViewport();
    await expect(button(page, "Switch theme")).toBeInViewport();
  });
}

test("an embedded game keeps its modes in view, and Cross too", async ({ page, open }) => {
  await open(`#mode=play&embed=1&${FIVE_COUPLES}`);
  await expect(button(page, "Why")).toBeInViewport();
  await expect(button(page, "Share")).toBeHidden();
  await expect(button(page, "Cross")).toBeInViewport({ ratio: 1 });
});
