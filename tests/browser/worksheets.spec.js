import { solve } from "./support/command-line.js";
import { JOURNEY, expect, test } from "./support/fixtures.js";
import { button, field, press, scanned, upTo, verdict } from "./support/page.js";

const printed = (page) => page.locator("#print");
const pagesOf = (pdf) => pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length;

test(
  "a pack is ready at once, and its link and a reload make the same one again",
  JOURNEY,
  async ({ page, open }) => {
    await open();
    await press(page, "Puzzles", "Worksheets");
    await expect(button(page, "Print")).toBeEnabled();
    await page.getByRole("combobox", { name: "Different sheets" }).selectOption("5");
    await page.getByLabel("With twists").check();
    await expect(printed(page).locator(".exercise")).toHaveCount(10);
    const words = await printed(page).textContent();
    await page.reload();
    await expect(printed(page)).toHaveText(words);
    await page.getByText("A link to these worksheets").click();
    await open(new URL(await field(page, "Link").inputValue()).hash);
    await expect(printed(page)).toHaveText(words);
    await press(page, "Close");
    await expect(printed(page)).toBeEmpty();
  },
);

test("thirty hard sheets take a page each on A4 and on Letter, and the key follows", async ({
  page,
  open,
}) => {
  test.slow();
  await open("#pack=hard-twists-2-30-1");
  await expect(printed(page).locator(".worksheet")).toHaveCount(30);
  for (const [format, ofKey] of [
    ["A4", 2],
    ["Letter", 3],
  ])
    expect(pagesOf(await page.pdf({ format })), format).toBe(30 + ofKey);
});

test("a sheet's QR code opens its puzzle in Play, and the key has its best total", async ({
  page,
  open,
}) => {
  await open("#pack=medium-twists-1-2-9");
  await expect(printed(page).locator(".worksheet")).toHaveCount(2);
  await page.emulateMedia({ media: "print" });
  await expect(verdict(page)).toBeHidden();
  await page.addStyleTag({ content: "#print .statement figure { width: 400px }" });
  const link = await scanned(page, printed(page).locator(".qr").nth(1));
  expect(link).toContain("#mode=play&");
  await expect(printed(page).getByRole("row", { name: /Sheet 2/ })).toContainText(
    `${solve([link]).total} min`,
  );
});

test("the present puzzle's sheet has every time and whole names, under its question", async ({
  page,
  open,
}) => {
  await open(`#times=${upTo(40)}&pack=this-plain-1-1-0`);
  await expect(printed(page).locator(".worksheet .statement")).toContainText(
    /^1\. How quickly.*P40 takes 40 min/,
  );
  const name = "Bartholomew Featherstonehaugh the Third";
  await open(`#names=${encodeURI(name)},Bo&times=1,2&pack=this-plain-1-1-0`);
  await expect(printed(page).locator(".lineup")).toContainText(name);
  await expect(printed(page).locator(".key")).toContainText(`→ ${name}+Bo`);
});

test("the key or one sheet prints alone, and the dialog says which", async ({ page, open }) => {
  await open("#pack=easy-plain-1-30-1");
  const choice = page.getByRole("combobox", { name: "What to print" });
  for (const [label, promise, sheets, keys] of [
    ["Only sheet 7", "Only sheet 7 is printed, without the key.", 1, 0],
    ["Only the key", "Only the key is printed.", 0, 1],
  ]) {
    await choice.selectOption({ label });
    await expect(page.locator(".panel [role=status]")).toHaveText(promise);
    await expect(printed(page).locator(".worksheet")).toHaveCount(sheets);
    await expect(printed(page).locator(".key")).toHaveCount(keys);
  }
});

test("Other puzzles has a way back, even after a reload", async ({ page, open }) => {
  await open();
  await press(page, "Make", "Worksheets");
  await expect(printed(page).locator(".exercise")).toHaveCount(2);
  const first = await printed(page).textContent();
  await press(page, "Other puzzles", "Other puzzles");
  await page.reload();
  await press(page, "The ones before");
  await expect(printed(page)).not.toHaveText(first);
  await press(page, "The ones before");
  await expect(printed(page)).toHaveText(first);
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-DE" });

  test("an English pack's link prints it again in English", async ({ page, open }) => {
    await open("#pack=easy-plain-1-1-1&lang=en");
    const link = (await printed(page).locator(".pack-link").textContent()).match(/#.*/)[0];
    await open(link);
    await expect(printed(page).locator(".key h2")).toHaveText("Key");
  });
});
