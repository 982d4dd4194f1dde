// Stands between the app and the browser's frames, for a tab that is hidden and an app that has
// stopped.

import { canvas } from "./elements.js";

/** The app hears of the lost focus in one frame, pauses in the next, and saves in the third. */
const FRAMES_TO_PAUSE = 3;

const request = requestAnimationFrame.bind(window);
const cancel = cancelAnimationFrame.bind(window);
/** @type {Map<number, FrameRequestCallback>} */
const waiting = new Map();
let stopped = false;

/** A hidden tab gets no frames, and may never be shown again, so it is given those that it needs. */
export function pauseWhenHidden() {
  window.requestAnimationFrame = (callback) => {
    const id = request(() => run(id));
    waiting.set(id, callback);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    cancel(id);
    waiting.delete(id);
  };
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) {
      // A phone that switches apps leaves the focus where it is.
      canvas.dispatchEvent(new FocusEvent("blur"));
      for (let frame = 0; frame < FRAMES_TO_PAUSE; frame++) [...waiting.keys()].forEach(run);
    } else {
      canvas.dispatchEvent(new FocusEvent("focus"));
    }
  });
}

/** Draws nothing more, since a module that has failed fails again in every call. */
export function stopFrames() {
  stopped = true;
}

/** @param {number} id */
function run(id) {
  const callback = waiting.get(id);
  waiting.delete(id);
  if (!stopped) callback?.(performance.now());
}
