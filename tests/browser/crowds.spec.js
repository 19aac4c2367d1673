import { readFile } from "node:fs/promises";
import { JOURNEY, expect, test } from "./support/fixtures.js";
import { button, field, fragment, scene, slider, timeOf, upTo, verdict } from "./support/page.js";
import { solve } from "./support/command-line.js";

const SLOW = { timeout: 40_000 };

async function bring(page, text) {
  await button(page, "Paste a puzzle").click();
  await page
    .getByLabel("Choose a file")
    .setInputFiles({ name: "crowd.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await button(page, "Use this puzzle").click(SLOW);
}

test.use({ reducedMotion: "reduce" });

test("100,000 people are imported, solved and scrubbed through", async ({ page, open }) => {
  const list = Array.from({ length: 100_000 }, (_, index) => 1 + ((index * 7919) % 100_003)).join(
    "\n",
  );
  await open("#capacity=3");
  await bring(page, list);
  const { total, crossings } = solve(["--file", "-", "--capacity", "3"], list);
  await expect(verdict(page)).toContainText(`across in ${total.toLocaleString("en")} min`, SLOW);
  await expect(page.locator(".editor")).toContainText("100,000 people");
  await expect(page.locator(".person")).toHaveCount(4);

  const counts = scene(page).locator(".caption");
  const rows = page.locator("#schedule tbody tr");
  await expect(counts).toHaveText(["100,000", "0"]);
  await slider(page, "Timeline").fill("500");
  await button(page, "Step forward").click();
  const step = Number((await scene(page).getAttribute("aria-label")).match(/Crossing (\d+)/)[1]);
  const across = crossings
    .slice(0, step - 1)
    .reduce((sum, people, index) => sum + (index % 2 ? -1 : 1) * people.length, 0);
  await expect(counts).toHaveText(
    [100_000 - across, across].map((count) => count.toLocaleString("en")),
  );
  await expect(rows.and(page.locator("[aria-current]"))).toContainText(step.toLocaleString("en"));

  await page.locator("#schedule").evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await expect(rows.last()).toContainText(`${crossings.length.toLocaleString("en")} over`);
  await expect(rows).toHaveCount(12);

  await field(page, "Torch").fill("1000000");
  const { most_across: most } = solve(
    ["--file", "-", "--capacity", "3", "--torch", "1000000"],
    list,
  );
  await expect(verdict(page)).toContainText(
    `Only ${most.toLocaleString("en")} of the 100,000`,
    SLOW,
  );
});

test("the largest times at the largest size do not overflow", async ({ page, open }) => {
  test.slow();
  await open();
  await bring(page, "1000000000\n".repeat(1_000_000));
  await expect(verdict(page)).toContainText("across in 1,999,997,000,000,000 min", SLOW);
  await button(page, "Wider bridge").click();
  await expect(verdict(page)).toContainText("across in 999,999,000,000,000 min", SLOW);
  await button(page, "Speed and more").click();
  await button(page, "To the end").click();
  await expect(scene(page).locator(".caption")).toHaveText(["0", "1,000,000"]);
});

test("a crowd too long for a link says so, and Back and a reload still return to it", async ({
  page,
  open,
}) => {
  await open();
  await button(page, "Make").click();
  await button(page, "Random crowd").click();
  await page.getByLabel("How many people").fill("5,000");
  await expect(page.getByRole("dialog")).toContainText("5,000 people");
  await button(page, "Use this crowd").click();
  await expect(page.locator(".notice")).toContainText("kept in this browser only");
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("too long for a safe link");
  await expect(button(page, "Save the puzzle")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.goBack();
  await expect(verdict(page)).toContainText("17 min");
  await page.goForward();
  await expect(page.locator(".editor")).toContainText("5,000 people");
  await button(page, "Why").click();
  await button(page, "Round by round, and the recurrence").click();
  await expect(page.locator(".rounds")).toContainText("rounds more");
  await button(page, "Wider bridge").click();
  await button(page, "Why nothing is quicker").click();
  await expect(page.locator(".details")).toContainText("Backhouse");
  const before = await verdict(page).textContent();
  await page.reload();
  await expect(page.locator(".editor")).toContainText("5,000 people");
  await expect(verdict(page)).toHaveText(before);
  await expect(button(page, "Why")).toHaveAttribute("aria-pressed", "true");

  await open("#unlinked=1");
  await expect(page.getByRole("alert")).toContainText("only in the browser that made it");
});

test("where the browser keeps no crowd, the page warns of a reload", async ({ page, open }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "indexedDB", {
      get: () => {
        throw new DOMException("no", "SecurityError");
      },
    });
  });
  await open();
  await bring(page, upTo(5000));
  await expect(page.getByRole("alert")).toContainText("a reload would lose it");
  await page.goBack();
  await expect(verdict(page)).toContainText("17 min");
  await page.goForward();
  await expect(page.locator(".editor")).toContainText("5,000 people");
});

