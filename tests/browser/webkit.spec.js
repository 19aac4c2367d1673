import { DIST, test as base, expect } from "./support/fixtures.js";
import { upTo } from "./support/page.js";
import { serve } from "./support/server.js";
import { webkit } from "./support/webkit.js";

const test = base.extend({ webkit });
test.skip(Boolean(process.env.SKIP_WEBKIT), "SKIP_WEBKIT is set");

test("WebKit opens a link, drags a slider and the timeline, plays a move and uses the worker", async ({
  site,
  webkit,
}) => {
  test.setTimeout(180_000);
  const run = (script, ...args) =>
    webkit("execute/sync", { script: `return (${script})(...arguments)`, args });
  const read = (selector, property) =>
    expect.poll(() =>
      run((part, key) => document.querySelector(part)?.[key] ?? "", selector, property),
    );
  const says = (selector, words) => read(selector, "textContent").toContain(words);
  const errors = () => run(() => window.errors);

  const open = async (fragment) => {
    await webkit("url", { url: "about:blank" });
    await webkit("url", { url: site.url + fragment });
    await read("[data-state=running]", "localName").toBe("html");
    await run(() => {
      window.errors = [];
      addEventListener("error", ({ message }) => window.errors.push(message));
      addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
      addEventListener("securitypolicyviolation", ({ violatedDirective }) =>
        window.errors.push(violatedDirective),
      );
    });
  };

  /** Presses the mouse at one share of a control's width, moves it through the others, and lets go. */
  const press = async (selector, ...shares) => {
    await read(selector, "isConnected").toBe(true);
    const box = await run((part) => {
      const control = document.querySelector(part);
      control.scrollIntoView({ block: "nearest", behavior: "instant" });
      return control.getBoundingClientRect().toJSON();
    }, selector);
    const to = (share) => ({
      type: "pointerMove",
      x: Math.round(box.x + box.width * share),
      y: Math.round(box.y + box.height / 2),
    });
    const [first, ...rest] = shares.map(to);
    const actions = [
      first,
      { type: "pointerDown", button: 0 },
      ...rest,
      { type: "pointerUp", button: 0 },
    ];
    await webkit("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  };

  await webkit("window/rect", { width: 1280, height: 900 });
  await open("#times=1,2,5,10&torch=25");
  await says("#verdict", "17 min, with 8 min to spare");
  await says("#count", "922 schedules");

  // Backwards, to where playing on from the press could not lead.
  const timeline = 'input[aria-label="Timeline"]';
  await press(timeline, 0.95, 0.8, 0.65, 0.5);
  await read(timeline, "ariaValueText").toMatch(/^Crossing 3: C and D/);

  await press('input[type=range][aria-label="Crossing time of D"]', 0.65, 0.8, 1.02);
  await says("#verdict", "22 min, with 3 min to spare");

  for (const control of [
    "nav button:nth-child(2)",
    '[aria-label="A, 1 min"]',
    '[aria-label="B, 2 min"]',
    ".cross",
  ])
    await press(control, 0.5);
  await says("#verdict", "2 of 4 across");
  expect(await errors()).toEqual([]);

  // So many people with weights are too much work for the page itself.
  await open(`#times=${upTo(16)}&weights=${upTo(16)}&load=136&capacity=16&torch=15`);
  await says("#verdict", "16 min: short by 1 min. Only 15 of the 16");
  expect(await errors()).toEqual([]);
});

test("WebKit fetches the module once, and keeps a drag that was made before it came", async ({
  webkit,
}) => {
  const run = (script) => webkit("execute/sync", { script: `return (${script})()`, args: [] });
  const { promise: released, resolve: release } = Promise.withResolvers();
  let fetched = 0;
  const site = await serve(DIST, {
    headers: { "Cache-Control": "no-store" },
    // The service worker would fetch it for itself.
    intercept: (path, response) => path === "service-worker.js" && response.writeHead(404).end(),
    send: async (response, body) => {
      if (response.req.url.endsWith("page_bg.wasm")) await (fetched++, released);
      response.end(body);
    },
  });
  await webkit("window/rect", { width: 1280, height: 900 });
  await webkit("url", { url: site.url });
  const box = await run(() =>
    document
      .querySelector('[type=range][aria-label="Crossing time of D"]')
      .getBoundingClientRect()
      .toJSON(),
  );
  const to = (share) => ({
    type: "pointerMove",
    x: Math.round(box.x + box.width * share),
    y: Math.round(box.y + box.height / 2),
  });
  const actions = [
    to(0.65),
    { type: "pointerDown", button: 0 },
    to(0.8),
    to(1.02),
    { type: "pointerUp", button: 0 },
  ];
  await webkit("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  release();
  await expect
    .poll(() => run(() => document.querySelector("#verdict").textContent))
    .toContain("22 min");
  expect(fetched).toBe(1);
  await site.close();
});
