// A gamepad sends no events, so while one is connected the page looks at it in every frame.

/** A stick at rest trembles by less than this. */
const AXIS_STEP = 0.1;

/** @param {() => void} wake Asks the app for a frame. */
export function watchGamepads(wake) {
  let watching = false;
  let before = "";
  const look = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const now = pads
      .map(({ buttons, axes }) => [
        buttons.map(({ pressed }) => pressed),
        axes.map((axis) => Math.round(axis / AXIS_STEP)),
      ])
      .join();
    if (now !== before) wake();
    before = now;
    watching = pads.length > 0;
    if (watching) requestAnimationFrame(look);
  };
  addEventListener("gamepadconnected", () => watching || look());
}
