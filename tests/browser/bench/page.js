// Measures the release page in Chromium, and prints a Markdown table. Given the folder of an earlier
// build, it measures that too, alternately. The setting ONLY picks the rows whose names match it.
import { chromium } from "@playwright/test";
import { chromiumPath } from "../support/browsers.js";
import { DIST } from "../support/fixtures.js";
import { button, download, press, settled, share, slider, timeOf, upTo } from "../support/page.js";
import { serve } from "../support/server.js";
import { handIn, makeSet, paste } from "../support/sets.js";
import { serveSlowly } from "../support/slow-link.js";
import { NAME, copies } from "./hand-ins.js";
import {
  drag,
  frameRate,
  install,
  openDay,
  percentile,
  timed,
  toPaint,
  workerMegabytes,
} from "./probes.js";
import { IMPOSSIBLE } from "./puzzles.js";

const builds = [DIST, ...process.argv.slice(2)];
const browser = await chromium.launch({ executablePath: chromiumPath() });
const isSolved = (page) =>
  page.waitForFunction(() => document.querySelector("#verdict").dataset.tone === "good");
const isWhole = () =>
  document.querySelector("[data-state=running]") && !document.querySelector("[aria-busy=true]");

/** Prints a row for each figure that `work` returns. */
async function compare(what, work, { host = serve, isMoving = false } = {}) {
  if (!new RegExp(process.env.ONLY ?? "").test(what)) return;
  const results = [];
  for (const build of builds) {
    const site = await host(build);
    const reducedMotion = isMoving ? "no-preference" : "reduce";
    const page = await browser.newPage({
      viewport: { width: 1280, height: 720 },
      serviceWorkers: "block",
      reducedMotion,
    });
    page.setDefaultTimeout(120_000);
    await page.addInitScript(install);
    results.push(await work(page, site));
    await page.close();
    await site.close();
  }
  for (const [name, now] of Object.entries(results[0])) {
    const before = results[1]?.[name];
    const ratio = before ? (now / before).toFixed(2) : "";
    console.log(
      `| ${what}: ${name} | ${now.toFixed(now < 100 ? 1 : 0)} | ${before?.toFixed(before < 100 ? 1 : 0) ?? ""} | ${ratio} |`,
    );
  }
}

/** Work that starts from a page that is open and whole. */
const at = (fragment, work) => async (page, site) => {
  await page.goto(site.url + fragment);
  await page.waitForFunction(isWhole);
  return work(page);
};

async function timeSlider(page, control, slowdown) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const { latencies } = await drag(control);
  return { "median, ms": percentile(latencies, 0.5), "95 in 100, ms": percentile(latencies, 0.95) };
}

console.log("| what | now | before | ratio |\n|---|---|---|---|");

for (const [where, fragment, whole] of [
  ["the front door", "", "#verdict"],
  ["Watch", "#mode=watch", "#count"],
  ["Why", "#mode=why", "#decision"],
]) {
  const visit = async (page, site) => {
    const shown = (selector) =>
      page
        .waitForFunction((part) => document.querySelector(part) && performance.now(), selector)
        .then((time) => time.jsonValue());
    await page.goto(site.url + fragment, { waitUntil: "commit" });
    const sliders = await shown("[data-state=running]");
    const all = await shown(`body:not(:has([aria-busy=true])) ${whole}`);
    const paint = await page.evaluate(
      () => performance.getEntriesByName("first-contentful-paint")[0].startTime,
    );
    return {
      KB: site.bytesSent() / 1000,
      "first paint, ms": paint,
      "sliders work, ms": sliders,
      "whole, ms": all,
    };
  };
  await compare(`a first visit to ${where}`, visit, { host: serveSlowly });
}

for (const [people, slowdown] of [
  [4, 1],
  [4, 4],
  [20, 1],
  [20, 4],
]) {
  await compare(
    `a slider to paint, ${people} people${slowdown > 1 ? ", CPU slowed fourfold" : ""}`,
    at(`#times=${upTo(people)}`, (page) => timeSlider(page, slider(page, timeOf("B")), slowdown)),
  );
}

// The least that a browser can take: a slider that writes its value into a line of text.
for (const slowdown of [1, 4]) {
  await compare(
    `a bare HTML slider to paint${slowdown > 1 ? ", CPU slowed fourfold" : ""}`,
    async (page) => {
      await page.setContent(
        '<input type="range" max="20" oninput="this.nextSibling.textContent = this.value"><p></p>',
      );
      await page.evaluate(install);
      return timeSlider(page, page.getByRole("slider"), slowdown);
    },
  );
}

for (const people of [12, 20]) {
  await compare(
    `the animation, ${people} people`,
    at(`#times=${upTo(people)}`, async (page) => ({ "frames a second": await frameRate(page) })),
    { isMoving: true },
  );
}

await compare(
  "dragging in Why, 12 people",
  at(`#times=${upTo(12)}&mode=why`, async (page) => ({
    "frames a second": (await drag(slider(page, timeOf("B")))).rate,
  })),
);

