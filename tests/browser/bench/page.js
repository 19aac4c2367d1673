// Measures the release page in Chromium, and prints a Markdown table.
import { chromium } from "@playwright/test";
import { chromiumPath } from "../support/browsers.js";
import { sizes } from "../support/first-load.js";
import { DIST } from "../support/fixtures.js";
import { button, slider, timeOf, upTo } from "../support/page.js";
import { serve } from "../support/server.js";

const site = await serve(DIST);
const browser = await chromium.launch({ executablePath: chromiumPath() });
const row = (what, figure) => console.log(`| ${what} | ${figure} |`);
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1].toFixed(1);
const slowDown = async (page, rate) => (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });

async function measure(fragment, work, { slowdown = 1, isMoving = false } = {}) {
  const reducedMotion = isMoving ? "no-preference" : "reduce";
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block", reducedMotion });
  await page.addInitScript(() => {
    // A message sent during a frame is handled once that frame is laid out and painted.
    window.painted = () =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = resolve;
        port2.postMessage(0);
      });
  });
  await page.goto(site.url + fragment);
  await page.waitForFunction(() => document.querySelector("#verdict") && !document.querySelector("[aria-busy=true]"));
  await slowDown(page, slowdown);
  await work(page);
  await page.close();
}

/** Moves a slider once a frame. Times each input until the main thread has painted its frame. */
const drag = (control) =>
  control.evaluate(async (input) => {
    const [latencies, frames] = [[], []];
    for (let step = 0; step < 240; step++) {
      frames.push(await new Promise(requestAnimationFrame));
      const start = performance.now();
      input.value = 1 + Math.abs((step % 56) - 28);
      input.dispatchEvent(new InputEvent("input", { bubbles: true }));
      await window.painted();
      latencies.push(performance.now() - start);
    }
    return { latencies, rate: (1000 * (frames.length - 1)) / (frames.at(-1) - frames[0]) };
  });

const frameRate = (page) =>
  page.evaluate(async () => {
    const start = await new Promise(requestAnimationFrame);
    for (let frame = 1; frame < 300; frame++) await new Promise(requestAnimationFrame);
    return 300_000 / ((await new Promise(requestAnimationFrame)) - start);
  });

/** Presses a button three times, half a second apart, and times each press as `drag` times an input. */
const toPaint = (control) =>
  control.evaluate(async (target) => {
    const latencies = [];
    for (let press = 0; press < 3; press++) {
      for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
      const start = performance.now();
      target.click();
      await window.painted();
      latencies.push((performance.now() - start).toFixed(0));
    }
    return `${latencies.join(", ")} ms`;
  });

/** Times some steps, and the longest that they held up the main thread. */
async function timed(page, what, steps) {
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((list) => list.getEntries().forEach((task) => (window.longest = Math.max(window.longest, task.duration)))).observe({ type: "longtask" });
  });
  const start = performance.now();
  await steps();
  await page.waitForFunction(() => document.querySelector("#verdict").dataset.tone === "good");
  const [taken, longest] = [performance.now() - start, await page.evaluate(() => window.longest)];
  row(what, `${(taken / 1000).toFixed(2)} s; ${longest ? `longest stall ${longest.toFixed(0)} ms` : "no stall over 50 ms"}`);
}

const workerMegabytes = async (page) => {
  const bytes = page.workers().map((worker) => worker.evaluate(async () => (await (await import(new URL("worker.js", location.href))).default()).memory.buffer.byteLength).catch(() => 0));
  return (Math.max(...(await Promise.all(bytes))) / 1e6).toFixed(0);
};

console.log("| what | measured |\n|---|---|");
const { page: first, worker } = sizes(DIST);
row("first load, gzipped", `${(first / 1000).toFixed(0)} KB, and later ${(worker / 1000).toFixed(0)} KB for the worker`);

// What the browser and the machine cost by themselves: a slider and its value, and nothing else.
const BARE = `<input type="range" max="30" aria-label="${timeOf("B")}" oninput="verdict.textContent = this.value"><p id="verdict">`;

for (const [slowdown, capacity] of [[1, 2], [4, 2], [4, 3]]) {
  await measure(`#times=${upTo(20)}&capacity=${capacity}`, async (page) => {
    const { latencies } = await drag(slider(page, timeOf("B")));
    await page.goto(`data:text/html,${encodeURIComponent(BARE)}`);
    await slowDown(page, slowdown);
    const { latencies: bare } = await drag(slider(page, timeOf("B")));
    const spread = (values) => `median ${percentile(values, 0.5)} ms, 95 in 100 within ${percentile(values, 0.95)} ms`;
    const what = `a slider's input to paint, 20 people, capacity ${capacity}${slowdown > 1 ? ", CPU slowed fourfold" : ""}`;
    row(what, `${spread(latencies)}; on a bare page, ${spread(bare)}`);
  }, { slowdown });
}
await measure(`#times=${upTo(20)}`, async (page) => row("the animation, 20 people", `${(await frameRate(page)).toFixed(0)} frames a second`), { isMoving: true });
await measure(`#times=${upTo(12)}&mode=why`, async (page) => {
  row("dragging in Why, 12 people", `${(await drag(slider(page, timeOf("B")))).rate.toFixed(0)} frames a second`);
});
await measure(`#times=${upTo(12)}&mode=play&moves=AL-A-AK`, async (page) => {
  await button(page, "Hint").click({ trial: true });
  row("three hints to paint, 12 people", await toPaint(button(page, "Hint")));
  row("the review shown, hidden and shown", await toPaint(button(page, "Review")));
});
for (const capacity of [2, 8, 16]) {
  await measure(`#times=${upTo(16)}&weights=${upTo(16)}&load=120&capacity=${capacity}&embed=1&torch=1000`, async (page) => {
    await page.getByText("Change the puzzle").click();
    await timed(page, `16 people with a weight limit, capacity ${capacity}`, () => slider(page, timeOf("P")).fill("20"));
    row("the worker's memory for it", `${await workerMegabytes(page)} MB`);
  });
}
await measure("#capacity=3", async (page) => {
  await button(page, "Puzzles").click();
  await button(page, "Random crowd").click();
  await page.getByLabel("How many people").fill("1000000");
  await page.getByText("1,000,000 people").waitFor();
  await timed(page, "opening 1,000,000 people, capacity 3, with all three plans", () => button(page, "Use this crowd").click());
  row("scrubbing through them", `${(await drag(slider(page, "Timeline"))).rate.toFixed(0)} frames a second`);
});

await browser.close();
await site.close();
