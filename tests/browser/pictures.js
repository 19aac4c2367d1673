// Takes the README's GIF and the manual's pictures from the release page.
// After scripts/build: node tests/browser/pictures.js
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumPath } from "./support/browsers.js";
import { DIST } from "./support/fixtures.js";
import { download, press, settled, share } from "./support/page.js";
import { serve } from "./support/server.js";
import { cross, handIn, makeSet, paste } from "./support/sets.js";

const site = await serve(DIST);
const browser = await chromium.launch({ executablePath: chromiumPath() });

const classic = await browser.newPage({ colorScheme: "dark", reducedMotion: "reduce" });
await classic.goto(
  `${site.url}#times=1,2,5,10&looks=boy-yellow-5,woman-teal-5,man-red-5,granny-violet-5&names=Kit,Mum,Dad,Gran&torch=17&famous=classic`,
);
await share(classic, "Pictures");
await writeFile(join(DIST, "..", "docs/crossing.gif"), await download(classic, "Save as GIF"));

async function open(fragment, viewport = { width: 1280, height: 720 }) {
  const page = await browser.newPage({ viewport, reducedMotion: "reduce" });
  await page.goto(site.url + fragment);
  await page.locator("[data-state=running]").waitFor();
  await settled(page);
  return page;
}

const save = (target, name) =>
  target.screenshot({ path: join(DIST, "..", `docs/${name}.jpg`), quality: 80 });

const FAMILY =
  "names=Kit,Mum,Dad,Gran&times=1,2,5,10&looks=boy-yellow-5,woman-teal-5,man-red-5,granny-violet-5";
await save(await open(`#${FAMILY}`), "watch");
await save(await open(`#mode=why&${FAMILY}`), "why");

const game = await open("wolf-goat-and-cabbage/#mode=play", { width: 1280, height: 620 });
await cross(game, "AC");
await press(game, "Hint");
await save(game, "play");

// Each pupil plays in a browser of their own, and the teacher pastes what they hand in.
const teacher = await open("");
await makeSet(teacher, ["The classic", "The wolf, the goat and the cabbage"]);
await press(teacher, "Send");
const homework = new URL(await teacher.getByRole("textbox", { name: "Link" }).inputValue()).hash;
const handIns = [];
for (const [name, moves] of [
  ["Pupil 1", "AB A CD B AB"],
  ["Pupil 2", "AD A AC A"],
  ["Pupil 3", "AD A"],
]) {
  const pupil = await open(homework);
  await press(pupil, "Start");
  await cross(pupil, moves);
  handIns.push(await handIn(pupil, name));
}
await press(teacher, "Hand-ins");
await paste(teacher, handIns.join("\n"));
await teacher.locator(".grid tbody tr").nth(2).waitFor();
await save(teacher.getByRole("dialog"), "hand-ins");

await browser.close();
await site.close();
