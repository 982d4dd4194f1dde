// A browser keeps sound off until the first touch or key, and the app's audio library never asks
// again. Nor does it rest in a hidden tab.

/** Call it before the app opens its sound. */
export function manageSound() {
  /** @type {AudioContext[]} */
  const opened = [];
  window.AudioContext &&= class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      opened.push(this);
    }
  };
  const follow = () => {
    for (const context of opened.filter(({ state }) => state !== "closed")) {
      (document.hidden ? context.suspend() : context.resume()).catch(() => {});
    }
  };
  for (const type of ["pointerdown", "pointerup", "touchend", "keydown", "visibilitychange"]) {
    document.addEventListener(type, follow, { capture: true });
  }
}
