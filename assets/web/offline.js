// Registers the service worker that makes the game work offline, and lets a new release's worker take over.

/**
 * Call this only after the game has started. By then it has fetched all of its code, so a new release can take over
 * without the page getting a mixture of the two.
 */
export async function keepForOffline() {
  const registration = await navigator.serviceWorker?.register("worker.js").catch(() => undefined);
  if (!registration) return;
  const hurry = () => registration.waiting?.postMessage("take over");
  const watch = () => registration.installing?.addEventListener("statechange", hurry);
  registration.addEventListener("updatefound", watch);
  watch();
  hurry();
}
