import { cp, readFile, readdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DIST, JOURNEY, expect, test } from "./support/fixtures.js";
import { button, slider, verdict } from "./support/page.js";
import { serve } from "./support/server.js";

test.use({ serviceWorkers: "allow" });

const keptReleases = (page) =>
  page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").pop()));
const isControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** A copy of the build under another release's name. */
async function releaseAs(name, folder) {
  await cp(DIST, folder, { recursive: true });
  const built = (await readdir(folder)).find((file) => file.startsWith("app-"));
  await rename(join(folder, built), join(folder, name));
  for (const file of ["index.html", "service-worker.js", `${name}/shell.html`].map((each) =>
    join(folder, each),
  )) {
    await writeFile(file, (await readFile(file, "utf8")).replaceAll(built, name));
  }
  return folder;
}

test("after one visit every mode works with the server gone, and the page can be installed", async ({
  page,
  context,
}) => {
  const site = await serve(DIST);
  await page.goto(site.url);
  await isControlled(page);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(
    installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito"),
  ).toEqual([]);
  await site.close();

  await page.goto(`${site.url}?times=1,2,5,10&torch=25`);
  await expect(page.locator("#count")).toContainText("922 schedules");
  await button(page, "Why").click();
  await expect(page.locator("#decision")).toContainText("Together wins");
  await button(page, "Puzzles").click();
  await button(page, "Hard").click();
  await button(page, "Hint").click();
  await expect(page.locator("#advice")).toContainText("can still be done");
  await page.goto(`${site.url}#pack=easy-twists-1-3-1&lang=de`);
  await expect(page.locator("#print .worksheet")).toHaveCount(3);
  await expect(page.locator("#print")).toContainText("Fackel");
});

test(
  "only a release leaves a service worker, so a developer's port stays free",
  JOURNEY,
  async ({ page, open }) => {
    await page.addInitScript(
      () => (navigator.serviceWorker.register = async () => (window.registers = true)),
    );
    await open("#mode=why");
    const isRelease = (await readdir(DIST)).some((file) => file.startsWith("app-"));
    expect(await page.evaluate(() => window.registers === true)).toBe(isRelease);
  },
);

/** Opens the page with the server gone, and uses the worker. */
async function expectToWorkOffline(page, site) {
  await site.close();
  await page.goto(`${site.url}?times=1,2,5,10&torch=25`);
  await expect(page.locator("#count")).toContainText("922 schedules");
  await button(page, "Why").click();
  await expect(page.locator("#decision")).toContainText("Together wins");
  await page.goto(`${site.url}#times=1,2,3,4,5,6,7,8,9&capacity=9&torch=9`);
  await expect(page.locator("#count")).toContainText("1 schedule");
}

for (const vary of ["Origin", "Accept, Accept-Encoding, Sec-Fetch-Dest"]) {
  test(`it works offline from a host that sends Vary: ${vary}`, async ({ page }) => {
    const site = await serve(DIST, { headers: { Vary: vary, "Cache-Control": "no-store" } });
    await page.goto(site.url);
    await isControlled(page);
    await expectToWorkOffline(page, site);
  });
}

const LOSSES = {
  "every cache": async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  },
  "the WebAssembly": async () => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const request of await cache.keys())
      if (request.url.endsWith(".wasm")) await cache.delete(request);
  },
};

for (const [what, lose] of Object.entries(LOSSES)) {
  test(`after another site deletes ${what}, one visit makes it work offline again`, async ({
    page,
  }) => {
    const countKept = () =>
      page.evaluate(async () => {
        const [name] = await caches.keys();
        return name ? (await (await caches.open(name)).keys()).length : 0;
      });
    const site = await serve(DIST, { headers: { "Cache-Control": "no-store" } });
    await page.goto(site.url);
    await isControlled(page);
    const whole = await countKept();
    await page.evaluate(lose);
    expect(await countKept()).toBeLessThan(whole);

    await page.reload();
    await expect.poll(countKept).toBe(whole);
    await expectToWorkOffline(page, site);
  });
}

test("a new release replaces the old as a whole, and loses no game", async ({
  context,
}, testInfo) => {
  const publish = (name) => releaseAs(name, testInfo.outputPath(name));
  let folder = await publish("app-first");
  const site = await serve(() => folder);
  const workerOf = async (page) => {
    await button(page, "Make").click();
    await button(page, "Random crowd").click();
    await button(page, "Use this crowd").click({ trial: true });
    await page.keyboard.press("Escape");
    return page.workers().map((worker) => worker.url().match(/app-\w+/)[0])[0];
  };
  const [staying, reloading] = [await context.newPage(), await context.newPage()];
  for (const page of [staying, reloading]) {
    await page.goto(`${site.url}#times=1,2,5,10&mode=play&moves=AB-A&torch=17`);
    await isControlled(page);
  }

  folder = await publish("app-second");
  await reloading.reload();
  await expect(verdict(reloading)).toContainText("1 of 4 across");
  expect(await workerOf(reloading)).toBe("app-second");
  await expect
    .poll(() => keptReleases(reloading), { timeout: 20_000 })
    .toEqual(["app-first", "app-second"]);
  // The host no longer has this tab's worker.
  expect(await workerOf(staying)).toBe("app-first");

  folder = await publish("app-third");
  await reloading.evaluate(async () =>
    (await navigator.serviceWorker.ready).update().then(() => {}),
  );
  await expect
    .poll(() => keptReleases(reloading), { timeout: 20_000 })
    .toEqual(["app-second", "app-third"]);
  await site.close();
  await reloading.reload();
  expect(await workerOf(reloading)).toBe("app-third");
  await reloading.getByText("Change the puzzle").click();
  await slider(reloading, "Torch").fill("18");
  await expect(verdict(reloading)).toContainText("1 of 4 across");
});
