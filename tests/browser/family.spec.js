import { JOURNEY, expect, test } from "./support/fixtures.js";
import {
  PHONE,
  button,
  download,
  field,
  fragment,
  person,
  press,
  share,
  timeOf,
  verdict,
} from "./support/page.js";

test.use({ reducedMotion: "reduce" });

const TEXTBOOK = "#times=1,1,1,1,1,1&outnumber=ABC-DEF";
const marks = (page, kind) => page.locator(`#scene use[href="#${kind}"]`);

test.describe("on a phone", () => {
  test.use(PHONE);

  test(
    "two parties who pass on a bridge are built by tapping, and a friend wins from the link",
    JOURNEY,
    async ({ page, open }) => {
      await open("#times=1,2,5,10");
      await press(page, "Add person", "Add person");
      for (const [letter, time] of Object.entries({ B: "5", C: "10", D: "2", E: "6", F: "11" }))
        await field(page, timeOf(letter)).fill(time);
      await button(page, "Add a twist").tap();
      await button(page, "Some start on the far bank.").tap();
      for (const name of "DEF")
        await button(page.getByRole("group", { name: "Who starts on the far bank?" }), name).tap();
      await button(page, "Add this twist").tap();
      await expect(verdict(page)).toContainText("Everyone is home in 24 min");
      await expect(button(page, "Obvious")).toHaveCount(0);
      await button(page, "Share").tap();
      const link = new URL(await field(page, "Link").inputValue()).hash;
      expect(link).toContain("times=1,5,10,2,6,11&far=DEF");

      await page.evaluate(() => localStorage.clear());
      await open(link);
      await expect(verdict(page)).toHaveText("Can you get everyone home in 24 min?");
      await button(page, "Try it").tap();
      await expect(marks(page, "homeward")).toHaveCount(6);
      for (const [made, party] of ["BC", "EF", "A", "D"].entries()) {
        for (const name of party) await person(page, name).tap();
        await button(page, /^Cross/).tap();
        await expect(marks(page, "at-home")).toHaveCount([2, 4, 5, 6][made]);
      }
      await expect(verdict(page)).toContainText("You did it, in 24 min!");
    },
  );

  test("the textbook's map stays in view while its search is stepped", async ({ page, open }) => {
    await open(`${TEXTBOOK}&search=depth`);
    await expect(page.locator(".map button")).toHaveCount(15);
    for (let step = 2; step <= 13; step++) {
      await button(page, "Next step").tap();
      await expect(page.locator(".stepper")).toContainText(new RegExp(`[Ss]tep ${step}\\.`));
      await expect
        .poll(async () => {
          const [map, bar] = await Promise.all(
            [".map", ".stepper"].map((it) => page.locator(it).boundingBox()),
          );
          return map.y >= -1 && map.y + map.height <= bar.y + 1;
        })
        .toBe(true);
    }
  });
});

test(
  "a lecturer shows the textbook's graph, saves it, and checks a student's triples",
  JOURNEY,
  async ({ page, open }) => {
    await open(`${TEXTBOOK}&search=breadth`);
    await press(page, "Finish the search");
    await expect(page.locator(".stepper")).toContainText("Found: 11 crossings, at step 15.");
    await share(page, "Pictures");
    await page.getByLabel("Picture", { exact: true }).selectOption({ label: "Picture of the map" });
    expect(String(await download(page, "Save as SVG"))).toContain("Search: Breadth-first.");
    await press(page, "Close");
    await page.getByLabel("Tell alike people apart").check();
    await expect(page.locator(".map button")).toHaveCount(61);

    await open(TEXTBOOK);
    await expect(page.locator("#count")).toContainText("4 schedules");
    await expect(page.locator(".listed li")).toHaveCount(4);
    await press(page, "Check a schedule");
    const finding = page.locator(".finding");
    await field(page, "Schedule").fill("(3,3,1) -> (3,1,0) -> (3,2,1) -> (2,1,0)");
    await expect(finding).toContainText("Crossing 3 is not allowed: A would be outnumbered");
    await field(page, "Schedule").fill("(3,3,1) -> (1,3,0)");
    await expect(finding).toContainText("This is a draft.");
    await expect(page.getByLabel("Which schedule").locator("option")).toHaveText([
      /counts D, E and F/,
      /counts A, B and C/,
    ]);
  },
);

test("Why shows where four against four is stuck", async ({ page, open }) => {
  await open("#times=1,1,1,1,1,1,1,1&outnumber=ABCD-EFGH&mode=why");
  await expect(page.locator(".map button")).toHaveCount(11);
  await expect(page.locator(".dead-ends")).toContainText(
    "A and B would be outnumbered by E, F and G on the far bank.",
  );
  await page.locator(".map button").first().click();
  await expect(page.locator(".dead-ends li")).toHaveCount(5);
});

test("a family's table opens any size, and keeps a hidden target to itself", async ({
  page,
  open,
}) => {
  await open(`${TEXTBOOK}&famous=missionaries&mode=play&target=hidden`);
  await expect(button(page, "3 + 3, 2 at a time: ?")).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "6 + 6, 3 at a time: none")).toBeVisible();
  await press(page, "8 + 8, 4 at a time: 13 crossings");
  await expect(verdict(page)).toContainText("Get everyone across in 13 crossings.");
  await expect(page.locator("#scene")).toBeInViewport();
  await expect.poll(fragment(page)).toContain("outnumber=ABCDEFGH-IJKLMNOP");
});
