import AxeBuilder from "@axe-core/playwright";
import { NOW, expect, test } from "./support/fixtures.js";
import {
  PHONE,
  button,
  dragTo,
  field,
  press,
  settled,
  share,
  slider,
  timeOf,
  upTo,
  verdict,
} from "./support/page.js";
import { cross, handIn, makeSet } from "./support/sets.js";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
const LONG =
  "names=Bartholomew%20Featherstonehaugh%20the%20Third,Anna-Maria,%E6%9D%8E%E5%B0%8F%E9%BE%99,Bo";
const TWISTED = "times=1,2,5,10&apart=CD&guard=A-B-D&weights=50,60,70,80&load=140";
const opens =
  (...labels) =>
  (page) =>
    press(page, ...labels);
const WORDS = `title=${"Long%20".repeat(12)}&story=${"Once%20upon%20a%20time.%20".repeat(33)}&times=1,2,5,10`;
const playsSet = async (page) => {
  await makeSet(page, ["First steps", "The guide"]);
  await press(page, "Send", "See it as a player", "Start");
  await cross(page, "BC");
};
const pastes = (text) => (page) =>
  press(page, "Paste a puzzle").then(() =>
    field(page, "A riddle, a list, cells or a link").fill(text),
  );

/** Every mode and dialog: a link, and what to do there. */
const VIEWS = {
  "the front door": [""],
  Watch: ["#times=1,2,5,10&weights=50,60,90,100&load=200&torch=18&oops=1"],
  "Watch with long names and a bad field": [
    `#${LONG}&times=1,2,5,1000000.125`,
    (page) => field(page, "Torch").fill("x"),
  ],
  "Watch with a crowd": [`#times=${upTo(100)}&capacity=3`],
  "Watch with too short a torch": ["#times=1,2,5,10&torch=12"],
  "a refused link": ["#tims=3,4,9"],
  Everyone: [`#times=${upTo(100)}`, opens("See everyone")],
  Play: [
    `#${LONG}&times=1,2,5,10&mode=play&moves=AC-A`,
    opens("Hint", "Review", "Show the answer"),
  ],
  "Play, won": ["#mode=play&moves=AB-A-CD-B", opens("Hint", "Hint", "Hint", /^Cross/)],
  "Play, lost": ["#mode=play&moves=AD-D"],
  "the warning before the answer": ["#mode=play", opens("Why")],
  More: ["#mode=play&moves=AB", opens("More")],
  "Past days": ["", opens("Puzzles", "Past days")],
  Why: [`#${LONG}&times=1,2,5,10&mode=why&torch=19`],
  ...Object.fromEntries(
    ["plans", "rounds", "proof", "what-if"].map((chapter) => [
      `Why, at ${chapter}`,
      [`#${LONG}&times=1,2,5,10&chapter=${chapter}&torch=19`],
    ]),
  ),
  "a search": [`#${LONG}&times=1,2,5,10&search=astar`, opens("Next step", "Next step")],
  Worksheets: ["#pack=mix-twists-2-2-1"],
  "Why on a wider bridge": ["#times=1,1,4,4,4&capacity=3&mode=why"],
  "Watch with twists": [`#${LONG}&${TWISTED}`],
  "Play with twists": [`#${LONG}&${TWISTED}&mode=play`],
  "Why on both banks": [`#${LONG}&times=1,2,5,10&far=D&stay=A&mode=why`],
  "Why for a famous puzzle that cannot be done": [
    "#times=1,1,1,1,1,1,1,1&outnumber=ABCD-EFGH&famous=missionaries&mode=why",
  ],
  "Why with twists": [`#${LONG}&${TWISTED}&mode=why`],
  "the kinds of twist": ["", opens("Add a twist")],
  "a twist's people": [
    `#${LONG}&times=1,2,5,10`,
    opens("Add a twist", "Two are never together unless a third is there."),
  ],
  "Made to order": ["", opens("Make", "Made to order")],
  "the embedded view": ["#embed=1"],
  "the full screen": ["", opens("Fill the screen")],
  Puzzles: ["", opens("Puzzles")],
  "a title being typed": ["#mode=watch", opens("Add a title")],
  "a long story, posed": [`#mode=ask&${WORDS}`],
  "a long story in Play": [`#mode=play&${WORDS}`],
  Make: ["", (page) => makeSet(page, ["First steps"]).then(() => press(page, "Close", "Make"))],
  "a set's editor": [
    "",
    (page) =>
      makeSet(page, ["First steps", "The guide"]).then(() =>
        page.getByText("Story and rules").first().click(),
      ),
  ],
  "sending a set": ["", (page) => makeSet(page, ["First steps"]).then(() => press(page, "Send"))],
  "a set's overview": [
    "",
    (page) =>
      makeSet(page, ["First steps", "The guide"]).then(() =>
        press(page, "Send", "See it as a player"),
      ),
  ],
  "a set's puzzle": ["", playsSet],
  "handing in": ["", (page) => playsSet(page).then(() => handIn(page, "Ann"))],
  "the grid of hand-ins": [
    "",
    async (page) => {
      await playsSet(page);
      await page.goto(await handIn(page, "Ann"));
      await press(page, /^not finished/);
    },
  ],
  "Random crowd": ["", opens("Make", "Random crowd")],
  Share: ["#mode=play&moves=AB-A-CD-B", opens("Hint", "Hint", "Hint", /^Cross/, "Share")],
  "Share, unfolded": [
    "#times=1,2,5,10&torch=9",
    (page) =>
      share(page, "Pictures").then(() => page.getByText("QR code", { exact: true }).click()),
  ],
  Export: ["", opens("Show me", "Speed and more", "Export")],
  "Paste a puzzle": ["", pastes("3 1 2 5")],
  "a pasted riddle": [
    "",
    pastes(
      "Four people have one lamp. Ann takes 1 minute, Bo 2 and Cy 5. The ferry sails in 19 minutes. Cy refuses to run.",
    ),
  ],
  "a pasted sheet": ["", pastes("Class\tPupil\tTime (s)\n7B\tAnn\t4\n7B\tBo\t6\n\tAverage\t5")],
  "Check a schedule": [
    "#mode=play",
    async (page) =>
      opens("More", "Check a schedule")(page).then(() => field(page, "Schedule").fill("AB A")),
  ],
  "a drafted answer": [
    "#times=1,2,5,10",
    async (page) => {
      await press(page, "Check a schedule");
      await field(page, "Schedule").fill("A and B shuffle over, and C jogs back.");
      await press(page, "These steps are right", "Change step 2");
    },
  ],
};

