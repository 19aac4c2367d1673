// Medals, a result to send, a hidden target, and progress and packs that last.
import { JOURNEY, expect, test } from "./support/fixtures.js";
import { button, download, field, person, press, verdict } from "./support/page.js";

async function play(page, moves) {
  for (const group of moves.split(" ")) {
    for (const name of group) await person(page, name).click();
    await page.getByRole("button", { name: /^Cross/ }).click();
  }
}

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "reduce" }));

test("a day's short link opens its game, and is what Share gives", async ({ page, open }) => {
  await open("#day=363");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Today, no. 363");
  await button(page, "Share").click();
  await expect(field(page, "Link")).toHaveValue(/#day=363$/);
});

test(
  "a hidden target says only that it can be quicker, until the best is found",
  JOURNEY,
  async ({ page, open }) => {
    await open("#times=1,2,5,10&mode=play&target=hidden");
    await press(page, "More", "Check a schedule");
    await field(page, "Schedule").fill("AB A AC A AD");
    await expect(page.locator(".judgement")).toContainText("19 min");
    await expect(page.locator(".judgement")).not.toContainText(/\b(2|17) min/);
    await press(page, "Close");
    await play(page, "AB A AC A AD");
    await expect(verdict(page)).toHaveText("You did it, in 19 min! It can be done more quickly.");
    await expect(page.getByRole("main")).not.toContainText("17");
    await button(page, "Try again").click();
    await play(page, "AB A CD B AB");
    await expect(page.locator(".medal")).toHaveText("A clean solve");
    await button(page, "Share").click();
    await expect(field(page, "Result")).toHaveValue(
      /\n🟥🟩\n.*#mode=play&target=hidden&times=1,2,5,10$/,
    );
  },
);

test(
  "progress is saved and added on another device, and a damaged file changes nothing",
  JOURNEY,
  async ({ page, open }) => {
    await open("#times=1,3,6&torch=10&mode=play");
    await play(page, "AB A AC");
    await expect(page.locator(".medal")).toHaveText("Perfect!");
    const openBackup = async () => {
      await button(page, "Puzzles").click();
      await page.getByText("Your progress").click();
    };
    await openBackup();
    const saved = await download(page, "Save it as a file");
    await page.evaluate(() => localStorage.clear());
    await page.goto("about:blank");
    await open("");
    await openBackup();
    const add = (buffer) =>
      page
        .getByLabel("Add a saved file")
        .setInputFiles({ name: "progress.json", mimeType: "application/json", buffer });
    await add(Buffer.from(saved.toString().replace("perfect", "gold")));
    await expect(page.getByRole("dialog")).toContainText("nothing was changed");
    await expect(page.getByRole("dialog")).toContainText("0 of 36 solved");
    await add(saved);
    await expect(page.locator('.course [data-medal="perfect"]')).toContainText("First steps");
  },
);

test("a Spanish pack is kept, and one sheet of it is printed again from the link on its key", async ({
  page,
  open,
}) => {
  await open("#pack=mix-twists-2-3-7&target=hidden&lang=es");
  const sheets = page.locator("#print .worksheet");
  await expect(sheets).toHaveCount(3);
  const second = await sheets.nth(1).textContent();
  expect(second).not.toContain("La antorcha dura");
  const link = (await page.locator(".pack-link").textContent()).match(/#.*/)[0];
  expect(link).toBe("#pack=mix-twists-2-3-7&target=hidden&lang=es");
  await page.keyboard.press("Escape");
  await press(page, "Crear", "Fichas");
  await page.getByLabel("Qué imprimir").selectOption("Solo la hoja 2");
  await expect(sheets).toHaveText([second]);
});
