// The first screen, from its first paint until the page's code has taken it over.
import { DIST, expect, test } from "./support/fixtures.js";
import {
  PHONE,
  button,
  dragTo,
  field,
  fragment,
  isRunning,
  press,
  scene,
  slider,
  swipe,
  timeOf,
  verdict,
} from "./support/page.js";
import { serveSlowly } from "./support/slow-link.js";

/** Opens an address with the page's code held back, and gives the way to let it arrive. */
async function openWithoutCode(page, address = "./") {
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route("**/page_bg.wasm", (route) => released.then(() => route.continue()));
  await page.goto(address);
  return async () => {
    release();
    await isRunning(page);
  };
}

const boxes = (page) =>
  page
    .locator(":is(header, .intro, .side) :is(h1, h2, button:not(.offer), input, #scene, #verdict)")
    .evaluateAll((all) =>
      all.map((it) =>
        [
          it.localName,
          it.value,
          it.checked,
          ...Object.values(it.getBoundingClientRect().toJSON()).map(Math.round),
        ].join(),
      ),
    );

for (const [width, height] of [
  [360, 560],
  [390, 664],
  [664, 340],
  [1280, 720],
]) {
  for (const address of ["./", "de/missionare-und-kannibalen/"]) {
    test(`at ${width}x${height}, ${address} is whole before its code, and nothing moves when that comes`, async ({
      page,
    }) => {
      await page.setViewportSize({ width, height });
      const arrive = await openWithoutCode(page, address);
      await expect(scene(page).locator(".bridge:visible")).toHaveCount(2);
      const before = await boxes(page);
      expect(before.length).toBeGreaterThan(30);
      await arrive();
      await expect(page.locator("#stand-in")).toHaveCount(0);
      expect(await boxes(page)).toEqual(before);
    });
  }
}

test("on a slow link the first drag is made before the code has come, and is not lost", async ({
  page,
}) => {
  const site = await serveSlowly(DIST, { holding: "page_bg.wasm" });
  await page.goto(site.url, { waitUntil: "commit" });
  await dragTo(page, slider(page, timeOf("D")), 12);
  await page.mouse.up();
  await expect(field(page, timeOf("D"))).toHaveValue("12");
  await expect(page.locator("html")).toHaveAttribute("data-state", "loading");
  site.release();
  await expect(verdict(page)).toContainText("Everyone is across in 19 min");
  await expect(slider(page, timeOf("D"))).toBeFocused();
  await press(page, "Undo edit");
  await expect(slider(page, timeOf("D"))).toHaveValue("10");
  await site.close();
});

test("a drag goes on while the code arrives under it, and is one edit", async ({ page }) => {
  const arrive = await openWithoutCode(page);
  const { x, y, width, height } = await slider(page, timeOf("D")).boundingBox();
  await dragTo(page, slider(page, timeOf("D")), 12);
  await arrive();
  await expect(verdict(page)).toContainText("across in 19 min");
  await page.mouse.move(x + width, y + height / 2, { steps: 4 });
  await expect(verdict(page)).toContainText("across in 22 min");
  await page.mouse.up();
  await expect(page.locator("#stand-in")).toHaveCount(0);
  await expect.poll(fragment(page)).toContain("times=1,2,5,15");
  await press(page, "Undo edit");
  await expect(slider(page, timeOf("D"))).toHaveValue("10");
});

test("what is typed and pressed takes effect, on the rows that it was meant for", async ({
  page,
}) => {
  const arrive = await openWithoutCode(page);
  await press(page, "Remove A", "Remove B", "Add person", "Add person");
  await slider(page, timeOf("C")).fill("7");
  await field(page, "Name of D").fill("Gran");
  await press(page, "Share");
  await expect(page.getByRole("status")).toHaveText("Lighting the torch…", { useInnerText: true });
  await arrive();
  await expect(page.getByRole("dialog").getByRole("textbox", { name: "Link" })).toHaveValue(
    /names=\w+,Gran,\w+&times=7,10,\d+(&|$)/,
  );
});

for (const [name, expected] of [
  ["Show me", "Everyone is across in 17 min"],
  ["Try it", "Get everyone across"],
]) {
  test(`${name} takes effect`, async ({ page }) => {
    const arrive = await openWithoutCode(page);
    await press(page, name);
    await arrive();
    await expect(verdict(page)).toContainText(expected);
  });
}

test("each step of the bridge's width counts, and Escape takes back typing and presses", async ({
  page,
}) => {
  const arrive = await openWithoutCode(page);
  await press(page, "Wider bridge", "Wider bridge", "Wider bridge", "Narrower bridge");
  await field(page, timeOf("D")).fill("44");
  await page.keyboard.press("Escape");
  await press(page, "Share");
  await page.keyboard.press("Escape");
  await arrive();
  await expect.poll(fragment(page)).toBe("#times=1,2,5,10&capacity=4");
  await expect(page.locator("#count")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("Try it takes effect for someone whose front door shows the answer", async ({
  page,
  open,
}) => {
  await open("");
  await press(page, "Show me");
  const arrive = await openWithoutCode(page);
  await press(page, "Try it");
  await arrive();
  await expect(button(page, "Hint")).toBeVisible();
});

test("Play animation does not pause the film that the page starts by itself", async ({ page }) => {
  const arrive = await openWithoutCode(page);
  await press(page, "Play animation");
  await arrive();
  await expect(button(page, "Pause animation")).toBeVisible();
});

test("a word that is being typed can be finished", async ({ page }) => {
  const arrive = await openWithoutCode(page);
  await field(page, "Name of A").fill("Al");
  await arrive();
  await page.keyboard.type("ice");
  await expect.poll(fragment(page)).toContain("names=Alice,");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("a swipe up from a slider changes nothing, and one along it does", async ({ page }) => {
    const arrive = await openWithoutCode(page);
    await swipe(page, slider(page, timeOf("D")), 0.2, [0, -12]);
    await swipe(page, slider(page, timeOf("B")), 0.15, [200, 0]);
    await swipe(page, slider(page, timeOf("C")), 0.9, [0, -100]);
    const scrolled = await page.evaluate(() => scrollY);
    expect(scrolled).toBeGreaterThan(50);
    await arrive();
    await expect.poll(fragment(page)).toContain("times=1,15,5,10");
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  });
});

for (const link of [
  "#times=3,4,9",
  "?times=3,4,9",
  "#day=300",
  "wolf-goat-and-cabbage/#times=3,4,9",
]) {
  test(`${link} shows no other puzzle meanwhile`, async ({ page }) => {
    await openWithoutCode(page, `./${link}`);
    await expect(page.locator("body")).toHaveText("Lighting the torch…", { useInnerText: true });
  });
}

test("a tracker in the address does not hide the first screen", async ({ page }) => {
  await openWithoutCode(page, "./?fbclid=1&utm_source=a");
  await expect(button(page, "Show me")).toBeVisible();
});

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("an English page is German from the start, and keeps its address", async ({
    page,
    site,
  }) => {
    const arrive = await openWithoutCode(page, "wolf-goat-and-cabbage/");
    await expect(
      page.getByRole("heading", { name: "Der Wolf, die Ziege und der Kohl" }),
    ).toBeVisible();
    await arrive();
    await expect(scene(page)).toContainText("Ziege");
    expect(page.url()).toBe(`${site.url}wolf-goat-and-cabbage/`);
    await page.getByRole("link", { name: "Die Zombie-Brücke" }).click();
    await expect(page).toHaveURL(`${site.url}de/zombie-bruecke/`);
  });
});
