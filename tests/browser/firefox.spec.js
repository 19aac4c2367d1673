import puppeteer from "puppeteer-core";
import { firefoxPath } from "./support/browsers.js";
import { expect, test } from "./support/fixtures.js";
import { upTo } from "./support/page.js";

// Playwright cannot drive a stock Firefox.
test("Firefox opens a link, drags a slider, uses the worker and plays a move", async ({ site }) => {
  test.setTimeout(120_000);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: firefoxPath(),
    defaultViewport: { width: 1280, height: 720 },
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    const says = (selector, words) =>
      page.waitForFunction(
        (part, text) => document.querySelector(part)?.textContent.includes(text),
        {},
        selector,
        words,
      );
    /** Drags a slider's thumb to where a value is, or would be on a longer track. */
    const drag = async (label, to) => {
      const control = await page.waitForSelector(`input[type=range][aria-label="${label}"]`);
      const track = await control.boundingBox();
      const [from, end] = await control.evaluate((input) => [
        input.valueAsNumber,
        Number(input.max),
      ]);
      const at = (value) => [
        track.x + 10 + ((track.width - 20) * value) / end,
        track.y + track.height / 2,
      ];
      await page.mouse.move(...at(from));
      await page.mouse.down();
      await page.mouse.move(...at(to), { steps: 5 });
      await page.mouse.up();
    };

    await page.goto(`${site.url}#times=1,2,5,10&torch=20`);
    await says("#verdict", "17 min, with 3 min to spare");
    await says("#count", "schedules fit a torch of 20");

    // Firefox reads the pointer's place again as it lets go, just as the track's scale grows.
    await drag("Crossing time of D", 16);
    await says("#verdict", "22 min: short by 2 min");
    await says("#count", "No schedule");

    for (const control of [
      "nav button:nth-child(2)",
      '[aria-label="A, 1 min"]',
      '[aria-label="B, 2 min"]',
      ".cross",
    ]) {
      await (await page.waitForSelector(control)).click();
    }
    await says("#verdict", "2 of 4 across");

    await page.goto(`${site.url}#times=1.25,2,5,21&torch=20`);
    await says("#verdict", "short by 8.25 min");
    await drag("Torch", 28.5);
    await says("#verdict", "28.25 min, with nothing to spare");

    await page.goto(
      `${site.url}#times=${upTo(16)}&weights=${upTo(16)}&load=136&capacity=16&torch=15`,
    );
    await says("#verdict", "16 min: short by 1 min. Only 15 of the 16");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
