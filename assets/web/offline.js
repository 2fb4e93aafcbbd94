// Installs the service worker, and lets a new release take over once that can do no harm.

/** Called when the game has started, and so has fetched all of its own code. */
export async function keepForOffline() {
  const registration = await navigator.serviceWorker?.register("worker.js").catch(() => undefined);
  if (!registration) return;
  const hurry = () => registration.waiting?.postMessage("take over");
  const watch = () => registration.installing?.addEventListener("statechange", hurry);
  registration.addEventListener("updatefound", watch);
  watch();
  hurry();
}