await compare(
  "Play, 12 people",
  at(`#times=${upTo(12)}&mode=play&moves=AL-A-AK`, async (page) => {
    await button(page, "Hint").click({ trial: true });
    return { "a hint to paint, ms": await toPaint(button(page, "Hint")) };
  }),
);

const WEIGHED = `#times=${upTo(16)}&weights=${upTo(16)}&load=120&capacity=16&torch=1000`;

await compare(
  "16 people with a weight limit, capacity 16",
  at(`${WEIGHED}&embed=1`, async (page) => {
    await page.getByText("Change the puzzle").click();
    const figures = await timed(page, () =>
      slider(page, timeOf("P"))
        .fill("20")
        .then(() => isSolved(page)),
    );
    return { ...figures, "worker, MB": await workerMegabytes(page) };
  }),
);

await compare(
  "Why for them",
  at(`${WEIGHED}&embed=1`, async (page) => {
    await isSolved(page);
    return timed(page, () =>
      button(page, "Why")
        .click()
        .then(() => settled(page)),
    );
  }),
);

await compare(
  "16 people with three twists, capacity 16",
  at(
    `#times=${upTo(16)}&capacity=16&apart=NOP&timid=A&guard=B-CD-E&torch=1000&embed=1`,
    async (page) => {
      await page.getByText("Change the puzzle").click();
      const figures = await timed(page, () =>
        slider(page, timeOf("P"))
          .fill("20")
          .then(() => isSolved(page)),
      );
      return { ...figures, "worker, MB": await workerMegabytes(page) };
    },
  ),
);

await compare("16 people and 200 twists: which must go", async (page, site) => {
  const start = performance.now();
  await page.goto(site.url + IMPOSSIBLE);
  await page.locator("#verdict").filter({ hasText: "without" }).waitFor();
  return { "from opening the link, ms": performance.now() - start };
});

await compare(
  "a day that is chosen for its idea",
  at("#mode=play", async (page) => {
    const times = [];
    for (let day = 383; day < 411; day++) times.push(await page.evaluate(openDay, day));
    return { "median, ms": percentile(times, 0.5), "longest of 28, ms": percentile(times, 1) };
  }),
);

await compare(
  "a new hard puzzle with twists, to paint",
  at("", async (page) => {
    const times = [];
    for (let turn = 0; turn < 30; turn++) {
      await button(page, "Puzzles").click();
      times.push(await toPaint(button(page, "Hard"), 1));
    }
    return { "median, ms": percentile(times, 0.5), "longest of 30, ms": percentile(times, 1) };
  }),
);

await compare(
  "the classic as a GIF",
  at("#mode=watch", async (page) => {
    await share(page, "Pictures");
    return timed(page, () => download(page, "Save as GIF"));
  }),
);

await compare(
  "worksheets for 30 pupils, two hard puzzles with twists each",
  at("#pack=hard-twists-2-1-1", (page) =>
    timed(page, async () => {
      await page.getByRole("combobox", { name: "Different sheets" }).selectOption("30");
      await page.locator("#print .worksheet").nth(29).waitFor({ state: "attached" });
    }),
  ),
);

for (const puzzles of [3, 24]) {
  await compare(
    `300 hand-ins of ${puzzles} puzzles, from the paste to the grid`,
    at("", async (page) => {
      await makeSet(page, []);
      for (let place = 0; place < puzzles; place++) await press(page, "Medium");
      await press(page, "Send", "See it as a player", "Start");
      for (let place = 0; place < puzzles; place++) {
        await page.locator(".set-bar .overview").click();
        await page.locator(".trail button").nth(place).click();
        for (let move = 0; move < 3; move++) await press(page, "Hint", "Hint", "Hint", /^Cross/);
      }
      const links = copies(await handIn(page, NAME), 300);
      await press(page, "Back to the set", "Change the set", "Hand-ins");
      return timed(page, async () => {
        await paste(page, links.map((link) => `Here is my homework: ${link}`).join("\n"));
        await page.waitForFunction(
          () => document.querySelectorAll(".grid tbody tr").length === 300,
        );
        await page.evaluate(
          () => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))),
        );
      });
    }),
  );
}

await compare(
  "1,000,000 people, capacity 3",
  at("#capacity=3", async (page) => {
    await button(page, "Make").click();
    await button(page, "Random crowd").click();
    await page.getByLabel("How many people").fill("1000000");
    await page.getByText("1,000,000 people").waitFor();
    const opening = await timed(page, () =>
      button(page, "Use this crowd")
        .click()
        .then(() => isSolved(page)),
    );
    const { rate } = await drag(slider(page, "Timeline"));
    await button(page, "Export").click();
    const saving = await timed(page, () =>
      Promise.all([
        page.waitForEvent("download"),
        page.getByRole("button", { name: "CSV" }).click(),
      ]),
    );
    return {
      "opening, ms": opening.ms,
      "its longest stall, ms": opening["longest stall, ms"],
      "scrubbing, frames a second": rate,
      "the CSV, ms": saving.ms,
      "the CSV's longest stall, ms": saving["longest stall, ms"],
      "worker, MB": await workerMegabytes(page),
    };
  }),
);

await browser.close();
