// A puzzle's own words, sets, and homework that comes back.
import { readFile } from "node:fs/promises";
import { JOURNEY, expect, test } from "./support/fixtures.js";
import {
  PHONE,
  button,
  download,
  field,
  fragment,
  press,
  share,
  slider,
  timeOf,
  verdict,
} from "./support/page.js";
import { cross, handIn, makeSet, paste } from "./support/sets.js";

test.use({ reducedMotion: "reduce" });

test(
  "a teacher sets three puzzles, two pupils hand them in from phones, and the grid says who did what",
  JOURNEY,
  async ({ page, open, browser }) => {
    await open("");
    await press(page, "Add a title");
    await page.keyboard.type("Gran's night out");
    await field(page, "Story").fill("The hall has closed.");
    await press(page, "Done", "Make", "New set");
    await field(page, "Name of the set").pressSequentially("Class 7, week 2");
    await press(
      page,
      "Add the puzzle on the page",
      "A famous one, or a lesson",
      "The wolf, the goat and the cabbage",
    );
    await press(page, "A famous one, or a lesson", "First steps", "Move First steps up");
    await field(page, "Title of puzzle 2").fill("Warm-up");
    await page.reload();
    await press(page, "Send");
    await page.getByLabel("Keep Watch and Why away").check();
    const link = await field(page, "Link").inputValue();

    const pupil = async () => {
      const phone = await (
        await browser.newContext({ ...PHONE, reducedMotion: "reduce" })
      ).newPage();
      await phone.goto(link);
      await press(phone, "Start");
      await expect(phone.locator(".setting")).toHaveText("The hall has closed.");
      return phone;
    };
    const amira = await pupil();
    await press(amira, "Modes, language and theme");
    await expect(button(amira, "Why")).toHaveCount(0);
    await cross(amira, "AB A");
    await amira.reload();
    await cross(amira, "CD B AB");
    await press(amira, "Next puzzle");
    await expect(amira).toHaveTitle("Warm-up · Bridge & Torch");
    await cross(amira, "AB A AC");
    await press(amira, "Next puzzle");
    await cross(amira, "AC A AB AC AD A AC");
    await expect(amira.locator(".set-bar")).toContainText("3 of 3 solved");
    const ben = await pupil();
    await cross(ben, "AB A AD");
    await press(ben, "Hint");
    const links = [await handIn(amira, "Amira"), await handIn(ben, "Ben")];
    await Promise.all([amira, ben].map((phone) => phone.context().close()));

    await press(page, "Hand-ins");
    await paste(
      page,
      `Dear Ms Lee, here is mine: ${links[0]}.\n\n> ${links[1]}\n${links[1].slice(0, -12)}`,
    );
    await expect(page.locator(".intake")).toHaveText(/2 hand-ins were added.*on line 4 is damaged/);
    await page.reload();
    await expect(page.locator(".grid tbody tr")).toHaveText([
      /Amira.*solved, 17.min.*solved, 10.min.*solved, 7 crossings/,
      /Ben.*not finished1 try, 1 hint.*not begun.*not begun/,
    ]);
    await page.getByRole("button", { name: /^not finished/ }).click();
    await expect(page.locator(".work")).toContainText(
      "First mistake: Crossing 3, with A and D going over.",
    );
    expect(String(await download(page, "Download CSV"))).toContain("Ben,0,not finished,,1,1,");
    await press(page, "Clear the hand-ins", "Yes");
    await page.reload();
    await expect(field(page, "Paste hand-ins")).toBeVisible();
    await expect(page.locator(".grid")).toHaveCount(0);
  },
);

test("a stranger's words are only ever text, on the page, in a picture and on a sheet", async ({
  page,
  open,
}) => {
  const words = '<a href="https://a.example">win</a> https://a.example';
  await open(
    `#mode=ask&title=${encodeURIComponent(words)}&story=${encodeURIComponent(words)}&times=1,2,5`,
  );
  await expect(page.getByRole("heading", { name: words })).toBeVisible();
  await expect(page.locator(".intro")).toContainText("Two cross at a time");
  await share(page, "Pictures");
  expect(String(await download(page, "Save as SVG"))).toContain("&lt;a href=");
  await press(page, "Add to a set", "New set", "Add the puzzle on the page", "Worksheet");
  await expect(page.locator("#print .story")).toHaveText(words);
  await expect(page.locator('a[href*="a.example"]')).toHaveCount(0);
});

test("a story that is too long stays in its field, and says by how much", async ({
  page,
  open,
}) => {
  await open();
  await press(page, "Add a title");
  await field(page, "Story").fill("a".repeat(601));
  await press(page, "Done");
  await expect(page.getByRole("alert")).toHaveText(
    "The story has 601 characters, and the limit is 600.",
  );
  await expect(field(page, "Story")).toBeFocused();
  await page.keyboard.press("Backspace");
  await press(page, "Done");
  await slider(page, timeOf("D")).fill("9");
  await press(page, "Play", "Read it all");
  await expect(page.getByRole("dialog")).toContainText("a".repeat(600));
});

test("a puzzle that is removed from a set can be put back, and the set travels as a file", async ({
  page,
  open,
}, info) => {
  await open("");
  await makeSet(page, ["First steps", "The guide"]);
  await press(page, "Remove First steps", "Put back “First steps”", "Send");
  const saved = page.waitForEvent("download");
  await press(page, "Save as a file");
  await (await saved).saveAs(info.outputPath("set.txt"));
  const whole = await readFile(info.outputPath("set.txt"));
  await page.evaluate(() => localStorage.clear());
  await open("");
  await press(page, "Puzzles");
  const pick = (buffer) =>
    page
      .getByLabel("Open a set’s file")
      .setInputFiles({ name: "set.txt", mimeType: "text/plain", buffer });
  await pick(whole.subarray(0, -20));
  await expect(page.getByRole("alert")).toContainText("no whole set");
  await pick(whole);
  await expect(page.locator(".trail button")).toHaveText([/First steps/, /The guide/]);
});

test("a set's puzzle is opened, changed and put back in its place", async ({ page, open }) => {
  await open("");
  await makeSet(page, ["First steps", "The guide"]);
  await page.getByText("Story and rules").first().click();
  await page
    .getByRole("button", { name: /^Open it/ })
    .first()
    .click();
  await slider(page, timeOf("Cy")).fill("7");
  await press(page, "Make", "Replace “First steps” with the page’s version", /2 puzzles/, "Send");
  await expect(page.getByRole("dialog")).toContainText("“First steps” cannot be done");
});

test("Try it brings the whole game into view from under a long story", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await open(`#mode=ask&story=${"Once%20upon%20a%20time.%20".repeat(30)}&times=1,2,5,10`);
  await press(page, "Try it");
  await expect(page.locator(".game .gauge")).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Puzzles")).toBeInViewport();
});

test("Another puzzle opens one", async ({ page, open }) => {
  await open("#mode=play&times=2,3");
  await cross(page, "AB");
  await press(page, "Another puzzle");
  await expect(verdict(page)).toContainText("Choose who goes first");
  expect(fragment(page)()).toMatch(/times=\d+,\d+,\d+,\d+&/);
});

test("a day's link names its cast in the link's language", async ({ page, open }) => {
  await open("#day=385&lang=zh");
  await expect(page.locator(".choices button").first()).toHaveAccessibleName(/^\p{Script=Han}/u);
  await expect(page.locator(".setting")).toHaveText(/\p{Script=Han}/u);
});
