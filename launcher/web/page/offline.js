// The page's side of service-worker.js.

/** A browser may put a change of release off for minutes. The old one is played meanwhile. */
const PATIENCE_MS = 3000;

/**
 * Changes to a release that was fetched on an earlier visit, unless another tab is playing.
 * @returns {Promise<boolean>} Whether the page is about to load again.
 */
export async function takeWaitingRelease() {
  const waiting = (await registration())?.waiting;
  if (!waiting) return false;
  const taken = await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(false);
    waiting.addEventListener("statechange", () => resolve(waiting.state !== "redundant"));
    waiting.postMessage("take over", [port2]);
    setTimeout(resolve, PATIENCE_MS, false);
  });
  if (taken) location.reload();
  return taken;
}

/** Keeps the site for use offline, and looks for a new release. */
export async function keepOffline() {
  try {
    navigator.serviceWorker.controller?.postMessage({ playing: import.meta.url });
    await (await navigator.serviceWorker.register("service-worker.js")).update();
  } catch {
    // With no network, no HTTPS or no storage, the game is played all the same.
  }
}

/** Asks the browser not to clear the player's files when it is short of room. */
export function askToPersist() {
  navigator.storage?.persist?.().catch(() => {});
}

async function registration() {
  try {
    return await navigator.serviceWorker.getRegistration();
  } catch {
    return undefined;
  }
}
