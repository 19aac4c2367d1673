// How a release is loaded: the sliders first, and then the other parts.
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { sizes } from "./support/first-load.js";
import { DIST, expect, test } from "./support/fixtures.js";
import { button, isRunning, press, slider, timeOf, upTo, verdict } from "./support/page.js";

const PARTS = /split_\w+\.wasm$|chunk_\d+\.wasm$/;

// They do not wait for the worker: schedules.spec.js holds that a small puzzle never asks for one.
test("what the sliders wait for is at most 433 KB gzipped, and the worker 800 KB", () => {
  expect(sizes(DIST).page).toBeLessThanOrEqual(433_000);
  expect(sizes(DIST).worker).toBeLessThanOrEqual(800_000);
});

test("the page's code is asked for once, and the other parts follow unasked", async ({
  page,
  open,
}) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url().split("/").at(-1)));
  await open("");
  expect(asked.filter((name) => name.startsWith("page")).sort()).toEqual([
    "page.js",
    "page_bg.wasm",
  ]);
  await expect.poll(() => asked.filter((name) => name.startsWith("split_")).length).toBe(6);
});

test("the sliders work without the other parts, each of which says so and can be tried again", async ({
  page,
  open,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.route(PARTS, (route) => route.abort());
  await open("");
  await slider(page, timeOf("D")).fill("9");
  await expect(verdict(page)).toContainText("16 min");
  await press(page, "Play");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.unroute(PARTS);
  await press(page, "Try again");
  await expect(button(page, "Hint")).toBeVisible();
  await press(page, "Share");
  await expect(button(page, "Copy link")).toBeVisible();
});

test("what the first download draws needs no later message, and no later style", async ({
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  const code = join(
    DIST,
    (await readdir(DIST)).find((name) => name.startsWith("app-")),
  );
  const [styles, messages] = await Promise.all(
    ["later.css", "en.later.ftl"].map((name) => readFile(join(code, name), "utf8")),
  );
  const ids = messages.match(/^\w+-[\w-]+(?= =)/gm);
  expect(ids.length).toBeGreaterThan(500);
  await page.route(/split_|chunk_|later\./, (route) => route.abort());
  const twisted = "#title=A&story=B&times=1,2,5,10&apart=CD&weights=5,6,7,8&load=14&far=A&torch=3";
  for (const link of [
    "",
    "jealous-couples/",
    twisted,
    `#times=${upTo(40)}`,
    "#times=x",
    "#times=1,3,6&torch=10&mode=play",
    "#mode=why",
    "#embed=1",
  ]) {
    await page.goto("about:blank");
    await page.goto(`./${link}`);
    await isRunning(page);
    const html = await page.locator("body").innerHTML();
    expect(
      ids.filter((id) => new RegExp(`(>|label=")${id}[<"]`).test(html)),
      link,
    ).toEqual([]);
    const styled = await page.evaluate((text) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(text);
      const selectors = (rule) =>
        rule.selectorText ??
        (rule.conditionText === "print" ? [] : [...(rule.cssRules ?? [])].flatMap(selectors));
      return [...sheet.cssRules]
        .flatMap(selectors)
        .filter((it) =>
          document.querySelector(it.replace(/::[\w-]+|:before|:after/g, "") || ":not(*)"),
        );
    }, styles);
    // It is empty until the worksheets are drawn into it.
    expect(styled, link).toEqual(["#print"]);
  }
});
