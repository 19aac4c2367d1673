// Takes the README's GIF and the preview for chat apps from the release page.
// After scripts/build: node tests/browser/pictures.js
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumPath } from "./support/browsers.js";
import { DIST } from "./support/fixtures.js";
import { button, download, settled, share, slider } from "./support/page.js";
import { serve } from "./support/server.js";

const site = await serve(DIST);
const browser = await chromium.launch({ executablePath: chromiumPath() });

async function take(file, viewport, steps) {
  const page = await browser.newPage({ viewport, colorScheme: "dark", reducedMotion: "reduce" });
  await page.goto(`${site.url}#mode=watch`);
  await slider(page, "Timeline").fill("470");
  await slider(page, "Timeline").blur();
  await steps?.(page);
  await settled(page);
  await page.screenshot({ path: join(DIST, "..", file) });
}

const classic = await browser.newPage({ colorScheme: "dark", reducedMotion: "reduce" });
await classic.goto(`${site.url}#times=1,2,5,10&looks=boy-yellow-5,woman-teal-5,man-red-5,granny-violet-5&names=Kit,Mum,Dad,Gran&torch=17&famous=classic`);
await share(classic, "Pictures");
await writeFile(join(DIST, "..", "docs/crossing.gif"), await download(classic, "Save as GIF"));

await take("static/icons/preview.png", { width: 1200, height: 630 }, async (page) => {
  await button(page, "Fill the screen").click();
  await page.addStyleTag({ content: `
    #verdict, .controls, .fill, .gauge, #scene [href="#moon"] { display: none !important }
    .picture::after { content: "Bridge & Torch"; position: absolute; inset: 22px 0 auto; color: #fff; font: bold 72px serif; text-align: center }
  ` });
});

await browser.close();
await site.close();
