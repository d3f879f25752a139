// The service worker that keeps a copy of the page, so that it works offline. vite.config.js puts the
// list of the page's files in front of it.
/* global FILES */

// The files' names have hashes of their contents, so each build has a cache of its own.
const PREFIX = `gridrules ${self.registration.scope} `;
const CACHE = PREFIX + FILES.join();

async function dropOldCopies() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The page itself comes from the network if it can, so that a new build arrives at once. */
async function answer(request) {
  const cache = await caches.open(CACHE);
  if (request.mode === "navigate") return fetch(request).catch(() => cache.match("./"));
  return (await cache.match(request, { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});
addEventListener("activate", (event) => event.waitUntil(dropOldCopies()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
