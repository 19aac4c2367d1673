import { JOURNEY, expect, test } from "./support/fixtures.js";
import { HANDS } from "./support/hands.js";
import { FOLLOWS, button, download, field, press, refuseStorage, verdict } from "./support/page.js";

const { play } = HANDS.mouse;
const ticked = (page) => page.locator(".course").getByRole("button", { name: /solved/ });

test.use({ reducedMotion: "reduce" });

for (const storage of ["allowed", "refused"]) {
  test(`with storage ${storage}, a game survives another mode, a reload and Back, and owns up to the look`, async ({
    page,
    open,
  }) => {
    if (storage === "refused") await refuseStorage(page);
    await open("#times=1,2,5,10&mode=play");
    await play(page, "A+B A");
    await press(page, "Why", "Show the answer");
    await page.reload();
    await expect(page.getByLabel(FOLLOWS)).toBeChecked();
    await press(page, "Play");
    await expect(verdict(page)).toContainText("1 of 4 across, after 3 min");
    await press(page, "Puzzles", "The classic");
    await play(page, "Cleo+Dot");
    await page.goBack();
    await play(page, "B A+B");
    await page.reload();
    await expect(page.locator("#advice")).toContainText(
      "Solved at the first try, with a look at the answer.",
    );
    await press(page, "Next puzzle");
    await expect(verdict(page)).toContainText("in 60 min");
  });
}

test(
  "a lesson is ticked after a rename, and in every tab",
  JOURNEY,
  async ({ page, context, open }) => {
    const other = await context.newPage();
    await other.goto("./#times=3,4&mode=why");
    await press(other, "Puzzles");
    // A tab behind another draws one frame a second, and each click waits for two.
    await page.bringToFront();
    await open("");
    await press(page, "Puzzles", "First steps");
    await page.getByText("Change the puzzle").click();
    await field(page, "Name of Ann").fill("Zed");
    await play(page, "Zed+Bo Zed Zed+Cy");
    await expect(ticked(other)).toHaveText(/First steps/);
    // One that is unsolved opens in Play, even from Why.
    await other.bringToFront();
    await press(other, "The classic");
    await expect(button(other, "Play")).toHaveAttribute("aria-pressed", "true");
  },
);

test("the ticks of the first release still count, and a damaged game is ignored", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    localStorage.setItem("bridge-torch.solved#times=1,3,6,8,12&unit=s&torch=30", "1");
    localStorage.setItem("bridge-torch.game#times=1,2,5,10", "moves=ZZ&made=9");
  });
  await open("");
  await expect(verdict(page)).toContainText("Can you get everyone across");
  await press(page, "Puzzles");
  await expect(ticked(page)).toHaveText(/A family of five/);
});

test(
  "with storage full, a win and a file say that they could not be kept, and the file is offered",
  JOURNEY,
  async ({ page, open }) => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await open("#mode=play&times=1,3,6&torch=10");
    await play(page, "A+B A A+C");
    await expect(page.locator("#advice")).toContainText("could not be kept");
    const buffer = await download(page, "Save it as a file");
    expect(JSON.parse(buffer).records["game#times=1,3,6"]).toBe("AB,A,AC");

    await open("");
    await press(page, "Puzzles");
    await page.getByText("Your progress").click();
    await page
      .getByLabel("Add a saved file")
      .setInputFiles({ name: "progress.json", mimeType: "application/json", buffer });
    await expect(page.getByRole("dialog").getByRole("status")).toContainText(
      "only until you leave or reload",
    );
    await expect(page.locator(".course")).toContainText(/1 of 36 solved.*could not be kept/);
  },
);
