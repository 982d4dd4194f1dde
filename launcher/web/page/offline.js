// The page's side of service-worker.js.

/** How long a start may be held up by a service worker that does not answer. */
const PATIENCE_MS = 5000;

/**
 * Changes to a release that was fetched on an earlier visit, unless another tab is playing.
 * @returns {Promise<boolean>} Whether the page is about to load again.
 */
export async function takeWaitingRelease() {
  const waiting = (await registration())?.waiting;
  if (!waiting) return false;
  const alone = await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    waiting.postMessage("alone?", [port2]);
    setTimeout(resolve, PATIENCE_MS, false);
  });
  if (!alone) return false;
  // From here the old release may go at any moment, so it is not started.
  waiting.addEventListener("statechange", () => location.reload(), { once: true });
  setTimeout(() => location.reload(), PATIENCE_MS);
  waiting.postMessage("take over");
  return true;
}

/** Keeps the site for use offline, and looks for a new release. */
export async function keepOffline() {
  try {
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
