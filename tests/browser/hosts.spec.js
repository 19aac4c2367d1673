// Hosts that do not serve a folder as it is.
import { DIST, expect, test } from "./support/fixtures.js";
import { button, isRunning, press, slider, timeOf, upTo, verdict } from "./support/page.js";
import { serve } from "./support/server.js";

test.use({
  serviceWorkers: "allow",
  reducedMotion: "reduce",
  expectedErrors: [[/Failed to load resource/], { scope: "test" }],
});

const FOR_EVER = { "Cache-Control": "max-age=31536000" };
const isControlled = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 80_000 });
const refuse = (response, status = 404) => response.writeHead(status).end();
const sendPage = (response) =>
  response
    .writeHead(200, { "Content-Type": "text/html", ...FOR_EVER })
    .end("<!doctype html><title>Sign in</title>");

/** Uses each part, and the worker. */
async function expectAllToWork(page, site) {
  await page.goto("about:blank");
  await page.goto(`${site.url}#mode=play`);
  await expect(button(page, "Hint")).toBeVisible();
  await press(page, "Share");
  await expect(button(page, "Copy link")).toBeVisible();
  await page.goto(
    `${site.url}?times=${upTo(16)}&weights=${upTo(16)}&load=136&capacity=16&mode=why&lang=de`,
  );
  await expect(verdict(page)).toContainText("In 16 min");
  await expect(page.locator(".chapter").first()).toBeVisible();
}

async function expectAllToWorkOffline(page, site) {
  await isControlled(page);
  await expect
    .poll(
      () =>
        page.evaluate(async () => {
          const { files } = JSON.parse(
            (await (await fetch("service-worker.js")).text()).match(/{.*}/)[0],
          );
          return (
            await Promise.all(
              files.map(async (file) => ((await caches.match(file || "./")) ? [] : file)),
            )
          ).flat();
        }),
      { timeout: 60_000 },
    )
    .toEqual([]);
  await site.close();
  await expectAllToWork(page, site);
}

test("a host that drops files that start with _", async ({ page }) => {
  const site = await serve(DIST, {
    intercept: (path, response) => /(^|\/)[_.]/.test(path) && refuse(response),
  });
  await expectAllToWork(page, site);
  await expectAllToWorkOffline(page, site);
});

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  for (const type of ["application/octet-stream", "text/html"]) {
    test(`a host that serves .wasm as ${type}`, async ({ page }) => {
      const site = await serve(DIST, { types: { ".wasm": type } });
      await expectAllToWork(page, site);
      await site.close();
    });
  }

  test("a host that has no index for a folder", async ({ page }) => {
    const site = await serve(DIST, {
      intercept: (path, response) => /(^|\/)$/.test(path) && refuse(response, 403),
    });
    await page.goto(`${site.url}index.html`);
    await isRunning(page);
    await press(page, "Puzzles", /^The zombie bridge/, "Share");
    await page.goto(await page.locator(".copyable textarea").first().inputValue());
    await expect(button(page, /^Janitor/)).toBeVisible();
    await site.close();
  });

  test("a host that lets a part hang", async ({ page }) => {
    let hangs = true;
    const site = await serve(DIST, {
      intercept: (path) => hangs && path.endsWith("split_play.wasm"),
    });
    await page.goto(`${site.url}#mode=play`);
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    hangs = false;
    await press(page, "Try again");
    await expect(button(page, "Hint")).toBeVisible();
    await site.close();
  });

  test("the box that says a part could not be loaded can be closed, and gives nothing away", async ({
    page,
  }) => {
    let fails = true;
    const site = await serve(DIST, {
      intercept: (path, response) => fails && path.includes("split_") && refuse(response, 503),
    });
    await page.goto(site.url);
    await isRunning(page);
    for (const opener of ["Share", "Try it"]) {
      await press(page, opener);
      await expect(page.getByRole("alert")).toContainText("could not be loaded");
      await press(page, "Close");
      await expect(page.getByRole("alert")).toHaveCount(0);
      await expect(verdict(page)).toContainText("Can you get everyone across");
    }
    await slider(page, timeOf("D")).fill("9");
    await expect(page.getByRole("alert")).toBeVisible();
    await press(page, "Close");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await press(page, "Share");
    await expect(page.getByRole("alert")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page.getByRole("alert")).toHaveCount(0);
    fails = false;
    await press(page, "Share");
    await expect(button(page, "Copy link")).toBeVisible();
    await site.close();
  });
});

for (const file of [
  "split_play.wasm",
  "page_bg.wasm",
  "later.css",
  "en.later.ftl",
  "worker_bg.wasm",
  "worker.js",
]) {
  test(`a host that once answers ${file} with a web page`, async ({ page }) => {
    let answers = 0;
    const intercept = (path, response) =>
      path.endsWith(`/${file}`) && answers++ === 0 && sendPage(response);
    const site = await serve(DIST, { headers: FOR_EVER, intercept });
    await page.goto(site.url);
    await expectAllToWorkOffline(page, site);
    expect(answers).toBeGreaterThan(1);
  });
}

for (const file of ["boot.js", "page.js"]) {
  test(`a host that once answers ${file} with a web page`, async ({ page, expectedErrors }) => {
    expectedErrors.push(/MIME type/);
    let answers = 0;
    const intercept = (path, response) =>
      path.endsWith(`/${file}`) && answers++ === 0 && sendPage(response);
    const site = await serve(DIST, { headers: FOR_EVER, intercept });
    await page.goto(site.url);
    await page.getByRole("link", { name: "reload" }).click();
    await expectAllToWorkOffline(page, site);
  });
}

for (const [fault, answer] of [
  ["fails", (response) => refuse(response, 503)],
  ["answers with a web page for", sendPage],
]) {
  test(`a host that ${fault} one file until Try again`, async ({ page }) => {
    let fails = true;
    const site = await serve(DIST, {
      intercept: (path, response) => fails && path.endsWith("split_play.wasm") && answer(response),
    });
    await page.goto(`${site.url}#mode=play`);
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await isControlled(page);
    fails = false;
    await press(page, "Try again");
    await expect(button(page, "Hint")).toBeVisible();
    await expectAllToWorkOffline(page, site);
  });
}

test("a host that once fails the service worker itself", async ({ page, expectedErrors }) => {
  expectedErrors.push(/bad HTTP response/);
  let answers = 0;
  const site = await serve(DIST, {
    intercept: (path, response) =>
      path === "service-worker.js" && answers++ === 0 && refuse(response, 503),
  });
  await page.goto(site.url);
  await expect(async () => {
    await press(page, "Switch theme");
    expect(answers).toBeGreaterThan(1);
  }).toPass();
  await expectAllToWorkOffline(page, site);
});
