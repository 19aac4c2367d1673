// Takes the README's GIF from the release page.
// After scripts/build: node tests/browser/pictures.js
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumPath } from "./support/browsers.js";
import { DIST } from "./support/fixtures.js";
import { download, share } from "./support/page.js";
import { serve } from "./support/server.js";

const site = await serve(DIST);
const browser = await chromium.launch({ executablePath: chromiumPath() });

const classic = await browser.newPage({ colorScheme: "dark", reducedMotion: "reduce" });
await classic.goto(`${site.url}#times=1,2,5,10&looks=boy-yellow-5,woman-teal-5,man-red-5,granny-violet-5&names=Kit,Mum,Dad,Gran&torch=17&famous=classic`);
await share(classic, "Pictures");
await writeFile(join(DIST, "..", "docs/crossing.gif"), await download(classic, "Save as GIF"));

await browser.close();
await site.close();
