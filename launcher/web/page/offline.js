// The page's side of service-worker.js.

/**
 * Changes to a release that was fetched on an earlier visit, unless another tab is playing.
 * @returns {Promise<boolean>} Whether the page is about to load again.
 */
export async function takeWaitingRelease() {
  const waiting = (await registration())?.waiting;
  if (!waiting) return false;
  const taken = await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => data === "others are open" && resolve(false);
    waiting.addEventListener("statechange", () => resolve(waiting.state !== "redundant"));
    waiting.postMessage("take over", [port2]);
    // A browser may put the change off, and the old release can be played meanwhile.
    setTimeout(resolve, 3000, false);
  });
  if (taken) location.reload();
  return taken;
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
