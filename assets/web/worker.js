// The service worker. It serves every file from the cache of one release, so a page never mixes two releases.
// `scripts/web` fills in the two constants, which makes each release a new worker.

const RELEASE = "RELEASE_HASH";
const FILES = "RELEASE_FILES".split(" ");

/**
 * The prefix of this site's cache names. It includes the scope, because one origin may host several copies of the
 * site.
 */
const FAMILY = `parbot ${registration.scope} `;
const CACHE = FAMILY + RELEASE;

async function fetchRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll(["./", ...FILES].map((name) => new Request(name, { cache: "no-cache" })));
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
}

/** @type {(request: Request) => Promise<Response>} */
async function answer(request) {
  const name = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  return (await caches.match(name, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(fetchRelease()));
addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
addEventListener("message", () => skipWaiting());
