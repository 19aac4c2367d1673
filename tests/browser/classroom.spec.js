import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { JOURNEY, expect, test } from "./support/fixtures.js";
import {
  button,
  field,
  press,
  refuseStorage,
  scanned,
  scene,
  share,
  verdict,
} from "./support/page.js";
import { serve } from "./support/server.js";

test(
  "the snippet from Share works in another site's iframe, with storage refused",
  JOURNEY,
  async ({ page, context, open }, testInfo) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await open("#times=1,3,6&mode=play");
    await button(page, "Share").click();
    await page.getByText("Put it in another page").click();
    const snippet = await field(page, "Embed code").inputValue();
    const folder = testInfo.outputPath("course");
    await mkdir(folder);
    await writeFile(
      join(folder, "index.html"),
      `<!doctype html><link rel="icon" href="data:,"><div style="width:700px">${snippet}</div><div style="height:3000px"></div>`,
    );
    const course = await serve(folder);
    await refuseStorage(page);
    await page.goto(course.url);

    const frame = page.frameLocator("iframe");
    await expect(button(frame, "Share")).toBeHidden();
    await expect(button(frame, "Cross")).toBeInViewport({ ratio: 1 });
    for (const name of [
      "A, 1 min",
      "B, 3 min",
      "Cross: 3 min",
      "A, 1 min",
      "Cross: 1 min",
      "A, 1 min",
      "C, 6 min",
      "Cross: 6 min",
    ])
      await button(frame, name).click();
    await expect(verdict(frame)).toContainText("You did it");
    await expect(frame.getByRole("link", { name: "Open in full" })).toHaveAttribute(
      "href",
      /#mode=play&times=1,3,6&moves=AB-A-AC&played=AB,A,AC&torch=10$/,
    );
    await button(frame, "Send your result").click();
    await expect(button(frame, /^Copied/)).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
      "solved at the first try",
    );

    await button(frame, "Why").click();
    await button(frame, "What if").evaluate((fold) => fold.click());
    await expect.poll(() => frame.locator("html").evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await course.close();
  },
);

test("the QR code holds the link, and a link to localhost comes with a warning", async ({
  page,
  open,
}) => {
  await open("#names=%E6%9D%8E,Bo&times=1,2");
  await share(page, "QR code");
  await expect(page.getByRole("dialog")).toContainText("only on this machine");
  const link = await field(page, "Link").inputValue();
  await button(page, /Show it to the room/).click();
  const code = page.getByRole("img", { name: "The link as a QR code" });
  await expect(code).toBeInViewport({ ratio: 1 });
  expect((await code.boundingBox()).height).toBeGreaterThan(600);
  expect(await scanned(page, code)).toBe(link);
});

test("the scene fills the screen, until Escape", async ({ page, open }) => {
  await open();
  await button(page, "Fill the screen").click();
  await expect.poll(async () => (await scene(page).boundingBox()).width).toBe(1280);
  await expect(page.locator(".timeline")).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Escape");
  await expect(button(page, "Share")).toBeVisible();
});

test("a plain link in an iframe adds nothing to its host's history", async ({
  page,
  site,
}, testInfo) => {
  const folder = testInfo.outputPath("blog");
  await mkdir(folder);
  await writeFile(
    join(folder, "index.html"),
    `<!doctype html><link rel="icon" href="data:,"><iframe src="${site.url}#times=1,3,6" width="900" height="650"></iframe>`,
  );
  const blog = await serve(folder);
  await page.goto(blog.url);
  const before = await page.evaluate(() => history.length);
  const frame = page.frameLocator("iframe");
  await press(frame, "Why", "Share", "Close", "Puzzles", "The classic");
  await expect(verdict(frame)).toContainText("Get everyone across in 17 min");
  expect(await page.evaluate(() => history.length)).toBe(before);
  await blog.close();
});
