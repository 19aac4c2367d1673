import { expect, test } from "./support/fixtures.js";
import { button, download, share } from "./support/page.js";

const choice = (page) => page.getByRole("combobox", { name: "Picture" });

/** How many colours a picture has when it is opened by itself, and the one in its last corner. */
const opened = (page, bytes, type) =>
  page.evaluate(
    async (source) => {
      const image = Object.assign(new Image(), { src: source });
      await image.decode();
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const pixels = new Uint32Array(
        canvas.getImageData(0, 0, image.width, image.height).data.buffer,
      );
      return { width: image.width, colours: new Set(pixels).size, corner: pixels.at(-1) };
    },
    `data:${type};base64,${bytes.toString("base64")}`,
  );

for (const [colorScheme, paper] of [
  ["light", 0xfff9fdff],
  ["dark", 0xff381c18],
]) {
  test(`each picture stands alone in the ${colorScheme} theme, with names as text`, async ({
    page,
    open,
  }) => {
    await page.emulateMedia({ colorScheme });
    await open("#names=%3Cb%3E%26Co,Bo,Cy,Di&times=1,2,5,10&apart=CD");
    await share(page, "Pictures");
    for (const kind of ["puzzle", "scene", "timeline", "map"]) {
      await choice(page).selectOption(`Picture of the ${kind}`);
      const svg = await download(page, "Save as SVG");
      expect(String(svg), kind).toMatch(/<text[^>]*>[^<]*&lt;b&gt;&amp;Co/);
      expect(String(svg), kind).not.toMatch(/<use|var\(|class=|<b>/);
      const [vector, raster] = [
        await opened(page, svg, "image/svg+xml"),
        await opened(page, await download(page, "Save as PNG"), "image/png"),
      ];
      expect([vector.width, raster.width]).toEqual([960, 1920]);
      expect(Math.min(vector.colours, raster.colours), kind).toBeGreaterThan(100);
      if (kind !== "scene") expect([vector.corner, raster.corner]).toEqual([paper, paper]);
    }
  });
}

test("the card spoils nothing, and an unsolved game offers no picture of its answer", async ({
  page,
  open,
}) => {
  await open("#times=1,2,5,10");
  await share(page, "Pictures");
  await expect(page.locator(".saved")).toContainText("How quickly can everyone get across?");
  await expect(page.locator(".saved")).not.toContainText("17");
  await open("#times=1,3,6,9&mode=play");
  await share(page, "Pictures");
  await expect(choice(page).locator("option")).toHaveText([
    "Picture of the puzzle",
    "Picture of the scene",
  ]);
});

test("a GIF plays the schedule for about a quarter of a minute, can be cancelled, and spoils no game", async ({
  page,
  open,
}) => {
  await open("#times=1,2,5,10&torch=17&mode=play");
  await share(page, "Pictures");
  await button(page, "Save as GIF").click();
  await expect(page.getByRole("dialog")).toContainText("look at the answer first");
  await open("#times=1,2,5,10&torch=17&mode=why");
  await share(page, "Pictures");
  await button(page, "Save as GIF").click();
  await button(page, "Cancel").click();
  const gif = await download(page, "Save as GIF");
  expect([gif.toString("latin1", 0, 6), gif.readUInt16LE(6)]).toEqual(["GIF89a", 600]);
  expect(gif.length).toBeLessThan(3e6);
  const delays = [...gif.toString("latin1").matchAll(/!ù[^]{2}([^])\0ÿ\0,/g)].map((control) =>
    control[1].charCodeAt(0),
  );
  expect(delays.at(-1)).toBe(200);
  expect(Math.round(delays.reduce((sum, delay) => sum + delay) / 200)).toBe(8);
});

test("the map's picture shows a search as far as it has been stepped", async ({ page, open }) => {
  await open("#times=1,2,5,10&search=dijkstra");
  const picture = async (kinds) => {
    await share(page, "Pictures");
    await choice(page).selectOption("Picture of the map");
    for (const [kind, count] of Object.entries(kinds))
      await expect(page.locator(`.saved .stop.${kind}`)).toHaveCount(count);
  };
  for (let step = 0; step < 2; step++) await button(page, "Next step").click();
  await picture({ "in-hand": 1, settled: 2, quickest: 0 });
  await expect(page.locator(".saved")).toContainText("Step 3.");
  await page.keyboard.press("Escape");
  await page.getByRole("checkbox", { name: "finished map" }).check();
  await picture({ "in-hand": 0, quickest: 8 });
});

test("the picture of the scene follows an edit that lands as Share opens", async ({
  page,
  open,
}) => {
  await open("#times=5");
  await share(page, "Pictures");
  await page.locator(".editor button", { hasText: "Add person" }).dispatchEvent("click");
  await page.getByRole("dialog").getByRole("combobox").first().selectOption({ index: 1 });
  await expect(page.locator("dialog .saved .figure")).toHaveCount(2);
});
