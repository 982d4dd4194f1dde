// A canvas raises no on-screen keyboard, so an unseen field takes the focus while the app edits
// text, and what is typed there reaches the canvas as keys.

import { canvas, find } from "./elements.js";

const field = find("#typing", HTMLInputElement);

/** A finger that has moved further than this, in pixels, was scrolling. */
const TAP_SLOP = 10;

export class Typing {
  #editing = false;
  #overText = false;
  #byTouch = false;
  #pressed = { x: 0, y: 0 };
  /** What the app has been sent of the field's value, in code points. */
  #sent = /** @type {string[]} */ ([]);

  constructor() {
    canvas.addEventListener("pointerdown", ({ pointerType, x, y }) => {
      this.#byTouch = pointerType !== "mouse";
      this.#pressed = { x, y };
    });
    // iOS raises the keyboard only during a touch, before the app has seen the tap.
    canvas.addEventListener("pointerup", ({ x, y }) => {
      const tapped = Math.hypot(x - this.#pressed.x, y - this.#pressed.y) < TAP_SLOP;
      if (this.#byTouch && tapped && this.#overText) this.#raise();
    });
    // To the app, the field and the canvas are one window, which keeps the focus.
    addEventListener(
      "blur",
      (event) => {
        if (event.target === canvas && event.relatedTarget === field) event.stopPropagation();
      },
      { capture: true },
    );
    field.addEventListener("input", () => this.#sendChanges());
    field.addEventListener("keydown", (event) => {
      const leavesFieldAlone = event.key === "Backspace" && field.value === "";
      if (leavesFieldAlone || /^(Enter|Escape|Tab|Arrow.*)$/.test(event.key)) {
        event.preventDefault();
        this.#forget();
        press(event.key, event.key);
      }
    });
    // The app hears of a paste by itself.
    field.addEventListener("paste", (event) => event.preventDefault());
  }

  /**
   * @param {boolean} editing A text field has the app's focus.
   * @param {boolean} overText The pointer is over a text field.
   */
  follow(editing, overText) {
    if (editing && !this.#editing && this.#byTouch) this.#raise();
    if (!editing && !overText && document.activeElement === field) canvas.focus();
    this.#editing = editing;
    this.#overText = overText;
  }

  #raise() {
    this.#forget();
    // A field that has the focus already would not bring back a keyboard that was dismissed.
    canvas.focus();
    field.focus({ preventScroll: true });
  }

  #forget() {
    field.value = "";
    this.#sent = [];
  }

  /** A keyboard that corrects words rewrites them, so the difference is sent and not the keys. */
  #sendChanges() {
    const text = [...field.value];
    const differs = this.#sent.findIndex((letter, index) => letter !== text[index]);
    const same = differs < 0 ? this.#sent.length : differs;
    for (const _ of this.#sent.slice(same)) press("Backspace", "Backspace");
    for (const letter of text.slice(same)) press(letter, letter === " " ? "Space" : "");
    this.#sent = text;
  }
}

/**
 * @param {string} key
 * @param {string} code
 */
function press(key, code) {
  for (const type of ["keydown", "keyup"]) {
    canvas.dispatchEvent(new KeyboardEvent(type, { key, code }));
  }
}
