import { JOURNEY, expect, test } from "./support/fixtures.js";
import { button, field, fragment, press, verdict } from "./support/page.js";

const dialog = (page) => page.getByRole("dialog");
const box = (page) => field(page, "A riddle, a list, cells or a link");

/** Pastes on whatever has the focus. */
const paste = (page, text) =>
  page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.activeElement.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);

test(
  "a pasted riddle fills the editor beside its marked text, and the edits outlast typing and a reload",
  JOURNEY,
  async ({ page, open }) => {
    await open("#times=7,8");
    await paste(
      page,
      "Ann takes 1 minute, Bo two and Cy 5. The <b>ferry</b> sails in 19 minutes. Cy refuses to go with Bo.",
    );
    await expect(dialog(page)).toContainText("This is a draft.");
    await expect(page.locator(".riddle mark")).toHaveText([
      "Ann",
      "1 minute",
      "Bo",
      "two",
      "Cy",
      "5",
      "19 minutes",
    ]);
    await expect(page.locator(".riddle")).toContainText("The <b>ferry</b> sails");
    await field(dialog(page), "Torch").fill("21");
    await press(
      dialog(page),
      "Add a twist",
      /will not cross together/,
      "Bo",
      "Cy",
      "Add this twist",
    );
    await expect(dialog(page)).toContainText("Bo and Cy will not cross together");
    await box(page).press("End");
    await box(page).pressSequentially(" Hurry!");
    await expect(page.locator(".riddle")).toContainText("Hurry!");
    await expect.poll(fragment(page)).toBe("#times=7,8");
    await page.reload();
    await press(page, "Paste a puzzle");
    await expect(field(dialog(page), "Torch")).toHaveValue("21");
    await press(page, "Use this puzzle");
    await expect.poll(fragment(page)).toBe("#names=Ann,Bo,Cy&times=1,2,5&apart=BC&torch=21");
  },
);

test("the text in either box outlives Escape, a stray click and a reload", async ({
  page,
  open,
}) => {
  await open();
  for (const [opener, control] of [
    ["Paste a puzzle", box(page)],
    ["Check a schedule", field(page, "Schedule")],
  ]) {
    await press(page, opener);
    await control.pressSequentially("A and B");
    for (const leave of [
      () => page.keyboard.press("Escape"),
      () => page.mouse.click(2, 2),
      () => page.reload(),
    ]) {
      await leave();
      await press(page, opener);
      await expect(control).toHaveValue("A and B");
    }
    await press(page, "Close");
  }
});

test("in a sheet a column is chosen, a row is left out and the times are rounded", async ({
  page,
  open,
}) => {
  await open();
  await press(page, "Paste a puzzle");
  await box(page).fill(
    "Pupil\tTrial 1 (s)\tTrial 2 (s)\nAnn\t4\t3.33333\nBo\t6\tabsent\nCy\t9\t8.66666\nClass average\t6.3\t6",
  );
  await expect(dialog(page).getByRole("alert")).toContainText("could be the times");
  await page.getByLabel("Column 1").selectOption("Name");
  await page.getByLabel("Column 3").selectOption("Time");
  await press(page, "Round to three decimals");
  await expect(dialog(page).getByRole("alert")).toContainText("“absent” is not a number");
  await page.getByLabel("Use row 2").uncheck();
  await press(page, "Use this puzzle");
  await expect.poll(fragment(page)).toBe("#names=Ann,Cy&times=3.333,8.667&unit=s");
});

test(
  "a chatbot's whole answer is checked beside its lines, and its total too",
  JOURNEY,
  async ({ page, open }) => {
    const steps = (fourth) => `Sure! The trick is to send C and D together.

1. **A and B cross** (2 min)
   - Far side: A, B
2. **A returns** (1 min)
3. **C and D cross** (10 min)
4. **${fourth} returns**
5. **A and B cross** (2 min)

Total: $\\boxed{16}$ minutes`;
    await open();
    await press(page, "Check a schedule");
    await field(page, "Schedule").fill(steps("A"));
    await expect(dialog(page).getByRole("alert")).toContainText(
      "Crossing 4 is not allowed: A is on the near bank",
    );
    await expect(page.locator('li[data-fault="true"]')).toContainText("A returns");
    await field(page, "Schedule").fill(steps("B"));
    await expect(dialog(page)).toContainText("The text says 16 min, but it takes 17 min.");
    await expect(dialog(page)).toContainText("Nothing is quicker.");
  },
);

