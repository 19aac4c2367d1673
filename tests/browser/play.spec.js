import { solve } from "./support/command-line.js";
import { JOURNEY, expect, test } from "./support/fixtures.js";
import { HANDS } from "./support/hands.js";
import {
  PHONE,
  button,
  field,
  fragment,
  person,
  press,
  scene,
  slider,
  timeOf,
  upTo,
  verdict,
} from "./support/page.js";

const advice = (page) => page.locator("#advice");
const markup = async (page) =>
  (await page.locator("#page").innerHTML()).replace(
    / (d|transform|x|y|style|viewBox)="[^"]*"/g,
    "",
  );

for (const name of ["touch", "keyboard"]) {
  const { options, press, play } = HANDS[name];

  test.describe(`by ${name}`, () => {
    test.use(options);

    test("from the bare address, a player loses, goes back, takes hints and wins", async ({
      page,
      open,
    }) => {
      await open("");
      await press(page, "Try it");
      await play(page, "A+B A A+C A A+D");
      await expect(verdict(page)).toHaveText("The torch has gone out.");
      await expect(page.locator(".gauge")).toHaveText("0 min left");
      await expect(scene(page)).toHaveAttribute("aria-label", /out with A and D on the bridge/);
      await expect(page.locator("td.late")).toHaveText("Wastes 2 min");
      await press(page, "Hint");
      await expect(advice(page)).toContainText("Undo 3 moves");
      for (let move = 0; move < 3; move++) await press(page, "Undo move");
      for (const hint of [
        "can still be done",
        "Slow people should cross together",
        "Send C and D over",
      ]) {
        await press(page, "Hint");
        await expect(advice(page)).toContainText(hint);
      }
      await play(page, "C+D B A+B");
      await expect(verdict(page)).toHaveText("You did it, in 17 min! Nothing is quicker.");
      await expect(page.locator('.figure[data-mood="cheering"]')).toHaveCount(4);
      await expect(advice(page)).toContainText("Solved in 2 tries, with 4 hints.");
      await press(page, "Puzzles");
      await expect(page.locator(".course").getByRole("button", { name: /solved/ })).toHaveText(
        /The classic/,
      );
    });

    test("a lesson with a twist keeps its setting in view, and gives its idea after the win", async ({
      page,
      open,
    }) => {
      await open("");
      await press(page, "Puzzles");
      await press(page, "Wolf, goat and cabbage");
      await play(page, "Farmer+Wolf");
      await expect(advice(page)).toContainText("The goat would eat the cabbage.");
      const objectors = () =>
        page
          .locator('.figure[data-mood="objecting"]')
          .evaluateAll((all) => all.map((it) => it.dataset.figure).sort());
      await expect.poll(objectors).toEqual(["cabbage", "goat"]);
      await play(page, "Farmer+Goat Farmer Farmer+Wolf Farmer+Goat Farmer+Cabbage Farmer");
      await expect(page.locator(".setting")).toBeInViewport({ ratio: 1 });
      await expect(page.getByText("Alcuin")).toHaveCount(0);
      await play(page, "Farmer+Goat");
      await expect(advice(page)).toContainText("Alcuin");
      await press(page, "Next puzzle");
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(
        "Lesson 21 of 36 Two heavy, two light",
      );
    });

    test("today's puzzle is a tap away, is remembered, and has a result to send", async ({
      page,
      open,
    }) => {
      await page.clock.setFixedTime(new Date("2027-03-01T23:50"));
      await page.addInitScript(() => (navigator.share = async (data) => void (window.sent = data)));
      await open("");
      await press(page, "Today’s puzzle, no. 425");
      await expect(page.locator(".setting")).toHaveText(/Monday,? 1 March · Easy/);
      const link = fragment(page)();
      const { crossings, names, total } = solve([link]);
      const [first, ...rest] = crossings.map((people) => people.map((it) => names[it]).join("+"));
      await play(page, first);
      await open("");
      await press(page, "Go on with today’s puzzle, no. 425");
      await play(page, rest.join(" "));
      await expect(verdict(page)).toContainText(`You did it, in ${total} min`);
      await press(page, "Send your result");
      const line = "Bridge & Torch no. 425: solved at the first try, with no help. Can you?\n🟩";
      const sent = await (await page.waitForFunction(() => window.sent)).jsonValue();
      expect([sent.text, new URL(sent.url).hash]).toEqual([line, "#day=425"]);
      await press(page, "Share");
      await expect(field(page, "Result")).toHaveValue(`${line}\n${sent.url}`);

      await page.clock.setFixedTime(new Date("2027-03-02T00:10"));
      await open("");
      await expect(button(page, "Today’s puzzle, no. 426")).toBeVisible();
      await press(page, "Puzzles");
      await press(page, "Past days");
      await press(page, "1 March, no. 425, solved");
      await expect(verdict(page)).toContainText("You did it");
    });
  });
}