async function faults(page) {
  await settled(page);
  const { violations } = await new AxeBuilder({ page }).withTags(WCAG).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
  );
}

// WCAG's widened text, which also stands for any system font wider than this machine's.
const SPACED =
  "* { letter-spacing: 0.12em !important; word-spacing: 0.16em !important; line-height: 1.5 !important; }";

/** The page, the dialog and the cards that are too narrow for what they hold. */
const overflowing = (page) =>
  page
    .locator("html, dialog[open], .card")
    .evaluateAll((boxes) =>
      boxes
        .filter((box) => box.scrollWidth > box.clientWidth)
        .map(
          (box) =>
            `${box.localName} “${box.innerText.slice(0, 20)}” by ${box.scrollWidth - box.clientWidth} px`,
        ),
    );

test.use({ reducedMotion: "reduce" });

for (const [name, [link, steps]] of Object.entries(VIEWS)) {
  test(`${name}: axe finds nothing in either theme, and it fits 320 px, 200% zoom and widened text`, async ({
    page,
    open,
  }) => {
    test.slow();
    await open(link);
    await steps?.(page);
    expect(await faults(page)).toEqual([]);
    await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
    await page.setViewportSize({ width: 320, height: 640 });
    await page.emulateMedia({ colorScheme: "dark" });
    await page.evaluate(() => scrollTo(0, 0));
    expect(await faults(page)).toEqual([]);
    expect(await overflowing(page)).toEqual([]);
    await page.addStyleTag({ content: SPACED });
    for (const [width, height] of [
      [320, 640],
      [640, 360],
      [768, 1024],
      [960, 720],
    ]) {
      await page.setViewportSize({ width, height });
      expect.soft(await overflowing(page), `${width} px wide, with widened text`).toEqual([]);
    }
  });
}

