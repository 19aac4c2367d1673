// Notes what is dragged, typed and pressed in #stand-in, and does the same to the page once that runs.
{
  const root = document.documentElement;
  const CONTROLS = "#stand-in :is(button, input, select)";
  /** Long enough for the click that follows a finger's lifting. */
  const CLICK_MS = 100;
  /** How many pixels a finger may stray in a tap. */
  const SLOP = 8;

  /** @typedef {HTMLInputElement | HTMLSelectElement} Field */
  /** @type {Set<Field>} */
  const edited = new Set();
  /** @type {Set<Element>} */
  const pressed = new Set();
  /** @type {Map<Element, Element | undefined>} */
  const twins = new Map();
  /** @type {{ control: Element, value: string, start: PointerEvent } | undefined} What a pointer is on, and its value before. */
  let held;

  const standIn = () => document.getElementById("stand-in");
  const isRunning = () => root.dataset.state === "running";

  /** @param {Event} event */
  const controlOf = ({ target }) =>
    (target instanceof Element && target.closest(CONTROLS)) || undefined;

  /**
   * @param {Element} element
   * @returns {Element | undefined} The same element of the page, if that has it.
   */
  const findTwin = (element) => {
    const parent = element.parentElement;
    if (element.id === "stand-in" || !parent) return document.getElementById("page") ?? undefined;
    const twin = findTwin(parent)?.children[[...parent.children].indexOf(element)];
    return twin?.localName === element.localName && twin.classList[0] === element.classList[0] ? twin : undefined;
  };

  /** @param {Element} button */
  const copyPress = (button) => {
    const twin = twins.get(button);
    const [icon, twinIcon] = [button, twin].map((it) => it?.querySelector("use")?.getAttribute("href"));
    // The page plays as it starts, and Play has then become Pause.
    if (icon === twinIcon) twin?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  };

  /** @param {Field} field */
  const copyEdit = (field) => {
    const twin = /** @type {Field | undefined} */ (twins.get(field));
    if (twin instanceof HTMLInputElement && twin.type === "checkbox") {
      if (twin.checked !== field.matches(":checked")) twin.click();
    } else if (twin) {
      twin.value = field.value;
      const isHeld = field === held?.control;
      const kinds = isHeld ? ["input"] : field === document.activeElement ? ["input", "change"] : ["input", "change", "blur"];
      for (const kind of kinds) twin.dispatchEvent(new Event(kind, { bubbles: true }));
    }
  };

  // All was done to a screen that did not change. So edits go first, and rows are removed from the
  // last up. The page draws nothing until this has ended.
  const replay = () => {
    const rows = [...document.querySelectorAll("#stand-in .person button")].reverse();
    const buttons = new Set([...rows.filter((it) => pressed.has(it)), ...pressed]);
    edited.forEach(copyEdit);
    buttons.forEach(copyPress);
    edited.clear();
    pressed.clear();
  };

  const leave = () => {
    const focused = document.activeElement;
    const twin = focused && twins.get(focused);
    if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
    if (twin instanceof HTMLInputElement && focused instanceof HTMLInputElement && twin.type === "text") {
      twin.setSelectionRange(focused.selectionStart, focused.selectionEnd);
    }
    standIn()?.remove();
  };

  // Yew may let the browser go on between drawing the page and saying that it runs. From the first,
  // the stand-in lies unseen over the page. To remove it would end a drag.
  const giveWay = () => {
    standIn()?.setAttribute("aria-hidden", "true");
    for (const named of document.querySelectorAll("#stand-in [id]")) named.removeAttribute("id");
  };

  const handOver = () => {
    if (!isRunning()) return;
    for (const control of document.querySelectorAll(CONTROLS)) twins.set(control, findTwin(control));
    // Someone who has seen the answer is not asked to try it, but Play leads to the same game.
    const tryIt = document.querySelector("#stand-in .door .primary");
    if (tryIt && !twins.get(tryIt)) twins.set(tryIt, document.querySelectorAll("#page nav button")[1]);
    replay();
    if (!held) leave();
  };

  const noted = () => {
    root.dataset.waiting = "";
    if (isRunning()) replay();
  };

  /** @param {Field} field */
  const noteEdit = (field) => {
    edited.delete(field);
    edited.add(field);
    const number = field.type === "range" && field.parentElement?.querySelector("input.number");
    if (number instanceof HTMLInputElement) number.value = Number(field.value).toLocaleString(root.lang);
    noted();
  };

  addEventListener("input", (event) => {
    const field = controlOf(event);
    if (field) noteEdit(/** @type {Field} */ (field));
  });

  addEventListener("click", (event) => {
    const button = controlOf(event);
    if (!(button instanceof HTMLButtonElement) || button.ariaDisabled === "true") return;
    // The bridge's two buttons change the number between them, and that is what is passed on.
    const stepped = [button.nextElementSibling, button.previousElementSibling].findIndex((it) => it?.matches(".rules input"));
    const capacity = button.parentElement?.querySelector("input");
    if (stepped >= 0 && capacity) {
      capacity.value = String(Math.max(1, Number(capacity.value) + (stepped === 0 ? -1 : 1)));
      return noteEdit(capacity);
    }
    button.dataset.awaited = "";
    pressed.delete(button);
    pressed.add(button);
    noted();
  });

  // Escape takes back what is being typed, or else what has been pressed.
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    const field = controlOf(event);
    if (field instanceof HTMLInputElement && field.type === "text") {
      field.value = field.defaultValue;
      edited.delete(field);
    } else {
      for (const button of pressed) button.removeAttribute("data-awaited");
      pressed.clear();
    }
  });

  addEventListener("pointerdown", (event) => {
    const control = controlOf(event);
    if (control && event.button === 0) held = { control, value: /** @type {Field} */ (control).value, start: event };
  });

  /** @param {PointerEvent} event */
  const letGo = (event) => {
    if (!held) return;
    const { control, value, start } = held;
    held = undefined;
    if (control instanceof HTMLInputElement && control.type === "range" && control.value !== value) {
      // Chromium sets a slider as a finger lands, before it knows that the finger is scrolling.
      const rise = Math.abs(event.clientY - start.clientY);
      const isUpright = event.pointerType === "touch" && rise > Math.max(SLOP, Math.abs(event.clientX - start.clientX));
      if (event.type === "pointercancel" || isUpright) control.value = value;
      noteEdit(control);
      if (control.value === control.defaultValue) edited.delete(control);
    }
    if (isRunning()) setTimeout(leave, CLICK_MS);
  };
  addEventListener("pointerup", letGo);
  addEventListener("pointercancel", letGo);

  new MutationObserver(handOver).observe(root, { attributeFilter: ["data-state"] });
  const watchPage = () => new MutationObserver(giveWay).observe(document.getElementById("page") ?? root, { childList: true });
  document.addEventListener("readystatechange", watchPage, { once: true });
}
