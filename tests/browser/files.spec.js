import { readFile } from "node:fs/promises";
import { JOURNEY, expect, test } from "./support/fixtures.js";
import { button, download, field, fragment, verdict } from "./support/page.js";

const dialog = (page) => page.getByRole("dialog");
const pick = (page, name, buffer) =>
  page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "text/plain", buffer });

test(
  "a paste shows what was understood before it replaces the puzzle",
  JOURNEY,
  async ({ page, open }) => {
    await open();
    await button(page, "Paste a puzzle").click();
    await field(page, "A riddle, a list, cells or a link").fill(
      "Ann: 1 min\n<i>Bo: 1:30\nCy: 20 s",
    );
    await expect(dialog(page).getByRole("table").last()).toContainText(
      /Ann\s*60 s\s*<i>Bo\s*90 s\s*Cy\s*20 s/,
    );
    await expect(verdict(page)).toContainText("17 min");
    await button(page, "Use this puzzle").click();
    await expect(verdict(page)).toContainText("170 s");
    await page.goBack();
    await expect(verdict(page)).toContainText("17 min");
  },
);

test("a bad list names its line, and a leading count is pointed out", async ({ page, open }) => {
  await open();
  await button(page, "Paste a puzzle").click();
  await field(page, "A riddle, a list, cells or a link").fill("Ann 1\nBo -2");
  await expect(dialog(page).getByRole("alert")).toContainText(/line 2.*negative/i);
  await expect(button(page, "Use this puzzle")).toBeDisabled();
  await field(page, "A riddle, a list, cells or a link").fill("4\n1\n2\n5\n8");
  await button(page, "It is a count: leave it out").click();
  await expect(dialog(page)).toContainText("4 people");
  await button(page, "Use this puzzle").click();
  await expect.poll(fragment(page)).toBe("#times=1,2,5,8");
});

test("a file is picked or dropped, and a binary one is refused", async ({ page, open }) => {
  await open();
  await button(page, "Paste a puzzle").click();
  await pick(
    page,
    "photo.png",
    await readFile(new URL("../../static/icons/icon-192.png", import.meta.url)),
  );
  await expect(dialog(page).getByRole("alert")).toBeVisible();
  await pick(
    page,
    "team.csv",
    Buffer.from("\ufeffName;Minutes;Weight\r\nZoë;1,5;60\r\nBo;2;80\r\n", "utf16le"),
  );
  await button(page, "Use this puzzle").click();
  await expect.poll(fragment(page)).toBe("#names=Zo%C3%AB,Bo&times=1.5,2&weights=60,80&load=140");

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["[3, 4, 5]"], "times.txt"));
    return transfer;
  });
  await page.locator("#scene").dispatchEvent("drop", { dataTransfer });
  await button(page, "Use this puzzle").click();
  await expect(verdict(page)).toContainText("12 min");
});

test(
  "the schedule is copied and downloaded, and the saved puzzle opens again whole",
  JOURNEY,
  async ({ page, open }) => {
    const link =
      "#names=%3DSUM%281%29,Bo,Cy&times=1,2.5,5&weights=50,60,70&load=130&unit=h&torch=9";
    await open(link);
    await button(page, "Export").click();
    await expect(field(page, "Schedule as text")).toHaveValue(/Bo/);
    expect(String(await download(page, "Download CSV"))).not.toMatch(/(^|,)"?=/m);
    expect(JSON.parse(await download(page, "Download JSON"))).toMatchObject({
      total: 8.5,
      fits: true,
    });
    const saved = await download(page, "Save the puzzle");

    await open();
    await button(page, "Paste a puzzle").click();
    await pick(page, "puzzle.json", saved);
    await button(page, "Use this puzzle").click();
    await expect.poll(fragment(page)).toBe(link);
  },
);

test("every download has its media type, and JSON names its plan", async ({ page, open }) => {
  await page.addInitScript(() => {
    const create = URL.createObjectURL;
    window.types = [];
    URL.createObjectURL = (blob) => (window.types.push(blob.type.split(";")[0]), create(blob));
  });
  await open();
  await button(page, "Obvious").click();
  await button(page, "Export").click();
  expect(JSON.parse(await download(page, "Download JSON"))).toMatchObject({
    plan: "obvious",
    total: 19,
    best: 17,
    fits: false,
  });
  for (const label of ["Download text", "Download CSV", "Save the puzzle"])
    await download(page, label);
  expect(await page.evaluate(() => window.types)).toEqual([
    "application/json",
    "text/plain",
    "text/csv",
    "application/json",
  ]);
});
