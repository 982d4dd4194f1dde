// Keeps one whole release, and serves it with or without a network.
//
// A new release is fetched beside the old, and waits: until every tab has closed, or until a tab
// that is alone and has not started yet asks it to take over. The old one is removed only once
// the new one is being played, so a game never loses the files that it started with.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * Filled in by tools/assemble.js. Each file but the page comes with its hash.
 * @type {{ name: string, files: Record<string, string> }}
 */
const release = JSON.parse("RELEASE_FILES");

/** Caches belong to the whole origin, which may have other sites and other copies of Parlour. */
const PREFIX = `parlour ${worker.registration.scope} `;
const CACHE = PREFIX + release.name;

worker.addEventListener("install", (event) => {
  // One file that is missing, or is from another release, fails them all.
  const requests = Object.entries(release.files).map(
    ([path, integrity]) =>
      new Request(path, { integrity, cache: path.startsWith(release.name) ? "default" : "reload" }),
  );
  const keep = async () => {
    const cache = await caches.open(CACHE);
    await cache.addAll(requests);
    // The page has no hash, since some hosts add to it. It must name this release.
    const page = await (await cache.match("./"))?.text();
    if (!page?.includes(release.name)) throw new Error("the page is from another release");
  };
  event.waitUntil(keep());
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => event.waitUntil(answer(event)));

/** @param {ExtendableMessageEvent} message */
async function answer({ data, ports }) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(worker.registration.scope)).length > 1) {
    ports[0]?.postMessage("others are open");
  } else if (data === "take over") {
    await worker.skipWaiting();
  } else if (data.playing?.includes(`/${release.name}/`)) {
    // They are listed in the order made, and a later one is the next release.
    const ours = (await caches.keys()).filter((key) => key.startsWith(PREFIX));
    const older = ours.slice(0, Math.max(0, ours.indexOf(CACHE)));
    await Promise.all(older.map((key) => caches.delete(key)));
  }
}

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  // A release's folder is in its own cache alone, which may be an older one.
  const cacheName = /\/release-\w+\//.test(address) ? undefined : CACHE;
  const kept = caches.match(address, { cacheName, ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetchAndKeep(event.request)));
});

/**
 * A few files of a release are fetched only when they are first needed.
 * @param {Request} request
 */
async function fetchAndKeep(request) {
  const response = await fetch(request);
  if (response.ok && request.url.includes(`/${release.name}/`)) {
    const copy = response.clone();
    caches.open(CACHE).then((cache) => cache.put(request, copy).catch(() => {}));
  }
  return response;
}
