// The same game, played in each way that a person can.
import { expect } from "@playwright/test";
import { PHONE, button, person } from "./page.js";

async function tap(page, control) {
  // Nothing that a game needs may be off the screen. A dialog may scroll.
  await expect(control).toBeVisible();
  if (!(await page.locator("dialog[open]").count()))
    await expect(control).toBeInViewport({ ratio: 0.99 });
  // Playwright would scroll the page to get round the guard against double taps.
  await expect(page.locator(".shield")).toHaveCount(0);
  await control.tap();
}

async function tabTo(page, control) {
  const place = () =>
    control.evaluate((target) => document.activeElement.compareDocumentPosition(target));
  await expect(control).toBeEnabled();
  for (let away = await place(); away !== 0; away = await place()) {
    await page.keyboard.press(away & 2 && !(away & 8) ? "Shift+Tab" : "Tab");
  }
  await page.keyboard.press("Enter");
}

function hand(options, use) {
  const press = (page, name) => use(page, button(page, name));
  /** @param {string} moves Such as "A+B A". */
  const play = async (page, moves) => {
    for (const move of moves.split(" ")) {
      for (const name of move.split("+")) await use(page, person(page, name));
      await press(page, /^Cross/);
    }
  };
  return { options, press, play };
}

export const HANDS = {
  touch: hand(PHONE, tap),
  keyboard: hand({}, tabTo),
  mouse: hand({}, (page, control) => control.click()),
};
