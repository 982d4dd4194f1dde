// A browser that imitates a phone, as in its developer tools, reports the phone's pixel ratio but
// measures elements in the real screen's pixels. The app would then draw at a third of its size.

import { canvas } from "./elements.js";

/** Hides that measure where it is wrong. The app then multiplies by the ratio, as in Safari. */
export async function hideFalsePixelSizes() {
  /** @type {ResizeObserverEntry[]} */
  const [entry] = await new Promise((resolve) => {
    const observer = new ResizeObserver((entries) => {
      observer.disconnect();
      resolve(entries);
    });
    observer.observe(canvas);
  });
  const measured = entry?.devicePixelContentBoxSize?.[0]?.inlineSize;
  if (entry && measured && Math.abs(measured - entry.contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}