test("the focus is never lost", async ({ page, open }) => {
  await open("#times=1,2&oops=1&torch=2");
  const steps = [
    "Dismiss",
    "Remove B",
    "Undo edit",
    "Puzzles",
    /First steps/,
    "Share",
    "Close",
    "More",
    "Give up",
    "Show the answer",
    "Try again",
    "Hint",
    "Make",
    "Random crowd",
    "Use this crowd",
    "Fill the screen",
    "Leave full screen",
  ];
  for (const name of steps) {
    const control = page.getByRole("button", { name, exact: true });
    await expect(control).toBeEnabled();
    await control.press("Enter");
    await expect(page.locator("#page :focus"), `after ${name}`).toBeVisible();
  }
});

test("every button asks Safari for the focus, and a notice arrives in a live region that was there before", async ({
  page,
  open,
}) => {
  expect(await (await page.request.get("./")).text()).toMatch(
    /<div (?=[^>]*id="?notices)(?=[^>]*aria-live)[^>]*><\/div>/,
  );
  for (const mode of ["watch", "play", "why"]) {
    await open(`#mode=${mode}&oops=1`);
    await settled(page);
    await expect(page.locator("#notices .notice")).toContainText("oops");
    await expect(page.locator("button:not([tabindex='0'])")).toHaveCount(0);
  }
});

test("Escape closes a dialog for good, even while the scene plays, and gives the focus back", async ({
  page,
  open,
}) => {
  await open();
  await button(page, "Play animation").click();
  for (let round = 0; round < 2; round++) {
    await button(page, "Share").press("Enter");
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page.locator(".sheet")).toHaveCount(0);
    await expect(button(page, "Share")).toBeFocused();
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the scene that is held in view never hides the focus", async ({ page, open }) => {
    await open(`#times=${upTo(12)}`);
    await button(page, "Add a twist").focus();
    for (let step = 0; step < 30; step++) {
      await page.keyboard.press("Shift+Tab");
      const [stage, focused] = await Promise.all(
        [".stage", ":focus"].map((part) => page.locator(part).boundingBox()),
      );
      expect(focused.y + focused.height).toBeGreaterThan(stage.y + stage.height);
    }
  });
});

test.describe("with a clock that is moved by hand", () => {
  test.use({ startsAtNow: false });

  test("a screen reader hears each crossing once, and a verdict only when it has settled", async ({
    page,
    open,
  }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await page.clock.install({ time: NOW });
    await open("#times=1,2,5,10&mode=why");
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    await page.evaluate(() => {
      window.heard = [];
      for (const region of document.querySelectorAll("[aria-live]")) {
        new MutationObserver(() => window.heard.push(region.textContent)).observe(region, {
          childList: true,
          subtree: true,
        });
      }
    });
    const heard = () => page.evaluate(() => window.heard.splice(0));
    await button(page, "Play animation").click();
    await page.clock.runFor(23_000);
    expect((await heard()).map((words) => words.split(/[:,]/)[0])).toEqual([
      "Crossing 2",
      "Crossing 3",
      "Crossing 4",
      "Crossing 5",
      "After 17 min",
    ]);
    await dragTo(page, slider(page, timeOf("D")), 14);
    await page.clock.runFor(2000);
    expect(await heard()).toEqual(["Everyone is across in 21 min, with nothing to spare."]);
  });
});

test("in forced colours, what is chosen and what is current still show", async ({ page, open }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open();
  for (const marked of [
    button(page, "Watch"),
    button(page, "Best"),
    page.locator("tr[aria-current]"),
  ]) {
    await expect(marked).toHaveCSS("outline-style", "solid");
  }
  await expect(button(page, "Play")).toHaveCSS("outline-style", "none");
  await expect(slider(page, "Torch")).toHaveCSS("appearance", "auto");
});

test("the page survives being translated", async ({ page, open }) => {
  // As Chrome does it, each text node gives way to a <font>.
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(
        document.querySelector("#page"),
        NodeFilter.SHOW_TEXT,
      );
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      for (const node of nodes.filter(
        (text) => !text.parentElement.closest('[translate="no"], font, textarea'),
      )) {
        node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
      }
    });
  await open("#times=1,2,5,10");
  for (const name of [
    "Add person",
    "Obvious",
    "Remove A",
    "Why",
    "Play",
    "Hint",
    "Hint",
    "Hint",
    /^Cross/,
    "Review",
    "Watch",
    "Undo edit",
  ]) {
    await translate();
    await button(page, name).click();
  }
  await translate();
  await field(page, "Name of B").fill("Bo");
  await slider(page, timeOf("E")).fill("14");
  await expect(verdict(page)).toContainText("27 min");
  await expect(page.locator("#schedule")).toContainText("Bo");
});
