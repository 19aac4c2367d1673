import { expect, test } from "./support/fixtures.js";
import { button, field, scene, slider, verdict } from "./support/page.js";
import { solve } from "./support/command-line.js";

const SLOW = { timeout: 40_000 };

async function bring(page, text) {
  await button(page, "Bring a list").click();
  await page.getByLabel("Choose a file").setInputFiles({ name: "crowd.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await button(page, "Use this list").click(SLOW);
}

test.use({ reducedMotion: "reduce" });

test("100,000 people are imported, solved and scrubbed through", async ({ page, open }) => {
  const list = Array.from({ length: 100_000 }, (_, index) => 1 + ((index * 7919) % 100_003)).join("\n");
  await open("#capacity=3");
  await bring(page, list);
  const { total, crossings } = solve(["--file", "-", "--capacity", "3"], list);
  await expect(verdict(page)).toContainText(`across in ${total} min`, SLOW);
  await expect(page.locator(".editor")).toContainText("100,000 people");
  await expect(page.locator(".person")).toHaveCount(4);

  const counts = scene(page).locator(".count");
  const rows = page.locator("#schedule tbody tr");
  await expect(counts).toHaveText(["100,000", "0"]);
  await slider(page, "Timeline").fill("500");
  await button(page, "Step forward").click();
  const step = Number((await scene(page).getAttribute("aria-label")).match(/Crossing (\d+)/)[1]);
  const across = crossings.slice(0, step - 1).reduce((sum, people, index) => sum + (index % 2 ? -1 : 1) * people.length, 0);
  await expect(counts).toHaveText([100_000 - across, across].map((count) => count.toLocaleString("en")));
  await expect(rows.and(page.locator("[aria-current]"))).toContainText(step.toLocaleString("en"));

  await page.locator("#schedule").evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await expect(rows.last()).toContainText(`${crossings.length.toLocaleString("en")} over`);
  await expect(rows).toHaveCount(12);

  await field(page, "Torch").fill("1000000");
  const { most_across: most } = solve(["--file", "-", "--capacity", "3", "--torch", "1000000"], list);
  await expect(verdict(page)).toContainText(`Only ${most.toLocaleString("en")} of the 100,000`, SLOW);
});

test("the largest times at the largest size do not overflow", async ({ page, open }) => {
  test.slow();
  await open();
  await bring(page, "1000000000\n".repeat(1_000_000));
  await expect(verdict(page)).toContainText("across in 1999997000000000 min", SLOW);
  await button(page, "Wider bridge").click();
  await expect(verdict(page)).toContainText("across in 999999000000000 min", SLOW);
  await button(page, "To the end").click();
  await expect(scene(page).locator(".count")).toHaveText(["0", "1,000,000"]);
});

test("a crowd too long for a link says so, and Back still returns to it", async ({ page, open }) => {
  await open();
  await button(page, "Puzzles").click();
  await button(page, "Random crowd").click();
  await page.getByLabel("How many people").fill("5,000");
  await expect(page.getByRole("dialog")).toContainText("5,000 people");
  await button(page, "Use this crowd").click();
  await expect(page.locator(".notice")).toContainText("a reload would lose it");
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("too long for a safe link");
  await expect(button(page, "Save the puzzle")).toBeVisible();
  await page.goBack();
  await expect(verdict(page)).toContainText("17 min");
  await page.goForward();
  await expect(page.locator(".editor")).toContainText("5,000 people");
  await button(page, "Why").click();
  await expect(page.locator(".rounds")).toContainText("rounds more");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("only from a saved file");
});
