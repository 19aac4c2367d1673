import { readFile } from "node:fs/promises";
import jsQR from "jsqr";

// The page's controls, by the names that people and screen readers know them by.
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const slider = (page, name) => page.getByRole("slider", { name, exact: true });
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const verdict = (page) => page.locator("#verdict");
export const scene = (page) => page.locator("#scene");
export const timeOf = (name) => `Crossing time of ${name}`;
export const fragment = (page) => () => new URL(page.url()).hash;

export const FOLLOWS = "The torch follows the best time";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** The times 1, 2, ... count, as a link's list. */
export const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1).join(",");

/** Presses buttons, one after another. */
export async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

/** Opens Share, and one of its folds. */
export async function share(page, fold) {
  await button(page, "Share").click();
  await page.locator("summary", { hasText: fold }).click();
}

/** A person in a game, by their name. */
export const person = (page, name) =>
  page.getByRole("button", { name: new RegExp(`^${name}, \\d`) });

export const refuseStorage = (page) =>
  page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("no", "SecurityError");
      },
    });
  });

export async function addWeightLimit(page) {
  await button(page, "Add a twist").click();
  await button(page, "The bridge bears only so much weight.").click();
}

/** Takes hold of a slider's thumb and moves it to a value. The mouse button stays down. */
export async function dragTo(page, control, value) {
  await control.scrollIntoViewIfNeeded();
  const box = await control.boundingBox();
  const end = Number(await control.getAttribute("max"));
  const thumb = 20;
  const x = (at) => box.x + thumb / 2 + ((box.width - thumb) * at) / end;
  const y = box.y + box.height / 2;
  await page.mouse.move(x(Number(await control.inputValue())), y);
  await page.mouse.down();
  await page.mouse.move(x(value), y, { steps: 6 });
}

/** Lands a finger at a share of a control's width, moves it by some pixels, and lifts it. */
export async function swipe(page, control, share, [across, down]) {
  const box = await control.boundingBox();
  const [x, y] = [box.x + box.width * share, box.y + box.height / 2];
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [{ x, y }]);
  for (let step = 1; step <= 12; step++) {
    await frames(page, 1);
    await touch("touchMove", [{ x: x + (across * step) / 12, y: y + (down * step) / 12 }]);
  }
  // A finger that rests before it lifts starts no fling, which would swallow the next tap.
  await frames(page, 10);
  await touch("touchEnd", []);
  await frames(page, 3);
}

/** Resolves once the page's code has started. */
export const isRunning = (page) =>
  page.locator("html[data-state=running]").waitFor({ state: "attached" });

/** Resolves once the page has drawn some more frames. */
export const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

/** Resolves once no part of the page is waiting for a worker. */
export const settled = (page) =>
  page.waitForFunction(() => !document.querySelector('[aria-busy="true"], [data-tone="waiting"]'));

/** The bytes of the file that a button saves. */
export async function download(page, label) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return readFile(await file.path());
}

/** What a QR code on the page says. */
export async function scanned(page, code) {
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return {
        pixels: [...canvas.getImageData(0, 0, image.width, image.height).data],
        width: image.width,
        height: image.height,
      };
    },
    [...(await code.screenshot())],
  );
  return jsQR(new Uint8ClampedArray(pixels), width, height).data;
}

export async function typeOver(control, text) {
  await control.selectText();
  await control.pressSequentially(text);
}