test("the front door shows nothing of the best plan until Show me or an edit, and then stays open", async ({
  page,
  open,
}) => {
  await open("");
  await expect(verdict(page)).toHaveText(
    "The obvious plan takes 19 min. Can you get everyone across in 17 min?",
  );
  await expect(scene(page)).toHaveAttribute("data-dark", "true");
  expect(await markup(page)).not.toMatch(/best(?! time)|schedule/i);
  await press(page, "Try it");
  await page.goBack();
  await slider(page, timeOf("D")).fill("9");
  await expect(verdict(page)).toContainText("Everyone is across in 16 min");
  await page.evaluate(() => localStorage.clear());
  await open("");
  await press(page, "Show me");
  await expect(page.locator("#schedule")).toBeVisible();
  await open("");
  await expect(verdict(page)).toContainText("Everyone is across in 17 min");
  await expect(button(page, /^Today’s puzzle/)).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  test("every lesson fits the screen, with a large scene and figures of a finger's size that show their times", async ({
    page,
    open,
  }) => {
    test.slow();
    await open("");
    for (let lesson = 0; lesson < 24; lesson++) {
      await press(page, "Puzzles");
      await page.locator(".course button").nth(lesson).tap();
      await expect(page.getByRole("heading", { level: 1 })).toContainText(
        `Lesson ${lesson + 1} of`,
      );
      for (const part of [page.getByRole("heading", { level: 1 }), button(page, "Cross")])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      expect((await scene(page).boundingBox()).height).toBeGreaterThanOrEqual(256);
      for (const control of await page.locator(".choices button, .turns button").all()) {
        await expect
          .poll(async () =>
            control.boundingBox().then(({ width, height }) => Math.min(width, height)),
          )
          .toBeGreaterThan(43.5);
      }
      const times = new URLSearchParams(fragment(page)().slice(1)).get("times").split(",");
      // Where all times are equal, only crossings are counted.
      const captions = times.map((time) =>
        new Set(times).size > 1 ? new RegExp(`\\b${time}\\b`) : /\S/,
      );
      await expect(page.locator(".caption text:last-child")).toHaveText(captions);
    }
  });

  test("a double tap on Cross makes one crossing and nothing else", async ({ page, open }) => {
    await open("#times=1,3,6&mode=play&moves=AB&torch=10");
    for (const names of [["A"], ["A", "C"]]) {
      for (const name of names) await person(page, name).tap();
      await button(page, /^Cross/).dblclick();
      await expect(page.locator("#advice.problem")).toHaveCount(0);
    }
    await expect(verdict(page)).toContainText("You did it, in 10 min");
  });
});

test(
  "an illegal choice says why, and no move waits for the walk",
  JOURNEY,
  async ({ page, open }) => {
    await open("#times=1,2,5,10&weights=50,60,90,100&load=160&mode=play&torch=30");
    for (const letter of "DCB") await person(page, letter).click();
    await expect(advice(page)).toContainText("holds only 2");
    await person(page, "C").click();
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
  },
);

test("nothing gives the answer away until the player asks", JOURNEY, async ({ page, open }) => {
  await open("#times=11,23,59,107&mode=play&moves=AC-A&torch=300");
  await press(page, "Review", "Keep trying");
  expect(await markup(page)).not.toMatch(/187|follows the best|Best|Wastes/i);
  await press(page, "Review", "Show the answer");
  await expect(page.locator(".details")).toContainText(
    /first mistake is crossing 1, A and C over, which wastes 24 min/,
  );
  await expect(page.locator(".timeline")).toContainText("187 min");

  await open("#times=1,2,5,10&mode=play");
  await page.getByText("Change the puzzle").click();
  await slider(page, timeOf("D")).fill("4");
  await expect(field(page, "Torch")).toHaveValue("17");
  expect(await markup(page)).not.toMatch(/follows the best/i);
});

test(
  "giving up plays the best finish, offers another puzzle, and can be undone",
  JOURNEY,
  async ({ page, open }) => {
    await open(`#times=${upTo(12)}&mode=play&moves=AB-A&torch=70`);
    await press(page, "More", "Give up", "Show the answer");
    await expect(verdict(page)).toContainText("The best schedule takes 67 min");
    await page.reload();
    await expect(button(page, "Another puzzle")).toBeVisible();
    await press(page, "Undo move");
    await expect(verdict(page)).toContainText("1 of 12 across, after 3 min");
  },
);

test(
  "a written schedule gets its first illegal crossing, or a review",
  JOURNEY,
  async ({ page, open }) => {
    await open("#times=1,2,5,10&mode=play&torch=20");
    await press(page, "More", "Check a schedule");
    await field(page, "Schedule").fill("AB A AB");
    await expect(page.getByRole("alert")).toContainText(
      "Crossing 3 is not allowed: B is on the far bank",
    );
    await field(page, "Schedule").fill("{1,2} + {1} + {1,5} + {1} + {1,10}");
    await press(page, "Review this schedule", "Show the answer");
    await expect(verdict(page)).toHaveText(
      "A replay: these moves take 19 min. Quicker is possible: the best takes 17 min.",
    );
    await expect(page.locator("td.late")).toHaveText("Wastes 2 min");
  },
);
