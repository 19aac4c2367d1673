// Ways to time a page from inside it.

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** Runs in the page before it loads. */
export function install() {
  // A message sent during a frame is handled once that frame is laid out and painted.
  window.painted = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
}

/** Moves a slider once a frame. Times each input until the main thread has painted its frame. */
export const drag = (control) =>
  control.evaluate(async (input) => {
    const [latencies, frames] = [[], []];
    for (let step = 0; step < 240; step++) {
      frames.push(await new Promise(requestAnimationFrame));
      const start = performance.now();
      input.value = 1 + Math.abs((step % 18) - 9);
      input.dispatchEvent(new InputEvent("input", { bubbles: true }));
      await window.painted();
      latencies.push(performance.now() - start);
    }
    return { latencies, rate: (1000 * (frames.length - 1)) / (frames.at(-1) - frames[0]) };
  });

export const frameRate = (page) =>
  page.evaluate(async () => {
    const start = await new Promise(requestAnimationFrame);
    for (let frame = 1; frame < 300; frame++) await new Promise(requestAnimationFrame);
    return 300_000 / ((await new Promise(requestAnimationFrame)) - start);
  });

/** Presses a button several times, half a second apart, and gives the longest time to paint. */
export const toPaint = (control, times = 3) =>
  control.evaluate(async (target, presses) => {
    let longest = 0;
    for (let press = 0; press < presses; press++) {
      for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
      const start = performance.now();
      target.click();
      await window.painted();
      longest = Math.max(longest, performance.now() - start);
    }
    return longest;
  }, times);

/** Times some steps, and the longest that they held up the main thread. A stall under 50 ms is 0. */
export async function timed(page, steps) {
  await page.evaluate(() => {
    window.longest = 0;
    new PerformanceObserver((list) =>
      list
        .getEntries()
        .forEach((task) => (window.longest = Math.max(window.longest, task.duration))),
    ).observe({ type: "longtask" });
  });
  const start = performance.now();
  await steps();
  return {
    ms: performance.now() - start,
    "longest stall, ms": await page.evaluate(() => window.longest),
  };
}

export async function workerMegabytes(page) {
  const memory = async () =>
    (await (await import(new URL("worker.js", location.href))).default()).memory.buffer.byteLength;
  const bytes = page.workers().map((worker) => worker.evaluate(memory).catch(() => 0));
  return Math.max(...(await Promise.all(bytes))) / 1e6;
}

/** In the page: the milliseconds from following a day's link until it is painted. */
export async function openDay(day) {
  const start = performance.now();
  location.hash = `day=${day}`;
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector("h1").textContent.includes(day));
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}
