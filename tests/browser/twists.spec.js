import { readFile } from "node:fs/promises";
import { JOURNEY, expect, test } from "./support/fixtures.js";
import { PHONE, button, field, fragment, slider, timeOf, upTo, verdict } from "./support/page.js";

test.use({ reducedMotion: "reduce" });

const person = (page, name) =>
  page.locator(".choices").getByRole("button", { name: new RegExp(`^${name},`) });
const pick = (page, question, name) =>
  button(page.getByRole("group", { name: question, exact: true }), name);

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the wolf, the goat and the cabbage are built in the editor, and played from their link", async ({
    page,
    open,
  }) => {
    await open("#times=1,2,5,10");
    for (const [letter, name] of Object.entries({
      A: "Farmer",
      B: "Wolf",
      C: "Goat",
      D: "Cabbage",
    })) {
      await field(page, timeOf(letter)).fill("1");
      await field(page, `Name of ${letter}`).fill(name);
    }
    const add = async (offer, answers) => {
      await button(page, "Add a twist").tap();
      await button(page, offer).tap();
      await expect(button(page, "Add this twist")).toBeDisabled();
      for (const [question, name] of Object.entries(answers))
        await pick(page, question, name).tap();
      await button(page, "Add this twist").tap();
    };
    await add("Only some can carry the torch.", { "Who can carry it?": "Farmer" });
    for (const [eater, eaten] of [
      ["Wolf", "Goat"],
      ["Goat", "Cabbage"],
    ]) {
      await add("Two are never together unless a third is there.", {
        "Who?": eater,
        "Never with whom?": eaten,
        "Unless who is there?": "Farmer",
      });
    }
    await expect(verdict(page)).toContainText("7 crossings");
    await expect(page.locator("#ways")).toHaveText("The best is one way, in two orders.");
    const link = "#names=Farmer,Wolf,Goat,Cabbage&times=1,1,1,1&carriers=A&guard=B-C-A,C-D-A";
    await expect.poll(fragment(page)).toBe(link);

    await open(`${link}&mode=play`);
    const cross = async (...names) => {
      for (const name of names) await person(page, name).tap();
      await button(page, /^Cross/).tap();
    };
    await cross("Farmer");
    await expect(page.locator("#advice")).toHaveText(
      "Wolf would be left with Goat on the near bank, against the rule “Wolf is never with Goat unless Farmer is there”. That costs a try.",
    );
    await expect(page.locator("#advice")).toBeInViewport({ ratio: 0.9 });
    await cross("Farmer", "Goat");
    for (const cargo of [[], ["Wolf"], ["Goat"], ["Cabbage"], [], ["Goat"]])
      await cross("Farmer", ...cargo);
    await expect(verdict(page)).toContainText("You did it, in 7 crossings");
  });
});

test(
  "a twist is changed, follows its people, and comes back with undo",
  JOURNEY,
  async ({ page, open }) => {
    await open("#times=1,2,5,10&apart=CD&timid=BC");
    await field(page, "Name of D").fill("Di");
    await button(page, "C and Di will not cross together.").click();
    await pick(page, "Who will not cross together?", "A").click();
    await button(page, "Save this twist").click();
    await expect(button(page, "No two of A, C and Di will cross together.")).toBeVisible();
    await button(page, "Undo edit").click();

    await button(page, "Remove C").click();
    await expect(page.locator("#notices")).toHaveText(
      "C was removed. The twist “C and Di will not cross together” was dropped. A twist is now “B is never alone”.",
    );
    await expect.poll(fragment(page)).toBe("#names=A,B,Di&times=1,2,10&looks=,,wizard-red&timid=B");
    await button(page, "Undo edit").click();
    await expect(page.locator("#notices")).toBeEmpty();
    await button(page, "Remove the twist: C and Di will not cross together.").dblclick();
    await expect.poll(fragment(page)).toBe("#names=A,B,C,Di&times=1,2,5,10&timid=BC");
  },
);

