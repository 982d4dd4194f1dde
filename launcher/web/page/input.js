// Decides which keys and gestures are the game's, and which stay the browser's.

import { canvas } from "./elements.js";

/** With Ctrl or Cmd: reload, tabs, windows, the address bar, zoom and settings. */
const BROWSER_LETTERS = /^([rtnwlq0-9+\-=_,]|tab|pageup|pagedown)$/i;
const BROWSER_KEYS = /^(F5|F6|F11|F12|Browser.*)$/;
/** The game sees these too, but the clipboard is reached only through what the browser does. */
const CLIPBOARD_LETTERS = /^[cxv]$/i;

/** @param {KeyboardEvent} event */
function isBrowserKey({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  if (BROWSER_KEYS.test(key)) return true;
  if (ctrlKey || metaKey) {
    // Ctrl with Alt is how Windows reports AltGr, which types a letter.
    return !altKey && (BROWSER_LETTERS.test(key) || (shiftKey && /^[ij]$/i.test(key)));
  }
  return altKey && /^(Arrow(Left|Right)|Home|d)$/.test(key);
}

/** @param {() => void} wake Asks the app for a frame. */
export function routeInput(wake) {
  addEventListener(
    "keydown",
    (event) => {
      if (event.target !== canvas) return;
      const forClipboard = (event.ctrlKey || event.metaKey) && CLIPBOARD_LETTERS.test(event.key);
      if (isBrowserKey(event)) event.stopPropagation();
      else if (!forClipboard) event.preventDefault();
    },
    { capture: true },
  );
  // Ctrl and the wheel is the browser's zoom.
  addEventListener("wheel", (event) => event.ctrlKey && event.stopPropagation(), { capture: true });
  addEventListener("paste", wake);

  // No menu, magnifier or double-tap zoom, and no mouse events made up after a touch.
  for (const type of ["contextmenu", "touchstart"]) {
    canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
  canvas.addEventListener("pointerdown", () => {
    if (document.activeElement === document.body) canvas.focus();
  });
}
