// Local storage, and asking the browser to keep it.

import { tell } from "./news.js";

const PREFIX = "parbot/";
const WARNED = "parbot-warned-of-storage";
let hasAskedToKeep = false;

/**
 * Throws a string, which the game can show.
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T}
 */
function stored(use) {
  try {
    return use(localStorage);
  } catch (error) {
    throw error.name === "QuotaExceededError" ? "the browser's storage is full" : String(error.message);
  }
}

/** @type {(name: string) => string | null} */
export const read = (name) => stored((storage) => storage.getItem(PREFIX + name));

/** @type {(name: string, text: string) => void} */
export function write(name, text) {
  stored((storage) => storage.setItem(PREFIX + name, text));
  // Some browsers put the question to the player, so it waits until there is something worth keeping.
  if (!hasAskedToKeep && /^(progress|levels|satchel)/.test(name)) {
    hasAskedToKeep = true;
    navigator.storage?.persist?.();
  }
}

/** @type {(name: string) => void} */
export const remove = (name) => stored((storage) => storage.removeItem(PREFIX + name));

/** @type {() => string[]} */
export const names = () =>
  stored(Object.keys)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));

/** Safari clears a site's storage after seven days without a visit. A player who comes back is told, once. */
async function warnOnce() {
  if (!read("progress.ron") || localStorage.getItem(WARNED) || (await navigator.storage?.persisted?.())) return;
  localStorage.setItem(WARNED, "yes");
  tell("storage-at-risk");
}

export function watchStorage() {
  addEventListener("storage", ({ key }) => {
    tell("storage");
    if (key === null || key.startsWith(`${PREFIX}levels/`)) tell("levels");
  });
  // The game has its own words for storage that is refused or full.
  warnOnce().catch(() => {});
}