test("the puzzle is copied in words, which read back as the same puzzle", async ({
  page,
  open,
}) => {
  const link = "#names=Ann,Bo,Cy,Di&times=1,2,5,10&apart=CD&torch=19";
  await open(link);
  await press(page, "Share");
  await page.locator("summary", { hasText: "The puzzle in words" }).click();
  const words = await field(page, "The puzzle in words").inputValue();
  await open();
  await paste(page, words);
  await button(page, "Use this puzzle").click();
  await expect.poll(fragment(page)).toBe(link);
  await expect(verdict(page)).toContainText("19 min");
});

test("an answer that there is no schedule is judged as that claim", async ({ page, open }) => {
  await open("#times=1,2,5,10&torch=17");
  await press(page, "Check a schedule");
  await field(page, "Schedule").fill("Answer: none");
  await expect(page.locator(".judgement")).toHaveText(
    "The text says that there is no schedule. But there is one.",
  );
  await expect(button(page, "Review this schedule")).toHaveCount(0);
});

test("a draft of an answer is mended, gets its verdict once it is said to be right, and outlasts typing and a reload", async ({
  page,
  open,
}) => {
  await open("#times=1,2,5,10");
  await press(page, "Check a schedule");
  await field(page, "Schedule").fill(
    "A and B cross. The lamp is fetched home. C crosses. B returns. A and B cross. D goes wild.",
  );
  await expect(dialog(page)).toContainText("This is a draft");
  await press(
    dialog(page),
    "Change step 2",
    "D",
    "Add a step before it",
    "A",
    "Change step 6",
    "Remove it",
  );
  await expect(page.locator(".judgement")).toHaveCount(0);
  await press(page, "These steps are right");
  await expect(dialog(page)).toContainText("Nothing is quicker");
  await field(page, "Schedule").press("Control+Home");
  await field(page, "Schedule").pressSequentially("So ");
  await page.reload();
  await press(page, "Check a schedule");
  await expect(dialog(page)).toContainText("Nothing is quicker");

  await field(page, "Schedule").fill("AB A AC");
  await expect(dialog(page)).toContainText("stops before everyone is across");
  await press(page, "Bring back my steps", "These steps are right");
  await expect(dialog(page)).toContainText("Nothing is quicker");
});

test("of two schedules in a text, the user chooses", async ({ page, open }) => {
  await open("#times=1,2,5,10");
  await press(page, "Check a schedule");
  await field(page, "Schedule").fill("AB A AC A AD\n\nAB A CD B AB");
  await page.getByLabel("Which schedule").selectOption("The one from line 1");
  await press(page, "These steps are right");
  await expect(dialog(page)).toContainText("It takes 19 min");
});

test("the page's own schedule.csv, opened as a puzzle, is offered to Check", async ({
  page,
  open,
}) => {
  await open("#names=Ann%20Lee,Bo,Cy&times=1,2,5");
  await press(page, "Speed and more", "Export");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download CSV"),
  ]);
  await press(page, "Close", "Paste a puzzle");
  await page.getByLabel("Choose a file").setInputFiles(await download.path());
  await press(page, "Check it as an answer");
  await expect(dialog(page)).toContainText("Nothing is quicker");
});

test("a paste without times that names a famous puzzle offers it", async ({ page, open }) => {
  await open("#times=1,2,5,10");
  await button(page, "Paste a puzzle").click();
  await page
    .getByRole("dialog")
    .getByRole("textbox")
    .fill("A farmer must take a wolf, a goat and a cabbage over the river.");
  await button(page, "Open “The wolf, the goat and the cabbage”").click();
  await expect(page.locator("#verdict")).toContainText("7 crossings");
});
