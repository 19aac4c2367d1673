import { button, field, press } from "./page.js";

/**
 * Makes crossings such as "AB A", in which a letter is a position.
 *
 * @param {import("@playwright/test").Page} page
 * @param {string} crossings
 */
export async function cross(page, crossings) {
  for (const party of crossings.split(" ")) {
    for (const letter of party)
      await page
        .locator(".choices button")
        .nth(letter.charCodeAt(0) - 65)
        .click();
    await page.getByRole("button", { name: /^Cross/ }).click();
  }
}

/**
 * Makes a set of lessons, and leaves its editor open.
 *
 * @param {import("@playwright/test").Page} page
 * @param {string[]} titles
 */
export async function makeSet(page, titles) {
  await press(page, "Make", "New set");
  for (const title of titles) await press(page, "A famous one, or a lesson", title);
}

/**
 * From a set's puzzle, the link of a hand-in under this name.
 *
 * @param {import("@playwright/test").Page} page
 * @param {string} name
 */
export async function handIn(page, name) {
  await button(page, "Hand in").first().click();
  await field(page, "Your name").fill(name);
  return field(page, "Link").inputValue();
}

/**
 * Puts a text in the box for hand-ins all at once, as a paste does.
 *
 * @param {import("@playwright/test").Page} page
 * @param {string} text
 */
export const paste = (page, text) =>
  field(page, "Paste hand-ins").evaluate((box, value) => {
    box.value = value;
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
  }, text);
