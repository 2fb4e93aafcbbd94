// Reads and writes local storage for the game, and asks the browser to make it persistent.

import { tell } from "./news.js";

const PREFIX = "parbot/";
let hasAskedToKeep = false;
/**
 * The browser's offer to install the site, if it has made one.
 * @type {{prompt: () => Promise<unknown>} | undefined}
 */
let installation;

/** @type {(name: string) => boolean} */
const isWorthKeeping = (name) => /^(progress|levels|satchel|grades)/.test(name);

/**
 * Calls `use` with local storage. A failure is thrown as a string, which the game can show.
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
  // Some browsers ask the player for permission, so the request waits until there is something worth keeping.
  if (!hasAskedToKeep && isWorthKeeping(name)) {
    hasAskedToKeep = true;
    quietly(askToKeep);
  }
}

/** @type {(name: string) => void} */
export const remove = (name) => stored((storage) => storage.removeItem(PREFIX + name));

/** @type {() => string[]} */
export const names = () =>
  stored(Object.keys)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));

/** An iPad's user agent says that it is a Mac, so it is recognised by its touch screen. */
const isIos = () =>
  /iPhone|iPad/.test(navigator.userAgent) || (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

/**
 * Tells the game whether its storage might be deleted. Safari clears a site's storage after seven days without a
 * visit, unless the site is on the home screen.
 */
async function tellHowSafe() {
  if (navigator.standalone || (await navigator.storage?.persisted?.())) tell("storage-safe");
  else if (!names().some(isWorthKeeping)) return;
  else if (isIos()) tell("storage-at-risk-on-ios");
  else tell(installation ? "storage-at-risk-until-installed" : "storage-at-risk");
}

async function askToKeep() {
  await navigator.storage?.persist?.();
  await tellHowSafe();
}

/** Runs a task and ignores its failure, since the game already reports storage that is refused or full. */
const quietly = (/** @type {() => Promise<void>} */ task) => task().catch(() => {});

// This listener is added at once, because the browser may offer installation before the game has started.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installation = event;
  quietly(tellHowSafe);
});

export function install() {
  const offer = installation;
  // An offer can be shown only once.
  installation = undefined;
  quietly(async () => {
    await offer?.prompt();
    await askToKeep();
  });
}

export function watchStorage() {
  addEventListener("storage", ({ key }) => {
    tell("storage");
    if (key === null || key.startsWith(`${PREFIX}levels/`)) tell("levels");
  });
  addEventListener("appinstalled", () => quietly(askToKeep));
  if (navigator.standalone) tell("newly-installed");
  quietly(tellHowSafe);
}
