// What the game asks of the page. The other half is `src/game/platform/web/`.

import { forgetLink, watchHistory } from "./history.js";
import { sendNewsTo, tell, tellBytes } from "./news.js";
import { watchForTrouble } from "./recovery.js";
import { watchStorage } from "./storage.js";

export { unveil } from "./curtain.js";
export { showFields } from "./fields.js";
export { followDepth } from "./history.js";
export { guard, restart, stopped } from "./recovery.js";
export { names, read, remove, write } from "./storage.js";

/** One byte past the game's limit for a file, so that it can name the limit without reading more. */
const MOST_BYTES = 32 * 2 ** 20 + 1;

/** @type {(code: string) => string} */
export const link = (code) => `${location.origin}${location.pathname}#${code}`;

/** @param {string} title */
export function entitle(title) {
  // Once a linked level is left, a reload should not go back to it.
  if (![title, "Parbot"].includes(document.title)) forgetLink();
  document.title = title;
}

/** @type {(onShow: string, news: string, language: string) => void} */
export function announce(onShow, news, language) {
  document.getElementById("said").textContent = onShow;
  const live = document.getElementById("live");
  if (live.textContent !== news) live.textContent = news;
  if (language) document.documentElement.lang = language;
}

/** @type {() => string} */
export const language = () => navigator.language;

/** @type {() => number} */
export const utcOffset = () => -60 * new Date().getTimezoneOffset();

/** @type {() => boolean} */
export const isApple = () => /Mac|iPhone|iPad/.test(navigator.userAgent);

/** @type {() => number} */
export const width = () => document.body.clientWidth;

/** @type {() => number} */
export const height = () => document.body.clientHeight;

function tellFullScreen() {
  if (!document.fullscreenEnabled) tell("no-full-screen");
  else tell(document.fullscreenElement ? "full-screen" : "windowed");
}

/** The whole page, so that the text fields come too. */
export function fillScreen(/** @type {boolean} */ isWanted) {
  const change = isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change.catch(tellFullScreen);
}

let downloads = Promise.resolve();

/** @type {(name: string, bytes: Uint8Array) => void} */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  // Browsers drop downloads that come too close together.
  downloads = downloads.then(async () => {
    Object.assign(document.createElement("a"), { href, download: name }).click();
    await new Promise((done) => setTimeout(done, 200));
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    tell("copied");
  } catch {
    // Plain HTTP has no clipboard.
    if (prompt("Ctrl+C", text) === null) tell("not-copied");
  }
}

export async function paste() {
  const text = await navigator.clipboard?.readText().catch(() => "");
  tell(text ? "text" : "no-clipboard", text);
}

/** @type {(kind: string, files: FileList) => Promise<void>} */
async function hand(kind, files) {
  for (const file of [...files]) {
    tellBytes(kind, file.name, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
  }
}

/** @type {(kind: "open" | "import", multiple: boolean) => void} */
export function pick(kind, multiple) {
  // iOS sends no event from an input that is not in the document.
  const input = Object.assign(document.getElementById("picker"), { multiple, value: "" });
  input.onchange = () => hand(kind, input.files);
  input.click();
}

/**
 * The game cancels every key that reaches it, so these are stopped on the way: the browser's own
 * keys, and the one that makes a paste event.
 * @param {KeyboardEvent} event
 */
function keepFromGame(event) {
  const isChord = (event.ctrlKey || event.metaKey) && /^Key[VRLTW]$/.test(event.code);
  if (isChord || event.key === "F5" || event.key === "F12") event.stopPropagation();
}

/** Pads give no events, and the game sleeps at rest, so it is woken when their buttons change. */
function watchGamepads() {
  let before = "";
  setInterval(() => {
    const now = String(navigator.getGamepads().map((pad) => pad?.buttons.map((button) => button.pressed)));
    if (now !== before) tell("wake");
    before = now;
  }, 16);
}

/** @param {Parameters<typeof sendNewsTo>[0]} to */
export function connect(to) {
  sendNewsTo(to);
  addEventListener("keydown", keepFromGame, true);
  addEventListener("paste", (event) => tell("paste", event.clipboardData.getData("text")));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    hand("open", event.dataTransfer.files);
  });
  addEventListener("gamepadconnected", watchGamepads, { once: true });
  document.addEventListener("fullscreenchange", tellFullScreen);
  tellFullScreen();
  watchStorage();
  watchHistory();
  watchForTrouble();
}
