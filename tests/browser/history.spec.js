// Back, reloads, other tabs, and a page that is left open.
import { solve } from "./support/command-line.js";
import { JOURNEY, expect, test } from "./support/fixtures.js";
import { HANDS } from "./support/hands.js";
import { button, fragment, person, press, slider, timeOf, verdict } from "./support/page.js";

const { play } = HANDS.mouse;
const CLASSIC = "#times=1,2,5,10&mode=play&torch=17";

test.use({ reducedMotion: "reduce" });

test("a look at today's answer in a tab that is then closed still counts", async ({
  page,
  context,
  open,
}) => {
  await open("");
  await press(page, "Today’s puzzle, no. 363");
  await expect.poll(fragment(page)).toContain("day=363");
  const { crossings, names } = solve([fragment(page)()]);
  const [first, ...rest] = crossings.map((people) => people.map((place) => names[place]).join("+"));
  await play(page, first);
  await press(page, "Share");
  await page.getByLabel("Include the answer").check();
  const other = await context.newPage();
  await other.goto(await page.getByRole("textbox", { name: "Link", exact: true }).inputValue());
  await expect(verdict(other)).toContainText("Can you get everyone across");
  await press(other, "Show me");
  await expect(verdict(other)).toContainText("Everyone is across");
  await other.close();
  await press(page, "Close");
  await play(page, rest.join(" "));
  await expect(page.locator("#advice")).toContainText("with a look at the answer");
});

test("a friend's moves replace your own only after a question", JOURNEY, async ({ page, open }) => {
  await open(CLASSIC);
  await play(page, "A+B A C+D B");
  await open(`${CLASSIC}&moves=AD`);
  await person(page, "A").click();
  await press(page, "Back to my game");
  await expect(verdict(page)).toContainText("2 of 4 across, after 15 min");
});

test("fifteen quick presses are all there after a reload", async ({ page, context, open }) => {
  await open("#times=1,2,5,30");
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 6 });
  await slider(page, timeOf("B")).focus();
  await Promise.all(Array.from({ length: 15 }, () => page.keyboard.press("ArrowRight")));
  await page.reload();
  await expect(slider(page, timeOf("B"))).toHaveValue("17");
});

test(
  "Back closes a dialog, and then returns to the mode before",
  JOURNEY,
  async ({ page, open }) => {
    await open("#times=1,2,5,10&torch=9");
    await press(page, "Why", "Puzzles", "Close", "Share", "Use a torch that is enough");
    await page.goBack();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect.poll(fragment(page)).toBe("#mode=why&times=1,2,5,10&torch=17");
    await page.goBack();
    await expect(button(page, "Watch")).toHaveAttribute("aria-pressed", "true");
    await page.goForward();
    await expect(button(page, "Why")).toHaveAttribute("aria-pressed", "true");
  },
);

test("neither Forward nor Back undoes an edit", JOURNEY, async ({ page, open }) => {
  const d = slider(page, timeOf("D"));
  await open("#times=1,2,5,10");
  await press(page, "Share", "Close");
  await d.fill("11");
  await expect.poll(fragment(page)).toBe("#times=1,2,5,11");
  await page.goForward();
  await expect.poll(fragment(page)).toBe("#times=1,2,5,11");

  await press(page, "Why");
  await d.fill("12");
  await press(page, "Share");
  await page.reload();
  await d.fill("13");
  for (const mode of ["Why", "Watch"]) {
    await page.goBack();
    await expect(button(page, mode)).toHaveAttribute("aria-pressed", "true");
    await expect.poll(fragment(page)).toContain("times=1,2,5,13");
    await expect(d).toHaveValue("13");
  }
});

test("a question does not outlive a reload, and a hint does", JOURNEY, async ({ page, open }) => {
  await open(CLASSIC);
  await press(page, "Hint", "Hint", "Why");
  await expect(page.getByRole("dialog")).toContainText("Show the answer?");
  await page.reload();
  await expect(page.locator("#advice")).toContainText("Get fast people over first");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test.describe("with a clock that is moved by hand", () => {
  test.use({ startsAtNow: false });

  test("a page that is left open overnight offers the new day's puzzle", async ({ page, open }) => {
    await page.clock.install({ time: new Date("2027-03-01T23:58Z") });
    await open("");
    await expect(button(page, "Today’s puzzle, no. 425")).toBeVisible();
    await page.clock.fastForward("05:00");
    await expect(button(page, "Today’s puzzle, no. 426")).toBeVisible();
  });
});
