import { solve } from "./support/command-line.js";
import { expect, test } from "./support/fixtures.js";
import { button, field, press, settled, upTo, verdict } from "./support/page.js";

/** Runs in the page: does seeded, random things to whatever is on show. */
async function rummage({ seed, steps }) {
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const pick = (items) => items[below(items.length)];
  const typed = [
    "",
    "0",
    "1",
    "2",
    "3",
    "7",
    "12",
    "1.5",
    "0,25",
    "-1",
    "x",
    "1000000000",
    "1e9",
    "<b>",
    "a,b&c",
    "李",
    "AB A",
    "1 2 3 4 5 6",
    "Ann takes 1 minute, Bo two and Cy 5. Ann and Bo will not cross together. The torch lasts 19 minutes.",
    "name\ttime\tage\nAl\t1\t9\nBo\t2.5\t8",
    "1. A and B cross\n2. A returns",
  ];
  const links = () => {
    const times = Array.from({ length: pick([1, 2, 3, 4, 4, 5, 6, 9, 21, 120]) }, () =>
      pick([0, 1, 2, 5, 10, 2.5]),
    );
    const rules = [
      "",
      "&capacity=1",
      "&capacity=3",
      "&torch=17",
      "&torch=0",
      `&weights=${times}&load=10`,
      "&moves=AB-A",
      "&times=x",
      "&apart=AB",
      "&carriers=A",
      "&timid=B",
      "&guard=B-C-A",
      "&outnumber=A-BC",
      "&far=B",
      "&far=ABCD",
      "&stay=A",
      "&stay=ABCD",
      "&search=astar",
      "&search=depth",
      "&chapter=proof",
      "&lang=zh",
      "&pack=mix-twists-2-2-1",
    ];
    return `times=${times}&mode=${pick(["watch", "play", "why"])}${pick(rules)}${pick(rules)}`;
  };
  // These leave the page, need a real click, or make a puzzle too long for the link that is checked.
  const spared =
    'button:has([href$="-download"], [href$="-print"], [href$="-copy"]), .fill, dialog:has([inputmode=numeric][size]) .primary';
  const all = (selector) => [
    ...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector),
  ];
  const enter = (input, value) => {
    if (!input) return;
    input.value = value(input);
    input.dispatchEvent(new InputEvent("input", { bubbles: true }));
    if (below(3)) input.dispatchEvent(new Event("change", { bubbles: true }));
  };
  const acts = [
    ...Array(6).fill(() =>
      pick(all("button, [type=checkbox]").filter((it) => !it.matches(spared)))?.click(),
    ),
    ...Array(5).fill(() =>
      pick(all(".game button:not(.fill), nav button, .heading button"))?.click(),
    ),
    ...Array(3).fill(() =>
      enter(pick(all("[type=range]")), (input) => (input.max * below(11)) / 10),
    ),
    ...Array(2).fill(() =>
      enter(pick(all("[type=text], textarea:not([readonly])")), () => pick(typed)),
    ),
    () => {
      const select = pick(all("select"));
      if (!select) return;
      select.selectedIndex = below(Math.min(select.length, 7));
      select.dispatchEvent(new Event("change", { bubbles: true }));
    },
    () => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pick(typed));
      if (!below(3))
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    () =>
      dispatchEvent(
        new KeyboardEvent(
          "keydown",
          pick([
            { key: "z", ctrlKey: true },
            { key: "y", ctrlKey: true },
            { key: " " },
            { key: "ArrowRight" },
          ]),
        ),
      ),
    () => below(2) || (location.hash = links()),
  ];
  for (let step = 0; step < steps; step++) {
    pick(acts)();
    await new Promise((resolve) =>
      step % 8 ? setTimeout(resolve) : requestAnimationFrame(resolve),
    );
    if (document.documentElement.dataset.state !== "running")
      throw new Error(`The page stopped at step ${step}`);
  }
}

test("after thousands of random actions, the verdict agrees with the command line", async ({
  page,
  open,
}) => {
  test.setTimeout(600_000);
  await open();
  for (let seed = 1; seed <= 12; seed++) {
    await page.evaluate(rummage, { seed: seed * 7919, steps: 250 });
    // A dialog or a new puzzle may still be on its way, and get in the way of a first try.
    await expect(async () => {
      const soon = { timeout: 5000 };
      await page.keyboard.press("Escape");
      await page.locator(".language select").selectOption("English", soon);
      await button(page, "Watch").click(soon);
      if (await button(page, "Show the answer").isVisible())
        await button(page, "Show the answer").click(soon);
      if (await button(page, "Show me").isVisible()) await button(page, "Show me").click(soon);
      if (await button(page, "Best").isVisible())
        await button(page, "Best").dispatchEvent("click", {}, soon);
      await button(page, "Share").click(soon);
      const link = await field(page, "Link").inputValue(soon);
      await button(page, "Close").click(soon);
      const { total, fits } = solve([link]);
      await expect(verdict(page), link).toHaveAttribute("data-tone", fits ? "good" : "bad", soon);
      expect((await verdict(page).textContent()).replaceAll(",", ""), link).toMatch(
        total === null ? /impossible/ : new RegExp(`[ (]${total} `),
      );
    }).toPass({ timeout: 90_000 });
  }
});

test("an animation left running does not grow in memory", async ({ page, context, open }) => {
  test.slow();
  await open(`#times=${upTo(300)}`);
  await settled(page);
  await press(page, "Speed and more", "4×");
  const session = await context.newCDPSession(page);
  const usage = async (frames) => {
    const wasm = await page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
      const glue = await import(new URL("page.js", document.documentElement.dataset.worker));
      return (await glue.default()).memory.buffer.byteLength;
    }, frames);
    await session.send("HeapProfiler.collectGarbage");
    const [{ usedSize: heap }, { nodes }] = [
      await session.send("Runtime.getHeapUsage"),
      await session.send("Memory.getDOMCounters"),
    ];
    return { wasm, heap, nodes };
  };
  const [early, late] = [await usage(300), await usage(900)];
  await expect(button(page, "Pause animation")).toBeVisible();
  expect(late.wasm - early.wasm).toBeLessThanOrEqual(65_536);
  expect(late.heap - early.heap).toBeLessThan(400_000);
  expect(late.nodes - early.nodes).toBeLessThan(200);
});
