// A browser keeps sound off until the first touch or key, and the app's audio library asks only
// once. Nor does it rest in a hidden tab.

/** Call it before the app opens its sound. */
export function manageSound() {
  if (!globalThis.AudioContext) return;
  // The library keeps its context to itself, but starts it by this method.
  const { resume } = AudioContext.prototype;
  /** @type {AudioContext | undefined} */
  let speaker;
  AudioContext.prototype.resume = function () {
    speaker = this;
    return document.hidden ? this.suspend() : resume.call(this);
  };
  // It fails once the app has closed the context.
  const follow = () => speaker?.resume().catch(() => {});
  for (const type of ["pointerdown", "pointerup", "touchend", "keydown", "visibilitychange"]) {
    document.addEventListener(type, follow, { capture: true });
  }
}