test("a bad twist, or a seventeenth person, is refused by its rule and the puzzle stays", async ({
  page,
  open,
}) => {
  await open(`#times=${upTo(16)}&apart=OP&timid=A&guard=B-C-D`);
  await expect(verdict(page)).toContainText("Everyone is across");
  await button(page, "Add person").click();
  await expect(page.getByRole("alert")).toContainText("Twists work for up to 16 people, not 17");
  await page.evaluate(() => (location.hash = "#times=1,2,3&guard=A-B-B"));
  await expect(page.locator("#notices")).toContainText("who is never with whom names B twice");
  await expect(page.locator(".person")).toHaveCount(16);
});

test("Why shows where the plain plan fails and what each twist costs, and no formula", async ({
  page,
  open,
}) => {
  await open("#times=1,2,5,10&apart=CD&mode=why");
  const chapter = page.locator(".chapter").first();
  await expect(chapter).toContainText(
    "the best plan takes 17 min. It fails at crossing 3, C and D over",
  );
  await expect(chapter.locator(".forbidden")).toHaveText(/C\s*D/);
  await expect(chapter).toContainText("It costs 2 min");
  await expect(page.locator("#decision")).toHaveCount(0);
  await slider(page, timeOf("C")).fill("3");
  await expect(chapter).toContainText("Taking away just this one saves nothing");
});

test("an impossible puzzle names the twist at fault, and plays how far one can get", async ({
  page,
  open,
}) => {
  await open(`#times=${Array(10).fill(1)}&outnumber=ABCDE-FGHIJ`);
  await expect(verdict(page)).toContainText(
    /Only 5 of the 10 can get across.*could be done without the twist “A, B, C, D and E are never/,
  );
  await button(page, "Watch the most who can cross").click();
  await expect(button(page, "Most")).toHaveAttribute("aria-pressed", "true");
});

test("a saved puzzle with twists is version 2, and opens again", async ({ page, open }) => {
  const link = "#times=1,2,5,10&carriers=BCD&guard=A-B-D";
  await open(link);
  await button(page, "Export").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save the puzzle").click(),
  ]);
  const saved = await readFile(await download.path(), "utf8");
  expect(JSON.parse(saved).version).toBe(2);
  await open();
  await button(page, "Paste a puzzle").click();
  await field(page, "A riddle, a list, cells or a link").fill(saved);
  await expect(page.getByRole("dialog")).toContainText("Only B, C and D can carry the torch.");
  await button(page, "Use this puzzle").click();
  await expect.poll(fragment(page)).toBe(link);
});

test("new puzzles have twists unless they are switched off, and never come twice", async ({
  page,
  open,
}) => {
  // Every seed is then the same.
  await page.addInitScript(() => (Math.random = () => 0.5));
  await open();
  const links = [];
  for (const hasTwists of [true, true, false, false]) {
    await button(page, "Puzzles").click();
    await page.getByLabel("With twists").setChecked(hasTwists);
    await button(page, "Easy").click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(page.locator(".game .twist-list:has(.twist)")).toHaveCount(Number(hasTwists));
    links.push(await page.evaluate(() => location.hash));
  }
  expect(new Set(links).size).toBe(4);
});

test("a puzzle is made to order, or the search says that there is none", async ({ page, open }) => {
  await open();
  await button(page, "Make").click();
  await button(page, "Made to order").click();
  await field(page, "People").fill("2");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(
    "No such puzzle was found",
  );
  await field(page, "People").fill("6");
  await field(page, "Best total").pressSequentially("60");
  await page.getByLabel("Exactly one way").check();
  await button(page, "Use this puzzle").click();
  await expect(verdict(page)).toContainText("60 min, with nothing to spare");
  await expect(page.locator("#ways")).toContainText("one way");
  await expect(page.locator(".person")).toHaveCount(6);
});
