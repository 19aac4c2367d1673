// Until the page's code has started, #stand-in shows its first screen as plain HTML. This notes what
// is dragged, typed and pressed there, and does the same to each control's twin in the running page.
{
  const root = document.documentElement;
  const CONTROLS = "#stand-in :is(button, input, select)";
  /** Long enough for the click that follows a finger's lifting. */
  const CLICK_MS = 100;
  /** How many pixels a finger may stray in a tap. */
  const TAP_PIXELS = 8;

  /** @typedef {HTMLInputElement | HTMLSelectElement} Field */
  /** @type {Set<Field>} The fields that have changed, with the latest last. */
  const edited = new Set();
  /** @type {Set<Element>} The buttons that have been pressed, with the latest last. */
  const pressed = new Set();
  /** @type {Map<Element, Element | undefined>} The page's own control for each of the stand-in's. */
  const twins = new Map();
  /**
   * The control that a pointer is down on, with the value that it had before.
   *
   * @type {{ control: Element, value: string, start: PointerEvent } | undefined}
   */
  let held;

  const standIn = () => document.getElementById("stand-in");
  const isRunning = () => root.dataset.state === "running";

  /** @param {Event} event */
  const controlOf = ({ target }) =>
    (target instanceof Element && target.closest(CONTROLS)) || undefined;

  /**
   * @param {Element} element
   * @returns {Element | undefined} The element in the same place in the page, if it is of the same kind.
   */
  const findTwin = (element) => {
    const parent = element.parentElement;
    if (element.id === "stand-in" || !parent) return document.getElementById("page") ?? undefined;
    const place = [...parent.children].indexOf(element);
    const twin = findTwin(parent)?.children[place];
    const isAlike =
      twin?.localName === element.localName && twin.classList[0] === element.classList[0];
    return isAlike ? twin : undefined;
  };

  /** @param {Element} button */
  const iconOf = (button) => button.querySelector("use")?.getAttribute("href");

  /** @param {Element} button */
  const copyPress = (button) => {
    const twin = twins.get(button);
    // The page plays as it starts. Play has then become Pause, which nobody asked for.
    if (twin && iconOf(twin) === iconOf(button)) {
      twin.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
  };

  /**
   * @param {Field} field
   * @returns {string[]} The events that the browser has sent for this edit so far.
   */
  const eventsOf = (field) => {
    if (field === held?.control) return ["input"];
    if (field === document.activeElement) return ["input", "change"];
    return ["input", "change", "blur"];
  };

  /** @param {Field} field */
  const copyEdit = (field) => {
    const twin = /** @type {Field | undefined} */ (twins.get(field));
    if (twin instanceof HTMLInputElement && twin.type === "checkbox") {
      if (twin.checked !== field.matches(":checked")) twin.click();
    } else if (twin) {
      twin.value = field.value;
      for (const kind of eventsOf(field)) twin.dispatchEvent(new Event(kind, { bubbles: true }));
    }
  };

  // Everything was done to a screen that did not change. So edits go first, and people are removed
  // from the last row up. The page draws nothing until this has ended.
  const replay = () => {
    const rowButtons = [...document.querySelectorAll("#stand-in .person button")].reverse();
    const buttons = new Set([...rowButtons.filter((button) => pressed.has(button)), ...pressed]);
    edited.forEach(copyEdit);
    buttons.forEach(copyPress);
    edited.clear();
    pressed.clear();
  };

  // The focus and the caret pass to the twin.
  const removeStandIn = () => {
    const focused = document.activeElement;
    const twin = focused && twins.get(focused);
    if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
    if (
      twin instanceof HTMLInputElement &&
      focused instanceof HTMLInputElement &&
      twin.type === "text"
    ) {
      twin.setSelectionRange(focused.selectionStart, focused.selectionEnd);
    }
    standIn()?.remove();
  };

  // As soon as the page is drawn, the stand-in lies unseen over it. To remove it would end a drag.
  const hideStandIn = () => {
    standIn()?.setAttribute("aria-hidden", "true");
    for (const named of document.querySelectorAll("#stand-in [id]")) named.removeAttribute("id");
  };

  const handOver = () => {
    if (!isRunning()) return;
    for (const control of document.querySelectorAll(CONTROLS))
      twins.set(control, findTwin(control));
    // Someone who has seen the answer is not asked to try it, but Play leads to the same game.
    const tryIt = document.querySelector("#stand-in .door .primary");
    if (tryIt && !twins.get(tryIt)) {
      const [, playTab] = document.querySelectorAll("#page nav button");
      twins.set(tryIt, playTab);
    }
    replay();
    if (!held) removeStandIn();
  };

  // The root's `data-waiting` brings out the word that the page is still loading.
  const afterInput = () => {
    root.dataset.waiting = "";
    if (isRunning()) replay();
  };

  /** @param {Field} field */
  const noteEdit = (field) => {
    edited.delete(field);
    edited.add(field);
    // The number beside a slider follows it.
    const number = field.type === "range" && field.parentElement?.querySelector("input.number");
    if (number instanceof HTMLInputElement)
      number.value = Number(field.value).toLocaleString(root.lang);
    afterInput();
  };

  /** @param {HTMLButtonElement} button */
  const notePress = (button) => {
    button.dataset.awaited = "";
    pressed.delete(button);
    pressed.add(button);
    afterInput();
  };

  /**
   * @param {Element} button
   * @returns {number} What it adds to the bridge's capacity, which stands between − and +.
   */
  const capacityStep = (button) => {
    if (button.nextElementSibling?.matches(".rules input")) return -1;
    if (button.previousElementSibling?.matches(".rules input")) return 1;
    return 0;
  };

  /**
   * @param {PointerEvent} start
   * @param {PointerEvent} end
   */
  const wasScroll = (start, end) => {
    if (end.type === "pointercancel") return true;
    const down = Math.abs(end.clientY - start.clientY);
    const across = Math.abs(end.clientX - start.clientX);
    return end.pointerType === "touch" && down > Math.max(TAP_PIXELS, across);
  };

  /** @param {PointerEvent} event */
  const letGo = (event) => {
    if (!held) return;
    const { control, value, start } = held;
    held = undefined;
    if (
      control instanceof HTMLInputElement &&
      control.type === "range" &&
      control.value !== value
    ) {
      // Chromium sets a slider as a finger lands, before it knows that the finger is scrolling.
      if (wasScroll(start, event)) control.value = value;
      noteEdit(control);
      if (control.value === control.defaultValue) edited.delete(control);
    }
    if (isRunning()) setTimeout(removeStandIn, CLICK_MS);
  };

  addEventListener("input", (event) => {
    const field = controlOf(event);
    if (field) noteEdit(/** @type {Field} */ (field));
  });

  addEventListener("click", (event) => {
    const button = controlOf(event);
    if (!(button instanceof HTMLButtonElement) || button.ariaDisabled === "true") return;
    const step = capacityStep(button);
    const capacity = button.parentElement?.querySelector("input");
    if (step !== 0 && capacity) {
      // A button is replayed only once, so the number that its presses lead to is passed on instead.
      capacity.value = String(Math.max(1, Number(capacity.value) + step));
      noteEdit(capacity);
    } else {
      notePress(button);
    }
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
    if (control && event.button === 0) {
      held = { control, value: /** @type {Field} */ (control).value, start: event };
    }
  });
  addEventListener("pointerup", letGo);
  addEventListener("pointercancel", letGo);

  // Yew may let the browser go on between drawing the page and saying that it runs, so each is watched for.
  const watchPage = () => {
    const page = document.getElementById("page") ?? root;
    new MutationObserver(hideStandIn).observe(page, { childList: true });
  };
  document.addEventListener("readystatechange", watchPage, { once: true });
  new MutationObserver(handOver).observe(root, { attributeFilter: ["data-state"] });
}
