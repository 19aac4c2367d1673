import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { JOURNEY, expect, test } from "./support/fixtures.js";
import { fragment, press, settled, upTo, verdict } from "./support/page.js";

const control = (page) => page.locator(".language select");
const root = (page) => page.locator("html");
const tool = (page, index) => page.locator(".tools > button").nth(index);
const [PUZZLES, MAKE, SHARE] = [0, 1, 2];

test.use({ reducedMotion: "reduce" });

test.describe("in a German browser", () => {
  test.use({ locale: "de-AT" });

  test("the loading page and the page are German, with its decimal mark, and no other catalogue is fetched", async ({
    page,
  }) => {
    const asked = [];
    page.on("request", (request) => asked.push(...(request.url().match(/[\w.]+\.ftl$/) ?? [])));
    const { promise: released, resolve: release } = Promise.withResolvers();
    await page.route("**/page_bg.wasm", (route) => released.then(() => route.continue()));
    await page.goto("./#times=1,2.5,5,10");
    await expect(page.locator("#fallback")).toContainText("Fackel", { useInnerText: true });
    await expect(page.locator("#fallback")).not.toContainText(/torch|antorcha/i, {
      useInnerText: true,
    });
    release();
    await expect(verdict(page)).toContainText("18,5 min");
    await expect(page.locator(".people input.number").nth(1)).toHaveValue("2,5");
    await expect.poll(() => asked).toEqual(["de.ftl", "de.later.ftl"]);
  });

  test("a choice is remembered, keeps the game and the focus, and outranks the browser", async ({
    page,
    open,
  }) => {
    await open("#times=1,2,5,10&moves=AB&mode=play");
    await control(page).focus();
    await control(page).selectOption("English");
    await expect(verdict(page)).toContainText("2 of 4 across");
    await expect(control(page)).toBeFocused();
    await open();
    await expect(root(page)).toHaveAttribute("lang", "en");
  });
});

test(
  "a link sets the language for a visit, and a shared link asks for it only if the sender does",
  JOURNEY,
  async ({ page, open }) => {
    await open("#lang=es");
    await expect(root(page)).toHaveAttribute("lang", "es");
    await expect(page.locator(".door")).toBeVisible();
    await page.getByRole("slider").first().fill("3");
    await expect.poll(fragment(page)).toContain("&lang=es");
    await tool(page, SHARE).click();
    const link = page.locator(".copyable textarea").first();
    await expect(link).toHaveValue(/#mode=ask&times=3,2,5,10$/);
    await page.getByRole("checkbox", { name: /Español/ }).check();
    await expect(link).toHaveValue(/&lang=es/);
    await open();
    await expect(root(page)).toHaveAttribute("lang", "en");
    await open("#times=1,2&lang=xx");
    await expect(page.locator(".notice")).toContainText("“xx”, which the page does not have");
  },
);

test("when a catalogue cannot be fetched the page says so in English, and can try again", async ({
  page,
  open,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.route("**/fr.ftl", (route) => route.abort());
  await open("#times=1,2,5,10&lang=fr");
  await expect(page.getByRole("alert")).toContainText("Français could not be loaded");
  await expect(verdict(page)).toContainText("Everyone is across in 17 min");
  await page.unroute("**/fr.ftl");
  await control(page).selectOption("Français");
  await expect(root(page)).toHaveAttribute("lang", "fr");
  await expect(page.locator(".notice")).toHaveCount(0);
});

const TWISTED = "times=1,2,5,10&apart=CD&guard=A-B-D&weights=50,60,70,80&load=140";
/** A link, and the tool to open there. */
const VIEWS = [
  [""],
  [TWISTED],
  [`${TWISTED}&mode=play`],
  [`${TWISTED}&mode=why`],
  ["mode=play&moves=AB-A-CD-B-AB"],
  ["mode=play&moves=AD-D"],
  [`times=${upTo(30)}&capacity=3`],
  ["chapter=plans"],
  ["chapter=rounds"],
  ["chapter=proof"],
  ["chapter=what-if"],
  ["search=astar"],
  ["pack=mix-twists-2-1-1"],
  ["mode=watch", PUZZLES],
  ["mode=watch", MAKE],
  ["day=385"],
  ["mode=play&moves=AB", SHARE],
];
/** Words that none of the other languages has. */
const ENGLISH = /\b(the|and|with|across|over|back|torch|near|far|takes)\b/;

for (const language of ["es", "zh", "de", "fr"]) {
  test(`in ${language}, every screen is translated and fits 320 px`, async ({ page, open }) => {
    test.slow();
    await page.setViewportSize({ width: 320, height: 640 });
    for (const [link, opened] of VIEWS) {
      await open(`#lang=${language}&${link}`);
      if (opened !== undefined) await tool(page, opened).click();
      await settled(page);
      const words = await page
        .locator("#page")
        .evaluate(
          (all) =>
            all.innerText + [...all.querySelectorAll("[aria-label]")].map((it) => it.ariaLabel),
        );
      expect.soft(words.replace("Crossing the Bridge at Night", ""), link).not.toMatch(ENGLISH);
      const overflowing = page
        .locator("html, dialog[open], .card, header, .switch, #page button:not(.node)")
        .evaluateAll((boxes) =>
          boxes
            .filter((box) => box.clientWidth > 0 && box.scrollWidth > box.clientWidth + 1)
            .map((box) => `${box.localName} ${box.innerText.slice(0, 30)}`),
        );
      expect.soft(await overflowing, link).toEqual([]);
    }
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}

test("Chinese worksheets have Chinese names, but a puzzle of your own keeps its own", async ({
  page,
  open,
}) => {
  const names = page.locator("#print .lineup figcaption");
  await open("#lang=zh&pack=mix-twists-2-1-1");
  await expect(names.first()).toBeAttached();
  expect((await names.allTextContents()).join()).not.toMatch(/[a-z]/);
  await open("#lang=zh&names=Ann,Bo&times=1,2&pack=this-plain-1-1-1");
  await expect(names.first()).toContainText("Ann");
});

test.describe("in Mexico", () => {
  test.use({ locale: "es-MX" });

  test("the Spanish page writes a decimal point, and a CSV with commas", async ({ page, open }) => {
    await open("#times=1.5,2,5,10");
    await expect(page.locator("#verdict")).toContainText("17.5 min");
    await expect(page.locator(".person .number").first()).toHaveValue("1.5");
    await press(page, "Velocidad y más", "Exportar");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Descargar CSV"),
    ]);
    expect(await readFile(await download.path(), "utf8")).toContain("2,vuelta,A,1.5,3.5,");
  });
});

test("the German page asks about 1.200 in a column, as a field does", async ({ page, open }) => {
  await open("#times=1,2&lang=de");
  await press(page, "Rätsel einfügen");
  await page.getByRole("dialog").getByRole("textbox").fill("950\n1.200");
  await expect(page.getByRole("dialog")).toContainText("der Punkt in 1.200");
  await press(page, "1200", "Übernehmen");
  await expect.poll(() => page.url()).toContain("times=950,1200");
});
