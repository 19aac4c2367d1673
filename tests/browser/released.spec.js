// What people stored with release 0.1.0 must open whole in every later one.
import { JOURNEY, expect, test } from "./support/fixtures.js";
import { button, download, fragment, press, verdict } from "./support/page.js";

const LESSONS = [
  "#times=1,3,6&torch=10",
  "#times=1,2,5,10&torch=17",
  "#times=5,10,20,25&torch=60",
  "#times=1,20,21,22&torch=65",
  "#times=1,3,5,9&torch=19",
  "#times=1,3,6,8,12&unit=s&torch=30",
  "#times=1,3,4,6,8,9&torch=31",
  "#times=1,6,10,13,15,16,17&torch=75",
  "#times=1,1,4,4,4&capacity=3&torch=8",
  "#times=1,2,6,7,8,9,10&capacity=3&torch=25",
  "#times=1,2,5,10&weights=50,60,90,100&load=160&torch=19",
  "#times=1,2,4,7,9,12&weights=40,55,70,80,65,95&load=200&capacity=4&torch=23",
];
const PUZZLE =
  "names=Zo%C3%AB,B%20%26%20B,Cy&times=1,2.5,6&weights=50,60,70&load=130&capacity=3&unit=s&torch=12";
const FILE = {
  format: "bridge-torch",
  version: 1,
  unit: "s",
  capacity: 3,
  torch: 12,
  times: [1, 2.5, 6],
  names: ["Zoë", "B & B", "Cy"],
  load: 130,
  weights: [50, 60, 70],
};

test.use({ reducedMotion: "reduce" });

test("its links open with every key", async ({ page, open }) => {
  for (const [link, words] of [
    [`#${PUZZLE}`, "across in 9.5 s, with 2.5 s to spare"],
    [`?${PUZZLE}&mode=why&embed=1`, "across in 9.5 s"],
    ["#times=1,2,5,10&moves=AB-A-AC-A-AD", "This plan takes 19 min"],
    ["#times=1,2,5,10&moves=AB-A&mode=play&hints=2&torch=17", "1 of 4 across, after 3 min"],
    ["#times=1,2,5,10&moves=AB-A-CD-B-AB&mode=play&shown=3&torch=17", "17 min"],
  ]) {
    await open(link);
    await expect(verdict(page), link).toContainText(words);
    await expect(page.locator(".notice")).toHaveCount(0);
  }
});

test("its puzzle file opens, and is saved again as it was", JOURNEY, async ({ page, open }) => {
  await open();
  await press(page, "Paste a puzzle");
  await page.getByLabel("Choose a file").setInputFiles({
    name: "puzzle.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(FILE)),
  });
  await press(page, "Use this puzzle", "Share");
  await expect.poll(fragment(page)).toBe(`#${PUZZLE}`);
  expect(JSON.parse(await download(page, "Save the puzzle"))).toEqual(FILE);
});

test("its theme and its twelve ticks still count", JOURNEY, async ({ page, open }) => {
  await page.addInitScript((links) => {
    localStorage.setItem("bridge-torch.theme", "dark");
    for (const link of links) localStorage.setItem(`bridge-torch.solved${link}`, "1");
  }, LESSONS);
  await open("");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(page, "Puzzles").click();
  await expect(page.locator(".course")).toContainText("12 of 36 solved");
});
