// Chromium, kept to this machine.

import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/** Nothing is timed. This only ends a test that would otherwise wait for ever. */
export const PATIENCE_MS = Number(process.env.PATIENCE ?? 180) * 1000;

export const DESKTOP = { viewport: { width: 960, height: 640 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

/** @param {string[]} options More of Chromium's options. */
export function launch(options = []) {
  const onPath = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" });
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath().trim(),
    timeout: PATIENCE_MS,
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      ...options,
    ],
  });
}

/**
 * Waits until `look` gives something.
 * @template T
 * @param {() => T | Promise<T>} look
 * @param {() => string | Promise<string>} complaint
 * @returns {Promise<NonNullable<T>>}
 */
export async function until(look, complaint) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const found = await look();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
  throw new Error(`Gave up waiting: ${await complaint()}`);
}