test("anyone in a crowd can be found, corrected and removed", JOURNEY, async ({ page, open }) => {
  await open(`#times=${upTo(30)}`);
  await button(page, "See everyone").click();
  const list = page.getByRole("dialog");
  await button(list, "Next").click();
  await expect(list).toContainText("11 to 20 of 30");
  await list.getByRole("searchbox").fill("p2");
  await expect(list.locator(".person")).toHaveCount(3);
  await field(list, "Name of P28").fill("Zoe");
  await field(list, timeOf("Zoe")).fill("0.5");
  await field(list, timeOf("P29")).fill("x");
  await page.keyboard.press("Escape");
  await expect(field(list, timeOf("P29"))).toHaveValue("29");
  await list.getByRole("searchbox").fill("27");
  await button(list, "Remove P27").click();
  await expect(list).toContainText("Nobody has that name or time");
  await button(list, "Close").click();
  await expect(slider(page, timeOf("Zoe"))).toHaveValue("0.5");
  await expect.poll(fragment(page)).toMatch(/,Z,Zoe,P29,P30&times=.*,26,0.5,29,30$/);
});

test("a crowd's CSV is whole, though it is written in pieces", async ({ page, open }) => {
  await open();
  await bring(page, "7\n".repeat(50_000));
  await button(page, "Export").click();
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download CSV").click(),
  ]);
  const rows = String(await readFile(await file.path()))
    .trimEnd()
    .split("\r\n");
  expect(rows.slice(1).map((row) => Number(row.split(",")[0]))).toEqual(
    Array.from({ length: 99_997 }, (_, index) => index + 1),
  );
  expect(rows.at(-1)).toContain(`,${7 * 99_997},`);
});

test("a crowd survives a reload that comes before it is stored", async ({ page, open }) => {
  await open();
  await button(page, "Make").click();
  await button(page, "Random crowd").click();
  await page.getByLabel("How many people").fill("5000");
  await page.getByText("5,000 people").waitFor();
  // Until the reload, the database never answers.
  await page.evaluate(() => (indexedDB.open = () => new EventTarget()));
  await button(page, "Use this crowd").click();
  await expect(verdict(page)).toContainText("Everyone is across in 1,");
  await field(page, "Torch").fill("39762");
  await expect(verdict(page)).toContainText("short by");
  await page.reload();
  await expect(field(page, "Torch")).toHaveValue("39762");
  await expect(page.locator(".intro")).toContainText("5,000 people");
});

test("every crowd is kept, once, until it is removed", async ({ page, open }) => {
  test.slow();
  await open();
  const bookmarks = [];
  for (let people = 3001; people <= 3009; people++) {
    await bring(page, upTo(people));
    await expect(page.locator(".intro")).toContainText(people.toLocaleString("en"));
    bookmarks.push(new URL(page.url()).hash);
  }
  await button(page, "Why").click();
  await open(bookmarks[0]);
  await expect(page.locator(".intro")).toContainText("3,001 people");

  await button(page, "Puzzles").click();
  await page.getByText("Large puzzles in this browser").click();
  await expect(button(page, /^3,00\d people/)).toHaveCount(9);
  await expect(button(page, /^Remove 3,001 people/)).toBeDisabled();
  await button(page, /^Remove 3,002 people/).click();
  await button(page, "Remove it").click();
  await expect(button(page, /^3,00\d people/)).toHaveCount(8);
  await button(page, /^3,003 people/).click();
  await expect(page.locator(".intro")).toContainText("3,003 people");
  await open(bookmarks[1]);
  await expect(page.getByRole("alert")).toContainText("only in the browser that made it");
});
