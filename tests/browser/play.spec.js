import { expect, test } from "./support/fixtures.js";
import { PHONE, button, field, fragment, scene, slider, timeOf, upTo, verdict } from "./support/page.js";

const CLASSIC = "#times=1,2,5,10&mode=play&torch=17";
const person = (page, letter) => page.getByRole("button", { name: new RegExp(`^${letter}, \\d`) });
const advice = (page) => page.locator("#advice");

/** The same game, played in each way that a person can. */
const HANDS = {
  touch: {
    options: PHONE,
    press: (page, name) => button(page, name).tap(),
    // In the scene, as soon as they stand still.
    choose: (page, letter) => scene(page).locator(".figure:not([data-walking])", { hasText: letter }).tap(),
  },
  keyboard: {
    options: {},
    press: (page, name) => tabTo(page, button(page, name)),
    choose: (page, letter) => tabTo(page, person(page, letter)),
  },
};

async function tabTo(page, control) {
  const place = () => control.evaluate((target) => document.activeElement.compareDocumentPosition(target));
  await expect(control).toBeEnabled();
  for (let away = await place(); away !== 0; away = await place()) {
    await page.keyboard.press(away & 2 ? "Shift+Tab" : "Tab");
  }
  await page.keyboard.press("Enter");
}

for (const [name, { options, press, choose }] of Object.entries(HANDS)) {
  const play = async (page, moves) => {
    for (const move of moves.split(" ")) {
      for (const letter of move) await choose(page, letter);
      await press(page, "Cross");
    }
  };

  test.describe(`by ${name}`, () => {
    test.use(options);

    test("a player loses, goes back, takes hints and wins", async ({ page, open }) => {
      await open(CLASSIC);
      await play(page, "AB A AC A AD");
      await expect(verdict(page)).toContainText("The torch has gone out");
      await expect(scene(page)).toHaveAttribute("aria-label", /out with A and D on the bridge/);
      await press(page, "Undo move");
      await press(page, "Hint");
      await expect(advice(page)).toContainText("Undo 2 moves");
      await press(page, "Undo move");
      await press(page, "Undo move");
      for (const hint of ["can still be done", "Slow people should cross together", "Send C and D over"]) {
        await press(page, "Hint");
        await expect(advice(page)).toContainText(hint);
      }
      await press(page, "Cross");
      await play(page, "B AB");
      await expect(verdict(page)).toHaveText("You did it, in 17 min! Nothing is quicker.");
      await expect(scene(page)).toHaveAttribute("data-won");
      await expect(page.locator("td.best")).toHaveCount(5);

      await press(page, "Send your result");
      await expect(field(page, "Result")).toHaveValue(/^Bridge & Torch: I got 4 people across with 4 hints\. Can you\? http\S+$/);
      await open(new URL(await field(page, "Link").inputValue()).hash);
      await expect(verdict(page)).toContainText("Get everyone across in 17 min");
      await press(page, "Puzzles");
      await expect(page.getByRole("button", { name: /solved/ })).toHaveText(/The classic/);
    });
  });
}

test("an illegal choice says why, and no move waits for the walk", async ({ page, open }) => {
  await open("#times=1,2,5,10&weights=50,60,90,100&load=160&mode=play&torch=30");
  await button(page, "Cross").click();
  await expect(advice(page)).toContainText("must carry the torch");
  for (const letter of "DC") await person(page, letter).click();
  await expect(advice(page)).toContainText("weight of C and D is 190");
  const chosen = await page.evaluate(async () => {
    for (const key of ["1", "ArrowRight", "1", "ArrowLeft", "2"]) {
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      await new Promise(requestAnimationFrame);
    }
    return document.querySelector(".choices [aria-pressed=true]").ariaLabel;
  });
  expect(chosen).toBe("B, 2 min, weight 60");
  await expect.poll(fragment(page)).toContain("moves=AD-A&");
  await person(page, "D").click();
  await expect(advice(page)).toContainText("D is on the far bank");
});

test("nothing gives the answer away until the player asks", async ({ page, open }) => {
  await open("#times=11,23,59,107&mode=play&moves=AC-A&torch=300");
  const everything = async () => (await page.locator("#page").innerHTML()).replace(/ (d|transform|x|y|style)="[^"]*"/g, "");
  expect(await everything()).not.toMatch(/187|just enough|Best|Wastes/i);
  await button(page, "Review").click();
  await expect(page.locator(".details")).toContainText(/first mistake is crossing 1, A and C over, which wastes 24 min/);
  await expect(page.locator(".timeline")).toContainText("187 min");

  await open("#times=1,2,5,10&mode=play");
  await slider(page, timeOf("D")).fill("4");
  await expect(field(page, "Torch")).toHaveValue("17");
  expect(await everything()).not.toMatch(/just enough/i);
});

test("giving up plays the best finish, and can be undone", async ({ page, open }) => {
  await open(`#times=${upTo(12)}&mode=play&moves=AB-A&torch=70`);
  await button(page, "Give up").click();
  await expect(verdict(page)).toContainText("The best finish from there ends at 67 min");
  await page.reload();
  await expect(verdict(page)).toContainText("best finish");
  await button(page, "Undo move").click();
  await expect(verdict(page)).toContainText("1 of 12 across, after 3 min");
});

test("a written schedule gets its first illegal crossing, or a review", async ({ page, open }) => {
  await open("#times=1,2,5,10&mode=play&torch=20");
  await button(page, "Check a schedule").click();
  await field(page, "Schedule").fill("AB A AB");
  await expect(page.getByRole("alert")).toContainText("Crossing 3 is not allowed: B is on the far bank");
  await field(page, "Schedule").fill("{1,2} + {1} + {1,5} + {1} + {1,10}");
  await button(page, "Review this schedule").click();
  await expect(verdict(page)).toContainText("Quicker is possible: the best takes 17 min");
  await expect(page.locator("td.late")).toHaveText("Wastes 2 min");
});

test("where storage is refused, a reload still keeps the game", async ({ page, open }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("no", "SecurityError"); } });
  });
  await open(`${CLASSIC}&moves=AB-A-CD-B`);
  for (const letter of "AB") await person(page, letter).click();
  await button(page, "Cross").click();
  await page.reload();
  await expect(verdict(page)).toContainText("You did it");
  await button(page, "Next puzzle").click();
  await expect(verdict(page)).toContainText("in 60 min");
});

test("the puzzle of the day depends on the date alone, and is spelled out", async ({ page, open }) => {
  const daily = async (time) => {
    await page.clock.setFixedTime(new Date(time));
    await open();
    await button(page, "Puzzles").click();
    await button(page, "Puzzle of the day").click();
    await expect.poll(fragment(page)).toMatch(/^#times=[\d,]+&mode=play&torch=\d+$/);
    return fragment(page)();
  };
  const morning = await daily("2027-03-01T00:10");
  expect(await daily("2027-03-01T23:50")).toBe(morning);
  expect(await daily("2027-03-02T00:10")).not.toBe(morning);
  await button(page, "Puzzles").click();
  await button(page, "Hard").click();
  await expect(page.locator(".choices button").nth(5)).toBeVisible();
});
