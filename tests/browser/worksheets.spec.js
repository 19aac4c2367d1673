import { solve } from "./support/command-line.js";
import { JOURNEY, expect, test } from "./support/fixtures.js";
import { button, field, press, scanned, upTo, verdict } from "./support/page.js";

const printed = (page) => page.locator("#print");
const pagesOf = (pdf) => pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length;

test("a pack is ready at once, and its link and a reload make the same one again", JOURNEY, async ({ page, open }) => {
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
});

test("thirty hard sheets take a page each on A4 and on Letter, and the key follows", async ({ page, open }) => {
  test.slow();
  await open("#pack=hard-twists-2-30-1");
  await expect(printed(page).locator(".worksheet")).toHaveCount(30);
  for (const [format, ofKey] of [["A4", 2], ["Letter", 3]]) expect(pagesOf(await page.pdf({ format })), format).toBe(30 + ofKey);
});

test("a sheet's QR code opens its puzzle in Play, and the key has its best total", async ({ page, open }) => {
  await open("#pack=medium-twists-1-2-9");
  await expect(printed(page).locator(".worksheet")).toHaveCount(2);
  await page.emulateMedia({ media: "print" });
  await expect(verdict(page)).toBeHidden();
  await page.addStyleTag({ content: "#print .statement figure { width: 400px }" });
  const link = await scanned(page, printed(page).locator(".qr").nth(1));
  expect(link).toContain("#mode=play&");
  await expect(printed(page).getByRole("row", { name: /Sheet 2/ })).toContainText(`${solve([link]).total} min`);
});

test("the present puzzle's sheet has every time and whole names, under its question", async ({ page, open }) => {
  await open(`#times=${upTo(40)}&pack=this-plain-1-1-0`);
  await expect(printed(page).locator(".worksheet .statement")).toContainText(/^1\. How quickly.*P40 takes 40 min/);
  const name = "Bartholomew Featherstonehaugh the Third";
  await open(`#names=${encodeURI(name)},Bo&times=1,2&pack=this-plain-1-1-0`);
  await expect(printed(page).locator(".lineup")).toContainText(name);
  await expect(printed(page).locator(".key")).toContainText(`→ ${name}+Bo`);
});
