// The site's pages, as a crawler, a chat app and a visitor find them.
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { DIST, expect, test } from "./support/fixtures.js";
import { button, isRunning, press, scene, slider, timeOf, verdict } from "./support/page.js";
import { serve } from "./support/server.js";

const WOLF = "es/lobo-cabra-y-repollo/";
const files = await readdir(DIST, { recursive: true });
const PAGES = files
  .filter((file) => file.endsWith("index.html"))
  .map((file) => file.replace("index.html", ""));
const sharedLink = (page) => page.locator(".copyable textarea").first();

test.use({ reducedMotion: "reduce" });

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("each page has a title, a description and a picture of its own, and translations that name it in turn", async ({
    page,
    site,
    request,
  }) => {
    const heads = new Map();
    for (const path of PAGES) {
      await page.goto(site.url + path);
      heads.set(
        page.url(),
        await page.evaluate(() => ({
          language: document.documentElement.lang,
          title: document.title,
          description: document.querySelector("[name=description]").content,
          picture: new URL(document.querySelector("[property='og:image']").content, location.href)
            .href,
          translations: Object.fromEntries(
            [...document.querySelectorAll("link[hreflang]")].map((it) => [it.hreflang, it.href]),
          ),
          sendsElsewhere: Boolean(document.querySelector("[property='og:url']")),
        })),
      );
    }
    const here = (url) => url.replace(process.env.SITE_URL ?? site.url, site.url);
    const all = [...heads.values()];
    const pictures = await Promise.all(
      all.map(async ({ picture }) =>
        (await request.get(here(picture), { failOnStatusCode: true })).body(),
      ),
    );
    for (const values of [
      all.map((it) => it.title),
      all.map((it) => it.description),
      pictures.map((it) => it.toString("base64")),
    ]) {
      expect(new Set(values).size).toBe(55);
    }
    for (const [url, { language, translations, sendsElsewhere }] of heads) {
      expect(Object.keys(translations)).toEqual(["en", "es", "zh", "de", "fr", "x-default"]);
      for (const other of Object.values(translations))
        expect(here(heads.get(here(other)).translations[language])).toBe(url);
      expect(sendsElsewhere).toBe(false);
    }
  });

  test("a page tells its riddle, shows its picture, and has the solution folded away", async ({
    page,
  }) => {
    await page.goto(WOLF);
    await expect(page.locator("#about")).toContainText("el lobo se come a la cabra");
    await expect(scene(page).getByText("Repollo").filter({ visible: true })).toHaveCount(1);
    await expect(page.getByRole("slider")).toHaveCount(0);
    const steps = page.locator("#about ol li:visible");
    await expect(steps).toHaveCount(0);
    await page.getByText("Ver la solución").click();
    await expect(steps).toHaveCount(7);
    await expect(steps.first()).toHaveText("Ida: Granjero y Cabra");
  });
});

test("with SITE_URL, addresses are whole, and there are canonical links and a sitemap", async () => {
  const { SITE_URL } = process.env;
  const html = await readFile(join(DIST, WOLF, "index.html"), "utf8");
  expect(html).toContain(
    `property="og:image" content="${SITE_URL ?? "../../"}previews/wolf-es.jpg"`,
  );
  expect(html.match(/rel="canonical" href="(.*?)"/)?.[1]).toBe(SITE_URL && SITE_URL + WOLF);
  const sitemap = await readFile(join(DIST, "sitemap.xml"), "utf8").catch(() => "");
  const listed = [...sitemap.matchAll(/<loc>(.*)<\/loc>/g)].map(([, url]) => url);
  expect(listed.sort()).toEqual(SITE_URL ? PAGES.map((path) => SITE_URL + path).sort() : []);
});

test("a page poses its puzzle in its language, keeps its solution back, and is accessible", async ({
  page,
  open,
  site,
}) => {
  await open(WOLF);
  await expect(page).toHaveTitle("Lobo, cabra y repollo: el acertijo y su solución");
  await expect(verdict(page)).toContainText("en 7 cruces?");
  await expect(page.getByText("Ver la solución")).toBeHidden();
  expect(page.url()).toBe(site.url + WOLF);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("the address leaves a page when the puzzle does, and Back, reloads and saving go on working", async ({
  page,
  open,
  site,
}) => {
  await open("wolf-goat-and-cabbage/");
  await press(page, "Try it");
  await expect(page).toHaveURL(/wolf-goat-and-cabbage\/#mode=play/);
  await expect(page.locator("#about")).toBeHidden();
  await page.goBack();
  const top = async () => (await slider(page, timeOf("Goat")).boundingBox()).y;
  await expect(page.locator("#about")).toBeVisible();
  const before = await top();
  await slider(page, timeOf("Goat")).fill("3");
  await expect.poll(() => page.url()).toContain(`${site.url}#names=`);
  expect(await top()).toBe(before);
  await page.getByRole("link", { name: "The zombie bridge" }).click();
  await expect(page).toHaveURL(`${site.url}zombie-bridge/`);
  await page.goBack();
  await isRunning(page);
  await expect(slider(page, timeOf("Goat"))).toHaveValue("3");
});

test("in another language a page's cast is translated too, and a reload keeps its title", async ({
  page,
  open,
}) => {
  await open(WOLF);
  await page.locator(".language select").selectOption("Deutsch");
  await expect(scene(page)).toContainText("Ziege");
  await page.reload();
  await isRunning(page);
  await expect(page.locator(".intro")).toContainText("Der Wolf, die Ziege und der Kohl");
  await expect(scene(page)).toContainText("Ziege");
  await expect(button(page, "Zeig es mir")).toBeVisible();
});

test("Share gives a famous puzzle's own page, in the sender's language unless they leave that open", async ({
  page,
  open,
  site,
}) => {
  await open("#lang=es");
  await press(page, "Acertijos", /^Lobo, cabra y repollo/);
  await expect(scene(page)).toContainText("Repollo");
  await press(page, "Compartir");
  await expect(sharedLink(page)).toHaveValue(`${site.url}${WOLF}#mode=play`);
  await page.getByRole("checkbox", { name: /Español/ }).uncheck();
  await expect(sharedLink(page)).toHaveValue(`${site.url}wolf-goat-and-cabbage/#mode=play`);
  await open(`${WOLF}#mode=play`);
  await expect(button(page, /^Repollo/)).toBeVisible();
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("every page opens after one visit to another, which fetches none of them", async ({
    page,
  }) => {
    const asked = [];
    const site = await serve(DIST, { intercept: (path) => void asked.push(path) });
    await page.goto(`${site.url}zombie-bridge/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await site.close();
    expect(
      asked.filter((path) => PAGES.includes(path) || path.startsWith("previews")).sort(),
    ).toEqual(["", "zombie-bridge/"]);
    for (const path of PAGES) {
      await page.goto(site.url + path);
      await isRunning(page);
      const [, title] = (await readFile(join(DIST, path, "index.html"), "utf8")).match(
        /<title>(.*?)</,
      );
      await expect(page).toHaveTitle(title.replace("&amp;", "&").replace("&nbsp;", " "));
    }
    await page.goto(`${site.url}${WOLF}index.html#mode=play`);
    await expect(button(page, /^Repollo/)).toBeVisible();
  });
});
